"""It travels under the ground by turns, where few towers reach. It cannot dive while slowed."""

from dataclasses import dataclass

from snowcastle.rules.defender.abilities.base import Ability, announce
from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.enemies import Arrival
from snowcastle.rules.defender.world import ticks


@dataclass(frozen=True)
class Burrow(Ability):
    buried_seconds: float

    def use(self, fight: CombatStep, rows: Wholes, name: str) -> list[Arrival]:
        diving = rows[fight.horde.pace[rows] >= 1]
        fight.horde.buried_until[diving] = fight.tick + ticks(self.buried_seconds)
        for row in diving.tolist():
            announce(fight, row, name)
        return []
