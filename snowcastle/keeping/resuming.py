"""Finds the saved runs, and brings one back."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from snowcastle.keeping.describing import options_of, try_out
from snowcastle.runner import Run
from snowcastle.setups import MODE_PACKAGES, RunOptions, setup_of
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.saved_runs import About, RunSlot, mode_of, run_paths


@dataclass(frozen=True)
class Resumable:
    slot: RunSlot
    about: About

    def resume(self) -> tuple[Run[Any], RunOptions]:
        """Raises `UnusableFile`."""
        path, mode = self.slot.path, self.about.mode
        self._claim()
        # Read again, because another window may have played on since it was listed.
        saved = self.slot.file.load(lambda each: try_out(mode, each.state, each.about.bots, path))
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
                self.about.title or self.slot.path.name, "this run is open in another window."
            )


def resumable_runs() -> list[Resumable]:
    """The newest first. A file that cannot be used gets a notice, and hides no other."""
    found = []
    for path in run_paths():
        mode = mode_of(path)
        if mode not in MODE_PACKAGES:
            notices.post(f'{path.name} is skipped: a run\'s name starts with its mode, as "coop-".')
            continue
        slot = RunSlot(path, setup_of(mode).STATE)
        if (saved := slot.file.load()) and saved.about.mode == mode:
            found.append(Resumable(slot, saved.about))
        elif saved:
            notices.post(f"{path.name} is skipped: its name and its mode differ.")
    return sorted(found, key=_saved_at, reverse=True)


def _saved_at(run: Resumable) -> datetime:
    """A time typed by hand may have no zone, and could then not be compared."""
    return run.about.saved_at.replace(tzinfo=run.about.saved_at.tzinfo or UTC)
