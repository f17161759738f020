"""Heals the owner while the partner is close."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import BEAT, CoopWorld


@dataclass(frozen=True, kw_only=True)
class HealingTogether(GiftEffect):
    health: float
    """In a second."""

    def beat(self, world: CoopWorld, seat: int) -> None:
        hero = world.hero(seat)
        if hero.standing and hero.distance_to(world.partner(seat)) <= world.rules.together.near:
            combat.heal_hero(hero, self.health * BEAT)
