"""Its heat melts walls, the snow in heroes' pockets and part of each snowball.

A chill or a stun puts the fire out for as long as it lasts.
"""

from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.ability import Ability, Hit, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy

_LEAST_SHARE = 0.25


@dataclass(frozen=True, kw_only=True)
class Melt(Ability):
    traits = ("passive", "smashes")

    radius: float
    damage: float
    """To each wall within the radius, once a cooldown."""
    snow: int
    armour: float
    """Taken off the damage of each hit."""

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        if arena.state.now < self.state(arena, enemy).ready_at or _is_doused(arena, enemy):
            return
        self.start_cooldown(arena, enemy)
        walls = [each for each in arena.barriers_within(enemy, self.radius) if not each.room]
        heroes = [
            hero
            for hero in arena.state.heroes.values()
            if hero.present and hero.snow and hero.distance_to(enemy) <= self.radius
        ]
        strength = enemy.damage / arena.content.enemies[enemy.kind].damage
        for wall in walls:
            combat.hurt_structure(arena, wall, self.damage * strength)
        for hero in heroes:
            hero.snow = max(0, hero.snow - self.snow)
        if walls or heroes:
            report(arena, enemy, "melt", radius=self.radius)

    def damage_share(self, arena: Arena, enemy: Enemy, hit: Hit) -> float:
        if hit.angle is None or hit.pierces_armour or not hit.damage or _is_doused(arena, enemy):
            return 1.0
        return max(_LEAST_SHARE, 1 - self.armour / hit.damage)


def _is_doused(arena: Arena, enemy: Enemy) -> bool:
    return arena.state.now < enemy.chilled_until or enemy.stunned
