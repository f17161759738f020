"""A cone of wind, as wide as the weapon's `fan`. A negative knockback sucks."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.coop.hooks import Attack, Shot
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Blow(Attack):
    def fire(self, world: CoopWorld, shot: Shot) -> None:
        base, weapon, boosts, arena = shot.base, shot.weapon, shot.boosts, world.arena
        push, chill = weapon.knockback * boosts.knockback, boosts.chill_seconds
        for enemy in arena.enemies_within(base.x, base.y, shot.reach, flyers=weapon.hits_flyers):
            away = math.atan2(enemy.y - base.y, enemy.x - base.x)
            if math.cos(away - shot.angle) < math.cos(weapon.fan / 2):
                continue
            if not arena.can_aim_at(enemy, weapon) and not enemy.veiled:
                continue
            enemy.chilled_until = max(enemy.chilled_until, world.now + chill)
            way, damage = away if push >= 0 else away + math.pi, weapon.damage * boosts.damage
            combat.hurt_enemy(arena, enemy, damage, shot.name, shot.seat, way, abs(push))
