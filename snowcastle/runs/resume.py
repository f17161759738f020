"""Finds the saved runs, and brings one back."""

import functools
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from snowcastle.runs.loading import restore, slot_at
from snowcastle.runs.metadata import options_of
from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.paths import run_paths
from snowcastle.storage.saved_runs import About, RunSlot, glance_at, mode_of


@dataclass(frozen=True)
class Resumable:
    path: Path
    about: About

    @functools.cached_property
    def slot(self) -> RunSlot:
        return slot_at(self.path)

    def resume(self) -> tuple[Run[Any], RunOptions]:
        """Raises `UnusableFile`."""
        path, mode = self.path, self.about.mode
        self._claim()
        saved = self.slot.file.load(lambda each: restore(mode, each.state, each.about.bots, path))
        if saved is None:
            self.slot.release()
            raise UnusableFile(path.name, "can no longer be continued.")
        run = setup_of(mode).resume(saved.state, saved.about.bots)
        run.slot = self.slot
        return run, options_of(saved.about)

    def delete(self) -> None:
        """Raises `UnusableFile`."""
        self._claim()
        self.slot.delete()

    def _claim(self) -> None:
        if not self.slot.claim():
            raise UnusableFile(
                self.about.title or self.path.name, "this run is open in another window."
            )


def resumable_runs(thorough: bool = True) -> list[Resumable]:
    """The newest first. A file that cannot be used gets a notice, and hides no other.

    Unless `thorough`, a fault within a state is found only when that run is resumed.
    """
    found = []
    for path in run_paths():
        mode = mode_of(path)
        if mode not in MODE_PACKAGES:
            notices.post(f'{path.name} is skipped: a run\'s name starts with its mode, as "coop-".')
            continue
        about = None if thorough else glance_at(path)
        if not about and (saved := slot_at(path).file.load()):
            about = saved.about
        if about and about.mode == mode:
            found.append(Resumable(path, about))
        elif about:
            notices.post(f"{path.name} is skipped: its name and its mode differ.")
    return sorted(found, key=_saved_at, reverse=True)


def _saved_at(run: Resumable) -> datetime:
    """A time typed by hand may have no zone, and could then not be compared."""
    return run.about.saved_at.replace(tzinfo=run.about.saved_at.tzinfo or UTC)
