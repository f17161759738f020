"""A beaten enemy may pay twice."""

from dataclasses import dataclass

from snowcastle.rules.arena.messages import EnemyKilled
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class SecondBounty(GiftEffect):
    chance: float

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        assert isinstance(event, EnemyKilled)
        lucky = world.state.dice.chance(self.chance * gift.stacks)
        if lucky:
            economy.earn(world, world.content.enemies[event.enemy].bounty, *at, "enemy")
        return lucky
