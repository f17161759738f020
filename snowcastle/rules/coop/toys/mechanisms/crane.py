"""One hero steers a hook from the cab, and the other loads it. It drops where it stops."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.coop import love
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, is_held, place
from snowcastle.rules.coop.world import CoopWorld

FALL_SECONDS = 0.3


@dataclass(frozen=True, kw_only=True)
class Crane(Mechanism):
    places = ("the cab", "the stack of crates")
    stations = 2

    reach: float
    speed: float
    radius: float
    work_seconds: float
    daze: float

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        yield Handle(0, place(toy, 0))
        if not toy.power and world.now >= toy.ready_at:
            yield Handle(1, place(toy, 1), "load")

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        """`power` is 1 while a crate hangs from the hook."""
        if handle.number == 1:
            toy.charge += seconds / self.work_seconds
            if toy.charge >= 1:
                toy.charge, toy.power, toy.loader = 0.0, 1.0, hero.seat
                cue(world, toy, "set", handle.at)
            return
        stick, cab = complex(hero.input.move_x, hero.input.move_y), complex(*handle.at)
        arm = complex(toy.x, toy.y) - cab + stick / max(1.0, abs(stick)) * self.speed * seconds
        hook = cab + arm * min(1.0, self.reach / max(1.0, abs(arm)))
        toy.came_from = toy.x, toy.y
        toy.x, toy.y = hook.real, hook.imag
        under = base.walkers_near(world, (toy.x, toy.y), self.radius / 2)
        if toy.power and not stick and under and not toy.spots:
            toy.spots, toy.until = [(toy.x, toy.y)], world.now + FALL_SECONDS
            if toy.loader != hero.seat:
                love.fill(world, "toss")

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        if toy.came_from is None:
            toy.came_from = toy.x, toy.y = toy.x - self.reach / 3, toy.y - self.reach / 5
        if toy.spots and world.now >= toy.until:
            spot, toy.power = toy.spots.pop(), 0.0
            self.go_off(world, toy, spot, self.radius, both=False)
            for enemy in base.walkers_near(world, spot, self.radius):
                base.strike(world, toy, enemy, self.damage, self.daze)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        cab = place(toy, 0)
        (x, y), worth = base.thickest(world, cab, self.reach, self.radius)
        worth = max(worth, base.weight(world, base.walkers_near(world, cab, self.reach * 1.3)) / 2)
        if base.own_station(world, toy, hero) == 1:
            return Errand(place(toy, 1), worth, use=not toy.power and world.now >= toy.ready_at)
        gap = math.hypot(x - toy.x, y - toy.y)
        ease = max(gap, self.speed * 0.6) if gap > self.radius / 2 else math.inf
        stick = round((x - toy.x) / ease, 2), round((y - toy.y) / ease, 2)
        return Errand(cab, worth, stick=stick if is_held(world, toy, 0) else None)
