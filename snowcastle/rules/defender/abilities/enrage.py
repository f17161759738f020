"""Once badly hurt it runs, and shakes off slows."""

from dataclasses import dataclass

from snowcastle.rules.defender.abilities.base import Ability, announce
from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.enemies import Arrival


@dataclass(frozen=True)
class Enrage(Ability):
    below: float
    """A share of its full health."""
    pace: float

    def use(self, fight: CombatStep, rows: Wholes, name: str) -> list[Arrival]:
        horde = fight.horde
        hurt = horde.health[rows] < horde.full_health[rows] * self.below
        for row in rows[hurt & (horde.pace[rows] < self.pace)].tolist():
            horde.pace[row] = self.pace
            announce(fight, row, name)
        return []
