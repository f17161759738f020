"""One beat of the fight: where every enemy stands, and the harm that is done to them."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.spatial_index import SpatialIndex
from snowcastle.rules.defender.world import DefenderWorld

BEAT = 3
"""Ticks from one round of shots, hits and burns to the next. It divides every tower's interval."""

# Thirty burns of a third must finish ten health, although the sum falls a hair short.
LAST_GASP = 1e-6


class CombatStep:
    def __init__(self, world: DefenderWorld) -> None:
        self.world, self.horde, self.tick = world, world.state.horde, world.state.tick
        self.places = world.board.roads.locate(self.horde.lane, self.horde.left)
        self.flying = world.flies.take(self.horde.kind)
        self.crowd = SpatialIndex(self.places)
        self.dead: list[int] = []

    def living_within(
        self, centres: Sequence[complex], radii: Sequence[float], flyers_too: Sequence[bool]
    ) -> tuple[Wholes, Wholes, Floats]:
        """For each match: the circle, the enemy's row, and their distance."""
        circles, rows, distances = self.crowd.within(np.array(centres), np.array(radii))
        if not len(rows):
            return circles, rows, distances
        in_reach = np.array(flyers_too)[circles] >= self.flying[rows]
        wanted = (in_reach & (self.horde.health[rows] > 0)).nonzero()[0]
        return circles[wanted], rows[wanted], distances[wanted]

    def row_of(self, enemy_id: int) -> int | None:
        """None if it is dead or gone."""
        row = int(self.horde.id.searchsorted(enemy_id))
        found = row < len(self.places) and self.horde.id.item(row) == enemy_id
        return row if found and self.horde.health.item(row) > 0 else None

    def hurt(self, row: int, damage: float, tower_id: int) -> None:
        health = self.horde.health.item(row)
        if health <= 0:
            return
        fatal = damage >= health - LAST_GASP
        self.horde.health[row] = 0 if fatal else health - damage
        self.horde.hit_at[row] = self.tick
        if fatal:
            self.dead.append(row)
        if post := self.world.posts.get(tower_id):
            post.tower.damage += min(damage, health)
            post.tower.kills += fatal


def ranked(circles: Wholes, rows: Wholes, scores: Floats) -> dict[int, list[int]]:
    """The rows in each circle that has any, lowest score first."""
    order = np.lexsort((rows, scores, circles))
    groups = defaultdict(list)
    for circle, row in zip(circles[order].tolist(), rows[order].tolist(), strict=True):
        groups[circle].append(row)
    return groups
