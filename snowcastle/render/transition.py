"""The change of screen: ice crystals grow across the old picture, and melt off the new one."""

import dataclasses

import numpy as np

from snowcastle.render.colours import INDIGO, INK
from snowcastle.render.hud import Hud
from snowcastle.render.renderer import FrameSnapshot

_CLOSING_SECONDS, _OPENING_SECONDS = 0.14, 0.24
TRANSITION_SECONDS = _CLOSING_SECONDS + _OPENING_SECONDS
_CELL = 20
_SWEEP = 0.55
"""The share of each half that the front takes to cross the window."""


class Transition:
    def __init__(self, hud: Hud) -> None:
        self._hud = hud
        self._crystals = hud.sprites.add("curtain", _crystals(), (0, 0)).frames
        self._latest: FrameSnapshot | None = None
        self._left_behind: FrameSnapshot | None = None

    def fall(self) -> None:
        self._left_behind = self._latest

    def over(self, snapshot: FrameSnapshot, age: float) -> FrameSnapshot:
        """What to show for a screen that has been up for `age` seconds."""
        old = self._left_behind
        closing_seconds = _CLOSING_SECONDS if old and old.window_size == snapshot.window_size else 0
        if old and age < closing_seconds:
            snapshot = self._covered(old, age / closing_seconds, closing=True)
        elif (part := (age - closing_seconds) / _OPENING_SECONDS) < 1:
            snapshot = self._covered(snapshot, part, closing=False)
        self._latest = snapshot
        return snapshot

    def _covered(self, snapshot: FrameSnapshot, part: float, closing: bool) -> FrameSnapshot:
        hud = self._hud
        ys, xs = np.mgrid[: hud.height + 1 : _CELL, : hud.width + 1 : _CELL].reshape(2, -1)
        along = (xs + ys) / (hud.width + hud.height)
        done = np.clip((part - along * _SWEEP) / (1 - _SWEEP), 0, 1)
        sizes = np.rint((done if closing else 1 - done) * len(self._crystals))
        seen = sizes > 0
        hud.again(snapshot.hud)
        hud.many(self._crystals, sizes[seen] - 1, xs[seen], ys[seen])
        return dataclasses.replace(snapshot, hud=hud.take())


def _crystals() -> list[np.ndarray]:
    """Diamonds with a bright rim, from a speck to one that fills its cell."""
    offsets = np.abs(np.arange(_CELL) - (_CELL - 1) / 2)
    reach = np.add.outer(offsets, offsets)
    inks = np.array([(*INK, 255), (*INDIGO, 255), (0, 0, 0, 0)], np.uint8)
    return [inks[np.digitize(reach, (size - 2, size))] for size in range(2, _CELL + 3, 2)]
