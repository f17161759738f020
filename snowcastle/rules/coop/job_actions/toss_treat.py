"""Tosses a treat: to a partner who is hurt, or else ahead, where enemies stop to eat it."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import combat, weapons
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop import love
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.castle.layout import sides_of
from snowcastle.rules.coop.hooks import JobAction
from snowcastle.rules.coop.messages import TreatTossed
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class TossTreat(JobAction):
    building: str
    healing: float
    reach: float
    distance: float
    """How far it flies when there is no enemy to throw it to."""

    def perform(self, world: CoopWorld, hero: Hero, heading: float) -> bool:
        partner = world.partner(hero.seat)
        hurt = partner.health <= partner.max_health - self.healing
        if hurt and hero.distance_to(partner) <= self.reach:
            if partner.standing:
                combat.heal_hero(partner, self.healing)
            else:
                world.state.players[partner.seat].thaw = 1.0
            love.fill(world, "toss")
            world.report_event(TreatTossed(hero.seat, partner.x, partner.y, healed=True))
            return True
        spot = (
            hero.x + math.cos(heading) * self.distance,
            hero.y + math.sin(heading) * self.distance,
        )
        if enemy := weapons.pick_target(world.arena, (hero.x, hero.y), self.reach, heading):
            spot = enemy.x, enemy.y
        cell = cell_at(*pieces.free_spot(world, spot))
        free = [each for each in (cell, *sides_of(cell)) if pieces.is_clear(world, each)]
        if not free:
            return False
        treat = pieces.place(world, self.building, free[0])
        treat.built_at = world.now
        world.report_event(TreatTossed(hero.seat, treat.x, treat.y, healed=False))
        return True
