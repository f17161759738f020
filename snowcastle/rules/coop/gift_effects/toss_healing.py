"""Snow that the owner tosses heals the partner."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.messages import Tossed
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class TossHealing(GiftEffect):
    reacts_to = (Tossed,)

    health: float

    def react(self, world: CoopWorld, seat: int, event: object) -> None:
        partner = world.partner(seat)
        if isinstance(event, Tossed) and event.seat == seat and event.snow and partner.standing:
            combat.heal_hero(partner, self.health)
