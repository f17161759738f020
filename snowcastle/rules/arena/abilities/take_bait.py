"""A team task. The helper teases it from close by and is chased; the striker hits its back."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.ability import Blackboard, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import attack_hero
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.arena.team_task import Task, TeamTask, open_spot
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.behaviour import FAILURE, Action, Node, Status

_BACK = math.cos(1.45)


@dataclass(frozen=True, kw_only=True)
class TakeBait(TeamTask):
    """`until` is when the chase ends."""

    reach: float
    """It can be teased from this far. It gives up on a hero who gets twice as far away."""

    def node(self) -> Node[Blackboard]:
        return Action(self._chase)

    def is_open(self, arena: Arena, enemy: Enemy) -> bool:
        return self.helping(arena, enemy) is not None

    def helper_task(self, arena: Arena, enemy: Enemy) -> Task:
        if self.is_rested(arena, enemy) and not self.is_open(arena, enemy):
            due = enemy.activity != "rush"
            return Task("helper", enemy, self.helper, (enemy.x, enemy.y), self.reach, due, use=True)
        ahead = open_spot(arena, enemy, enemy.facing, self.reach * 1.1)
        return Task("helper", enemy, self.helper, ahead, 20.0, self.is_open(arena, enemy))

    def striker_spot(self, arena: Arena, enemy: Enemy) -> Point:
        return open_spot(arena, enemy, enemy.facing + math.pi, 65)

    def is_well_placed(self, arena: Arena, enemy: Enemy, striker: Hero) -> bool:
        return -math.cos(enemy.angle_to(striker.x, striker.y) - enemy.facing) >= _BACK

    def use(self, arena: Arena, enemy: Enemy, helper: Hero) -> None:
        own = self.state(arena, enemy)
        own.target, own.until = helper.seat, arena.state.now + self.seconds
        enemy.facing = enemy.angle_to(helper.x, helper.y)
        status_effects.occupy(arena, enemy, "exposed", 0.6, self)
        report(arena, enemy, "open", radius=30)

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        own, bait = self.state(arena, enemy), self.helping(arena, enemy)
        lost = bait is None or bait.distance_to(enemy) > self.reach * 2
        if own.target is not None and (lost or arena.state.now >= own.until):
            own.target = None
            self.start_cooldown(arena, enemy)
            report(arena, enemy, "close")
        super().on_beat(arena, enemy)

    def _chase(self, blackboard: Blackboard) -> Status:
        blackboard.hero = self.helping(blackboard.arena, blackboard.enemy)
        return attack_hero(blackboard) if blackboard.hero else FAILURE
