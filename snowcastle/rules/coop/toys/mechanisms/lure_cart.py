"""A cart to pull out and park, where enemies stop to empty it. It is heavy for one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, Box
from snowcastle.rules.coop import wave_planning
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base, crew
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, place
from snowcastle.rules.coop.world import CoopWorld

_SHAFT = 22.0


@dataclass(frozen=True, kw_only=True)
class LureCart(Mechanism):
    places = ("where it is filled",)

    radius: float
    health: float
    pace_alone: float
    pace_together: float

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        if hero.seat in toy.crew:
            yield Handle(0, (hero.x, hero.y), "park", held=False)
        elif world.now >= toy.ready_at and toy.structure is None:
            yield Handle(0, (toy.x, toy.y), held=False, reach=36)

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        if hero.seat not in toy.crew:
            crew.join(world, toy, hero)
            return
        toy.loader = toy.crew[1] if toy.crew[1:] else None
        crew.dismiss(world, toy)
        toy.x, toy.y = pieces.free_spot(world, (toy.x, toy.y))
        toy.power = 1.0
        cue(world, toy, "set", (toy.x, toy.y), self.radius)

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        """Parked between waves, it opens when the next one starts."""
        if toy.structure is not None and (world.in_grace or not base.structure_of(world, toy)):
            base.drop_structure(world, toy)
            self.go_off(world, toy, (toy.x, toy.y), CELL, both=toy.loader is not None)
            (toy.x, toy.y), toy.power = place(toy, 0), 0.0
        elif toy.crew:
            toy.power = 0.0
            for seat in toy.crew:
                crew.set_pace(world, seat, self.pace_together if toy.crew[1:] else self.pace_alone)
        elif toy.power and toy.structure is None and not world.in_grace:
            toy.x, toy.y = pieces.free_spot(world, (toy.x, toy.y))
            box = Box(toy.x, toy.y, toy.x, toy.y).grown(CELL / 2 - 2)
            base.raise_structure(
                world, toy, box, self.health * wave_planning.power(world), self.radius
            )

    def tick(self, world: CoopWorld, toy: Toy) -> None:
        crew.drop_the_unfit(world, toy)
        for hero in map(world.hero, list(toy.crew)):
            gap = math.hypot(hero.x - toy.x, hero.y - toy.y)
            if hero.seat != toy.crew[0] and gap > 3 * _SHAFT:
                crew.leave(world, toy, hero)
            elif hero.seat == toy.crew[0] and gap > _SHAFT:
                toy.heading = math.atan2(hero.y - toy.y, hero.x - toy.x)
                toy.x = hero.x - math.cos(toy.heading) * _SHAFT
                toy.y = hero.y - math.sin(toy.heading) * _SHAFT

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        at, worth = base.thickest(world, (toy.x, toy.y), 450, self.radius / 2)
        if hero.seat in toy.crew:
            return Errand(at, math.inf, near=self.radius * 0.8) if worth else _park(hero)
        free = world.now >= toy.ready_at and toy.structure is None
        return Errand((toy.x, toy.y), worth / 2, near=28) if free and not toy.power else None


def _park(hero: Hero) -> Errand:
    return Errand((hero.x, hero.y), math.inf)
