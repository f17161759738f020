"""The base class of the mechanisms, and what several of them do alike."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple, cast

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.state import Enemy, Hero, Structure
from snowcastle.rules.arena.terrain import Box, Cell, Point, Terrain, centre_of
from snowcastle.rules.coop import love, wave_planning
from snowcastle.rules.coop.messages import ToyCue
from snowcastle.rules.coop.plugins import Plugin
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.world import BEAT, CoopWorld

STRUCTURE = "toy"
"""The kind of every structure that a toy stands in the arena."""
_LET_GO_SECONDS = BEAT * 2.5


class Handle(NamedTuple):
    """Something to press or hold Use at."""

    number: int
    at: Point
    verb: str = "work"
    """A key of the toy's `titles`."""
    held: bool = True
    reach: float = 28.0


class Errand(NamedTuple):
    """What a bot could do for a toy: go to a place, and have Use down there when `use` says."""

    at: Point
    worth: float
    """About how many ordinary enemies it would hit. A hero who is on board should not give up."""
    use: bool = True
    near: float = 16.0
    """How close to go."""
    stick: Point | None = None
    """Once there, to be held in place of walking."""


@dataclass(frozen=True, kw_only=True)
class Mechanism(Plugin):
    places: ClassVar[tuple[str, ...]]
    """What each of the level's `cells` is, for a message about them."""
    stations: ClassVar[int] = 1
    """So many of the first cells are where heroes work it."""

    cooldown: float = 0.0
    damage: float = 0.0
    """It grows with the wave's toughness."""

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        if world.now >= toy.ready_at:
            for number in range(self.stations):
                yield Handle(number, place(toy, number))

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        """A press, or a beat of holding."""

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        pass

    def tick(self, world: CoopWorld, toy: Toy) -> None:
        """After everyone has moved, while anyone is on board."""

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        return None

    def light(self, world: CoopWorld, toy: Toy) -> float:
        """How far it shows enemies at night."""
        return 0.0

    def tracks(self, cells: tuple[Cell, ...]) -> list[list[Point]]:
        """The railway lines that it needs."""
        return []

    def footprint(self, cells: tuple[Cell, ...]) -> Iterable[Cell]:
        """Where nothing may be built."""
        return cells[: self.stations]

    def site_problem(self, terrain: Terrain, cells: tuple[Cell, ...]) -> str | None:
        return None

    def go_off(self, world: CoopWorld, toy: Toy, at: Point, radius: float, both: bool) -> None:
        """It is spent until its cooldown ends."""
        rest = self.cooldown / (1 + world.pair_modifier("toy_power"))
        toy.charge, toy.fired_at, toy.ready_at = 0.0, world.now, world.now + rest
        cue(world, toy, "go", at, radius)
        if both and world.state.arena.enemies:
            love.fill(world, "toy")


def mechanism_of(world: CoopWorld, toy: Toy) -> Mechanism:
    return cast(Mechanism, world.content.toys[toy.kind].mechanism)


def toy_cells(world: CoopWorld) -> set[Cell]:
    """Where nothing may be built."""
    return {
        cell for toy in world.state.toys for cell in mechanism_of(world, toy).footprint(toy.cells)
    }


def place(toy: Toy, number: int) -> Point:
    return centre_of(toy.cells[number])


def cue(world: CoopWorld, toy: Toy, name: str, at: Point, radius: float = 0.0) -> None:
    world.report_event(ToyCue(toy.kind, name, *at, radius))


def is_held(world: CoopWorld, toy: Toy, handle: int) -> bool:
    return world.now - toy.held_at.get(handle, -math.inf) <= _LET_GO_SECONDS


def own_station(world: CoopWorld, toy: Toy, hero: Hero) -> int:
    """Of the first two, shared out so that the pair walks least."""
    heroes = [(each.x, each.y) for each in (hero, world.partner(hero.seat))]
    straight = math.dist(heroes[0], place(toy, 0)) + math.dist(heroes[1], place(toy, 1))
    crossed = math.dist(heroes[0], place(toy, 1)) + math.dist(heroes[1], place(toy, 0))
    return hero.seat if straight == crossed else int(crossed < straight)


def strike(world: CoopWorld, toy: Toy, enemy: Enemy, damage: float, daze: float = 0.0) -> None:
    """It comes from no side, so no shield turns it."""
    if world.content.enemies[enemy.kind].boss:
        damage *= world.rules.toy_boss_share
    damage *= 1 + world.pair_modifier("toy_power")
    if daze:
        status_effects.stun(world.arena, enemy, "dazed", daze, sure=True)
    combat.hurt_enemy(world.arena, enemy, damage * wave_planning.power(world), toy.kind)


def walkers(world: CoopWorld) -> list[Enemy]:
    enemies = world.state.arena.enemies.values()
    return [each for each in enemies if each.altitude == "ground" and each.activity != "hide"]


def walkers_near(world: CoopWorld, at: Point, radius: float) -> list[Enemy]:
    return world.arena.enemies_within(*at, radius, among=walkers(world))


def walkers_along(world: CoopWorld, path: list[Point], half_width: float) -> list[Enemy]:
    legs = list(pairwise(path))
    return [
        each
        for each in walkers(world)
        if any(_gap((each.x, each.y), *leg) <= half_width for leg in legs)
    ]


def weight(world: CoopWorld, enemies: Iterable[Enemy]) -> float:
    """For an errand's worth: a big enemy counts as several."""
    return sum(min(4.0, 0.5 + world.content.enemies[each.kind].health / 120) for each in enemies)


def thickest(world: CoopWorld, near: Point, reach: float, radius: float) -> tuple[Point, float]:
    """The middle of the best crowd within reach, and its weight."""
    enemies = walkers_near(world, near, reach)
    spots = [(each.x, each.y) for each in enemies[:: 1 + len(enemies) // 12]]
    crowds = [(at, weight(world, world.arena.enemies_within(*at, radius, enemies))) for at in spots]
    return max(crowds, key=lambda crowd: crowd[1], default=(near, 0.0))


def raise_structure(world: CoopWorld, toy: Toy, box: Box, health: float, bait: float = 0) -> None:
    x, y = box.middle
    structure = Structure(
        id=world.arena.new_id(),
        kind=STRUCTURE,
        x=x,
        y=y,
        health=health,
        max_health=health,
        half_width=box.right - x,
        half_depth=box.bottom - y,
        height=40.0,
        bait=bait,
    )
    toy.structure = structure.id
    world.arena.add_structure(structure)


def structure_of(world: CoopWorld, toy: Toy) -> Structure | None:
    return None if toy.structure is None else world.state.arena.structures.get(toy.structure)


def drop_structure(world: CoopWorld, toy: Toy) -> None:
    if structure := structure_of(world, toy):
        world.arena.remove_structure(structure)
    toy.structure = None


def _gap(spot: Point, start: Point, end: Point) -> float:
    leg, away = complex(*end) - complex(*start), complex(*spot) - complex(*start)
    return abs(away - leg * min(1.0, max(0.0, (away / leg).real))) if leg else abs(away)
