"""Hurts the enemies around and throws them back."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Blast(GiftEffect):
    damage: float
    radius: float
    knockback: float = 0.0

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        if not world.arena.enemies_within(*at, self.radius):
            return False
        # Nobody's blow if it is the castle's, so that it cannot stand in for a partner's.
        seat, damage = None if gift.perk.shared else gift.seat, self.damage * gift.stacks
        combat.blast(world.arena, *at, self.radius, damage, "gift", seat, self.knockback)
        return True
