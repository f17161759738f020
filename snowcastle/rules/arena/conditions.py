"""What can be done to a creep besides hurting it. Each condition ends by itself."""

import math
from typing import Literal

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import EnemyFled, EnemyRose
from snowcastle.rules.arena.state import Creep, CreepDoing, Mover


def occupy(arena: Arena, creep: Creep, doing: CreepDoing, seconds: float) -> None:
    """The creep stands still, and decides nothing for that long."""
    _begin(arena, creep, doing, seconds)
    arena.physics.drive(creep, 0.0, 0.0, arena.grip_under(creep))


def walk(arena: Arena, creep: Creep, angle: float, seconds: float) -> None:
    _begin(arena, creep, "walk", seconds)
    _stride(arena, creep, angle, creep.speed)


def flee(arena: Arena, creep: Creep, fright: Mover, seconds: float) -> None:
    if arena.content.creeps[creep.kind].boss:
        _flinch(arena, creep)
        return
    _begin(arena, creep, "flee", seconds)
    speed = creep.speed * arena.content.footing.fleeing_speed
    _stride(arena, creep, fright.angle_to(creep.x, creep.y), speed)
    arena.events.append(EnemyFled(creep.id))


def stun(
    arena: Arena, creep: Creep, how: Literal["dazed", "slip", "frozen"], seconds: float
) -> None:
    """Stops it, and cancels any blow that it was winding up."""
    if arena.content.creeps[creep.kind].boss:
        _flinch(arena, creep)
        return
    occupy(arena, creep, how, seconds)
    if how == "slip":
        arena.physics.drive(creep, 0.0, 0.0, arena.content.footing.ice_grip)


def _flinch(arena: Arena, creep: Creep) -> None:
    if creep.doing in ("walk", "idle"):
        occupy(arena, creep, "dazed", arena.content.footing.flinch_seconds)


def _begin(arena: Arena, creep: Creep, doing: CreepDoing, seconds: float) -> None:
    now = arena.state.now
    if creep.doing != doing:
        if creep.doing == "hide" and (dive := arena.content.creeps[creep.kind].dive):
            creep.trick_at = now + dive.rest_seconds
            arena.events.append(EnemyRose(creep.id))
        creep.doing, creep.since = doing, now
    creep.until = now + seconds


def _stride(arena: Arena, creep: Creep, angle: float, speed: float) -> None:
    if arena.state.now < creep.chilled_until:
        speed *= arena.content.footing.chilled_speed
    creep.facing = angle
    grip = arena.grip_under(creep)
    arena.physics.drive(creep, math.cos(angle) * speed, math.sin(angle) * speed, grip)
