"""A bell with a rope on each side. Only both ropes swing it higher, and each peal goes further."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import Box, Point
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, is_held, place
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class SwingingBell(Mechanism):
    places = ("one rope", "the other rope")
    stations = 2

    swing_seconds: float
    peals: int
    """The last one hurts, and then it rests."""
    radius: float
    daze: float
    knockback: float

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        if not toy.charge and world.now >= toy.until:
            toy.power = handle.number
            self._swing(world, toy)

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        if toy.charge and world.now >= toy.until:
            self._swing(world, toy)

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        if world.now < toy.ready_at:
            return None
        worth = base.weight(world, base.walkers_near(world, self.middle(toy), self.radius)) / 2
        return Errand(place(toy, base.own_station(world, toy, hero)), worth)

    def middle(self, toy: Toy) -> Point:
        return Box(*place(toy, 0), *place(toy, 1)).middle

    def _swing(self, world: CoopWorld, toy: Toy) -> None:
        """`power` is the side that it has swung to, and `charge` how high."""
        pulled = is_held(world, toy, int(toy.power))
        toy.power, toy.until = 1 - toy.power, world.now + self.swing_seconds
        height = round(toy.charge * self.peals) + (1 if pulled else -1)
        toy.charge = height / self.peals
        if not pulled:
            return
        (x, y), radius, last = self.middle(toy), self.radius * toy.charge, height == self.peals
        if last:
            self.go_off(world, toy, (x, y), radius, both=True)
        else:
            cue(world, toy, "set", (x, y), radius)
        for enemy in world.arena.enemies_within(x, y, radius, flyers=True):
            status_effects.push(world.arena, enemy, math.atan2(enemy.y, enemy.x), self.knockback)
            if last:
                base.strike(world, toy, enemy, self.damage, self.daze)
            elif "supports" in world.content.enemies[enemy.kind].traits:
                status_effects.stun(world.arena, enemy, "dazed", self.daze)
