"""It heals the enemies around it, unless they are burning or of its own kind."""

from dataclasses import dataclass

import numpy as np

from snowcastle.rules.defender.abilities.base import Ability, announce
from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep, ranked
from snowcastle.rules.defender.enemies import Arrival


@dataclass(frozen=True)
class Heal(Ability):
    radius: float
    share: float
    """Of the healer's own full health."""

    def use(self, fight: CombatStep, rows: Wholes, name: str) -> list[Arrival]:
        horde = fight.horde
        healers, near, _ = fight.crowd.within(fight.places[rows], np.full(len(rows), self.radius))
        health = horde.health[near]
        wounded = (health > 0) & (health < horde.full_health[near]) & (horde.burn[near] == 0)
        wounded &= horde.kind[near] != horde.kind.item(rows[0])
        healers, near = healers[wounded], near[wounded]
        np.add.at(horde.health, near, self.share * horde.full_health[rows[healers]])
        horde.health[near] = np.minimum(horde.health[near], horde.full_health[near])
        for index, healed in ranked(healers, near, np.zeros(len(near))).items():
            announce(fight, rows.item(index), name, map(fight.places.item, healed), self.radius)
        return []
