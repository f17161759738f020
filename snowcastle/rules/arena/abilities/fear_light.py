"""A team task. The helper holds up a lantern, and it gropes its way over to put that out; the
striker hits it from its shadow. Each lantern burns once, and the next stands somewhere else."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.ability import report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.arena.team_task import Task, TeamTask, open_spot, prop_spot
from snowcastle.rules.arena.terrain import Point

_REACH = 24.0
_GRIP_SECONDS = 0.35
_SHADOW = math.cos(0.95)
_SNUFFS_FROM = 34.0


@dataclass(frozen=True, kw_only=True)
class FearLight(TeamTask):
    """Its state holds where the lantern is, and `until` when the helper's grip runs out."""

    distance: float
    """How far off a lantern turns up. One that is left twice as far behind is replaced."""
    speed: float

    def is_open(self, arena: Arena, enemy: Enemy) -> bool:
        return enemy.using == self.ability

    def helper_task(self, arena: Arena, enemy: Enemy) -> Task:
        if lantern := self.state(arena, enemy).spot:
            return Task(
                "helper",
                enemy,
                self.helper,
                lantern,
                _REACH,
                due=True,
                use=True,
                held=True,
                prop=lantern,
            )
        clear = open_spot(arena, enemy, enemy.facing + math.pi / 2, self.distance)
        return Task("helper", enemy, self.helper, clear, _REACH, due=False)

    def striker_spot(self, arena: Arena, enemy: Enemy) -> Point:
        return open_spot(arena, enemy, self._shadow(arena, enemy), 70)

    def is_well_placed(self, arena: Arena, enemy: Enemy, striker: Hero) -> bool:
        turn = enemy.angle_to(striker.x, striker.y) - self._shadow(arena, enemy)
        return math.cos(turn) >= _SHADOW

    def use(self, arena: Arena, enemy: Enemy, helper: Hero) -> None:
        own = self.state(arena, enemy)
        own.target, own.until = helper.seat, arena.state.now + _GRIP_SECONDS
        if own.spot and not self.is_open(arena, enemy):
            angle = enemy.angle_to(*own.spot)
            status_effects.rush(arena, enemy, angle, self.speed, self.seconds, self, "exposed")
            report(arena, enemy, "open", own.spot, 30)

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        own = self.state(arena, enemy)
        far = math.dist(own.spot, (enemy.x, enemy.y)) if own.spot else math.inf
        if self.is_open(arena, enemy):
            if arena.state.now > own.until or far < _SNUFFS_FROM:
                status_effects.recover(arena, enemy)
        elif far > self.distance * 2 and self.is_rested(arena, enemy) and not enemy.waypoint:
            own.spot = prop_spot(arena, enemy, self.distance)
            report(arena, enemy, "prop", own.spot)
        super().on_beat(arena, enemy)

    def on_stop(self, arena: Arena, enemy: Enemy) -> None:
        own = self.state(arena, enemy)
        report(arena, enemy, "close", own.spot)
        own.target = own.spot = None
        self.start_cooldown(arena, enemy)

    def _shadow(self, arena: Arena, enemy: Enemy) -> float:
        lantern = self.state(arena, enemy).spot
        return (enemy.angle_to(*lantern) if lantern else enemy.facing) + math.pi
