"""The night around the strips: the sky, the forest that they jut from, the sea, and snow."""

import math
from typing import NamedTuple

from snowcastle.render import colours
from snowcastle.render.canvas import GROUND, Canvas, cached_draw
from snowcastle.render.world_canvas import Lighting, WorldCanvas
from snowcastle.ui.arena.snowfall import Snowfall

_AFTERNOON = Lighting(ambient=(0.97, 0.96, 1), edge=(0.84, 0.84, 0.96))
_EVENING = Lighting(ambient=(0.79, 0.83, 0.96), edge=(0.6, 0.65, 0.85))
_FLAKES = 130
_SHORE = -24
_SHAKE = 8
_COVES = {(1, 110): 190, (1, 235): 680, (-1, 90): 818, (-1, 220): 400}
"""By side and y: the column of open water from which a further row of icebergs is shown."""


class Reach(NamedTuple):
    """Where the distance begins, on each side of whatever is in front."""

    horizon: int
    icebergs: int
    coast: int


class Backdrop:
    def __init__(self) -> None:
        self._snowfall = Snowfall(_FLAKES)

    def draw(self, world: WorldCanvas, seconds: float, reach: Reach, dusk: float = 1) -> None:
        """`dusk` runs from 0, the afternoon of the warm-up, to 1."""
        world.lighting = _AFTERNOON.towards(_EVENING, dusk)
        left, top, right, bottom = view = world.view
        _draw_distance(world, view, reach)
        self._snowfall.draw(world, seconds, (left, top, right - left, bottom - top))


@cached_draw
def _draw_distance(world: Canvas, view: tuple[float, float, float, float], reach: Reach) -> None:
    left, top, right, bottom = view

    def draw_row(name: str, y: int, glow: float = 0) -> None:
        frame = world.sprites[f"lanes_land/{name}"].frames[0]
        for tile in range(math.floor(left / frame.width), math.ceil(right / frame.width) + 1):
            world.sprite(frame, tile * frame.width, y, glow=glow, depth=GROUND)

    for y in range(_SHORE, math.ceil(bottom), world.sprites["lanes_land/sea"].frames[0].height):
        draw_row("sea", y)
    draw_row("forest", -8)
    above = left - _SHAKE, top - _SHAKE, right - left + 2 * _SHAKE, reach.horizon - top + _SHAKE
    world.rect(*above, colours.INK, depth=GROUND)
    draw_row("skyline", reach.horizon, glow=1)
    draw_row("offing", reach.icebergs, glow=0.6)
    # Only a wide window sees these.
    offing = world.sprites["lanes_land/offing"].frames[0]
    for (side, y), first in _COVES.items():
        x = side * (reach.coast + offing.anchor_x - first)
        crop = first, 0, offing.width - first, offing.height
        world.sprite(offing, x, y, flip=side < 0, crop=crop, glow=0.6, depth=GROUND)


@cached_draw
def draw_treeline(world: Canvas, view: tuple[float, float, float, float]) -> None:
    """The forest's edge again, for a second row of strips to jut from."""
    left, _, right, _ = view
    frame = world.sprites["lanes_land/forest"].frames[0]
    for tile in range(math.floor(left / frame.width), math.ceil(right / frame.width) + 1):
        world.sprite(frame, tile * frame.width, -8, depth=GROUND)
