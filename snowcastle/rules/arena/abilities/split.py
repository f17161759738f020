"""Falls apart into other enemies."""

from dataclasses import dataclass

from snowcastle.rules.arena import attacks
from snowcastle.rules.arena.ability import Ability
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy


@dataclass(frozen=True, kw_only=True)
class Split(Ability):
    enemy: str
    count: int

    def named_enemies(self) -> tuple[str, ...]:
        return (self.enemy,)

    def on_death(self, arena: Arena, enemy: Enemy) -> None:
        attacks.spill(arena, enemy, self.enemy, self.count)
