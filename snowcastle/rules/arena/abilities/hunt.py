"""Goes for the nearest hero that it notices."""

from dataclasses import dataclass

from snowcastle.rules.arena.ability import Ability, Blackboard
from snowcastle.rules.arena.behaviour_nodes import attack_hero, sees_hero
from snowcastle.rules.engine.behaviour import Action, Condition, Node, Sequence


@dataclass(frozen=True, kw_only=True)
class Hunt(Ability):
    traits = ("hunts",)

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(sees_hero), Action(attack_hero))
