"""The files in replays/: the recent ones, which make room for each other, and those to keep."""

import contextlib
import itertools
import re
from datetime import datetime
from pathlib import Path

from snowcastle.i18n import tr
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.paths import replay_paths, replays_folder

RECENT_REPLAYS = 10

_TIME_AND_MODE = rf"(?P<rest>\d{{4}}-\d\d-\d\d-\d{{6}}-(?:{'|'.join(HISTORIES)})\.toml)"
# The number gives the order, since a clock can be wrong. Version 1 wrote none.
_RECENT_NAME = re.compile(rf"recent-(?:(?P<number>\d{{1,9}})-)?{_TIME_AND_MODE}")
_KEPT_NAME = re.compile(rf"kept-\d+-{_TIME_AND_MODE}")


def is_recent(path: Path) -> bool:
    """Whether it has exactly the name that the game gave it, and so will make room in time."""
    return path.parent == replays_folder() and bool(_RECENT_NAME.fullmatch(path.name))


def is_kept(path: Path) -> bool:
    """Whether `keep` named it."""
    return bool(_KEPT_NAME.fullmatch(path.name))


def recent_replays() -> list[Path]:
    """The oldest first."""
    return sorted(filter(is_recent, replay_paths()), key=lambda path: (_number(path), path.name))


def new_recent_path(mode: str) -> Path:
    number = max(map(_number, recent_replays()), default=0) + 1
    return replays_folder() / f"recent-{number}-{timestamp()}-{mode}.toml"


def make_room() -> None:
    for old in recent_replays()[:-RECENT_REPLAYS]:
        with contextlib.suppress(OSError):
            old.unlink()


def keep(path: Path) -> Path:
    """Renames a recent replay, so that it stays. Raises `UnusableFile`."""
    rest = _RECENT_NAME.sub(r"\g<rest>", path.name)
    try:
        paths = (path.with_name(f"kept-{number}-{rest}") for number in itertools.count(1))
        return path.rename(next(each for each in paths if not each.exists()))
    except OSError as error:
        raise UnusableFile.unwritable(path.name, error) from None


def delete(path: Path) -> None:
    """Raises `UnusableFile`."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        cause = tr("cannot be deleted ({reason}).").format(reason=error.strerror)
        raise UnusableFile(path.name, cause) from None


def timestamp() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


def _number(path: Path) -> int:
    name = _RECENT_NAME.fullmatch(path.name)
    return int(name["number"] or 0) if name else 0
