"""Stops now and then to let out more enemies."""

from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import EnemyWoundUp
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import RUNNING, Action, Condition, Node, Sequence, Status


@dataclass(frozen=True, kw_only=True)
class Summon(Ability):
    enemy: str
    count: int
    wind_up: float

    def named_enemies(self) -> tuple[str, ...]:
        return (self.enemy,)

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self.is_ready), Action(self._announce))

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        attacks.spill(arena, enemy, self.enemy, self.count)
        status_effects.recover(arena, enemy)
        return True

    def _announce(self, blackboard: Blackboard) -> Status:
        arena, enemy = blackboard.arena, blackboard.enemy
        self.start_cooldown(arena, enemy)
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        arena.events.append(EnemyWoundUp(enemy.id, enemy.kind, "spill", self.wind_up))
        return RUNNING
