"""From the rules' units to art pixels. The ground is seen at a slant that makes a hex 4:3."""

import math
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from snowcastle.rules.defender.hexes import Hex, Layout, Point, hex_at

N = TypeVar("N", float, NDArray[np.float64])
View = tuple[float, float, float, float]
"""Left, top, right and bottom, in pixels."""

ACROSS = 3.0
DOWN = ACROSS * math.sqrt(3) / 2
"""Pixels to a unit."""
HEX_WIDTH, HEX_HEIGHT = 120, 90
CLIFF = 13
"""How far the frozen ground lies below the island."""
CORNERS = ((60, 0), (30, -45), (-30, -45), (-60, 0), (-30, 45), (30, 45), (60, 0))
"""Edge n runs from corner n to the next."""


def pixels(x: N, y: N) -> tuple[N, N]:
    return x * ACROSS, y * DOWN


def middle_of(at: Hex) -> tuple[int, int]:
    return 90 * at.q, 90 * at.r + 45 * at.q


def within(at: Hex, offset: Point) -> tuple[int, int]:
    """The pixel of a place that is measured in units from the middle of a hex."""
    x, y = middle_of(at)
    return x + round(offset[0] * ACROSS), y + round(offset[1] * DOWN)


def hex_under(x: float, y: float) -> Hex:
    return hex_at(x / ACROSS, y / DOWN)


def stepped(at: Hex, step: tuple[int, int]) -> Hex:
    """Sideways it zigzags, so that it keeps to one row and left undoes right."""
    q = at.q + step[0]
    return Hex(q, at.r + step[1] + at.q // 2 - q // 2)


def hexes_touching(view: View) -> list[Hex]:
    """Every hex that may paint into the view, cliff and trees included, from back to front."""
    left, top, right, bottom = view
    hexes = [
        Hex(q, r)
        for q in range(math.ceil((left - 66) / 90), math.floor((right + 66) / 90) + 1)
        for r in range(
            math.ceil((top - 68 - 45 * q) / 90), math.floor((bottom + 58 - 45 * q) / 90) + 1
        )
    ]
    return sorted(hexes, key=lambda at: 2 * at.r + at.q)


def shows(view: View, x: float, y: float, margin: float = 40) -> bool:
    left, top, right, bottom = view
    return left - margin < x < right + margin and top - margin < y < bottom + margin


def digits(layout: Layout) -> str:
    """How a layout is spelt in the names of sprites."""
    return "".join(map(str, layout))
