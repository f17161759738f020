"""Ice that heroes score. For a while after, it gives way under enough weight."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.arena.terrain import Cell, Terrain, centre_of
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, is_held
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class ThinIce(Mechanism):
    places = ("its middle",)

    radius: float
    work_seconds: float
    seconds: float
    """How long the cracks last."""
    breaking_mass: float
    damage_per_mass: float
    daze: float
    hero_damage: float

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        if world.now >= max(toy.ready_at, toy.until):
            yield Handle(hero.seat, (toy.x, toy.y), reach=self.radius)

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        toy.charge += seconds / self.work_seconds
        if toy.charge >= 1:
            toy.charge, toy.until = 0.0, world.now + self.seconds
            toy.power = float(is_held(world, toy, 1 - hero.seat))
            cue(world, toy, "set", handle.at, self.radius)

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        if world.now >= toy.until:
            return
        middle, kinds = (toy.x, toy.y), world.content.enemies
        on_it = base.walkers_near(world, middle, self.radius)
        load = sum(kinds[each.kind].mass for each in on_it if self._is_well_on(toy, each))
        if load < self.breaking_mass:
            return
        toy.until = world.now
        self.go_off(world, toy, middle, self.radius, both=bool(toy.power))
        for enemy in on_it:
            damage = self.damage + self.damage_per_mass * kinds[enemy.kind].mass
            base.strike(world, toy, enemy, damage, self.daze)
        for hero in world.state.arena.heroes.values():
            if math.dist(middle, (hero.x, hero.y)) <= self.radius:
                combat.hurt_hero(world.arena, hero, self.hero_damage)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        if world.now < max(toy.ready_at, toy.until):
            return None
        further = math.hypot(toy.x, toy.y)
        near = base.walkers_near(world, (toy.x, toy.y), 300)
        coming = [each for each in near if math.hypot(each.x, each.y) > further]
        return Errand((toy.x, toy.y), base.weight(world, coming), near=self.radius * 0.8)

    def site_problem(self, terrain: Terrain, cells: tuple[Cell, ...]) -> str | None:
        return None if terrain.is_ice(*centre_of(cells[0])) else "it must lie on ice"

    def _is_well_on(self, toy: Toy, enemy: Enemy) -> bool:
        return math.hypot(enemy.x - toy.x, enemy.y - toy.y) <= self.radius * 0.8
