"""Saves a run on every wave, every half minute and on leaving, without holding up a frame."""

import io
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from snowcastle.runs.loading import fit_and_check, name_resolver, slot_at
from snowcastle.runs.metadata import describe
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.codec import encode, encode_later, prepare
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.saved_runs import About, RunSlot, new_run_path, run_format

INTERVAL_SECONDS = 30
_WORK_SECONDS_A_FRAME = 0.001

_writer = ThreadPoolExecutor(1, "autosave")


class _Draft:
    """A save's text. A thread that made it would hold the interpreter lock, and so the frames."""

    def __init__(self, slot: RunSlot, about: About, state: object) -> None:
        self._slot = slot
        self._data: dict[str, Any] = {}
        self._to_come = self._pieces(encode(about), encode_later(state))
        self._made = io.StringIO()
        self._just_copied = True

    def work(self, seconds: float) -> bool:
        """Returns whether the text is complete."""
        if self._just_copied:  # which was enough for one frame
            self._just_copied = False
            return False
        deadline = time.perf_counter() + seconds
        for piece in self._to_come:
            self._made.write(piece)
            if time.perf_counter() > deadline:
                return False
        return True

    def write(self) -> None:
        """A save that would be refused on loading is not written over one that would not."""
        self._made.writelines(self._to_come)
        slot, text = self._slot, self._made.getvalue()
        try:
            saved = slot.format.check(self._data, text, slot.path)
            fit_and_check(saved.about.mode, saved.state, slot.path)
        except UnusableFile as error:
            slot.file.report_unsaved(error)
        else:
            slot.claim()
            slot.file.replace(text)

    def _pieces(self, about: dict[str, Any], state: Callable[[], dict[str, Any]]) -> Iterator[str]:
        self._data = {"about": about, "state": state()}
        yield from self._slot.format.pieces(self._data)


class Autosave:
    """A save is copied in one frame, turned into text over the next, and written by a thread."""

    def __init__(self, run: Run[Any], options: RunOptions) -> None:
        self._run, self._options = run, options
        self._since_save = 0.0
        self._wave = run.game.wave
        self._draft: _Draft | None = None
        self._writing: Future[None] | None = None
        # The first time, each of these takes longer than a frame can spare.
        encode(describe(run, options))
        prepare(run_format(options.mode, type(run.game.state), name_resolver(options.mode)).kind)

    @property
    def has_something_to_keep(self) -> bool:
        """A run that nobody has touched would only clutter the list."""
        return bool(self._run.slot or self._run.touched)

    def update(self, seconds: float) -> None:
        self._since_save += seconds
        if self._draft:
            if self._draft.work(_WORK_SECONDS_A_FRAME):
                self.hand_over()
        elif self._is_due() and (not self._writing or self._writing.done()):
            self.start()

    def start(self) -> None:
        """Copies the state now, in place of any earlier copy that is not yet text."""
        run, mode = self._run, self._options.mode
        self._since_save, self._wave = 0, run.game.wave
        if self.has_something_to_keep and not run.broken:
            run.slot = run.slot or slot_at(new_run_path(mode))
            self._draft = _Draft(run.slot, describe(run, self._options), run.game.state)

    def hand_over(self) -> None:
        """Leaves the rest of the save to the thread, for when no more updates may come."""
        if draft := self._draft:
            self._wait()
            self._draft, self._writing = None, _writer.submit(draft.write)

    def finish(self) -> None:
        self.hand_over()
        self._wait()

    def save_now(self) -> None:
        self.start()
        self.finish()

    def close(self) -> None:
        try:
            self.start()
        finally:  # an error may have broken the state, but not the copy that is still waiting
            self.finish()
            if self._run.slot:
                self._run.slot.release()

    def discard(self) -> None:
        """The run is over, and whatever it earned is stored."""
        self.finish()
        if self._run.slot:
            self._run.slot.delete()
        self._run.slot, self._run.touched = None, False

    def _is_due(self) -> bool:
        return self._since_save >= INTERVAL_SECONDS or self._run.game.wave != self._wave

    def _wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()
