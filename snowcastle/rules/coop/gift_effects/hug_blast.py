"""A warm hug hurts the enemies around it and throws them back."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.messages import Hugged
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class HugBlast(GiftEffect):
    reacts_to = (Hugged,)

    damage: float
    radius: float
    knockback: float

    def react(self, world: CoopWorld, seat: int, event: object) -> None:
        if isinstance(event, Hugged) and event.warm:
            x, y = event.x, event.y
            combat.blast(world.arena, x, y, self.radius, self.damage, "hug", seat, self.knockback)
