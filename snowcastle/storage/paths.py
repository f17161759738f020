"""Where the game's own files and the player's files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RESOURCES = _BUNDLE / "resources"
CONTENT = RESOURCES / "content"
LOCALE = RESOURCES / "locale"
LEVELS = _BUNDLE / "levels"


def data_folder() -> Path:
    chosen = os.environ.get("SNOWCASTLE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Snowcastle", appauthor=False)


def replays_folder() -> Path:
    return data_folder() / "replays"


def runs_folder() -> Path:
    return data_folder() / "runs"


def run_paths() -> list[Path]:
    """Every saved run, even one of which only the backup is left."""
    folder = runs_folder()
    backed_up = (backup.with_suffix("") for backup in folder.glob("*.toml.bak"))
    return sorted({*folder.glob("*.toml"), *backed_up})
