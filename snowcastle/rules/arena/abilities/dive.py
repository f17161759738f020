"""Hides in the snow when it notices a hero. The cooldown starts when it rises."""

from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import sees_hero
from snowcastle.rules.arena.messages import EnemyDived, EnemyRose
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import RUNNING, Action, Condition, Node, Sequence, Status


@dataclass(frozen=True, kw_only=True)
class Dive(Ability):
    traits = ("hides",)

    seconds: float

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self._can_dive), Condition(sees_hero), Action(self._dive))

    def on_stop(self, arena: Arena, enemy: Enemy) -> None:
        self.start_cooldown(arena, enemy)
        arena.events.append(EnemyRose(enemy.id))

    def _can_dive(self, blackboard: Blackboard) -> bool:
        return blackboard.enemy.activity != "hide" and self.is_ready(blackboard)

    def _dive(self, blackboard: Blackboard) -> Status:
        status_effects.occupy(blackboard.arena, blackboard.enemy, "hide", self.seconds, self)
        blackboard.arena.events.append(EnemyDived(blackboard.enemy.id))
        return RUNNING
