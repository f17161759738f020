"""Attacks the closest enemy that it can catch."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.coop.hooks import Quarry, Trick
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.world import CoopWorld

_STANDING_STILL = 5.0


@dataclass(frozen=True, kw_only=True)
class Maul(Trick):
    damage: float
    knockback: float

    def choose(self, world: CoopWorld, pet: Pet, enemies: list[Enemy]) -> Quarry | None:
        rally = world.state.rally
        speed = world.content.shop.pets[pet.kind].speed * (rally.haste if rally else 1)
        catchable = [
            enemy
            for enemy in enemies
            if enemy.altitude == "ground"
            and (enemy.speed < speed or math.hypot(enemy.vx, enemy.vy) < _STANDING_STILL)
        ]
        return min(catchable, key=pet.distance_to, default=None)

    def perform(self, world: CoopWorld, pet: Pet, quarry: Quarry) -> None:
        assert isinstance(quarry, Enemy)
        arena = world.arena
        combat.hurt_enemy(arena, quarry, self.damage, pet.kind, None, pet.facing, self.knockback)
