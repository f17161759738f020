"""Frosts the enemies around, ready for the partner to shatter."""

from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class FrostSpread(GiftEffect):
    radius: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        near = world.arena.enemies_within(*at, self.radius)
        for enemy in near:
            enemy.frosted_by = gift.seat
            enemy.frosted_until = world.now + world.rules.together.frost_seconds
        return bool(near)
