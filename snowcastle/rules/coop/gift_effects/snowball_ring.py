"""Snowballs fly out in every direction. They are nobody's, so they neither frost nor shatter."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import weapons
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld

_CLEARANCE = 24.0
"""Or every ball would hit an enemy in the middle."""


@dataclass(frozen=True, kw_only=True)
class SnowballRing(GiftEffect):
    weapon: str
    balls: int

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        if not world.state.arena.enemies:
            return False
        for index in range(self.balls):
            angle = math.tau * index / self.balls
            start = at[0] + math.cos(angle) * _CLEARANCE, at[1] + math.sin(angle) * _CLEARANCE
            weapons.fire(world.arena, self.weapon, start, angle)
        return True
