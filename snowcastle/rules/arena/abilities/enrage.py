"""After its delay it thinks only of the goal and hits ever harder, so that every fight ends."""

from dataclasses import dataclass

from snowcastle.rules.arena.ability import Ability, Blackboard, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import besiege
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import Action, Condition, Node, Sequence


@dataclass(frozen=True, kw_only=True)
class Enrage(Ability):
    traits = ("passive",)

    growth: float
    """The share of its table's damage that it gains with each cooldown."""

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(_is_enraged), Action(besiege))

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        if arena.state.now >= self.state(arena, enemy).ready_at:
            self.start_cooldown(arena, enemy)
            enemy.rage += 1
            enemy.damage += arena.content.enemies[enemy.kind].damage * self.growth
            report(arena, enemy, "enrage", radius=40)


def _is_enraged(blackboard: Blackboard) -> bool:
    return blackboard.enemy.rage > 0
