"""Heals the hero who is worse hurt, or thaws one who is frozen."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.coop.hooks import Quarry, Trick
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Comfort(Trick):
    health: float

    def choose(self, world: CoopWorld, pet: Pet, enemies: list[Enemy]) -> Quarry | None:
        heroes = world.state.arena.heroes.values()
        hurt = (hero for hero in heroes if hero.health <= hero.max_health - self.health)
        return min(hurt, key=lambda hero: hero.health, default=None)

    def perform(self, world: CoopWorld, pet: Pet, quarry: Quarry) -> None:
        assert isinstance(quarry, Hero)
        if quarry.standing:
            combat.heal_hero(quarry, self.health)
        else:
            world.state.players[quarry.seat].thaw = 1.0
