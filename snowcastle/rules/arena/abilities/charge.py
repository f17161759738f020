"""Marks a line towards a hero, then runs down it until it ends or meets a wall."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import attacks, combat, status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, Danger, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import sees_hero
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.engine.behaviour import RUNNING, Action, Condition, Node, Sequence, Status


@dataclass(frozen=True, kw_only=True)
class Charge(Ability):
    """Its state holds the end of the line."""

    traits = ("passive",)

    wind_up: float
    speed: float
    length: float
    share: float = 1.0
    """Of its damage, what a hero takes."""

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self.is_ready), Condition(sees_hero), Action(self._announce))

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        if enemy.activity == "cast":
            seconds = self.length / self.speed
            status_effects.rush(arena, enemy, enemy.facing, self.speed, seconds, self)
            report(arena, enemy, "charge")
        else:
            status_effects.recover(arena, enemy)
        return True

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        if enemy.using != self.ability or enemy.activity != "rush":
            return
        radius = arena.content.enemies[enemy.kind].radius
        attacks.slam(arena, enemy, (enemy.x, enemy.y), radius + 10, self.share, walls=False)
        nose = enemy.x + math.cos(enemy.facing) * radius, enemy.y + math.sin(enemy.facing) * radius
        if wall := arena.barriers.get(cell_at(*nose)):
            combat.hurt_structure(arena, wall, enemy.damage)
            report(arena, enemy, "land", nose, radius)
            status_effects.recover(arena, enemy)

    def danger(self, arena: Arena, enemy: Enemy) -> Danger:
        radius = arena.content.enemies[enemy.kind].radius + 10
        return Danger((enemy.x, enemy.y), radius, self.state(arena, enemy).spot)

    def _announce(self, blackboard: Blackboard) -> Status:
        arena, enemy, hero = blackboard.arena, blackboard.enemy, blackboard.hero
        assert hero
        enemy.facing = enemy.angle_to(hero.x, hero.y)
        self.state(arena, enemy).spot = enemy.ahead(self.length)
        self.start_cooldown(arena, enemy)
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "charge_cast")
        return RUNNING
