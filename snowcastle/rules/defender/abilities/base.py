"""The hooks of an ability. A subclass's fields are the keys of its table."""

from dataclasses import dataclass

from snowcastle.rules.defender.enemies import Arrival
from snowcastle.rules.defender.world import DefenderWorld


@dataclass(frozen=True, kw_only=True)
class Ability:
    sound: str = ""

    @property
    def enemies_named(self) -> list[str]:
        """For loading to check."""
        return []

    def on_death(self, world: DefenderWorld, row: int) -> list[Arrival]:
        """Returns the enemies that it leaves behind."""
        return []
