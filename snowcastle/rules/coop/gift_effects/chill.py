"""Slows the enemies around."""

from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Chill(GiftEffect):
    radius: float
    seconds: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        near = world.arena.enemies_within(*at, self.radius, flyers=True)
        for enemy in near:
            enemy.chilled_until = max(enemy.chilled_until, world.now + self.seconds * gift.stacks)
        return bool(near)
