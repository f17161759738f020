"""Shells that go over everything, and burst where they were aimed. The weapon is `overhead`."""

import dataclasses
import math
from dataclasses import dataclass

from snowcastle.rules.arena import weapons
from snowcastle.rules.coop.hooks import Attack, Shot
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Bombard(Attack):
    def fire(self, world: CoopWorld, shot: Shot) -> None:
        origin, distance = (shot.base.x, shot.base.y), shot.reach
        if target := shot.target:
            flight = target.distance_to(shot.base) / shot.weapon.speed
            landing = target.x + target.vx * flight, target.y + target.vy * flight
            distance = min(distance, max(shot.weapon.splash, math.dist(origin, landing)))
        boosts = dataclasses.replace(shot.boosts, reach=distance / shot.weapon.reach)
        weapons.fire(world.arena, shot.name, origin, shot.angle, shot.seat, boosts)
