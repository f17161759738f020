"""A team task. The helper fetches a toy, and dodges when it pounces on that; it then rolls over,
and the striker hits it from close by."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Blackboard, Danger, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Enemy, Hero
from snowcastle.rules.arena.team_task import Task, TeamTask, open_spot, prop_spot
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.behaviour import FAILURE, RUNNING, Action, Node, Status

_REACH = 22.0
_LYING_SECONDS = 14.0
"""A toy that nobody fetches rolls elsewhere, in case nobody can."""
_CLOSE = 85.0


@dataclass(frozen=True, kw_only=True)
class ChaseToy(TeamTask):
    """Its state holds where the toy is, and `until` when it lies there."""

    distance: float
    """How far off the toy turns up."""
    notice: float
    wind_up: float
    leap_seconds: float
    radius: float
    share: float = 1.0
    """Of its damage, what the pounce does."""

    def node(self) -> Node[Blackboard]:
        return Action(self._crouch)

    def is_open(self, arena: Arena, enemy: Enemy) -> bool:
        return enemy.activity == "exposed"

    def helper_task(self, arena: Arena, enemy: Enemy) -> Task:
        toy, carrier = self.state(arena, enemy).spot, self.helping(arena, enemy)
        if toy is None or enemy.using == self.ability:
            clear = open_spot(arena, enemy, enemy.facing + math.pi / 2, 70)
            return Task("helper", enemy, self.helper, clear, _REACH, due=False, prop=toy)
        if carrier:
            near = open_spot(arena, enemy, enemy.angle_to(*toy), self.notice * 0.6)
            return Task("helper", enemy, self.helper, near, _REACH, due=True, prop=toy)
        return Task("helper", enemy, self.helper, toy, _REACH, due=True, use=True, prop=toy)

    def striker_spot(self, arena: Arena, enemy: Enemy) -> Point:
        return open_spot(arena, enemy, enemy.facing - math.pi / 2, 50)

    def is_well_placed(self, arena: Arena, enemy: Enemy, striker: Hero) -> bool:
        return striker.distance_to(enemy) <= _CLOSE

    def use(self, arena: Arena, enemy: Enemy, helper: Hero) -> None:
        self.state(arena, enemy).target = helper.seat
        report(arena, enemy, "take", (helper.x, helper.y))

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        super().on_beat(arena, enemy)
        own, now = self.state(arena, enemy), arena.state.now
        if enemy.using == self.ability or enemy.waypoint:
            return
        if carrier := self.helping(arena, enemy):
            own.spot, own.until = (carrier.x, carrier.y), now + _LYING_SECONDS
            return
        own.target = None
        if self.is_rested(arena, enemy) and (own.spot is None or now > own.until):
            own.spot, own.until = prop_spot(arena, enemy, self.distance), now + _LYING_SECONDS
            report(arena, enemy, "prop", own.spot)

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        toy = self.state(arena, enemy).spot
        if toy is None or enemy.activity == "exposed":
            return False
        if enemy.activity == "cast":
            attacks.leap(arena, enemy, toy, self.leap_seconds, self)
        else:
            arena.put_on_ground(enemy)
            attacks.slam(arena, enemy, toy, self.radius, self.share, walls=False)
            self.state(arena, enemy).spot = None
            status_effects.occupy(arena, enemy, "exposed", self.seconds, self)
            report(arena, enemy, "open", radius=self.radius)
        return True

    def on_stop(self, arena: Arena, enemy: Enemy) -> None:
        own = self.state(arena, enemy)
        own.target = own.spot = None
        arena.put_on_ground(enemy)
        self.start_cooldown(arena, enemy)
        report(arena, enemy, "close")

    def danger(self, arena: Arena, enemy: Enemy) -> Danger | None:
        toy = self.state(arena, enemy).spot
        return Danger(toy, self.radius) if toy else None

    def _crouch(self, blackboard: Blackboard) -> Status:
        arena, enemy = blackboard.arena, blackboard.enemy
        carrier = self.helping(arena, enemy)
        if enemy.using or carrier is None or carrier.distance_to(enemy) > self.notice:
            return FAILURE
        self.state(arena, enemy).spot = carrier.x, carrier.y
        enemy.facing = enemy.angle_to(carrier.x, carrier.y)
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "pounce_cast")
        return RUNNING
