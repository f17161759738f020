"""Stops most of any blow that comes from the front."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena.ability import Ability, Hit
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy


@dataclass(frozen=True, kw_only=True)
class Shield(Ability):
    traits = ("shielded",)

    half_angle: float
    share: float
    """Of the damage, what gets through."""

    def damage_share(self, arena: Arena, enemy: Enemy, hit: Hit) -> float:
        if hit.angle is None or hit.pierces_armour:
            return 1.0
        from_the_front = -math.cos(hit.angle - enemy.facing) >= math.cos(self.half_angle)
        return self.share if from_the_front else 1.0
