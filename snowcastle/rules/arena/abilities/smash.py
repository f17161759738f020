"""Walks straight at its target, and attacks whatever is built in its way."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import attacks
from snowcastle.rules.arena.ability import Ability, Blackboard
from snowcastle.rules.arena.behaviour_nodes import gap_to
from snowcastle.rules.engine.behaviour import FAILURE, RUNNING, Action, Node, Status


@dataclass(frozen=True, kw_only=True)
class Smash(Ability):
    traits = ("smashes",)

    def node(self) -> Node[Blackboard]:
        return Action(_smash_what_is_ahead)


def _smash_what_is_ahead(blackboard: Blackboard) -> Status:
    enemy, state = blackboard.enemy, blackboard.arena.state
    for structure in state.structures.values():
        if structure.id != state.goal and gap_to(blackboard, structure) <= blackboard.kind.reach:
            turn = enemy.angle_to(structure.x, structure.y) - enemy.facing
            if math.cos(turn) > 0.5:
                attacks.wind_up(blackboard.arena, enemy, structure)
                return RUNNING
    return FAILURE
