"""Where the game's own files and the player's files live."""

import contextlib
import functools
import os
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
            return usual
    notices.post_once(
        tr(
            "There is no home folder, so progress lasts only until the game closes. "
            "Set SNOWCASTLE_HOME to a folder to keep it."
        )
    )
    return Path(_temporary_folder().name)


def replays_folder() -> Path:
    return data_folder() / "replays"


def runs_folder() -> Path:
    return data_folder() / "runs"


def run_paths() -> list[Path]:
    """Every saved run, even one of which only the backup is left."""
    backed_up = (backup.with_suffix("") for backup in _files(runs_folder(), "*.toml.bak"))
    return sorted({*_files(runs_folder(), "*.toml"), *backed_up})


def replay_paths() -> list[Path]:
    return _files(replays_folder(), "*.toml")


def _files(folder: Path, pattern: str) -> list[Path]:
    """Hidden ones are left out: macOS puts a "._" file beside each file on a foreign disk."""
    try:
        return [path for path in folder.glob(pattern) if not path.name.startswith(".")]
    except OSError:  # a folder on the way is closed to this user
        return []


@functools.cache
def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="snowcastle-", ignore_cleanup_errors=True)
