"""It falls apart into smaller enemies when it dies."""

from dataclasses import dataclass

from snowcastle.rules.defender import enemies
from snowcastle.rules.defender.abilities.base import Ability
from snowcastle.rules.defender.enemies import Arrival
from snowcastle.rules.defender.state import SOURCES
from snowcastle.rules.defender.world import DefenderWorld


@dataclass(frozen=True)
class Split(Ability):
    enemy: str
    count: int

    @property
    def enemies_named(self) -> list[str]:
        return [self.enemy]

    def on_death(self, world: DefenderWorld, row: int) -> list[Arrival]:
        build = enemies.scaled_like(world, row, self.enemy)
        source = SOURCES[world.state.horde.source.item(row)]
        return enemies.offspring(world, row, build, self.count, source)
