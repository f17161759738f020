"""Pays the owner more for each enemy that they beat."""

from dataclasses import dataclass

from snowcastle.rules.arena.messages import EnemyKilled
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class KillReward(GiftEffect):
    reacts_to = (EnemyKilled,)

    snow: int = 0
    chance: float = 0.0
    """Of a second bounty."""

    def react(self, world: CoopWorld, seat: int, event: object) -> None:
        if isinstance(event, EnemyKilled) and event.seat == seat:
            economy.pocket_snow(world, seat, self.snow)
            if self.chance and world.state.dice.chance(self.chance):
                bounty = world.content.enemies[event.enemy].bounty
                economy.earn(world, bounty, event.x, event.y, "enemy")
