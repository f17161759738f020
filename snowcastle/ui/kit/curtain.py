"""The change of screen: ice crystals grow across the old picture, and melt off the new one."""

import dataclasses

import numpy as np

from snowcastle.ui.kit.colours import INDIGO, INK
from snowcastle.ui.kit.hud import Hud
from snowcastle.ui.kit.renderer import Shot

_CLOSING_SECONDS, _OPENING_SECONDS = 0.14, 0.24
CURTAIN_SECONDS = _CLOSING_SECONDS + _OPENING_SECONDS
_CELL = 20
_SWEEP = 0.55
"""The share of each half that the front takes to cross the window."""


class Curtain:
    def __init__(self, hud: Hud) -> None:
        self._hud = hud
        self._crystals = hud.sprites.add("curtain", _crystals(), (0, 0)).frames
        self._latest: Shot | None = None
        self._left_behind: Shot | None = None

    def fall(self) -> None:
        self._left_behind = self._latest

    def over(self, shot: Shot, age: float) -> Shot:
        """What to show for a screen that has been up for `age` seconds."""
        old = self._left_behind
        closing_seconds = _CLOSING_SECONDS if old and old.window_size == shot.window_size else 0
        if old and age < closing_seconds:
            shot = self._covered(old, age / closing_seconds, closing=True)
        elif (part := (age - closing_seconds) / _OPENING_SECONDS) < 1:
            shot = self._covered(shot, part, closing=False)
        self._latest = shot
        return shot

    def _covered(self, shot: Shot, part: float, closing: bool) -> Shot:
        hud = self._hud
        ys, xs = np.mgrid[: hud.height + 1 : _CELL, : hud.width + 1 : _CELL].reshape(2, -1)
        along = (xs + ys) / (hud.width + hud.height)
        done = np.clip((part - along * _SWEEP) / (1 - _SWEEP), 0, 1)
        sizes = np.rint((done if closing else 1 - done) * len(self._crystals))
        seen = sizes > 0
        hud.again(shot.hud)
        hud.many(self._crystals, sizes[seen] - 1, xs[seen], ys[seen])
        return dataclasses.replace(shot, hud=hud.take())


def _crystals() -> list[np.ndarray]:
    """Diamonds with a bright rim, from a speck to one that fills its cell."""
    offsets = np.abs(np.arange(_CELL) - (_CELL - 1) / 2)
    reach = np.add.outer(offsets, offsets)
    inks = np.array([(*INK, 255), (*INDIGO, 255), (0, 0, 0, 0)], np.uint8)
    return [inks[np.digitize(reach, (size - 2, size))] for size in range(2, _CELL + 3, 2)]
