"""A team task. The helper holds the key in its back, which stops it; the striker hits its front."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.ability import report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.arena.team_task import Task, TeamTask, open_spot
from snowcastle.rules.arena.terrain import Point

_REACH = 24.0
_GRIP_SECONDS = 0.35
_FRONT = math.cos(1.45)


@dataclass(frozen=True, kw_only=True)
class JamKey(TeamTask):
    """`until` is when the helper's grip runs out."""

    def is_open(self, arena: Arena, enemy: Enemy) -> bool:
        return enemy.using == self.ability

    def helper_task(self, arena: Arena, enemy: Enemy) -> Task:
        radius = arena.content.enemies[enemy.kind].radius
        due = self.is_rested(arena, enemy) and enemy.activity != "rush"
        if due:
            behind = enemy.ahead(-radius - 12)
        else:
            behind = open_spot(arena, enemy, enemy.facing + math.pi, radius + 50)
        return Task("helper", enemy, self.helper, behind, _REACH, due, use=True, held=True)

    def striker_spot(self, arena: Arena, enemy: Enemy) -> Point:
        return open_spot(arena, enemy, enemy.facing, 70)

    def is_well_placed(self, arena: Arena, enemy: Enemy, striker: Hero) -> bool:
        return math.cos(enemy.angle_to(striker.x, striker.y) - enemy.facing) >= _FRONT

    def use(self, arena: Arena, enemy: Enemy, helper: Hero) -> None:
        own = self.state(arena, enemy)
        own.target, own.until = helper.seat, arena.state.now + _GRIP_SECONDS
        if not self.is_open(arena, enemy):
            status_effects.occupy(arena, enemy, "exposed", self.seconds, self)
            report(arena, enemy, "open", radius=30)

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        if self.is_open(arena, enemy) and arena.state.now > self.state(arena, enemy).until:
            status_effects.recover(arena, enemy)
        super().on_beat(arena, enemy)

    def on_stop(self, arena: Arena, enemy: Enemy) -> None:
        self.state(arena, enemy).target = None
        self.start_cooldown(arena, enemy)
        report(arena, enemy, "close")
