"""The `snowcastle` command. Exit status: 0 done, 1 an unusable file or machine, 2 a wrong call."""

import io
import os
import sys
from collections.abc import Sequence

from snowcastle.cli.arguments import build_parser
from snowcastle.runs.options import BadOption
from snowcastle.storage.files import UnusableFile


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may have letters that the terminal lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = build_parser().parse_args(argv)
    try:
        status: int = arguments.command(arguments)
        sys.stdout.flush()
    except (BadOption, UnusableFile) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, BadOption) else 1
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
