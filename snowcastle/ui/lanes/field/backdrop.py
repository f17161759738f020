"""The night around the strips: the sky, the forest that they jut from, the sea, and snow."""

import math

from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.kit import colours
from snowcastle.ui.kit.canvas import GROUND, Canvas, remembered
from snowcastle.ui.kit.world import Lighting, World

_AFTERNOON = Lighting(ambient=(0.97, 0.96, 1), edge=(0.84, 0.84, 0.96))
_EVENING = Lighting(ambient=(0.79, 0.83, 0.96), edge=(0.6, 0.65, 0.85))
_FLAKES = 130
_SHORE = -24
_SHAKE = 8
_USUAL_REACH = (-200, 420)


class Backdrop:
    def __init__(self) -> None:
        self._snowfall = Snowfall(_FLAKES)

    def draw(
        self, world: World, seconds: float, dusk: float = 1, reach: tuple[int, int] = _USUAL_REACH
    ) -> None:
        """`dusk` runs from 0, the afternoon of the warm-up, to 1.

        `reach` is the y of the horizon, and of the icebergs.
        """
        world.lighting = _AFTERNOON.towards(_EVENING, dusk)
        left, top, right, bottom = view = world.view
        _draw_distance(world, view, *reach)
        self._snowfall.draw(world, seconds, (left, top, right - left, bottom - top))


@remembered
def _draw_distance(
    world: Canvas, view: tuple[float, float, float, float], horizon: int, icebergs: int
) -> None:
    left, top, right, bottom = view

    def draw_row(name: str, y: int, glow: float = 0) -> None:
        frame = world.sprites[f"lanes_land/{name}"].frames[0]
        for tile in range(math.floor(left / frame.width), math.ceil(right / frame.width) + 1):
            world.sprite(frame, tile * frame.width, y, glow=glow, depth=GROUND)

    for y in range(_SHORE, math.ceil(bottom), world.sprites["lanes_land/sea"].frames[0].height):
        draw_row("sea", y)
    draw_row("forest", -8)
    above = left - _SHAKE, top - _SHAKE, right - left + 2 * _SHAKE, horizon - top + _SHAKE
    world.rect(*above, colours.INK, depth=GROUND)
    draw_row("skyline", horizon, glow=1)
    draw_row("offing", icebergs, glow=0.6)
