"""A train that one hero stokes. It takes the branch only if the other holds the points."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import (
    CELL,
    Cell,
    Point,
    cell_at,
    centre_of,
)
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, is_held, place
from snowcastle.rules.coop.world import BEAT, CoopWorld

_SHED, _FORK, _END = 2, 3, 4


@dataclass(frozen=True, kw_only=True)
class Train(Mechanism):
    places = (
        "the coal heap",
        "the lever",
        "the start of the line",
        "the points",
        "the end of the line",
        "the bend in the branch",
        "the end of the branch",
    )
    stations = 2

    work_seconds: float
    speed: float
    radius: float
    knockback: float
    hero_damage: float

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        if world.now >= toy.ready_at and not self.is_running(world, toy):
            yield Handle(0, place(toy, 0))
        if world.now >= toy.ready_at or self.is_running(world, toy):
            yield Handle(1, place(toy, 1), "hold")

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        if handle.number == 0:
            toy.charge += seconds / self.work_seconds
            if toy.charge >= 1:
                toy.power, toy.struck, toy.until = 0.0, [], world.now + 60
                self.go_off(world, toy, place(toy, _SHED), CELL, is_held(world, toy, 1))

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        if not self.is_running(world, toy):
            toy.x, toy.y = place(toy, _SHED)
            return
        run = (world.now - toy.fired_at) * self.speed
        if run <= math.dist(place(toy, _SHED), place(toy, _FORK)):
            toy.power = float(is_held(world, toy, 1))
        if (spot := self.spot(toy, run)) is None:
            toy.until = world.now
            return
        toy.x, toy.y, toy.heading = spot
        if round(run / self.speed / BEAT) % 4 == 0:
            cue(world, toy, "run", (toy.x, toy.y))
        for enemy in base.walkers_near(world, (toy.x, toy.y), self.radius):
            if enemy.id not in toy.struck:
                toy.struck.append(enemy.id)
                cue(world, toy, "hit", (enemy.x, enemy.y))
                away = math.atan2(enemy.y - toy.y, enemy.x - toy.x)
                status_effects.push(world.arena, enemy, away, self.knockback)
                base.strike(world, toy, enemy, self.damage, daze=1.0)
        for hero in world.state.arena.heroes.values():
            if math.hypot(hero.x - toy.x, hero.y - toy.y) <= self.radius * 0.6:
                away = math.atan2(hero.y - toy.y, hero.x - toy.x)
                combat.hurt_hero(world.arena, hero, self.hero_damage, away, self.knockback)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        main, branch = (
            base.weight(
                world, base.walkers_along(world, self.route(toy.cells, way)[-2:], CELL * 1.5)
            )
            for way in (False, True)
        )
        station = base.own_station(world, toy, hero)
        if self.is_running(world, toy):
            run = (world.now - toy.fired_at) * self.speed
            waiting = station == 1 and run <= math.dist(place(toy, _SHED), place(toy, _FORK))
            return Errand(place(toy, 1), math.inf) if waiting and branch > main else None
        if world.now < toy.ready_at or (station == 1 and branch <= main):
            return None
        return Errand(place(toy, station), max(main, branch))

    def is_running(self, world: CoopWorld, toy: Toy) -> bool:
        return world.now < toy.until

    def route(self, cells: tuple[Cell, ...], branch: bool) -> list[Point]:
        onward = cells[_END + 1 :] if branch else cells[_END : _END + 1]
        return [centre_of(cell) for cell in (*cells[_SHED:_END], *onward)]

    def spot(self, toy: Toy, run: float) -> tuple[float, float, float] | None:
        """x, y and heading so far along the line, or None beyond its ends."""
        for (x, y), (next_x, next_y) in pairwise(self.route(toy.cells, bool(toy.power))):
            length, heading = math.hypot(next_x - x, next_y - y), math.atan2(next_y - y, next_x - x)
            if 0 <= run < length:
                return x + math.cos(heading) * run, y + math.sin(heading) * run, heading
            run -= length
        return None

    def tracks(self, cells: tuple[Cell, ...]) -> list[list[Point]]:
        return [self.route(cells, False), self.route(cells, True)[1:]]

    def footprint(self, cells: tuple[Cell, ...]) -> Iterable[Cell]:
        yield from cells[: self.stations]
        for track in self.tracks(cells):
            for (x, y), (next_x, next_y) in pairwise(track):
                steps = max(1, round(math.hypot(next_x - x, next_y - y) / CELL))
                for share in (step / steps for step in range(steps + 1)):
                    yield cell_at(x + (next_x - x) * share, y + (next_y - y) * share)
