"""An enemy's attack: an announced wind-up, then a blow, a lob or a hatful of offspring."""

import math

from snowcastle.rules.arena import combat, status_effects, weapons
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.content import Lob, Spill
from snowcastle.rules.arena.messages import EnemySpilled, EnemyStruck, EnemyWoundUp, Lobbed
from snowcastle.rules.arena.state import Enemy, Hero, Snowball, Structure
from snowcastle.rules.arena.terrain import Point

_LUNGE = 6.0
"""A hero must get this much further than an enemy's reach to dodge its blow."""
_SHORTEST_LOB = 0.2


def gap_to_hero(arena: Arena, enemy: Enemy, hero: Hero) -> float:
    edges = arena.content.enemies[enemy.kind].radius + arena.content.heroes.radius
    return enemy.distance_to(hero) - edges


def wind_up(arena: Arena, enemy: Enemy, target: Hero | Structure) -> None:
    kind = arena.content.enemies[enemy.kind]
    if isinstance(target, Hero):
        enemy.target_seat, enemy.target_structure = target.seat, None
        enemy.blow_at = target.x, target.y
    else:
        enemy.target_seat, enemy.target_structure = None, target.id
        enemy.blow_at = target.box.grown(-4).nearest(enemy.x, enemy.y)
    enemy.facing = enemy.angle_to(*enemy.blow_at)
    status_effects.occupy(arena, enemy, "wind_up", kind.wind_up)
    attack = "lob" if kind.lob else "blow"
    arena.events.append(EnemyWoundUp(enemy.id, enemy.kind, attack, kind.wind_up))


def release(arena: Arena, enemy: Enemy) -> None:
    """Ends a wind-up with what it announced."""
    kind = arena.content.enemies[enemy.kind]
    if enemy.activity == "spill" and kind.spill:
        _spill(arena, enemy, kind.spill)
    elif enemy.blow_at and kind.lob:
        _lob(arena, enemy, kind.lob, enemy.blow_at)
    elif enemy.blow_at:
        _strike(arena, enemy, enemy.blow_at)
    status_effects.occupy(arena, enemy, "strike", kind.recovery)


def _strike(arena: Arena, enemy: Enemy, spot: Point) -> None:
    kind, state = arena.content.enemies[enemy.kind], arena.state
    arena.events.append(EnemyStruck(enemy.id, enemy.kind, *spot))
    for hero in state.heroes.values():
        if kind.slam_radius:
            caught = math.dist(spot, (hero.x, hero.y)) <= kind.slam_radius
        else:
            in_reach = gap_to_hero(arena, enemy, hero) <= kind.reach + _LUNGE
            caught = hero.seat == enemy.target_seat and in_reach
        if caught:
            away = enemy.angle_to(hero.x, hero.y)
            combat.hurt_hero(arena, hero, enemy.damage, away, kind.knockback)
    if enemy.target_structure is not None:
        structure = state.structures.get(enemy.target_structure)
        if structure and structure.gap_to(enemy) <= kind.radius + kind.reach + _LUNGE:
            combat.hurt_structure(arena, structure, enemy.damage)


def _lob(arena: Arena, enemy: Enemy, lob: Lob, spot: Point) -> None:
    now = arena.state.now
    seconds = max(_SHORTEST_LOB, math.dist(spot, (enemy.x, enemy.y)) / lob.speed)
    ball = Snowball(
        id=arena.new_id(),
        weapon=enemy.kind,
        hostile=True,
        x=enemy.x,
        y=enemy.y,
        vx=(spot[0] - enemy.x) / seconds,
        vy=(spot[1] - enemy.y) / seconds,
        damage=enemy.damage,
        radius=lob.ball_radius,
        thrown_at=now,
        lands_at=now + seconds,
        start_height=lob.height,
        arc=lob.arc,
        knockback=arena.content.enemies[enemy.kind].knockback,
    )
    weapons.launch(arena, ball)
    arena.events.append(Lobbed(enemy.id, enemy.x, enemy.y))


def _spill(arena: Arena, enemy: Enemy, spill: Spill) -> None:
    # Well inside the parent, whose own body then pushes them out, so none lands in a wall.
    for index in range(spill.count):
        angle = enemy.facing + math.tau * index / spill.count
        x, y = enemy.x + math.cos(angle) * 4, enemy.y + math.sin(angle) * 4
        arena.events.append(EnemySpilled(enemy.id, spill.enemy, x, y))
