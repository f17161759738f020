"""It carries passengers, who jump out when it dies."""

from dataclasses import dataclass

from snowcastle.rules.defender import enemies
from snowcastle.rules.defender.abilities.base import Ability
from snowcastle.rules.defender.content import Brood
from snowcastle.rules.defender.enemies import Arrival
from snowcastle.rules.defender.world import DefenderWorld


@dataclass(frozen=True)
class Cargo(Ability, Brood):
    @property
    def enemies_named(self) -> list[str]:
        return [self.enemy]

    def on_death(self, world: DefenderWorld, row: int) -> list[Arrival]:
        build = enemies.build_of(world, self.enemy, world.wave, world.seconds, self)
        return enemies.offspring(world, row, build, self.count, "cart")
