"""Keeps the screen from blanking, since no system counts a gamepad as someone being there."""

import contextlib
from concurrent.futures import ThreadPoolExecutor


class KeepAwake:
    def __init__(self) -> None:
        self._is_on = False
        self._held = contextlib.ExitStack()
        # Importing wakepy and asking the desktop take many frames.
        self._worker = ThreadPoolExecutor(1, "keep-awake")

    def set(self, on: bool) -> None:
        if on != self._is_on:
            self._is_on = on
            self._worker.submit(self._hold if on else self._held.close)

    def close(self) -> None:
        self.set(False)
        self._worker.shutdown()

    def _hold(self) -> None:
        from wakepy import keep

        self._held.enter_context(keep.presenting(on_fail="pass"))
