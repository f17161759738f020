"""A fire that shows and slows enemies. While another burns too, its heat melts them."""

from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism
from snowcastle.rules.coop.world import BEAT, CoopWorld


@dataclass(frozen=True, kw_only=True)
class Beacon(Mechanism):
    places = ("where it stands",)

    radius: float
    work_seconds: float
    seconds: float

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        if toy.until - world.now < self.seconds / 2:
            yield Handle(0, (toy.x, toy.y), "stoke" if self.light(world, toy) else "work", reach=32)

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        toy.charge += seconds / self.work_seconds
        if toy.charge >= 1:
            answers = self.is_answered(world, toy) and not self.light(world, toy)
            self.go_off(world, toy, handle.at, self.radius, both=answers)
            toy.until = world.now + self.seconds

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        if not self.light(world, toy):
            return
        melts = self.is_answered(world, toy) and round(world.now / BEAT) % 10 == 0
        for enemy in world.arena.enemies_within(toy.x, toy.y, self.radius, flyers=True):
            enemy.chilled_until = max(enemy.chilled_until, world.now + 2 * BEAT)
            if melts:
                base.strike(world, toy, enemy, self.damage)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        if self.light(world, toy):
            return None
        coming = base.walkers_near(world, (toy.x, toy.y), self.radius * 2.2)
        return Errand((toy.x, toy.y), base.weight(world, coming), near=24)

    def light(self, world: CoopWorld, toy: Toy) -> float:
        return self.radius if world.now < toy.until else 0.0

    def is_answered(self, world: CoopWorld, toy: Toy) -> bool:
        others = (each for each in world.state.toys if each is not toy and each.kind == toy.kind)
        return any(self.light(world, each) for each in others)
