"""One hero cranks out parcels. The other carries them off, and they burst when trodden on."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import love
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base, crew
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, place
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class MineMaker(Mechanism):
    places = ("the crank", "the end of the belt")
    stations = 2

    work_seconds: float
    most: int
    """With more than these lying about, the oldest goes off."""
    trigger_radius: float
    radius: float
    daze: float

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        """`power` is 1 while a parcel waits on the belt."""
        if hero.seat in toy.crew:
            yield Handle(1, (hero.x, hero.y), "park", held=False)
        elif toy.power:
            yield Handle(1, place(toy, 1), "take")
        elif world.now >= toy.ready_at:
            yield Handle(0, place(toy, 0))

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        if hero.seat in toy.crew:
            crew.leave(world, toy, hero)
            toy.spots.append((hero.x, hero.y))
            cue(world, toy, "set", toy.spots[-1], self.radius)
            if len(toy.spots) > self.most:
                self._burst(world, toy, toy.spots[0])
        elif handle.number == 1:
            toy.power, toy.ready_at = 0.0, world.now + self.cooldown
            crew.join(world, toy, hero)
            if toy.loader != hero.seat and not world.in_grace:
                love.fill(world, "toss")
        else:
            toy.charge += seconds / self.work_seconds
            if toy.charge >= 1:
                toy.charge, toy.power, toy.loader = 0.0, 1.0, hero.seat
                cue(world, toy, "take", place(toy, 1))

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        crew.drop_the_unfit(world, toy)
        for spot in list(toy.spots):
            if base.walkers_near(world, spot, self.trigger_radius):
                self._burst(world, toy, spot)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        (x, y), worth = base.thickest(world, (hero.x, hero.y), 420, self.radius)
        if hero.seat in toy.crew:
            ahead = max(0.0, 1 - 70 / max(1.0, math.hypot(x, y)))
            return Errand((x * ahead, y * ahead), math.inf, near=40)
        if len(toy.spots) >= self.most:
            return None
        if base.own_station(world, toy, hero) == 1:
            return Errand(place(toy, 1), worth) if toy.power else None
        return None if toy.power or world.now < toy.ready_at else Errand(place(toy, 0), worth)

    def _burst(self, world: CoopWorld, toy: Toy, spot: Point) -> None:
        toy.spots.remove(spot)
        cue(world, toy, "go", spot, self.radius)
        for enemy in base.walkers_near(world, spot, self.radius):
            base.strike(world, toy, enemy, self.damage, self.daze)
