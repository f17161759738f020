"""Aiming and firing, for heroes and for whatever else a mode lets shoot."""

import math

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.messages import Thrown
from snowcastle.rules.arena.state import Boosts, Enemy, Snowball
from snowcastle.rules.arena.terrain import Point

_HAND_HEIGHT = 14.0
_EXTRA_BALL_FAN = 0.12
_BEHIND_PENALTY = 0.45
"""An enemy straight behind counts as this much further away, twice over."""
_GUARD_FACTORS = {"open": 0.2, "closed": 20.0}
_UNBOOSTED = Boosts()


def pick_target(
    arena: Arena,
    origin: Point,
    reach: float,
    facing: float | None = None,
    weapon: Weapon | None = None,
) -> Enemy | None:
    """The closest enemy in reach that `weapon` can hit, favouring those ahead with a `facing`."""
    x, y = origin
    best, best_score = None, math.inf
    for enemy in arena.state.enemies.values():
        score = math.hypot(enemy.x - x, enemy.y - y)
        if score > reach:
            continue
        if enemy.guard:
            score *= _GUARD_FACTORS[enemy.guard]
        if score >= best_score or not arena.can_aim_at(enemy, weapon):
            continue
        if facing is not None:
            turn = math.atan2(enemy.y - y, enemy.x - x) - facing
            score *= 1 + _BEHIND_PENALTY * (1 - math.cos(turn))
        if score < best_score:
            best, best_score = enemy, score
    return best


def lead(origin: Point, enemy: Enemy, ball_speed: float) -> float:
    """The angle at which a ball meets the enemy, if it keeps its course."""
    across, down = enemy.x - origin[0], enemy.y - origin[1]
    flight = math.hypot(across, down) / ball_speed
    return math.atan2(down + enemy.vy * flight, across + enemy.vx * flight)


def fire(
    arena: Arena,
    name: str,
    origin: Point,
    angle: float,
    seat: int | None = None,
    boosts: Boosts = _UNBOOSTED,
) -> None:
    weapon, state = arena.content.weapons[name], arena.state
    balls = weapon.balls + boosts.balls
    fan = weapon.fan + boosts.balls * _EXTRA_BALL_FAN
    for index in range(balls):
        course = angle + state.dice.between(-weapon.wobble, weapon.wobble)
        if balls > 1:
            course += fan * (index / (balls - 1) - 0.5)
        ball = Snowball(
            id=arena.new_id(),
            weapon=name,
            seat=seat,
            x=origin[0],
            y=origin[1],
            vx=math.cos(course) * weapon.speed,
            vy=math.sin(course) * weapon.speed,
            damage=weapon.damage * boosts.damage,
            radius=weapon.ball_radius,
            thrown_at=state.now,
            lands_at=state.now + weapon.reach * boosts.reach / weapon.speed,
            start_height=_HAND_HEIGHT,
            arc=weapon.arc,
            pierce=weapon.pierce + boosts.pierce,
            splash=weapon.splash + boosts.splash,
            knockback=weapon.knockback * boosts.knockback,
            chill_seconds=weapon.chill_seconds + boosts.chill_seconds,
            overhead=weapon.overhead,
        )
        launch(arena, ball)
    arena.events.append(Thrown(name, origin[0], origin[1], angle, seat))


def launch(arena: Arena, ball: Snowball) -> None:
    arena.state.snowballs[ball.id] = ball
    arena.physics.add_snowball(ball)
