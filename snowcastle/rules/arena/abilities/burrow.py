"""Tunnels under everything, and comes up beside the nearest room, or else the goal.

Whatever stuns it underground brings it up there and then.
"""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, Danger, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import THINK_SECONDS
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import CELL, centre_of
from snowcastle.rules.engine.behaviour import (
    FAILURE,
    RUNNING,
    Action,
    Condition,
    Node,
    Sequence,
    Status,
)

_ARRIVED = 10.0
_WORTH_DIGGING = 60.0
_SPARE_SECONDS = 3.0
"""It comes up where it is if other burrowers hold it up for longer."""


@dataclass(frozen=True, kw_only=True)
class Burrow(Ability):
    """Its state holds where it will come up, and `until` when at the latest."""

    traits = ("hides",)

    speed: float
    wind_up: float
    """Both to dig in and to come up."""
    radius: float

    def node(self) -> Node[Blackboard]:
        return Sequence(Condition(self.is_ready), Action(self._dig_in))

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        own, now = self.state(arena, enemy), arena.state.now
        if own.spot is None:
            status_effects.recover(arena, enemy)
            attacks.slam(arena, enemy, (enemy.x, enemy.y), self.radius, walls=False)
            return True
        distance = math.dist(own.spot, (enemy.x, enemy.y))
        if enemy.altitude == "ground":
            arena.set_altitude(enemy, "underground")
            own.until = now + distance / self.speed + _SPARE_SECONDS
        if distance <= _ARRIVED or now >= own.until:
            own.spot = None
            status_effects.occupy(arena, enemy, "hide", self.wind_up, self)
        else:
            angle = enemy.angle_to(*own.spot)
            status_effects.rush(arena, enemy, angle, self.speed, THINK_SECONDS, self, "hide")
        return True

    def on_stop(self, arena: Arena, enemy: Enemy) -> None:
        self.start_cooldown(arena, enemy)
        if enemy.altitude == "underground":
            arena.put_on_ground(enemy)
            report(arena, enemy, "rise", radius=self.radius)

    def danger(self, arena: Arena, enemy: Enemy) -> Danger | None:
        coming_up = self.state(arena, enemy).spot is None
        return Danger((enemy.x, enemy.y), self.radius) if coming_up else None

    def _dig_in(self, blackboard: Blackboard) -> Status:
        arena, enemy = blackboard.arena, blackboard.enemy
        target = arena.nearest_room_or_goal(enemy)
        if target is None or target.gap_to(enemy) < _WORTH_DIGGING:
            return FAILURE
        beside = [cell for cell in target.box.grown(CELL).cells() if arena.is_open(cell)]
        if not beside:
            return FAILURE
        inside = [cell for cell in beside if cell in arena.enclosed]
        self.state(arena, enemy).spot = centre_of(arena.state.dice.pick(inside or beside))
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "dive")
        return RUNNING
