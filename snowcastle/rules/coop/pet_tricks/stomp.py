"""Hurts and dazes a crowd that has gathered round it."""

from dataclasses import dataclass

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.coop.hooks import Quarry, Trick
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Stomp(Trick):
    damage: float
    radius: float
    seconds: float
    crowd: int
    """It waits for this many."""

    def choose(self, world: CoopWorld, pet: Pet, enemies: list[Enemy]) -> Quarry | None:
        near = world.arena.enemies_within(pet.x, pet.y, self.radius, enemies)
        return min(near, key=pet.distance_to) if len(near) >= self.crowd else None

    def perform(self, world: CoopWorld, pet: Pet, quarry: Quarry) -> None:
        for enemy in world.arena.enemies_within(pet.x, pet.y, self.radius):
            status_effects.stun(world.arena, enemy, "dazed", self.seconds)
        combat.blast(world.arena, pet.x, pet.y, self.radius, self.damage, pet.kind)
