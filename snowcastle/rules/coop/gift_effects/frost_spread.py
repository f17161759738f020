"""The owner's shatter frosts every enemy nearby."""

from dataclasses import dataclass

from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.messages import Shattered
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class FrostSpread(GiftEffect):
    reacts_to = (Shattered,)

    radius: float

    def react(self, world: CoopWorld, seat: int, event: object) -> None:
        if isinstance(event, Shattered) and event.seat == seat:
            until = world.now + world.rules.together.frost_seconds
            for enemy in world.arena.enemies_within(event.x, event.y, self.radius):
                enemy.frosted_by, enemy.frosted_until = seat, until
