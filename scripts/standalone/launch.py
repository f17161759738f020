"""What the standalone program runs."""

import contextlib
import ctypes
import multiprocessing
import os
import sys
from typing import TextIO

_PARENT_PROCESS = -1


def _console_or_nothing() -> TextIO:
    """A Windows program with no console has no streams, even when a terminal has started it."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS)
        with contextlib.suppress(OSError):
            return open("CONOUT$", "w", 1, "utf-8")  # noqa: PTH123
    return open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123


if __name__ == "__main__":
    sys.stdout = sys.stdout or _console_or_nothing()
    sys.stderr = sys.stderr or _console_or_nothing()
    multiprocessing.freeze_support()

    from snowcastle.cli import main

    sys.exit(main())
