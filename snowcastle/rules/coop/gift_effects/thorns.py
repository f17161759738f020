"""A blow to the owner hurts the enemies around and throws them back."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.messages import HeroHurt
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Thorns(GiftEffect):
    reacts_to = (HeroHurt,)

    damage: float
    radius: float
    knockback: float

    def react(self, world: CoopWorld, seat: int, event: object) -> None:
        if isinstance(event, HeroHurt) and event.seat == seat:
            hero, arena = world.hero(seat), world.arena
            x, y = hero.x, hero.y
            combat.blast(arena, x, y, self.radius, self.damage, "thorns", seat, self.knockback)
