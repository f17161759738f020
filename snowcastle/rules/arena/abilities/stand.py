"""Never moves or attacks."""

from dataclasses import dataclass

from snowcastle.rules.arena.ability import Ability, Blackboard
from snowcastle.rules.arena.behaviour_nodes import wait
from snowcastle.rules.engine.behaviour import Action, Node


@dataclass(frozen=True, kw_only=True)
class Stand(Ability):
    def node(self) -> Node[Blackboard]:
        return Action(wait)
