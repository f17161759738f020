"""The night around the strips: the forest that they jut from, the sea between them, and snow."""

import math

import numpy as np

from snowcastle.ui.arena.snowfall import Snowfall
from snowcastle.ui.kit.canvas import GROUND
from snowcastle.ui.kit.colours import INDIGO
from snowcastle.ui.kit.world import Lighting, World

_EVENING = Lighting(ambient=(0.79, 0.83, 0.96), edge=(0.6, 0.65, 0.85))
_RIPPLES, _FLAKES = 260, 130
_FLOE_SPACING = 190
_SEA_BELOW_STRIPS = 310


class Backdrop:
    def __init__(self) -> None:
        self._ripples = np.random.default_rng(0).random((3, _RIPPLES))
        self._snowfall = Snowfall(_FLAKES)

    def draw(self, world: World, seconds: float) -> None:
        """The sea is the empty window, which costs nothing to fill."""
        world.lighting = _EVENING
        left, top, right, bottom = world.view
        forest = world.sprites["lanes_land/forest"].frames[0]
        for tile in range(math.floor(left / forest.width), math.ceil(right / forest.width) + 1):
            world.sprite(forest, tile * forest.width, -8, depth=GROUND)

        across, down, phase = self._ripples
        swell = np.sin(seconds * 0.9 + phase * 40)
        xs, ys = left + across * (right - left) + swell * 3, down * bottom
        ripples = np.column_stack([xs // 1, ys // 1, 5 + phase * 9 // 1, np.ones(_RIPPLES)])
        world.rects(ripples, INDIGO, 0.55 + 0.4 * swell, depth=GROUND - 3)
        for floe in range(int(left // _FLOE_SPACING) - 1, int(right // _FLOE_SPACING) + 1):
            x = floe * _FLOE_SPACING + 30 * math.sin(seconds / 20 + floe)
            y = _SEA_BELOW_STRIPS + 10 + floe * 67 % 150 + math.sin(seconds + floe)
            world.sprite("lanes/floe", round(x), round(y), flip=floe % 2 == 0, depth=GROUND - 2)
        self._snowfall.draw(world, seconds, (left, top, right - left, bottom - top))
