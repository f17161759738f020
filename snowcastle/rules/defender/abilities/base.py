"""The hooks of an ability. A subclass's fields are the keys of its table."""

from collections.abc import Iterable
from dataclasses import dataclass

from snowcastle.rules.defender.columns import Wholes
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.enemies import Arrival
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import AbilityUsed
from snowcastle.rules.defender.world import DefenderWorld

ABILITY_TICKS = 15
"""Abilities act this many ticks apart at the least."""


@dataclass(frozen=True, kw_only=True)
class Ability:
    every_seconds: float = 0
    """How often `use` is called; never if 0."""
    sound: str = ""

    @property
    def enemies_named(self) -> list[str]:
        """For loading to check."""
        return []

    @property
    def immune_to(self) -> list[str]:
        """Attacks that neither aim at it nor touch it."""
        return []

    @property
    def skips_road(self) -> bool:
        """Such an enemy has no use for a siege's tunnels."""
        return False

    def on_spawn(self, world: DefenderWorld, row: int, place: complex) -> None:
        pass

    def use(self, fight: CombatStep, rows: Wholes, name: str) -> list[Arrival]:
        """For the living enemies of one kind whose timer is due. Returns any that they summon."""
        return []

    def on_death(self, world: DefenderWorld, row: int) -> list[Arrival]:
        """Returns the enemies that it leaves behind."""
        return []


def announce(
    fight: CombatStep, row: int, name: str, targets: Iterable[complex] = (), radius: float = 0
) -> None:
    horde, world = fight.horde, fight.world
    kind, place = world.state.enemy_names[horde.kind.item(row)], as_point(fight.places.item(row))
    points = tuple(map(as_point, targets))
    world.events.append(AbilityUsed(horde.id.item(row), kind, name, place, points, radius))
