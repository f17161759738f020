"""A fixed amount comes off every hit that it takes, so only heavy hits and burns hurt it much."""

from dataclasses import dataclass

from snowcastle.rules.defender.abilities.base import Ability
from snowcastle.rules.defender.world import DefenderWorld


@dataclass(frozen=True)
class Armour(Ability):
    amount: float
    growth: float
    """The power to which it grows with the enemy's health."""

    def on_spawn(self, world: DefenderWorld, row: int, place: complex) -> None:
        horde = world.state.horde
        toughness = horde.full_health.item(row) / world.enemy_kinds[horde.kind.item(row)].health
        horde.armour[row] = self.amount * toughness**self.growth * world.factor("armour")
