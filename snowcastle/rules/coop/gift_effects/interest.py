"""Pays a share of the coins that have been saved."""

from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Interest(GiftEffect):
    share: float
    most: int

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        coins = min(self.most, int(world.state.coins * self.share)) * gift.stacks
        economy.earn(world, coins, *at, "gift")
        return coins > 0
