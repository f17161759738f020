"""It stops the nearest towers from firing for a while."""

from dataclasses import dataclass

import numpy as np

from snowcastle.rules.defender.abilities.base import Ability, announce
from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep, ranked
from snowcastle.rules.defender.enemies import Arrival
from snowcastle.rules.defender.world import ticks


@dataclass(frozen=True)
class Stun(Ability):
    radius: float
    stun_seconds: float
    towers: int = 1

    def use(self, fight: CombatStep, rows: Wholes, name: str) -> list[Arrival]:
        until = fight.tick + ticks(self.stun_seconds)
        posts, stands = fight.world.stands
        found = stands.within(fight.places[rows], np.full(len(rows), self.radius))
        for index, near in ranked(*found).items():
            awake = [
                post
                for post in map(posts.__getitem__, near)
                if post.tower.stunned_until <= fight.tick and not post.stats.stun_proof
            ]
            for post in (stunned := awake[: self.towers]):
                post.tower.stunned_until = until
                post.tower.ready_at = max(post.tower.ready_at, float(until))
            if stunned:
                announce(fight, rows.item(index), name, [post.stand for post in stunned])
        return []
