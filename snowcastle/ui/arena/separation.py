"""Heroes and pets pass through each other, so two on one spot are drawn a step apart."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from snowcastle.rules.arena.state import ArenaState, Hero, Mover

HERO_HALF_WIDTH = 9
# Further apart than this in depth, the one behind shows over the other's head.
_ONE_ROW = 14
# Those who only pass each other are left alone.
_PASSING_SPEED = 45.0
_STEP_SPEED = 70.0


class Figure(NamedTuple):
    mover: Mover
    half_width: float
    aside: float


class Separation:
    """Remembers how far to the right of their body each is shown, so that nobody jumps."""

    def __init__(self) -> None:
        self._shown: dict[Hashable, float] = {}
        self._wanted: dict[Hashable, float] = {}
        self._stepped_at: dict[Hashable, float] = {}
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def aside(self, who: Hashable) -> float:
        """`who` is a hero's seat, or the name given to `give_way`."""
        return self._shown.get(who, 0)

    def still_to_go(self, who: Hashable) -> float:
        return self._wanted.get(who, 0) - self.aside(who)

    def share(self, state: ArenaState, hero: Hero) -> int:
        """Heroes each yield half, so that none is shown far from where blows and throws count."""
        seat, wanted = hero.seat, 0.0
        for other in state.heroes.values():
            if other is not hero and other.present and _keep_company(hero, other):
                across = hero.x - other.x
                if abs(across) < 2 * HERO_HALF_WIDTH:
                    side = across + self.aside(seat) - self.aside(other.seat) or seat - other.seat
                    wanted += math.copysign(HERO_HALF_WIDTH, side) - across / 2
        self._step(seat, wanted)
        return round(self.aside(seat))

    def give_way(self, who: str, mover: Mover, half_width: float, to: Iterable[Figure]) -> Figure:
        """Heads for the nearest clear place, and returns it for those who come after."""
        taken = [
            (other.mover.x + other.aside - mover.x, half_width + other.half_width)
            for other in to
            if _keep_company(mover, other.mover)
        ]
        places = [0, *(x + side * gap for x, gap in taken for side in (-1, 1))]
        clear = [each for each in places if all(abs(each - x) > gap - 1 for x, gap in taken)]
        # Favouring the side that it is on already keeps it from dithering.
        wanted = min(clear, key=lambda place: abs(place) + abs(place - self.aside(who)) / 2)
        self._step(who, wanted)
        return Figure(mover, half_width, wanted)

    def _step(self, who: Hashable, wanted: float) -> None:
        """By all the time since the last frame, so that a lone picture shows everyone too."""
        most = _STEP_SPEED * (self._seconds - self._stepped_at.get(who, 0))
        self._wanted[who], self._stepped_at[who] = wanted, self._seconds
        self._shown[who] = self.aside(who) + max(-most, min(most, self.still_to_go(who)))


def _keep_company(one: Mover, other: Mover) -> bool:
    passing = math.hypot(one.vx - other.vx, one.vy - other.vy) > _PASSING_SPEED
    return abs(one.y - other.y) < _ONE_ROW and not passing
