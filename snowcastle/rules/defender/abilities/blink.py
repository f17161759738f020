"""It vanishes, and appears further down the road. It cannot while slowed."""

from dataclasses import dataclass

from snowcastle.rules.defender import enemies, positions
from snowcastle.rules.defender.abilities.base import Ability, announce
from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.enemies import Arrival


@dataclass(frozen=True)
class Blink(Ability):
    distance: float

    def use(self, fight: CombatStep, rows: Wholes, name: str) -> list[Arrival]:
        for row in rows[fight.horde.pace[rows] >= 1].tolist():
            enemies.advance(fight.world, row, self.distance)
            announce(fight, row, name, [positions.place(fight.world, row)])
        return []
