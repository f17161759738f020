"""Saves a run on every wave, every half minute and on leaving, without holding up a frame."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from snowcastle.keeping.describing import describe
from snowcastle.runner import Run
from snowcastle.setups import RunOptions, setup_of
from snowcastle.storage.codec import encode
from snowcastle.storage.saved_runs import RunSlot, new_run_path

INTERVAL_SECONDS = 30
_WORK_SECONDS, _REST_SECONDS = 0.0005, 0.004

_writer = ThreadPoolExecutor(1, "autosave")


class Autosave:
    def __init__(self, run: Run[Any], options: RunOptions) -> None:
        self._run, self._options = run, options
        self._since_save = 0.0
        self._wave = run.game.wave
        self._writing: Future[None] | None = None
        self._hurry = False
        self._rested_at = 0.0

    def update(self, seconds: float) -> None:
        self._since_save += seconds
        if self._writing and not self._writing.done():
            return
        if self._since_save >= INTERVAL_SECONDS or self._run.game.wave != self._wave:
            self.start()

    def start(self) -> None:
        """Copies the state now, and writes it in the background."""
        self.finish()
        run = self._run
        self._since_save, self._wave = 0, run.game.wave
        if not (run.slot or run.touched):
            return
        mode = self._options.mode
        run.slot = run.slot or RunSlot(new_run_path(mode), setup_of(mode).STATE)
        data = {"about": encode(describe(run, self._options)), "state": encode(run.game.state)}
        self._hurry = False
        self._writing = _writer.submit(self._write, run.slot, data)

    def finish(self) -> None:
        self._hurry = True
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def save_now(self) -> None:
        self.start()
        self.finish()

    def close(self) -> None:
        self.save_now()
        if self._run.slot:
            self._run.slot.release()

    def discard(self) -> None:
        """The run is over, and whatever it earned is stored."""
        self.finish()
        if self._run.slot:
            self._run.slot.delete()
        self._run.slot, self._run.touched = None, False

    def _write(self, slot: RunSlot, data: dict[str, Any]) -> None:
        slot.claim()
        slot.file.replace(slot.format.text_of(data, between_keys=self._rest))

    def _rest(self) -> None:
        # A busy Python thread would hold the interpreter lock, and so the frame, until it is done.
        if not self._hurry and time.perf_counter() - self._rested_at > _WORK_SECONDS:
            time.sleep(_REST_SECONDS)
            self._rested_at = time.perf_counter()
