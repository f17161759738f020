"""A song for all who are in reach. The weapon's `damage` is its strength, in per cent."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import combat
from snowcastle.rules.coop import hero_stats
from snowcastle.rules.coop.hooks import Attack, Shot
from snowcastle.rules.coop.world import CoopWorld


@dataclass(frozen=True, kw_only=True)
class Sing(Attack):
    aims = False

    seconds: float
    """How long one verse cheers for."""
    cheer: float = 1.0
    """The share of its strength by which heroes and towers fire faster."""
    chill_seconds: float = 0.0
    healing: float = 0.0
    """Health for each hero and each piece, as a share of its strength."""

    def fire(self, world: CoopWorld, shot: Shot) -> None:
        state, here = world.state, (shot.base.x, shot.base.y)
        haste = 1 + shot.weapon.damage / 100 * self.cheer
        healing = shot.weapon.damage * self.healing
        for hero in state.arena.heroes.values():
            if hero.standing and math.dist(here, (hero.x, hero.y)) <= shot.reach:
                hero_stats.buff(world, hero.seat, "song", self.seconds, recharge=haste)
                combat.heal_hero(hero, healing)
        for piece in state.arena.structures.values():
            if math.dist(here, (piece.x, piece.y)) > shot.reach:
                continue
            if piece.health:
                piece.health = min(piece.max_health, piece.health + healing)
            # Two songs do not add up: the stronger counts.
            tower = state.towers.get(piece.id) if piece.kind != shot.base.kind else None
            if tower and (haste >= tower.cheer or world.now >= tower.cheered_until):
                tower.cheer, tower.cheered_until = haste, world.now + self.seconds
        if self.chill_seconds:
            for enemy in world.arena.enemies_within(*here, shot.reach, flyers=True):
                enemy.chilled_until = max(enemy.chilled_until, world.now + self.chill_seconds)
