"""Heals the owner, or the partner."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop.gift_kinds import HeldGift
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Heal(GiftEffect):
    health: float
    partner: bool = False

    def act(self, world: CoopWorld, gift: HeldGift, at: Point, event: object) -> bool:
        hero = world.partner(gift.seat) if self.partner else world.hero(gift.seat)
        if not hero.standing or hero.health >= hero.max_health:
            return False
        combat.heal_hero(hero, self.health * gift.stacks)
        return True
