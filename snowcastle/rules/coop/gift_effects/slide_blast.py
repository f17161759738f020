"""Whatever the owner's Slide button does also bowls over the enemies beside them."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class SlideBlast(GiftEffect):
    damage: float
    radius: float
    knockback: float

    def beat(self, world: CoopWorld, seat: int) -> None:
        hero, used_at = world.hero(seat), world.state.players[seat].job_used_at
        if hero.standing and world.now < used_at + world.content.arena.heroes.slide_seconds:
            x, y = hero.x, hero.y
            combat.blast(world.arena, x, y, self.radius, self.damage, "slide", seat, self.knockback)
