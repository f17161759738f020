"""What can be done to an enemy besides hurting it. Each status ends by itself."""

import math
from typing import Literal

from snowcastle.rules.arena.ability import Ability, ability_in_use
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import EnemyFled
from snowcastle.rules.arena.state import Enemy, EnemyActivity, Mover


def occupy(
    arena: Arena, enemy: Enemy, activity: EnemyActivity, seconds: float, by: Ability | None = None
) -> None:
    """The enemy stands still, and decides nothing for that long."""
    _begin(arena, enemy, activity, seconds, by)
    arena.physics.drive(enemy, 0.0, 0.0, arena.grip_under(enemy))


def recover(arena: Arena, enemy: Enemy) -> None:
    occupy(arena, enemy, "recover", arena.content.enemies[enemy.kind].recovery)


def walk(arena: Arena, enemy: Enemy, angle: float, seconds: float) -> None:
    _begin(arena, enemy, "walk", seconds)
    _stride(arena, enemy, angle, enemy.speed)


def flee(arena: Arena, enemy: Enemy, fright: Mover, seconds: float) -> None:
    if arena.content.enemies[enemy.kind].boss:
        _flinch(arena, enemy)
        return
    _begin(arena, enemy, "flee", seconds)
    speed = enemy.speed * arena.content.movement.fleeing_speed
    _stride(arena, enemy, fright.angle_to(enemy.x, enemy.y), speed)
    arena.events.append(EnemyFled(enemy.id))


def stun(
    arena: Arena, enemy: Enemy, how: Literal["dazed", "slip", "frozen"], seconds: float
) -> None:
    """Stops it, and cancels any blow that it was winding up."""
    if arena.content.enemies[enemy.kind].boss:
        _flinch(arena, enemy)
        return
    occupy(arena, enemy, how, seconds)
    if how == "slip":
        arena.physics.drive(enemy, 0.0, 0.0, arena.content.movement.ice_grip)


def _flinch(arena: Arena, enemy: Enemy) -> None:
    if enemy.activity in ("walk", "idle"):
        occupy(arena, enemy, "dazed", arena.content.movement.flinch_seconds)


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
