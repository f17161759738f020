"""Balls that fly straight, and hit what is in their way."""

from dataclasses import dataclass

from snowcastle.rules.arena import weapons
from snowcastle.rules.coop.hooks import Attack, Shot
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Shoot(Attack):
    def fire(self, world: CoopWorld, shot: Shot) -> None:
        origin = shot.base.x, shot.base.y
        weapons.fire(world.arena, shot.name, origin, shot.angle, shot.seat, shot.boosts)
