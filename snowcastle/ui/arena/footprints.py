"""Footprints, which the snowfall slowly fills."""

import math

import numpy as np

from snowcastle.render import quads
from snowcastle.render.canvas import MARKS, Canvas
from snowcastle.render.colours import INDIGO
from snowcastle.render.sprites import Sprites
from snowcastle.rules.arena.state import Mover

MAX_PRINTS = 500
_FILL_SECONDS = 7.0
_DARKEST = 0.38


class Footprints:
    def __init__(self, sprites: Sprites) -> None:
        self._prints = quads.frame_table_of((sprites.solid,))[:1].repeat(MAX_PRINTS, axis=0)
        self._prints[:, quads.RED : quads.ALPHA], self._prints[:, quads.DEPTH] = INDIGO, MARKS
        self._filled_at = np.zeros(MAX_PRINTS)
        self._count, self._now = 0, 0.0

    def tread(self, walker: Mover, foot: int, size: int) -> None:
        """`foot` is -1 for the left one and 1 for the right, or 0 for a belly."""
        course, row = math.atan2(walker.vy, walker.vx), self._count % MAX_PRINTS
        x = walker.x - math.sin(course) * foot * size - size // 2
        y = walker.y + math.cos(course) * foot * size / 2 - 2
        self._prints[row, : quads.U] = x, y, size, max(2, size // 2)
        self._filled_at[row] = self._now + _FILL_SECONDS
        self._count += 1

    def update(self, seconds: float) -> None:
        self._now += seconds

    def draw(self, canvas: Canvas) -> None:
        left = (self._filled_at - self._now) * (2 * _DARKEST / _FILL_SECONDS)
        self._prints[:, quads.ALPHA] = np.minimum(_DARKEST, left)
        canvas.again(self._prints[left > 0])
