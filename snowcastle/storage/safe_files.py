"""The files that hold a player's progress: written atomically, backed up and locked."""

import contextlib
import errno
import itertools
import os
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock

from snowcastle.i18n import tr
from snowcastle.storage import backlog, notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.formats import Format, NewerFile

T = TypeVar("T")

_LOCK_SECONDS = 3
_PAUSES_BEFORE_RENAMING_AGAIN = (0.01, 0.03, 0.1)
"""An antivirus or a sync tool holds a new file open for a moment, and Windows then refuses."""

_unsaved: dict[Path, list[Callable[[Any], Any]]] = {}
"""The changes to each file that the disk has refused so far."""
_unwritten: dict[Path, bytes] = {}
"""The newest content of each file that `replace` has yet to write."""
_replacing = threading.RLock()


class SafeFile(Generic[T]):
    """Never raises over a file or a disk: it posts a notice, and a save joins the backlog."""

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
                notices.post_once(str(UnusableFile.unreadable(self.path, error)))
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
            self.report_unsaved(error)
            changed = change(self.load())
            _unsaved.setdefault(self.path, []).append(change)
            backlog.add(self.path, self._retry_changes)
        return changed

    def replace(self, text: str) -> None:
        """Writes text in its format over a file that only this window uses.

        The save before it becomes the backup, in case the new one caught a run as it broke.
        """
        with _replacing:
            _unwritten[self.path] = text.encode()
            self._write_replacement()

    def delete(self) -> None:
        with _replacing:
            _unwritten.pop(self.path, None)
            backlog.remove(self.path)
            # The backup goes first, or a crash in between would bring the file back.
            for path in (self._backup, self.path):
                with contextlib.suppress(OSError):
                    path.unlink()

    def report_unsaved(self, error: UnusableFile | OSError) -> None:
        cause = error.clause if isinstance(error, UnusableFile) else error.strerror
        notice = tr("{file} could not be saved: {cause}. Play goes on.").format(
            file=self.path.name, cause=(cause or tr("it is busy")).rstrip(".")
        )
        notices.post_once(notice, topic=self.path)

    def _caught_up(self, stored: T | None) -> T | None:
        for change in _unsaved.get(self.path, ()):
            stored = change(stored)
        return stored

    def _retry_changes(self) -> None:
        # A short wait for the lock, since this runs between frames.
        with contextlib.suppress(UnusableFile, OSError), self._locked(seconds=0.1):
            if (value := self._caught_up(self._read_or_recover())) is not None:
                self._write_twins(value)

    def _write_twins(self, value: T) -> None:
        """The backup is the same as the file, so that falling back on it loses nothing."""
        content = self._format.readable_text(value, self.path).encode()
        write_atomically(self.path, content)
        _unsaved.pop(self.path, None)
        self._note_saved()
        # The change is stored by now, and to count it as refused would apply it twice.
        with contextlib.suppress(OSError):
            write_atomically(self._backup, content)

    def _write_replacement(self) -> None:
        with _replacing:
            if (content := _unwritten.get(self.path)) is None:
                return
            try:
                with self._locked():
                    previous = self.path.read_bytes() if self.path.exists() else content
                    write_atomically(self._backup, previous)
                    write_atomically(self.path, content)
            except OSError as error:
                self.report_unsaved(error)
                backlog.add(self.path, self._write_replacement)
            else:
                del _unwritten[self.path]
                self._note_saved()

    def _note_saved(self) -> None:
        if backlog.remove(self.path):
            notices.withdraw(topic=self.path)
            notices.post(tr("{file} is saved now.").format(file=self.path.name))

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
                told = tr("{file} is damaged: {cause}").format(file=path.name, cause=error.clause)
                fate = _set_aside(path)
                damage = damage or f"{told} {fate}"
                continue
            if path == self._backup:
                fault = damage or tr("{file} is missing.").format(file=self.path.name)
                notices.post_once(" ".join([fault, tr("Its backup is used instead.")]))
                with contextlib.suppress(OSError):
                    if not self.path.exists():
                        write_atomically(self.path, path.read_bytes())
            return value
        if damage:
            notices.post_once(" ".join([damage, tr("There is no backup to use.")]))
        return None

    @contextlib.contextmanager
    def _locked(self, seconds: float = _LOCK_SECONDS) -> Iterator[None]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.parent / ".lock", timeout=seconds):
            yield


def write_atomically(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        # Renaming over a device or a pipe would destroy it.
        raise OSError(errno.EINVAL, tr("it is not an ordinary file"))
    path = Path(os.path.realpath(path))  # a link, as into a synced folder, stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(path.name + ".new")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename_patiently(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def _rename_patiently(source: Path, target: Path) -> None:
    for pause in _PAUSES_BEFORE_RENAMING_AGAIN:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


def _set_aside(path: Path) -> str:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        return tr("It is left where it is.")
    return tr("It is kept as {file}.").format(file=aside.name)
