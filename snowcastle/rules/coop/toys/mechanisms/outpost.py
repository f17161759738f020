"""A second thing to defend. It pays for each wave that it lasts, and its fall hurts the keep."""

from collections.abc import Iterable
from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, Box, Cell, centre_of
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base, crew
from snowcastle.rules.coop.toys.base import Errand, Mechanism, cue
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Outpost(Mechanism):
    places = ("its middle",)
    stations = 0

    radius: float
    health: float
    coins: int
    keep_share: float
    """Of the keep's full health, which its fall costs."""

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        if toy.structure is not None and not base.structure_of(world, toy):
            toy.structure = None
            self.go_off(world, toy, (toy.x, toy.y), CELL * 2, both=False)
            combat.hurt_structure(world.arena, world.keep, world.keep.max_health * self.keep_share)
        if not world.in_grace:
            return
        if toy.structure is not None and toy.power < world.state.schedule.waves_started:
            economy.earn(world, self.coins, toy.x, toy.y, "room")
            cue(world, toy, "set", (toy.x, toy.y))
        toy.power = world.state.schedule.waves_started
        if toy.structure is None:
            box = _box(toy.cells[0])
            base.raise_structure(world, toy, box, self.health, self.radius)
            for hero in world.state.arena.heroes.values():
                if box.contains(hero.x, hero.y):
                    crew.make_way(world, hero)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        if toy.structure is None:
            return None
        raiders = base.walkers_near(world, (toy.x, toy.y), CELL * 5)
        return Errand((toy.x + 60, toy.y + 50), 1.5 * base.weight(world, raiders), False, near=50)

    def footprint(self, cells: tuple[Cell, ...]) -> Iterable[Cell]:
        return _box(cells[0]).cells()


def _box(cell: Cell) -> Box:
    return Box(-CELL * 1.5, -CELL * 1.1, CELL * 1.5, CELL * 1.1).moved(*centre_of(cell))
