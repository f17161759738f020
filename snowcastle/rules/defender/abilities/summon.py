"""It calls more enemies to its side. They pay nothing, so that it cannot be farmed."""

from dataclasses import dataclass, replace

from snowcastle.rules.defender import enemies
from snowcastle.rules.defender.abilities.base import Ability, announce
from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.enemies import Arrival


@dataclass(frozen=True)
class Summon(Ability):
    enemy: str
    count: int
    health: float = 1

    @property
    def enemies_named(self) -> list[str]:
        return [self.enemy]

    def use(self, fight: CombatStep, rows: Wholes, name: str) -> list[Arrival]:
        summoned = []
        for row in rows.tolist():
            build = enemies.scaled_like(fight.world, row, self.enemy)
            build = replace(build, health=build.health * self.health, gold=0)
            summoned += enemies.offspring(fight.world, row, build, self.count, "summon")
            announce(fight, row, name)
        return summoned
