"""The `snowcastle` command. Exit status: 0 done, 1 an unusable file or machine, 2 a wrong call."""

import contextlib
import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO

from snowcastle.cli.arguments import build_parser
from snowcastle.runs.options import BadOption
from snowcastle.storage.files import UnusableFile


def main(argv: Sequence[str] | None = None) -> int:
    sys.stdout, sys.stderr = _usable(sys.stdout), _usable(sys.stderr)
    try:
        try:
            arguments = build_parser().parse_args(argv)
            status: int = arguments.command(arguments)
        finally:
            sys.stdout.flush()
    except (BadOption, UnusableFile) as error:
        _complain(str(error))
        return 2 if isinstance(error, BadOption) else 1
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        _silence(sys.stdout)
        return 0
    except OSError as error:  # such as a full disk under `> report.json`
        _complain(f"{error.filename or 'Snowcastle cannot go on'}: {error.strerror or error}.")
        _silence(sys.stdout)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _usable(stream: TextIO | None) -> TextIO:
    """Python gives None for a stream that is closed, as it is without a console on Windows."""
    stream = stream or open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    if isinstance(stream, io.TextIOWrapper):  # a name may have letters that the terminal lacks
        stream.reconfigure(errors="backslashreplace")
    return stream


def _complain(message: str) -> None:
    try:
        print(message, file=sys.stderr)
    except OSError:
        _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Or Python would fail on what is still in the stream's buffer as it exits."""
    with contextlib.suppress(io.UnsupportedOperation):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
