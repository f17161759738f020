"""Damage to enemies, heroes and structures."""

import math

from snowcastle.rules.arena import status_effects
from snowcastle.rules.arena.ability import Hit, abilities_of
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.messages import (
    EnemyHit,
    EnemyKilled,
    HeroDowned,
    HeroHurt,
    PhaseBegan,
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
    pierces_armour: bool = False,
) -> None:
    """`angle` is the way that the blow travels. One without an angle passes any shield."""
    if not can_hurt(arena, enemy):
        return
    kind = arena.content.enemies[enemy.kind]
    if cause in kind.weak_to:
        damage, pierces_armour = damage * kind.weak_to[cause], True
    abilities, hit = abilities_of(arena, enemy), Hit(damage, seat, angle, pierces_armour)
    share = math.prod([each.damage_share(arena, enemy, hit) for each in abilities])
    damage, shielded = damage * share * enemy.exposure, share < 1
    enemy.health = max(0.0, enemy.health - damage)
    enemy.hit_at = arena.state.now
    frost = enemy.frost(arena.state.now)
    arena.events.append(EnemyHit(enemy.id, enemy.x, enemy.y, damage, cause, shielded, seat, frost))
    if enemy.health == 0:
        for ability in abilities:
            ability.on_death(arena, enemy)
        arena.remove_enemy(enemy)
        arena.events.append(EnemyKilled(enemy.id, enemy.kind, enemy.x, enemy.y, seat))
        return
    if angle is not None and knockback:
        status_effects.push(arena, enemy, angle, knockback)
    for ability in abilities:
        ability.on_hit(arena, enemy, hit)
    if kind.phases:
        _advance_phase(arena, enemy)


def _advance_phase(arena: Arena, enemy: Enemy) -> None:
    kind, left = arena.content.enemies[enemy.kind], enemy.health / enemy.max_health
    so_far = 1.0 if enemy.phase is None else kind.phases[enemy.phase].below
    if reached := [name for name, phase in kind.phases.items() if left <= phase.below < so_far]:
        status_effects.recover(arena, enemy)
        enemy.phase = reached[-1]
        enemy.speed = kind.speed * kind.phases[enemy.phase].speed_factor
        arena.events.append(PhaseBegan(enemy.id, enemy.kind, enemy.phase))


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
    weapon: Weapon | None = None,
) -> None:
    """Hurts every enemy on the ground around a point, and throws it outwards."""
    pierces = weapon is not None and weapon.pierces_armour
    for enemy in arena.enemies_within(x, y, radius, flyers=bool(weapon and weapon.hits_flyers)):
        if enemy.altitude == "underground" and weapon and weapon.hits_burrowers:
            status_effects.stun(arena, enemy, "dazed", arena.content.movement.flinch_seconds)
        if enemy is not spared:
            outwards = math.atan2(enemy.y - y, enemy.x - x)
            hurt_enemy(arena, enemy, damage, cause, seat, outwards, knockback, pierces)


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
    if structure.id == arena.state.goal:
        damage *= arena.goal_damage_share
    structure.health = max(0.0, structure.health - damage)
    structure.hit_at = arena.state.now
    which = structure.id, structure.kind, structure.x, structure.y
    arena.events.append(StructureHit(*which, damage))
    if structure.health == 0:
        if structure.id != arena.state.goal:
            arena.remove_structure(structure)
        arena.events.append(StructureDestroyed(*which))
