"""What is left in crashes/ after an unexpected error."""

import contextlib
import importlib.metadata
import platform
import traceback
from pathlib import Path
from typing import Any

from snowcastle.runs.options import RunOptions
from snowcastle.runs.replay import write_replay
from snowcastle.runs.run import Run
from snowcastle.storage.paths import data_folder
from snowcastle.storage.replay_folder import timestamp
from snowcastle.storage.safe_files import write_atomically

_PACKAGES = ("snowcastle", "arcade", "pyglet", "pymunk", "numpy")


def write_report(error: Exception, playing: tuple[Run[Any], RunOptions] | None) -> Path | None:
    """The report's path, or None when the disk will not take it."""
    report = data_folder() / "crashes" / f"crash-{timestamp()}.txt"
    lines = [
        f"Python {platform.python_version()} on {platform.platform()}",
        ", ".join(f"{name} {importlib.metadata.version(name)}" for name in _PACKAGES),
    ]
    if playing:
        replay = report.with_suffix(".replay.toml")
        # The state may be what broke, and the report matters more than its replay.
        with contextlib.suppress(Exception):
            write_replay(*playing, replay)
            lines.append(f"To see it again: snowcastle replay {replay.name}")
    lines += ["", "".join(traceback.format_exception(error))]
    try:
        write_atomically(report, "\n".join(lines).encode(errors="replace"))
    except OSError:
        return None
    return report
