"""The leaves of the enemies' behaviour trees: what an enemy can notice, and what it can do."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.arena import Arena, Gait
from snowcastle.rules.arena.content import EnemyKind
from snowcastle.rules.arena.messages import (
    EnemyDived,
    EnemyWoundUp,
    StructureWrapped,
    WrappingBegan,
)
from snowcastle.rules.arena.physics import FEET_RADIUS
from snowcastle.rules.arena.state import Enemy, Hero, Structure
from snowcastle.rules.arena.terrain import CELL, Point, cell_at, centre_of
from snowcastle.rules.engine.behaviour import FAILURE, RUNNING, SUCCESS, Status

THINK_SECONDS = 0.25
_ARRIVED = 20.0
_WRAP_REACH = 12.0
_PATIENCE = 4
"""Decisions spent walking on the spot before it tries something else."""


@dataclass(slots=True)
class Blackboard:
    """One decision of one enemy. Conditions leave what they found here for the actions."""

    arena: Arena
    enemy: Enemy
    kind: EnemyKind
    hero: Hero | None = None
    structure: Structure | None = None


def follow_waypoint(blackboard: Blackboard) -> Status:
    enemy = blackboard.enemy
    if enemy.waypoint and math.dist(enemy.waypoint, (enemy.x, enemy.y)) > _ARRIVED:
        return _travel(blackboard, enemy.waypoint)
    enemy.waypoint = None
    return FAILURE


def sees_hero(blackboard: Blackboard) -> bool:
    nearest = blackboard.kind.notice
    for hero in blackboard.arena.state.heroes.values():
        if hero.standing and (distance := hero.distance_to(blackboard.enemy)) < nearest:
            blackboard.hero, nearest = hero, distance
    return blackboard.hero is not None


def sees_quarry(blackboard: Blackboard) -> bool:
    state = blackboard.arena.state
    if state.quarry is not None and state.heroes[state.quarry].standing:
        blackboard.hero = state.heroes[state.quarry]
    return blackboard.hero is not None


def attack_hero(blackboard: Blackboard) -> Status:
    hero = blackboard.hero
    assert hero
    if attacks.gap_to_hero(blackboard.arena, blackboard.enemy, hero) > blackboard.kind.reach:
        return _travel(blackboard, (hero.x, hero.y))
    attacks.wind_up(blackboard.arena, blackboard.enemy, hero)
    return RUNNING


def attack_goal(blackboard: Blackboard) -> Status:
    state = blackboard.arena.state
    if state.goal is None:
        return FAILURE
    goal = state.structures[state.goal]
    if _gap(blackboard, goal) > blackboard.kind.reach:
        return _travel(blackboard, goal)
    attacks.wind_up(blackboard.arena, blackboard.enemy, goal)
    return RUNNING


def sees_building_in_the_way(blackboard: Blackboard) -> bool:
    enemy, goal = blackboard.enemy, blackboard.arena.state.goal
    for structure in blackboard.arena.state.structures.values():
        if structure.id != goal and _gap(blackboard, structure) <= blackboard.kind.reach:
            turn = enemy.angle_to(structure.x, structure.y) - enemy.facing
            if math.cos(turn) > 0.5:
                blackboard.structure = structure
                return True
    return False


def smash(blackboard: Blackboard) -> Status:
    assert blackboard.structure
    attacks.wind_up(blackboard.arena, blackboard.enemy, blackboard.structure)
    return RUNNING


def sees_working_defence(blackboard: Blackboard) -> bool:
    enemy, state = blackboard.enemy, blackboard.arena.state
    if blackboard.kind.sabotage is None:
        return False
    shunned = enemy.shunned if state.now < enemy.trick_at else None
    nearest = blackboard.kind.sabotage.sight
    for structure in state.structures.values():
        works = structure.defence and not structure.wrapped and structure.id != shunned
        if works and (distance := enemy.distance_to(structure)) < nearest:
            blackboard.structure, nearest = structure, distance
    return blackboard.structure is not None


def reach_defence(blackboard: Blackboard) -> Status:
    assert blackboard.structure
    return (
        SUCCESS
        if _gap(blackboard, blackboard.structure) <= _WRAP_REACH
        else _travel(blackboard, blackboard.structure)
    )


def wrap(blackboard: Blackboard) -> Status:
    arena, enemy, defence, sabotage = (
        blackboard.arena,
        blackboard.enemy,
        blackboard.structure,
        blackboard.kind.sabotage,
    )
    assert defence
    assert sabotage
    if enemy.activity == "wrap" and enemy.target_structure == defence.id:
        if defence.wrapping == 0:
            arena.events.append(WrappingBegan(defence.id))
        defence.wrapping = round(defence.wrapping + THINK_SECONDS / sabotage.wrap_seconds, 6)
    defence.tampered_at = arena.state.now
    if defence.wrapping >= 1:
        defence.wrapped, defence.wrapping = True, 1.0
        arena.events.append(StructureWrapped(defence.id, defence.kind, defence.x, defence.y))
    enemy.target_seat, enemy.target_structure = None, defence.id
    enemy.facing = enemy.angle_to(defence.x, defence.y)
    status_effects.occupy(arena, enemy, "wrap", THINK_SECONDS)
    return RUNNING


def shuns_a_working_defence(blackboard: Blackboard) -> bool:
    state, shunned = blackboard.arena.state, blackboard.enemy.shunned
    defence = None if shunned is None else state.structures.get(shunned)
    return defence is not None and not defence.wrapped and state.now < blackboard.enemy.trick_at


def trick_is_ready(blackboard: Blackboard) -> bool:
    return (
        blackboard.enemy.activity != "hide"
        and blackboard.arena.state.now >= blackboard.enemy.trick_at
    )


def dive(blackboard: Blackboard) -> Status:
    if blackboard.kind.dive is None:
        return FAILURE
    status_effects.occupy(blackboard.arena, blackboard.enemy, "hide", blackboard.kind.dive.seconds)
    blackboard.arena.events.append(EnemyDived(blackboard.enemy.id))
    return RUNNING


def tip_hat(blackboard: Blackboard) -> Status:
    arena, enemy, spill = blackboard.arena, blackboard.enemy, blackboard.kind.spill
    if spill is None:
        return FAILURE
    enemy.trick_at = arena.state.now + spill.every_seconds
    status_effects.occupy(arena, enemy, "spill", spill.wind_up)
    arena.events.append(EnemyWoundUp(enemy.id, enemy.kind, "spill", spill.wind_up))
    return RUNNING


def wait(blackboard: Blackboard) -> Status:
    status_effects.occupy(blackboard.arena, blackboard.enemy, "idle", THINK_SECONDS)
    return RUNNING


def _gap(blackboard: Blackboard, structure: Structure) -> float:
    return structure.gap_to(blackboard.enemy) - min(blackboard.kind.radius, FEET_RADIUS)


def _travel(blackboard: Blackboard, target: Point | Structure) -> Status:
    """Walks on, or attacks the structure that the best route leads through."""
    arena, enemy, kind = blackboard.arena, blackboard.enemy, blackboard.kind
    gait: Gait = "smasher" if kind.brain == "smasher" else "creep"
    cell = arena.next_cell(enemy, target, gait)
    angle = enemy.angle_to(*centre_of(cell)) if cell else arena.heading(enemy, target, gait)
    on_the_spot = enemy.activity == "walk" and math.hypot(enemy.vx, enemy.vy) < enemy.speed / 4
    enemy.stuck = enemy.stuck + 1 if on_the_spot else 0
    if enemy.stuck >= _PATIENCE:
        cell = cell_at(enemy.x + math.cos(angle) * CELL, enemy.y + math.sin(angle) * CELL)
    barrier = arena.barriers.get(cell) if cell else None
    if barrier and barrier.id != arena.state.goal and _gap(blackboard, barrier) <= kind.reach:
        attacks.wind_up(arena, enemy, barrier)
    elif enemy.stuck >= _PATIENCE:
        enemy.stuck = 0
        sidestep = arena.state.dice.pick((-1, 1)) * arena.state.dice.between(1.2, 2.0)
        status_effects.walk(arena, enemy, angle + sidestep, THINK_SECONDS * 3)
    else:
        angle += kind.weave * math.sin(arena.state.now * 5 + enemy.id)
        status_effects.walk(arena, enemy, angle, arena.content.movement.stride_seconds)
    return RUNNING
