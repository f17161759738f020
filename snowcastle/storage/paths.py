"""Where the game's own files and the player's files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RESOURCES = _BUNDLE / "resources"
CONTENT = RESOURCES / "content"
LEVELS = _BUNDLE / "levels"


def data_folder() -> Path:
    chosen = os.environ.get("SNOWCASTLE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Snowcastle", appauthor=False)
