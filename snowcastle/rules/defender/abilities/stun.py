"""It stops the nearest towers from firing for a while."""

from dataclasses import dataclass

import numpy as np

from snowcastle.rules.defender.abilities.base import Ability, announce
from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.enemies import Arrival
from snowcastle.rules.defender.world import ticks


@dataclass(frozen=True)
class Stun(Ability):
    radius: float
    stun_seconds: float
    towers: int = 1

    def use(self, fight: CombatStep, rows: Wholes, name: str) -> list[Arrival]:
        until = fight.tick + ticks(self.stun_seconds)
        posts = [post for post in fight.world.posts.values() if not post.stats.stun_proof]
        stands = np.array([post.stand for post in posts])
        for row in rows.tolist():
            gaps = np.abs(stands - fight.places.item(row))
            near = sorted((gaps <= self.radius).nonzero()[0].tolist(), key=gaps.item)
            awake = [posts[n] for n in near if posts[n].tower.stunned_until <= fight.tick]
            for post in (stunned := awake[: self.towers]):
                post.tower.stunned_until = until
                post.tower.ready_at = max(post.tower.ready_at, float(until))
            if stunned:
                announce(fight, row, name, [post.stand for post in stunned])
        return []
