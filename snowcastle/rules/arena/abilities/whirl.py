"""When a hero comes close it marks a ring round itself, and then hits everything in it."""

from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, Danger, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import sees_hero
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import (
    FAILURE,
    RUNNING,
    Action,
    Condition,
    Node,
    Sequence,
    Status,
)


@dataclass(frozen=True, kw_only=True)
class Whirl(Ability):
    wind_up: float
    radius: float
    share: float = 1.0
    """Of its damage."""

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self.is_ready), Condition(sees_hero), Action(self._announce))

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        attacks.slam(arena, enemy, (enemy.x, enemy.y), self.radius, self.share)
        report(arena, enemy, "whirl", radius=self.radius)
        status_effects.recover(arena, enemy)
        return True

    def danger(self, arena: Arena, enemy: Enemy) -> Danger:
        return Danger((enemy.x, enemy.y), self.radius)

    def _announce(self, blackboard: Blackboard) -> Status:
        arena, enemy, hero = blackboard.arena, blackboard.enemy, blackboard.hero
        if hero is None or hero.distance_to(enemy) > self.radius:
            return FAILURE
        self.start_cooldown(arena, enemy)
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "whirl_cast")
        return RUNNING
