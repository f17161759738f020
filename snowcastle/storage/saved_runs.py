"""Runs that can be resumed: one file each in runs/, named after its mode."""

import contextlib
import functools
import secrets
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from annotated_types import Interval
from filelock import FileLock, Timeout

from snowcastle.rules.engine.game import Difficulty, Outcome
from snowcastle.storage.codec import Resolver
from snowcastle.storage.files import MEGABYTE, UnusableFile, decode_file, parse_toml, read_text
from snowcastle.storage.formats import CLOSING, Format, Migration
from snowcastle.storage.migrations import HISTORIES
from snowcastle.storage.migrations.history import Step
from snowcastle.storage.paths import runs_folder
from snowcastle.storage.safe_files import SafeFile

S = TypeVar("S")

MAX_BYTES = 4 * MEGABYTE
_SANE = Interval(ge=0, le=10**7)


@dataclass(frozen=True)
class About:
    """What a save or a replay says of its run, beside the state."""

    mode: str
    saved_at: datetime
    title: str = ""
    seed: int = 1
    difficulty: Difficulty = "normal"
    level: str | None = None
    teams: tuple[int, int] = (2, 1)
    wave: Annotated[int, _SANE] = 0
    seconds: Annotated[float, _SANE] = 0
    bots: dict[int, str] = field(default_factory=dict)
    devices: dict[int, str] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)
    """All three are by seat. People have names, and a device unless any will do."""
    outcome: Outcome | None = None
    winners: tuple[int, ...] = ()
    """The seats that won, where people may play against each other."""
    run_id: str = ""
    """The state's, in a mode whose runs are paid once."""


@dataclass(frozen=True)
class SavedRun(Generic[S]):
    about: About
    state: S


def run_format(mode: str, state_type: type, resolve: Resolver) -> Format[SavedRun[Any]]:
    kind = SavedRun[state_type]  # type: ignore[valid-type]
    return Format(kind, state_migrations(mode, "state"), MAX_BYTES, resolve)


def state_migrations(mode: str, key: str) -> list[Migration]:
    """The mode's steps, for a file that holds its state under this key."""

    def migrate(step: Step, data: dict[str, Any]) -> dict[str, Any]:
        step.state(data[key], data["about"])
        return data

    return [functools.partial(migrate, step) for step in HISTORIES[mode].steps]


def glance_at(path: Path) -> About | None:
    """What a save says of itself, without the long work of parsing its state.

    None for one that is not as this version writes it, which only loading can judge.
    """
    with contextlib.suppress(UnusableFile):
        head, _, state = read_text(path, MAX_BYTES).partition("\n[state]")
        data = parse_toml(head, path) if state.rstrip().endswith(CLOSING) else {}
        if data.get("version") == HISTORIES[mode_of(path)].version:
            return decode_file(About, data.get("about"), path)
    return None


class RunSlot:
    """A run's file. A window claims it while playing, so that no other can play over it."""

    def __init__(self, path: Path, file_format: Format[SavedRun[Any]]) -> None:
        self.path = path
        self.format = file_format
        self.file = SafeFile(path, self.format)
        self._claim = FileLock(path.with_suffix(".open"), blocking=False, thread_local=False)

    def claim(self) -> bool:
        try:
            if not self._claim.is_locked:
                self._claim.acquire()
        except Timeout:
            return False
        except OSError:  # on a read-only disk nobody can overwrite anything
            pass
        return True

    def release(self) -> None:
        self._claim.release(force=True)

    def retire(self) -> None:
        """Takes it out of the list, but leaves it on the disk."""
        with contextlib.suppress(OSError):
            self.path.replace(self.path.with_name(f"{self.path.name}.ended"))

    def delete(self) -> None:
        self.file.delete()
        self.release()
        with contextlib.suppress(OSError):
            Path(self._claim.lock_file).unlink()


def new_run_path(mode: str) -> Path:
    return runs_folder() / f"{mode}-{secrets.token_hex(4)}.toml"


def mode_of(path: Path) -> str:
    return path.stem.partition("-")[0]
