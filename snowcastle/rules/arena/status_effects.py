"""What can be done to an enemy besides hurting it.

Nothing here can hold an enemy for ever: after each status it is steady for long enough to land a
blow, and it digs in its heels when pushes have set it back too far.
"""

import math
from typing import Literal

from snowcastle.rules.arena.ability import Ability, ability_in_use
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import EnemyFled
from snowcastle.rules.arena.physics import RUSH_GRIP
from snowcastle.rules.arena.state import Enemy, EnemyActivity, Mover

_MOST_SETBACK = 2.0
"""Seconds of walking that pushes can cost an enemy at one go."""


def occupy(
    arena: Arena, enemy: Enemy, activity: EnemyActivity, seconds: float, by: Ability | None = None
) -> None:
    """The enemy stands still, and decides nothing for that long."""
    _begin(arena, enemy, activity, seconds, by)
    if by:
        enemy.since = arena.state.now
    arena.physics.drive(enemy, 0.0, 0.0, arena.grip_under(enemy))


def recover(arena: Arena, enemy: Enemy) -> None:
    occupy(arena, enemy, "recover", arena.content.enemies[enemy.kind].recovery)


def walk(arena: Arena, enemy: Enemy, angle: float, seconds: float) -> None:
    _begin(arena, enemy, "walk", seconds)
    _stride(arena, enemy, angle, enemy.speed)


def rush(
    arena: Arena,
    enemy: Enemy,
    angle: float,
    speed: float,
    seconds: float,
    by: Ability,
    activity: EnemyActivity = "rush",
) -> None:
    """An ability moves it in a straight line, whatever the ground."""
    _begin(arena, enemy, activity, seconds, by)
    enemy.facing = angle
    arena.physics.drive(enemy, math.cos(angle) * speed, math.sin(angle) * speed, RUSH_GRIP)


def flee(arena: Arena, enemy: Enemy, fright: Mover, seconds: float, sure: bool = False) -> bool:
    """Returns whether it ran."""
    pace = arena.content.movement.fleeing_speed
    if not _takes_hold(arena, enemy, seconds, sure, way_back=seconds * pace):
        return False
    _begin(arena, enemy, "flee", seconds)
    _stride(arena, enemy, fright.angle_to(enemy.x, enemy.y), enemy.speed * pace)
    arena.events.append(EnemyFled(enemy.id))
    return True


def stun(
    arena: Arena,
    enemy: Enemy,
    how: Literal["dazed", "slip", "frozen"],
    seconds: float,
    sure: bool = False,
) -> bool:
    """Stops it, and cancels whatever it was winding up. Returns whether it did.

    `sure` overrides steadiness, so it is only for what players cannot do again and again.
    """
    if not _takes_hold(arena, enemy, seconds, sure or enemy.activity == "hide"):
        return False
    occupy(arena, enemy, how, seconds)
    if how == "slip":
        arena.physics.drive(enemy, 0.0, 0.0, arena.content.movement.ice_grip)
    return True


def push(arena: Arena, enemy: Enemy, angle: float, speed: float) -> None:
    """`speed` is what an enemy of mass 1 is given."""
    now, movement = arena.state.now, arena.content.movement
    owed = max(0.0, enemy.setback_until - now)
    if owed * movement.pushed_share >= _MOST_SETBACK or enemy.activity in (
        "hide",
        "rush",
        "exposed",
    ):
        return
    speed /= arena.content.enemies[enemy.kind].mass
    grip = movement.ice_grip if enemy.activity == "slip" else arena.grip_under(enemy)
    drift = max(0.0, enemy.vx * math.cos(angle) + enemy.vy * math.sin(angle))
    distance = ((drift + speed) ** 2 - drift**2) / (2 * grip)
    pace = enemy.speed * (movement.chilled_speed if now < enemy.chilled_until else 1)
    lost = speed / grip + distance / max(pace, 1.0)
    enemy.setback_until = now + owed + lost / movement.pushed_share
    arena.physics.shove(enemy, angle, speed)


def stand_firm(arena: Arena, enemy: Enemy) -> None:
    """Neither a push nor a status will spoil its next blow."""
    kind, movement = arena.content.enemies[enemy.kind], arena.content.movement
    until = arena.state.now + kind.recovery + kind.wind_up + movement.steady_seconds * 2
    enemy.steady_until = max(enemy.steady_until, until)
    enemy.setback_until = max(enemy.setback_until, until + _MOST_SETBACK / movement.pushed_share)


def _takes_hold(
    arena: Arena, enemy: Enemy, seconds: float, sure: bool, way_back: float = 0.0
) -> bool:
    """A boss only flinches, and only between its moves."""
    kind, movement, now = arena.content.enemies[enemy.kind], arena.content.movement, arena.state.now
    if now < enemy.steady_until and not sure:
        return False
    if kind.boss:
        if enemy.activity not in ("walk", "idle"):
            return False
        seconds, way_back = movement.flinch_seconds, 0.0
        occupy(arena, enemy, "dazed", seconds)
    free = max(seconds, kind.wind_up + movement.steady_seconds)
    enemy.steady_until = now + seconds + way_back + free
    return not kind.boss


def _begin(
    arena: Arena, enemy: Enemy, activity: EnemyActivity, seconds: float, by: Ability | None = None
) -> None:
    now, using = arena.state.now, by.ability if by else None
    if enemy.activity != activity or enemy.using != using:
        if enemy.using and enemy.using != using and (before := ability_in_use(arena, enemy)):
            before.on_stop(arena, enemy)
        enemy.activity, enemy.using, enemy.since = activity, using, now
    enemy.until = now + seconds


def _stride(arena: Arena, enemy: Enemy, angle: float, speed: float) -> None:
    if arena.state.now < enemy.chilled_until:
        speed *= arena.content.movement.chilled_speed
    elif arena.state.now < enemy.hurried_until:
        speed *= arena.content.movement.hurried_speed
    enemy.facing = angle
    grip = arena.grip_under(enemy)
    arena.physics.drive(enemy, math.cos(angle) * speed, math.sin(angle) * speed, grip)
