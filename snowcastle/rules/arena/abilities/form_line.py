"""Marches abreast of others of its kind: leaders wait, and followers step out to the side."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena.ability import Ability, Blackboard
from snowcastle.rules.arena.behaviour_nodes import stride, wait
from snowcastle.rules.engine.behaviour import FAILURE, Action, Condition, Node, Sequence, Status

_SIGHT = 90.0
_IN_STEP = 12.0
_BREAKS_RANK = 50.0
"""This near the goal."""
_SIDESTEP = 0.9


@dataclass(frozen=True, kw_only=True)
class FormLine(Ability):
    spacing: float

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self.is_ready), Action(self._dress_the_line))

    def _dress_the_line(self, blackboard: Blackboard) -> Status:
        """The cooldown leaves it time to walk, so that no two can wait for each other."""
        arena, enemy, goal = blackboard.arena, blackboard.enemy, blackboard.arena.goal
        if goal is None or enemy.activity != "walk" or goal.gap_to(enemy) < _BREAKS_RANK:
            return FAILURE
        self.start_cooldown(arena, enemy)
        if arena.next_cell(enemy, goal, "creep") is not None:
            return FAILURE
        heading = enemy.angle_to(*goal.box.nearest(enemy.x, enemy.y))
        cos, sin, waits = math.cos(heading), math.sin(heading), False
        for other in arena.neighbours(enemy, _SIGHT):
            if other.kind == enemy.kind and other.activity in ("walk", "idle"):
                across, down = other.x - enemy.x, other.y - enemy.y
                ahead, aside = across * cos + down * sin, down * cos - across * sin
                if ahead > _IN_STEP and abs(aside) < self.spacing:
                    return stride(blackboard, heading - math.copysign(_SIDESTEP, aside))
                waits |= ahead < -_IN_STEP
        return wait(blackboard) if waits else FAILURE
