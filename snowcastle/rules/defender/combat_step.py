"""One beat of the fight: where every enemy stands, and the harm that is done to them."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from snowcastle.rules.defender import hits, positions
from snowcastle.rules.defender.bonuses import BURIED
from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.spatial_index import SpatialIndex
from snowcastle.rules.defender.world import DefenderWorld, Post

BEAT = 3
"""Ticks from one round of shots, hits and burns to the next. It divides every tower's interval."""

# Thirty burns of a third must finish ten health, although the sum falls a hair short.
ROUNDING = 1e-6


class CombatStep:
    def __init__(self, world: DefenderWorld) -> None:
        self.world, self.horde, self.tick = world, world.state.horde, world.state.tick
        self.places = positions.places(world)
        self.hidden_by = world.hidden_by.take(self.horde.kind)
        """For each enemy, the bits of what a tower must not be blind to."""
        self.hidden_by[self.horde.buried_until > self.tick] |= BURIED
        self.crowd = SpatialIndex(self.places)
        self.dead: list[int] = []

    def living_within(
        self, centres: Sequence[complex], radii: Sequence[float], blind_to: Sequence[int]
    ) -> tuple[Wholes, Wholes, Floats]:
        """For each match: the circle, the enemy's row, and their distance."""
        circles, rows, distances = self.crowd.within(np.array(centres), np.array(radii))
        if not len(rows):
            return circles, rows, distances
        seen = (np.array(blind_to)[circles] & self.hidden_by[rows]) == 0
        wanted = (seen & (self.horde.health[rows] > 0)).nonzero()[0]
        return circles[wanted], rows[wanted], distances[wanted]

    def row_of(self, enemy_id: int) -> int | None:
        """None if it is dead or gone."""
        row = int(self.horde.id.searchsorted(enemy_id))
        found = row < len(self.places) and self.horde.id.item(row) == enemy_id
        return row if found and self.horde.health.item(row) > 0 else None

    def hit(self, row: int, damage: float, tower_id: int) -> None:
        """A tower's blow, which its relics and the enemy's armour and marks all change."""
        if self.horde.health.item(row) > 0:
            post = self.world.posts.get(tower_id)
            self.hurt(row, hits.resolve(self.world, row, damage, post), post)

    def hurt(self, row: int, damage: float, post: Post | None) -> None:
        health = self.horde.health.item(row)
        if health <= 0:
            return
        fatal = damage >= health - ROUNDING
        self.horde.health[row] = 0 if fatal else health - damage
        self.horde.hit_at[row] = self.tick
        if post:
            post.tower.damage += min(damage, health)
            post.tower.kills += fatal
        if fatal:
            self.dead.append(row)
            if post and (bounty := post.stats.hit_effects.get("bounty")):
                self.horde.gold[row] = round(self.horde.gold.item(row) * (1 + bounty))


def ranked(circles: Wholes, rows: Wholes, scores: Floats) -> dict[int, list[int]]:
    """The rows in each circle that has any, lowest score first."""
    order = np.lexsort((rows, scores, circles))
    groups = defaultdict(list)
    for circle, row in zip(circles[order].tolist(), rows[order].tolist(), strict=True):
        groups[circle].append(row)
    return groups
