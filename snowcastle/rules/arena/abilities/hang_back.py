"""Stays behind the enemies around it, for as long as there are any."""

from dataclasses import dataclass

from snowcastle.rules.arena.ability import Ability, Blackboard
from snowcastle.rules.arena.behaviour_nodes import wait
from snowcastle.rules.engine.behaviour import Action, Condition, Node, Sequence

_SIGHT = 120.0


@dataclass(frozen=True, kw_only=True)
class HangBack(Ability):
    distance: float

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self._is_too_far_forward), Action(wait))

    def _is_too_far_forward(self, blackboard: Blackboard) -> bool:
        arena, enemy, goal = blackboard.arena, blackboard.enemy, blackboard.arena.goal
        if goal is None:
            return False
        kinds = arena.content.enemies
        gaps = [
            goal.gap_to(other)
            for other in arena.neighbours(enemy, _SIGHT)
            if "supports" not in kinds[other.kind].traits
        ]
        return bool(gaps) and 0 < goal.gap_to(enemy) - min(gaps) < self.distance
