"""Where the game's own files and the player's files live."""

import contextlib
import functools
import os
import shutil
import sys
import tempfile
from pathlib import Path

import platformdirs

from snowcastle.i18n import tr
from snowcastle.storage import notices

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RESOURCES = _BUNDLE / "resources"
CONTENT = RESOURCES / "content"
LOCALE = RESOURCES / "locale"
LEVELS = _BUNDLE / "levels"


def data_folder() -> Path:
    if chosen := os.environ.get("SNOWCASTLE_HOME"):
        return Path(chosen)
    with contextlib.suppress(RuntimeError):
        if (usual := platformdirs.user_data_path("Snowcastle", appauthor=False)).is_absolute():
            return _with_store_saves(usual) if sys.platform == "win32" else usual
    notices.post_once(
        tr(
            "There is no home folder, so progress lasts only until the game closes. "
            "Set SNOWCASTLE_HOME to a folder to keep it."
        )
    )
    return Path(_temporary_folder().name)


@functools.cache
def _with_store_saves(folder: Path) -> Path:
    """The Microsoft Store's Python keeps this folder inside its own, where no other would look."""
    hidden = f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/{folder.name}"
    if folder.exists() or not (found := list(folder.parent.glob(hidden))):
        return folder
    newest, copy = max(found, key=lambda each: each.stat().st_mtime), folder.with_suffix(".new")
    try:
        shutil.copytree(newest, copy, dirs_exist_ok=True)
        copy.rename(folder)
    except OSError:
        return newest
    return folder


def replays_folder() -> Path:
    return data_folder() / "replays"


def runs_folder() -> Path:
    return data_folder() / "runs"


def run_paths() -> list[Path]:
    """Every saved run, even one of which only the backup is left."""
    backed_up = (backup.with_suffix("") for backup in visible_files(runs_folder(), "*.toml.bak"))
    return sorted({*visible_files(runs_folder(), "*.toml"), *backed_up})


def replay_paths() -> list[Path]:
    return visible_files(replays_folder(), "*.toml")


def visible_files(folder: Path, pattern: str) -> list[Path]:
    """Hidden ones are left out: macOS puts a "._" file beside each file on a foreign disk."""
    try:
        return [path for path in folder.glob(pattern) if not path.name.startswith(".")]
    except OSError:  # a folder on the way is closed to this user
        return []


@functools.cache
def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="snowcastle-", ignore_cleanup_errors=True)
