"""Damage to creeps, heroes and structures."""

import math

from snowcastle.rules.arena import conditions
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import (
    EnemyHit,
    EnemyKilled,
    HeroDowned,
    HeroHurt,
    StructureDestroyed,
    StructureHit,
)
from snowcastle.rules.arena.state import Creep, Hero, Structure


def can_hurt(arena: Arena, creep: Creep) -> bool:
    return creep.health > 0 and creep.doing != "hide" and not arena.is_sheltered(creep)


def hurt_creep(
    arena: Arena,
    creep: Creep,
    damage: float,
    cause: str,
    seat: int | None = None,
    angle: float | None = None,
    knockback: float = 0.0,
) -> None:
    """`angle` is the way that the blow travels. One without an angle passes any shield."""
    if not can_hurt(arena, creep):
        return
    kind = arena.content.creeps[creep.kind]
    shielded = False
    if kind.shield and angle is not None:
        shielded = -math.cos(angle - creep.facing) >= math.cos(kind.shield.half_angle)
        damage *= kind.shield.damage_share if shielded else 1
    damage *= creep.exposure
    creep.health = max(0.0, creep.health - damage)
    creep.hit_at = arena.state.now
    frost = creep.frost(arena.state.now)
    arena.events.append(EnemyHit(creep.id, creep.x, creep.y, damage, cause, shielded, seat, frost))
    if creep.health == 0:
        arena.remove_creep(creep)
        arena.events.append(EnemyKilled(creep.id, creep.kind, creep.x, creep.y, seat))
        return
    if angle is not None and knockback:
        arena.physics.shove(creep, angle, knockback / kind.mass)
    hero = None if seat is None else arena.state.heroes.get(seat)
    if hero and creep.doing == "wrap" and kind.sabotage and kind.sabotage.flee_seconds:
        creep.shunned = creep.target_structure
        creep.trick_at = arena.state.now + kind.sabotage.shun_seconds
        conditions.flee(arena, creep, hero, kind.sabotage.flee_seconds)


def blast(
    arena: Arena,
    x: float,
    y: float,
    radius: float,
    damage: float,
    cause: str,
    seat: int | None = None,
    knockback: float = 0.0,
    spared: Creep | None = None,
) -> None:
    """Hurts every creep around a point, and throws it outwards."""
    for creep in arena.creeps_within(x, y, radius):
        if creep is not spared:
            outwards = math.atan2(creep.y - y, creep.x - x)
            hurt_creep(arena, creep, damage, cause, seat, outwards, knockback)


def hurt_hero(
    arena: Arena, hero: Hero, damage: float, angle: float = 0.0, knockback: float = 0.0
) -> None:
    """A blow, which a sliding hero ducks."""
    now = arena.state.now
    spared = hero.doing == "slide" or now < hero.hit_at + arena.content.heroes.mercy_seconds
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
