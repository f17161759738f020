"""Sends enemies running, starting with those closest to the keep."""

from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.coop.hooks import Quarry, Trick
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Scare(Trick):
    seconds: float
    radius: float
    immune_seconds: float

    def choose(self, world: CoopWorld, pet: Pet, enemies: list[Enemy]) -> Quarry | None:
        timid = [enemy for enemy in enemies if world.now >= enemy.fearless_until]
        return min(timid, key=world.keep.gap_to, default=None)

    def perform(self, world: CoopWorld, pet: Pet, quarry: Quarry) -> None:
        for enemy in world.arena.enemies_within(pet.x, pet.y, self.radius, flyers=True):
            if world.now >= enemy.fearless_until and enemy.activity != "hide":
                enemy.fearless_until = world.now + self.seconds + self.immune_seconds
                status_effects.flee(world.arena, enemy, pet, self.seconds)
