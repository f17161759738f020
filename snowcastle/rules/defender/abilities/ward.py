"""Some attacks cannot touch it."""

from dataclasses import dataclass

from snowcastle.rules.defender.abilities.base import Ability


@dataclass(frozen=True)
class Ward(Ability):
    attacks: list[str]

    @property
    def immune_to(self) -> list[str]:
        return self.attacks
