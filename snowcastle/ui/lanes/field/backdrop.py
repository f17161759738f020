"""The night around the strips: the forest that they jut from, the sea between them, and snow."""

import math

from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.kit.canvas import GROUND, MARKS
from snowcastle.ui.kit.world import Lighting, World

_AFTERNOON = Lighting(ambient=(0.97, 0.96, 1), edge=(0.84, 0.84, 0.96))
_EVENING = Lighting(ambient=(0.79, 0.83, 0.96), edge=(0.6, 0.65, 0.85))
_FLAKES = 130
_FLOE_SPACING = 120
_SHORE, _SEA_BELOW_STRIPS = -24, 320


class Backdrop:
    def __init__(self) -> None:
        self._snowfall = Snowfall(_FLAKES)

    def draw(self, world: World, seconds: float, dusk: float = 1) -> None:
        """`dusk` runs from 0, the afternoon of the warm-up, to 1."""
        world.lighting = _AFTERNOON.towards(_EVENING, dusk)
        left, top, right, bottom = world.view
        sea, forest = (world.sprites[f"lanes_land/{name}"].frames[0] for name in ("sea", "forest"))
        for tile in range(math.floor(left / sea.width), math.ceil(right / sea.width) + 1):
            for row in range(_SHORE, math.ceil(bottom), sea.height):
                world.sprite(sea, tile * sea.width, row, depth=GROUND)
            world.sprite(forest, tile * sea.width, -8, depth=GROUND)
        for floe in range(int(left // _FLOE_SPACING) - 1, int(right // _FLOE_SPACING) + 1):
            x = floe * _FLOE_SPACING + 30 * math.sin(seconds / 20 + floe)
            y = _SEA_BELOW_STRIPS + floe * 67 % 170 + math.sin(seconds + floe)
            world.sprite("lanes/floe", round(x), round(y), flip=floe % 2 == 0, depth=MARKS)
        self._snowfall.draw(world, seconds, (left, top, right - left, bottom - top))
