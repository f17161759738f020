"""Finds the saved runs, and brings one back."""

from dataclasses import dataclass
from typing import Any

from snowcastle.keeping.describing import options_of, revive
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
        path = self.slot.path
        self._claim()
        try:
            # Read again, because another window may have played on since it was listed.
            saved = self.slot.file.load()
            if saved is None:
                raise UnusableFile(path.name, "is no longer there.")
            run = revive(mode_of(path), saved.state, saved.about.bots, path)
        except UnusableFile:
            self.slot.release()
            raise
        run.slot = self.slot
        return run, options_of(saved.about)

    def delete(self) -> None:
        """Raises `UnusableFile`."""
        self._claim()
        self.slot.delete()

    def _claim(self) -> None:
        if not self.slot.claim():
            raise UnusableFile(self.slot.path.name, "is being played in another window.")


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
    return sorted(found, key=lambda each: each.about.saved_at.timestamp(), reverse=True)
