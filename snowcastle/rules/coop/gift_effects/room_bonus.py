"""Pays for each room that has worked all through the wave."""

from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class RoomBonus(GiftEffect):
    coins: int

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        paid = world.layout.lit_rooms.difference(world.state.unpaid_rooms)
        economy.earn(world, self.coins * len(paid), *at, "gift")
        return bool(paid)
