"""The small things drawn under and over anyone in an arena."""

import math

from snowcastle.rules.arena.state import Mover
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.kit.canvas import OVERHEAD, Canvas
from snowcastle.ui.kit.colours import INK, NIGHT, TWILIGHT, Colour

FLASH_SECONDS = 0.1


def place(mover: Mover, lag: float) -> Point:
    """Where it was `lag` seconds before the last tick, which smooths motion between ticks."""
    return round(mover.x - mover.vx * lag), round(mover.y - mover.vy * lag)


def flash(seconds_since_hit: float) -> float:
    return 0.9 if seconds_since_hit < FLASH_SECONDS else 0.0


def shadow(canvas: Canvas, x: float, y: float, half_width: float) -> None:
    """A little to the right, as the light comes from the upper left."""
    canvas.oval(x + half_width // 5, y - 1, half_width, half_width * 0.36, NIGHT, 0.3, glow=0)


def health_bar(canvas: Canvas, x: float, y: float, width: int, part: float, colour: Colour) -> None:
    left = x - width // 2
    canvas.rect(left - 1, y - 1, width + 2, 4, INK)
    canvas.rect(left, y, width, 2, TWILIGHT)
    canvas.rect(left, y, math.ceil(width * part), 2, colour)


def badge(canvas: Canvas, name: str, x: float, y: float, seconds: float) -> None:
    """A sign that bobs over someone's head."""
    canvas.sprite(name, x, y + round(math.sin(seconds * 9) * 1.4), glow=1, depth=OVERHEAD)


def circling_stars(canvas: Canvas, x: float, y: float, seconds: float) -> None:
    for star in range(3):
        turn = seconds * 7 + star * math.tau / 3
        spot = x + round(math.cos(turn) * 8), y + round(math.sin(turn) * 2)
        canvas.sprite("effects/star", *spot, glow=1, depth=OVERHEAD)
