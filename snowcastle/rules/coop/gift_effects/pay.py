"""Pays coins or snow."""

from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Pay(GiftEffect):
    coins: int = 0
    snow: int = 0

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        economy.earn(world, self.coins * gift.stacks, *at, "gift")
        economy.pocket_snow(world, gift.seat, self.snow * gift.stacks)
        return True
