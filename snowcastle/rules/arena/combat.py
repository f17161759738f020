"""Damage to enemies, heroes and structures."""

import math

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import (
    EnemyHit,
    EnemyKilled,
    HeroDowned,
    HeroHurt,
    StructureDestroyed,
    StructureHit,
)
from snowcastle.rules.arena.state import Enemy, Hero, Structure


def can_hurt(arena: Arena, enemy: Enemy) -> bool:
    return enemy.health > 0 and enemy.activity != "hide" and not arena.is_sheltered(enemy)


def hurt_enemy(
    arena: Arena,
    enemy: Enemy,
    damage: float,
    cause: str,
    seat: int | None = None,
    angle: float | None = None,
    knockback: float = 0.0,
) -> None:
    """`angle` is the way that the blow travels. One without an angle passes any shield."""
    if not can_hurt(arena, enemy):
        return
    kind = arena.content.enemies[enemy.kind]
    shielded = False
    if kind.shield and angle is not None:
        shielded = -math.cos(angle - enemy.facing) >= math.cos(kind.shield.half_angle)
        damage *= kind.shield.damage_share if shielded else 1
    damage *= enemy.exposure
    enemy.health = max(0.0, enemy.health - damage)
    enemy.hit_at = arena.state.now
    frost = enemy.frost(arena.state.now)
    arena.events.append(EnemyHit(enemy.id, enemy.x, enemy.y, damage, cause, shielded, seat, frost))
    if enemy.health == 0:
        arena.remove_enemy(enemy)
        arena.events.append(EnemyKilled(enemy.id, enemy.kind, enemy.x, enemy.y, seat))
        return
    if angle is not None and knockback:
        arena.physics.shove(enemy, angle, knockback / kind.mass)
    hero = None if seat is None else arena.state.heroes.get(seat)
    if hero and enemy.activity == "wrap" and kind.sabotage and kind.sabotage.flee_seconds:
        enemy.shunned = enemy.target_structure
        enemy.trick_at = arena.state.now + kind.sabotage.shun_seconds
        status_effects.flee(arena, enemy, hero, kind.sabotage.flee_seconds)


def blast(
    arena: Arena,
    x: float,
    y: float,
    radius: float,
    damage: float,
    cause: str,
    seat: int | None = None,
    knockback: float = 0.0,
    spared: Enemy | None = None,
) -> None:
    """Hurts every enemy around a point, and throws it outwards."""
    for enemy in arena.enemies_within(x, y, radius):
        if enemy is not spared:
            outwards = math.atan2(enemy.y - y, enemy.x - x)
            hurt_enemy(arena, enemy, damage, cause, seat, outwards, knockback)


def hurt_hero(
    arena: Arena, hero: Hero, damage: float, angle: float = 0.0, knockback: float = 0.0
) -> None:
    """A blow, which a sliding hero ducks."""
    now = arena.state.now
    spared = hero.activity == "slide" or now < hero.hit_at + arena.content.heroes.mercy_seconds
    if spared or not hero.standing:
        return
    hero.health = max(0.0, hero.health - damage)
    hero.hit_at = now
    arena.events.append(HeroHurt(hero.seat, damage))
    if hero.chore != "ride":
        arena.physics.shove(hero, angle, knockback)
    if hero.health == 0:
        down_hero(arena, hero)


def down_hero(arena: Arena, hero: Hero) -> None:
    """Whatever the hero is doing. They stand again as soon as the mode gives them health."""
    hero.health = 0.0
    hero.chore = None
    arena.events.append(HeroDowned(hero.seat))


def heal_hero(hero: Hero, amount: float) -> None:
    hero.health = min(hero.max_health, hero.health + amount)


def hurt_structure(arena: Arena, structure: Structure, damage: float) -> None:
    if structure.health == 0:
        return
    structure.health = max(0.0, structure.health - damage)
    structure.hit_at = arena.state.now
    which = structure.id, structure.kind, structure.x, structure.y
    arena.events.append(StructureHit(*which, damage))
    if structure.health == 0:
        if structure.id != arena.state.goal:
            arena.remove_structure(structure)
        arena.events.append(StructureDestroyed(*which))
