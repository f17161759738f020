"""A horn that brings a slope down on friend and enemy. The longer the wait, the more snow."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import CELL, Box
from snowcastle.rules.coop.messages import SnowDelivered
from snowcastle.rules.coop.state import Toy
from snowcastle.rules.coop.toys import base
from snowcastle.rules.coop.toys.base import Errand, Handle, Mechanism, cue, is_held, place
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Avalanche(Mechanism):
    places = ("the horn", "one corner of where it falls", "the opposite corner")

    work_seconds: float
    rumble_seconds: float
    seconds: float
    """How long the slope takes to load fully, after its cooldown."""
    least_share: float
    daze: float
    hero_damage: float
    snow: int

    def handles(self, world: CoopWorld, toy: Toy, hero: Hero) -> Iterator[Handle]:
        if world.now >= toy.ready_at and not toy.power:
            yield Handle(0, place(toy, 0))

    def use(self, world: CoopWorld, toy: Toy, hero: Hero, handle: Handle, seconds: float) -> None:
        toy.charge += seconds / self.work_seconds
        if toy.charge >= 1:
            toy.charge, toy.power = 0.0, self.load(world, toy)
            toy.until = world.now + self.rumble_seconds
            cue(world, toy, "set", handle.at, CELL * 2)

    def beat(self, world: CoopWorld, toy: Toy) -> None:
        if not is_held(world, toy, 0):
            toy.charge = 0.0
        if not toy.power or world.now < toy.until:
            return
        zone, power, toy.power = self.zone(toy), toy.power, 0.0
        heroes = world.state.arena.heroes.values()
        baited = any(zone.contains(hero.x, hero.y, margin=CELL * 2) for hero in heroes)
        self.go_off(world, toy, zone.middle, (zone.right - zone.left) / 2, baited)
        buried = [each for each in base.walkers(world) if zone.contains(each.x, each.y)]
        for enemy in buried:
            base.strike(world, toy, enemy, self.damage * power, self.daze * power)
        for hero in heroes:
            if zone.contains(hero.x, hero.y):
                combat.hurt_hero(world.arena, hero, self.hero_damage)
        if buried:
            world.state.snow += round(self.snow * power)
            world.report_event(SnowDelivered(round(self.snow * power), *zone.middle))

    def errand(self, world: CoopWorld, toy: Toy, hero: Hero) -> Errand | None:
        if world.now < toy.ready_at or toy.power or not _is_nearer(world, toy, hero):
            return None
        zone = self.zone(toy).grown(CELL)
        under = [each for each in base.walkers(world) if zone.contains(each.x, each.y)]
        return Errand(place(toy, 0), base.weight(world, under) * self.load(world, toy))

    def load(self, world: CoopWorld, toy: Toy) -> float:
        """From the least share to 1."""
        waited = max(0.0, world.now - toy.fired_at - self.cooldown) / self.seconds
        return min(1.0, self.least_share + waited * (1 - self.least_share))

    def zone(self, toy: Toy) -> Box:
        (left, right), (top, bottom) = map(sorted, zip(place(toy, 1), place(toy, 2), strict=True))
        return Box(left, top, right, bottom).grown(CELL / 2)


def _is_nearer(world: CoopWorld, toy: Toy, hero: Hero) -> bool:
    partner = world.partner(hero.seat)
    gaps = [(math.hypot(each.x - toy.x, each.y - toy.y), each.seat) for each in (hero, partner)]
    return gaps[0] < gaps[1] or not partner.standing
