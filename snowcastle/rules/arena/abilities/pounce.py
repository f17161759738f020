"""Marks a ring round a hero, and leaps into it over whatever lies between."""

from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, Danger, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import sees_hero
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import RUNNING, Action, Condition, Node, Sequence, Status


@dataclass(frozen=True, kw_only=True)
class Pounce(Ability):
    """Its state holds where it will land."""

    wind_up: float
    seconds: float
    radius: float
    share: float = 1.0
    """Of its damage."""

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self.is_ready), Condition(sees_hero), Action(self._announce))

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        spot = self.state(arena, enemy).spot
        assert spot
        if enemy.activity == "cast":
            attacks.leap(arena, enemy, spot, self.seconds, self)
        else:
            status_effects.recover(arena, enemy)
            attacks.slam(arena, enemy, spot, self.radius, self.share)
            report(arena, enemy, "land", radius=self.radius)
        return True

    def on_stop(self, arena: Arena, enemy: Enemy) -> None:
        arena.put_on_ground(enemy)

    def danger(self, arena: Arena, enemy: Enemy) -> Danger | None:
        spot = self.state(arena, enemy).spot
        return Danger(spot, self.radius) if spot else None

    def _announce(self, blackboard: Blackboard) -> Status:
        arena, enemy, hero = blackboard.arena, blackboard.enemy, blackboard.hero
        assert hero
        self.state(arena, enemy).spot = hero.x, hero.y
        self.start_cooldown(arena, enemy)
        enemy.facing = enemy.angle_to(hero.x, hero.y)
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "pounce_cast")
        return RUNNING
