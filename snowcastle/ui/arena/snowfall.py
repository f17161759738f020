"""Falling snow. Where each flake is follows from the time alone."""

import math
import random

import numpy as np
from numpy.typing import NDArray

from snowcastle.render.canvas import OVERHEAD, Canvas

_SHARE_OF_EACH_SIZE = (0.5, 0.36, 0.1, 0.04)
_GALE = 60


def scattered(seed: int, rows: int, columns: int) -> NDArray[np.float64]:
    """Random numbers from 0 to 1. Importing numpy's generators would hold up the launcher."""
    noise = np.frombuffer(random.Random(seed).randbytes(4 * rows * columns), "<u4")
    return noise.reshape(rows, columns).astype(np.float64) / 2**32


class Snowfall:
    def __init__(self, flakes: int, wind: float = 8) -> None:
        """`wind` is in pixels a second to the east. A gale draws some flakes out into streaks."""
        self._across, self._down, self._sway, size, pace, streak = scattered(flakes, 6, flakes)
        self._size = np.digitize(size, np.cumsum(_SHARE_OF_EACH_SIZE[:-1]))
        self._pace = (0.7 + 0.25 * self._size) * (0.8 + 0.4 * pace)
        self._wind = wind
        streaks = (abs(wind) > _GALE) & (streak < 0.3)
        self._picture = self._size + len(_SHARE_OF_EACH_SIZE) * streaks

    def draw(
        self,
        canvas: Canvas,
        seconds: float,
        box: tuple[float, float, float, float],
        share: float = 1,
    ) -> None:
        """Fills a box of left, top, width and height with that share of the flakes."""
        if canvas.calm:
            return
        left, top, width, height = box
        gusts = seconds + 0.9 * math.sin(seconds * 0.6)
        # In single precision the sine is many times quicker.
        sway = 5 * np.sin(seconds * 1.3 * self._pace + self._sway * 20, dtype=np.float32)
        fall = 18 + abs(self._wind) * 0.3
        across = self._across + (self._wind * gusts * self._pace + sway) / width
        down = self._down + fall * seconds / height * self._pace
        xs, ys = left + (across - np.floor(across)) * width, top + (down - np.floor(down)) * height
        frames = canvas.sprites["scenery/flakes"].frames + canvas.sprites["scenery/gusts"].frames
        alpha = 0.55 + 0.11 * self._size
        alpha[round(share * len(alpha)) :] = 0
        canvas.many(frames, self._picture, xs, ys, alpha=alpha, glow=0.7, depth=OVERHEAD)
