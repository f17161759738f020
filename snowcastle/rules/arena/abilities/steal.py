"""Slips through gates, robs the nearest room or else the goal, and runs back the way it came.

It drops the coins when it falls, or when a hero runs into it.
"""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Ability, Blackboard, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.behaviour_nodes import gap_to, travel
from snowcastle.rules.arena.messages import EnemyEscaped, EnemyStole, LootDropped
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.engine.behaviour import FAILURE, RUNNING, Action, Node, Status

_GONE = 24.0
_TACKLE = 4.0


@dataclass(frozen=True, kw_only=True)
class Steal(Ability):
    """Its state holds its way out, and as `target` the structure that it has robbed."""

    traits = ("passive", "picks_locks", "steals")

    coins: int
    wind_up: float
    tackled_seconds: float

    def node(self) -> Node[Blackboard]:
        return Action(self._rob_or_run)

    def finish(self, arena: Arena, enemy: Enemy) -> bool:
        self.state(arena, enemy).target = robbed = enemy.target_structure
        if robbed is not None:
            arena.events.append(EnemyStole(enemy.id, robbed, self.coins))
            report(arena, enemy, "steal")
        return False

    def on_beat(self, arena: Arena, enemy: Enemy) -> None:
        own = self.state(arena, enemy)
        if own.target is None or own.spot is None:
            return
        heroes = [hero for hero in arena.state.heroes.values() if hero.standing]
        if any(attacks.gap_to_hero(arena, enemy, hero) <= _TACKLE for hero in heroes):
            own.target = None
            _drop_loot(arena, enemy)
            status_effects.stun(arena, enemy, "dazed", self.tackled_seconds, sure=True)
        elif math.dist(own.spot, (enemy.x, enemy.y)) <= _GONE:
            report(arena, enemy, "escape")
            arena.remove_enemy(enemy)
            arena.events.append(EnemyEscaped(enemy.id, enemy.kind, enemy.x, enemy.y, enemy.loot))

    def on_death(self, arena: Arena, enemy: Enemy) -> None:
        _drop_loot(arena, enemy)

    def _rob_or_run(self, blackboard: Blackboard) -> Status:
        arena, enemy = blackboard.arena, blackboard.enemy
        own = self.state(arena, enemy)
        own.spot = own.spot or (enemy.x, enemy.y)
        if own.target is not None:
            return travel(blackboard, own.spot)
        if (target := arena.nearest_room_or_goal(enemy)) is None:
            return FAILURE
        if gap_to(blackboard, target) > blackboard.kind.reach:
            return travel(blackboard, target)
        enemy.target_seat, enemy.target_structure = None, target.id
        enemy.facing = enemy.angle_to(target.x, target.y)
        status_effects.occupy(arena, enemy, "cast", self.wind_up, self)
        report(arena, enemy, "steal_cast")
        return RUNNING


def _drop_loot(arena: Arena, enemy: Enemy) -> None:
    if enemy.loot:
        arena.events.append(LootDropped(enemy.x, enemy.y, enemy.loot))
        enemy.loot = 0
