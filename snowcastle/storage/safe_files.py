"""The files that hold a player's progress: written atomically, backed up and locked."""

import contextlib
import errno
import itertools
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock

from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.formats import Format, NewerFile
from snowcastle.storage.paths import data_folder

T = TypeVar("T")

_LOCK_SECONDS = 3


class SafeFile(Generic[T]):
    """Never raises over a file or a disk: it posts a notice, and play goes on."""

    def __init__(self, path: Path, file_format: Format[T]) -> None:
        self.path = path
        self._format = file_format
        self._backup = path.with_name(path.name + ".bak")

    def load(self, check: Callable[[T], object] = lambda _: None) -> T | None:
        """None when there is nothing usable. A file that `check` refuses counts as damaged."""
        stored = None
        with contextlib.ExitStack() as stack:
            # A read-only folder cannot be locked, but can still be read.
            with contextlib.suppress(OSError):
                if self.path.exists() or self._backup.exists():
                    stack.enter_context(self._locked())
            try:
                stored = self._read_or_recover(check)
            except UnusableFile as error:
                notices.post_once(str(error))
            except OSError as error:
                notices.post_once(f"{self.path}: cannot be read ({error.strerror}).")
        return self._caught_up(stored)

    def update(self, change: Callable[[T | None], T]) -> T:
        """Applies `change` to what is on disk now, so two windows never undo each other.

        Until the disk takes it, `change` is applied anew to whatever is loaded.
        """
        try:
            with self._locked():
                changed = change(self._caught_up(self._read_or_recover()))
                self._write_twins(changed)
        except (UnusableFile, OSError) as error:
            self._report(error)
            changed = change(self.load())
            _unsaved.setdefault(self.path, []).append(change)
        return changed

    def replace(self, text: str) -> None:
        """Writes text in its format over a file that only this window uses.

        The save before it becomes the backup, in case the new one caught a run as it broke.
        """
        try:
            with self._locked():
                content = text.encode()
                write_atomically(
                    self._backup, self.path.read_bytes() if self.path.exists() else content
                )
                write_atomically(self.path, content)
        except OSError as error:
            self._report(error)

    def delete(self) -> None:
        # The backup goes first, or a crash in between would bring the file back.
        for path in (self._backup, self.path):
            with contextlib.suppress(OSError):
                path.unlink()

    def _caught_up(self, stored: T | None) -> T | None:
        for change in _unsaved.get(self.path, ()):
            stored = change(stored)
        return stored

    def _write_twins(self, value: T) -> None:
        """The backup is the same as the file, so that falling back on it loses nothing."""
        content = self._format.text(value).encode()
        write_atomically(self.path, content)
        _unsaved.pop(self.path, None)
        # The change is stored by now, and to count it as refused would apply it twice.
        with contextlib.suppress(OSError):
            write_atomically(self._backup, content)

    def _read_or_recover(self, check: Callable[[T], object] = lambda _: None) -> T | None:
        damage = None
        for path in (self.path, self._backup):
            if not path.exists():
                continue
            try:
                value = self._format.read(path)
                check(value)
            except UnusableFile as error:
                if isinstance(error, NewerFile) or isinstance(error.__cause__, OSError):
                    raise
                fate = _set_aside(path)
                damage = damage or f"{path.name} is damaged: {error.clause} {fate}"
                continue
            if path == self._backup:
                fault = damage or f"{self.path.name} is missing."
                notices.post_once(f"{fault} Its backup is used instead.")
                with contextlib.suppress(OSError):
                    if not self.path.exists():
                        write_atomically(self.path, path.read_bytes())
            return value
        if damage:
            notices.post_once(f"{damage} There is no backup to use.")
        return None

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.parent / ".lock", timeout=_LOCK_SECONDS):
            yield

    def _report(self, error: UnusableFile | OSError) -> None:
        cause = error.clause if isinstance(error, UnusableFile) else error.strerror or "it is busy"
        notice = f"{self.path.name} could not be saved: {cause.rstrip('.')}. Play goes on."
        notices.post_once(notice)


_unsaved: dict[Path, list[Callable[[Any], Any]]] = {}
"""The changes to each file that the disk has refused so far."""


def everything_is_saved() -> bool:
    return not any(path.is_relative_to(data_folder()) for path in _unsaved)


def write_atomically(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        # Renaming over a device or a pipe would destroy it.
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    path = Path(os.path.realpath(path))  # a link, as into a synced folder, stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(path.name + ".new")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _set_aside(path: Path) -> str:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        return "It is left where it is."
    return f"It is kept as {aside.name}."
