"""The small things drawn under and over anyone in an arena."""

import functools
import math
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from snowcastle.render.canvas import OVERHEAD, SHADOWS, Canvas
from snowcastle.render.colours import INK, RED, Colour
from snowcastle.render.sprites import Frame, Sprites

if TYPE_CHECKING:  # the launcher draws shadows, and opens without the rules
    from snowcastle.rules.arena.state import Mover
    from snowcastle.rules.arena.terrain import Point

Column = NDArray[np.float64]

_FLASH_SECONDS = 0.07
_WIDEST_SHADOW = 25


def place(mover: "Mover", lag: float) -> "Point":
    """Where it was `lag` seconds before the last tick, which smooths motion between ticks."""
    return round(mover.x - mover.vx * lag), round(mover.y - mover.vy * lag)


def flash(seconds_since_hit: float) -> float:
    return 0.9 if seconds_since_hit < _FLASH_SECONDS else 0.0


def shadow(canvas: Canvas, x: float, y: float, half_width: float) -> None:
    """A little to the right, as the light comes from the upper left."""
    frames = _shadow_frames(canvas.sprites)
    frame = frames[min(int(half_width), len(frames) - 1)]
    canvas.sprite(frame, x + half_width // 5, y - 1, glow=1, depth=SHADOWS)


def shadows(canvas: Canvas, xs: Column, ys: Column, half_widths: Column) -> None:
    frames = _shadow_frames(canvas.sprites)
    which = np.minimum(half_widths, len(frames) - 1)
    canvas.many(frames, which, xs + half_widths // 5, ys - 1, glow=1, depth=SHADOWS)


def health_bars(
    canvas: Canvas, xs: Column, ys: Column, widths: Column, parts: Column, colour: Colour = RED
) -> None:
    boxes = np.empty((2, len(xs), 4), np.float32)
    boxes[:] = np.array([xs - widths // 2, ys, widths, widths]).T
    boxes[..., 3] = 2
    boxes[0] += (-1, -1, 2, 2)
    boxes[1, :, 2] = np.ceil(widths * parts)
    canvas.rects(boxes, np.repeat([INK, colour], len(xs), axis=0))


def health_bar(canvas: Canvas, x: float, y: float, width: int, part: float, colour: Colour) -> None:
    left = x - width // 2
    canvas.rect(left - 1, y - 1, width + 2, 4, INK)
    canvas.rect(left, y, math.ceil(width * part), 2, colour)


def badge(canvas: Canvas, name: str, x: float, y: float, seconds: float) -> None:
    """A sign that bobs over someone's head."""
    canvas.sprite(name, x, y + round(math.sin(seconds * 9) * 1.4), glow=1, depth=OVERHEAD)


def circling_stars(canvas: Canvas, x: float, y: float, seconds: float) -> None:
    for star in range(3):
        turn = seconds * 7 + star * math.tau / 3
        spot = x + round(math.cos(turn) * 8), y + round(math.sin(turn) * 2)
        canvas.sprite("effects/star", *spot, glow=1, depth=OVERHEAD)


@functools.lru_cache(1)
def _shadow_frames(sprites: Sprites) -> tuple[Frame, ...]:
    """By half width."""
    return tuple(sprites[f"effects/shadow.{size}"].frames[0] for size in range(_WIDEST_SHADOW + 1))
