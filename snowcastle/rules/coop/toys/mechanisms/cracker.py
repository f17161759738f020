"""A handle at each end, and a bang down one long line. One hero alone gets only a pop."""

from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import Box, Point
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, is_held, place
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Cracker(Mechanism):
    places = ("one end", "the other end", "where it points")
    stations = 2

    work_seconds: float
    alone_seconds: float
    alone_share: float
    half_width: float
    daze: float

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        both = is_held(world, toy, 1 - handle.number)
        toy.charge += seconds / (2 * self.work_seconds if both else self.alone_seconds)
        if toy.charge >= 1:
            toy.power = 1.0 if both else self.alone_share
            line = self.line(toy, toy.power)
            self.go_off(world, toy, line[0], self.half_width, both)
            for enemy in base.walkers_along(world, line, self.half_width):
                base.strike(world, toy, enemy, self.damage * toy.power, self.daze)

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        if not (is_held(world, toy, 0) or is_held(world, toy, 1)):
            toy.charge = 0.0

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        if world.now < toy.ready_at:
            return None
        in_line = base.walkers_along(world, self.line(toy), self.half_width)
        return Errand(place(toy, base.own_station(world, toy, hero)), base.weight(world, in_line))

    def line(self, toy: Toy, share: float = 1.0) -> list[Point]:
        (x, y), (far_x, far_y) = Box(*place(toy, 0), *place(toy, 1)).middle, place(toy, 2)
        return [(x, y), (x + (far_x - x) * share, y + (far_y - y) * share)]
