"""The road across the campaign map, and the couple walking along it."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import Point
from snowcastle.storage.couple import Couple
from snowcastle.storage.levels import BUNDLED
from snowcastle.ui.arena.hero_sprites import hero_animation, view_of
from snowcastle.ui.arena.marks import shadow

SITES = 16
"""The picture's road has room for so many stops: twelve levels, Endless, and three before them."""
_BEFORE_THE_LEVELS = ("album", "own", "home")
_SPACING = 92
_PACE = 220
_CATCH_UP_SECONDS = 0.45
_APART = 24


@dataclass(frozen=True)
class Stop:
    name: str
    at: Point
    via: tuple[Point, ...] = ()


def stops() -> tuple[Stop, ...]:
    """In the order of the road. Each has a landmark of its name in the sheet "journey"."""
    return tuple(site(number, name) for number, name in enumerate((*_BEFORE_THE_LEVELS, *BUNDLED)))


def site(number: int, name: str = "") -> Stop:
    """The road zigzags, so that one stop's landmark never hides another's name."""
    x, up = (number - (SITES - 1) // 2) * _SPACING, number % 2 * 2 - 1
    bends = ((-60, 46), (-38, 22), (-48, -16), (-34, -46)) if number else ()
    return Stop(name, (x, -52 * up), tuple((x + dx, dy * up) for dx, dy in bends))


class Walkers:
    """They stand on either side of a stop, and hurry along the road to the next."""

    def __init__(self, couple: Couple, stop: Stop) -> None:
        self._couple = couple
        self._bends = [spot for each in stops() for spot in (*each.via, each.at)]
        legs = itertools.starmap(math.dist, itertools.pairwise(self._bends))
        self._milestones = [0.0, *itertools.accumulate(legs)]
        self.head_for(stop)
        self._walked = self._goal

    def head_for(self, stop: Stop) -> None:
        self._goal = self._milestones[self._bends.index(stop.at)]

    def update(self, seconds: float) -> None:
        left = self._goal - self._walked
        stride = max(_PACE, abs(left) / _CATCH_UP_SECONDS) * seconds
        self._walked = (
            self._goal if abs(left) <= stride else self._walked + math.copysign(stride, left)
        )

    def draw(self, world: WorldCanvas, seconds: float) -> None:
        left = self._goal - self._walked
        x, y = self._spot(self._walked)
        ahead_x, ahead_y = self._spot(self._walked + math.copysign(8, left))
        view, flip = view_of(math.atan2(ahead_y - y, ahead_x - x)) if left else ("down", False)
        apart = max(9, _APART - abs(left) / 2)
        for side, player in zip((-1, 1), self._couple.players, strict=True):
            animation = hero_animation(world.sprites, player.look, "walk" if left else "idle", view)
            feet = round(x + side * apart), round(y + 6)
            shadow(world, *feet, 7)
            world.sprite(animation.at(seconds), *feet, flip=flip, glow=1)

    def _spot(self, walked: float) -> Point:
        x, y = (
            float(np.interp(walked, self._milestones, axis))
            for axis in zip(*self._bends, strict=True)
        )
        return x, y
