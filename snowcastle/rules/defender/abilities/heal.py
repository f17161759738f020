"""It heals the enemies around it, unless they are burning or of its own kind."""

from dataclasses import dataclass

import numpy as np

from snowcastle.rules.defender.abilities.base import Ability, announce
from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep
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
        for index in np.unique(healers[wounded]).tolist():
            healer, healed = rows.item(index), np.sort(near[wounded & (healers == index)])
            mended = horde.health[healed] + self.share * horde.full_health.item(healer)
            horde.health[healed] = np.minimum(mended, horde.full_health[healed])
            announce(fight, healer, name, fight.places[healed].tolist(), self.radius)
        return []
