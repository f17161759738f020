"""Winches that tip a bridge's load into the river, and keep it shut while they are held."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, Box, Cell, Terrain, boxes_over
from snowcastle.rules.coop import wave_planning
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, is_held, place
from snowcastle.rules.coop.world import BEAT, CoopWorld


@dataclass(frozen=True, kw_only=True)
class Drawbridge(Mechanism):
    places = ("one winch", "the other winch", "a cell of the bridge")
    stations = 2

    work_seconds: float
    alone_seconds: float
    seconds: float
    """The longest that it stays up."""
    health: float
    daze: float

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        if toy.structure is not None or world.now >= toy.ready_at:
            verb = "work" if toy.structure is None else "hold"
            yield from (Handle(number, place(toy, number), verb) for number in (0, 1))

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        if toy.structure is None:
            both = is_held(world, toy, 1 - handle.number)
            toy.charge += seconds / (2 * self.work_seconds if both else self.alone_seconds)
            if toy.charge >= 1:
                self._tip(world, toy, both)

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        held = is_held(world, toy, 0) or is_held(world, toy, 1)
        if toy.structure is None:
            toy.charge = toy.charge if held else max(0.0, toy.charge - BEAT)
        elif not (held and world.now < toy.until and base.structure_of(world, toy)):
            base.drop_structure(world, toy)
            toy.ready_at, toy.until = world.now + self.cooldown, world.now
            cue(world, toy, "set", self.deck(world.arena.terrain, toy).middle, CELL)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        if toy.structure is not None or world.now < toy.ready_at:
            return None
        deck = self.deck(world.arena.terrain, toy)
        near = base.walkers_near(world, deck.middle, 150)
        coming = [each for each in near if math.hypot(each.x, each.y) > math.hypot(toy.x, toy.y)]
        crossing = sum(deck.contains(each.x, each.y) for each in near)
        at = place(toy, base.own_station(world, toy, hero))
        return Errand(at, base.weight(world, coming), use=2 * crossing >= min(4, len(coming)))

    def deck(self, terrain: Terrain, toy: Toy) -> Box:
        return next(box for box in boxes_over(terrain.bridges) if box.contains(*place(toy, 2)))

    def site_problem(self, terrain: Terrain, cells: tuple[Cell, ...]) -> str | None:
        return None if cells[2] in terrain.bridges else "its third cell must be on a bridge"

    def _tip(self, world: CoopWorld, toy: Toy, both: bool) -> None:
        """Enemies wade out on the far side from the winches, and heroes on the near side."""
        deck, physics = self.deck(world.arena.terrain, toy), world.arena.physics
        self.go_off(world, toy, deck.middle, (deck.right - deck.left) / 2, both)
        toy.until = world.now + self.seconds
        base.raise_structure(world, toy, deck, self.health * wave_planning.power(world))
        (x, y), (near_x, near_y) = deck.middle, Box(*place(toy, 0), *place(toy, 1)).middle
        far = pieces.free_spot(world, (2 * x - near_x, 2 * y - near_y))
        for enemy in list(world.state.arena.enemies.values()):
            if enemy.altitude == "ground" and deck.contains(enemy.x, enemy.y, margin=4):
                base.strike(world, toy, enemy, self.damage, self.daze)
                if enemy.health:
                    physics.place(enemy, far[0] + world.state.dice.between(-6, 6), far[1])
        state = world.state
        for friend in (*state.arena.heroes.values(), *state.pets.values(), state.giant):
            if friend and deck.contains(friend.x, friend.y):
                physics.place(friend, *pieces.free_spot(world, (near_x, near_y)))
