"""Finds the saved runs, and brings one back."""

import functools
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from snowcastle.i18n import tr
from snowcastle.runs.loading import restore, slot_at
from snowcastle.runs.metadata import options_of, run_id_of
from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage import backlog, notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.paths import run_paths
from snowcastle.storage.saved_runs import About, RunSlot, SavedRun, glance_at, mode_of


@dataclass(frozen=True)
class Resumable:
    path: Path
    about: About

    @functools.cached_property
    def slot(self) -> RunSlot:
        return slot_at(self.path)

    def resume(self) -> tuple[Run[Any], RunOptions]:
        """Raises `UnusableFile`."""
        self._claim()
        saved = _load(self.slot)
        if saved is None:
            self.slot.release()
            raise UnusableFile(self.path.name, tr("can no longer be continued."))
        run = setup_of(self.about.mode).resume(saved.state, saved.about.bots)
        run.slot, run.resumed, run.devices = self.slot, True, dict(saved.about.devices)
        return run, options_of(saved.about)

    def delete(self) -> None:
        """Raises `UnusableFile`."""
        self._claim()
        self.slot.delete()

    def _claim(self) -> None:
        if not self.slot.claim():
            name = self.about.title or self.path.name
            raise UnusableFile(name, tr("this run is open in another window."))


def resumable_runs(thorough: bool = True) -> list[Resumable]:
    """The newest first. A file that cannot be used gets a notice, and hides no other.

    Unless `thorough`, a fault within a state is found only when that run is resumed.
    """
    backlog.retry()
    found = []
    for path in run_paths():
        mode = mode_of(path)
        if mode not in MODE_PACKAGES:
            notice = tr('{file} is skipped: a run\'s name starts with its mode, as "coop-".')
            notices.post(notice.format(file=path.name))
            continue
        about = None if thorough else glance_at(path)
        if not about or _is_paid(about.run_id):
            about = saved.about if (saved := _load(slot_at(path))) else None
        if about and about.mode == mode:
            found.append(Resumable(path, about))
        elif about:
            notice = tr("{file} is skipped: its name and its mode differ.")
            notices.post(notice.format(file=path.name))
    return sorted(found, key=_saved_at, reverse=True)


def _load(slot: RunSlot) -> SavedRun[Any] | None:
    """The one judge of a save, for both listing and resuming."""
    mode = mode_of(slot.path)
    saved = slot.file.load(lambda each: restore(mode, each.state, each.about.bots, slot.path))
    if saved is None or not _is_paid(run_id_of(saved.state)):
        return saved
    # Until its payment is on the disk, the save is the only proof of what the run earned.
    if backlog.progress_is_saved() and slot.claim():
        if saved.state.outcome is None:
            notice = tr("{file} is a copy of a run that has ended, and whose ore is banked.")
            notices.post(notice.format(file=slot.path.name))
            slot.retire()
        slot.delete()
    return None


def _is_paid(run_id: str) -> bool:
    if not run_id:
        return False
    from snowcastle.storage.profile import is_banked  # it loads Tower Defender's rules

    return is_banked(run_id)


def _saved_at(run: Resumable) -> datetime:
    """A time typed by hand may have no zone, and could then not be compared."""
    return run.about.saved_at.replace(tzinfo=run.about.saved_at.tzinfo or UTC)
