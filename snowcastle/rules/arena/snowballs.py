"""What snowballs do when they touch something or come down."""

import math

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import LobIntercepted, SnowballBurst
from snowcastle.rules.arena.physics import Touch
from snowcastle.rules.arena.state import Enemy, Snowball, Structure
from snowcastle.rules.arena.terrain import cell_at


def settle(arena: Arena, touches: list[Touch]) -> None:
    flying, now = arena.state.snowballs, arena.state.now
    if len(touches) > 1:
        touches.sort(key=_along_flight)
    for ball, other in touches:
        if ball.id not in flying:
            continue
        match other:
            case Enemy(altitude="air") if not arena.content.weapons[ball.weapon].hits_flyers:
                pass
            case Enemy() if combat.can_hurt(arena, other):
                _hit_enemy(arena, ball, other)
            case Structure() if ball.height(now) < other.height:
                combat.hurt_structure(arena, other, ball.damage)
                burst(arena, ball)
            case Snowball(hostile=True) if other.id in flying:
                arena.events.append(LobIntercepted(other.x, other.y, ball.seat))
                burst(arena, other)
                burst(arena, ball)
    for ball in [ball for ball in flying.values() if ball.lands_at <= now]:
        if ball.hostile:
            _land_lob(arena, ball)
        else:
            _splash(arena, ball)
        burst(arena, ball)


def burst(arena: Arena, ball: Snowball) -> None:
    del arena.state.snowballs[ball.id]
    arena.physics.remove(ball)
    height = ball.height(arena.state.now)
    arena.events.append(SnowballBurst(ball.weapon, ball.x, ball.y, height, ball.splash))


def _along_flight(touch: Touch) -> tuple[int, float]:
    ball, other = touch
    return ball.id, other.x * ball.vx + other.y * ball.vy


def _hit_enemy(arena: Arena, ball: Snowball, enemy: Enemy) -> None:
    if ball.chill_seconds:
        enemy.chilled_until = max(enemy.chilled_until, arena.state.now + ball.chill_seconds)
    angle = math.atan2(ball.vy, ball.vx)
    pierces = arena.content.weapons[ball.weapon].pierces_armour
    combat.hurt_enemy(
        arena, enemy, ball.damage, ball.weapon, ball.seat, angle, ball.knockback, pierces
    )
    _splash(arena, ball, spared=enemy)
    ball.pierce -= 1
    if ball.pierce < 0:
        burst(arena, ball)


def _splash(arena: Arena, ball: Snowball, spared: Enemy | None = None) -> None:
    if ball.splash:
        weapon, centre = arena.content.weapons[ball.weapon], spared or ball
        damage, knockback = ball.damage * weapon.splash_share, ball.knockback * weapon.splash_share
        area = centre.x, centre.y, ball.splash
        combat.blast(arena, *area, damage, "splash", ball.seat, knockback, spared, weapon)


def _land_lob(arena: Arena, ball: Snowball) -> None:
    reach = ball.radius + arena.content.heroes.radius
    for hero in arena.state.heroes.values():
        if hero.distance_to(ball) <= reach:
            angle = math.atan2(ball.vy, ball.vx)
            combat.hurt_hero(arena, hero, ball.damage, angle, ball.knockback)
    if structure := arena.barriers.get(cell_at(ball.x, ball.y)):
        combat.hurt_structure(arena, structure, ball.damage)
