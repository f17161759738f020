"""Footprints, which the snowfall slowly fills."""

import math

import numpy as np

from snowcastle.rules.arena.state import Mover
from snowcastle.ui.kit.canvas import MARKS, Canvas
from snowcastle.ui.kit.colours import INDIGO

MAX_PRINTS = 500
_FILL_SECONDS = 7.0


class Tracks:
    def __init__(self) -> None:
        # Rows of x, y, width, height and the seconds left.
        self._prints = np.zeros((MAX_PRINTS, 5), np.float32)
        self._count = 0

    def tread(self, walker: Mover, foot: int, size: int) -> None:
        """`foot` is -1 for the left one and 1 for the right, or 0 for a belly."""
        course = math.atan2(walker.vy, walker.vx)
        x = walker.x - math.sin(course) * foot * size - size // 2
        y = walker.y + math.cos(course) * foot * size / 2 - 2
        row = round(x), round(y), size, max(2, size // 2), _FILL_SECONDS
        self._prints[self._count % MAX_PRINTS] = row
        self._count += 1

    def update(self, seconds: float) -> None:
        self._prints[:, 4] -= seconds

    def draw(self, canvas: Canvas) -> None:
        prints = self._prints[self._prints[:, 4] > 0]
        depth = 0.26 * np.minimum(1, 2 * prints[:, 4] / _FILL_SECONDS)
        canvas.rects(prints[:, :4], INDIGO, depth, glow=0, depth=MARKS)
