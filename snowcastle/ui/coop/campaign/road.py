"""The road across the campaign map, and the couple walking along it."""

import functools
import itertools
import math
from dataclasses import dataclass

import numpy as np

from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import Point
from snowcastle.storage.couple import Couple
from snowcastle.storage.files import load
from snowcastle.storage.paths import CONTENT
from snowcastle.ui.arena.hero_sprites import hero_animation, view_of
from snowcastle.ui.arena.marks import shadow

_PACE = 220
_CATCH_UP_SECONDS = 0.45
_APART = 24


@dataclass(frozen=True)
class Stop:
    name: str
    at: Point
    via: tuple[Point, ...] = ()


@dataclass(frozen=True)
class _Journey:
    stops: tuple[Stop, ...]


@functools.cache
def stops() -> tuple[Stop, ...]:
    return load(_Journey, CONTENT / "coop" / "journey.toml").stops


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
