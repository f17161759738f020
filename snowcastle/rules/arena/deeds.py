"""The leaves of the creeps' behaviour trees: what a creep can notice, and what it can do."""

import math
from dataclasses import dataclass

from snowcastle.rules.arena import attacks, conditions
from snowcastle.rules.arena.arena import Arena, Gait
from snowcastle.rules.arena.content import CreepKind
from snowcastle.rules.arena.messages import (
    EnemyDived,
    EnemyWoundUp,
    StructureWrapped,
    WrappingBegan,
)
from snowcastle.rules.arena.physics import FEET_RADIUS
from snowcastle.rules.arena.state import Creep, Hero, Structure
from snowcastle.rules.arena.terrain import CELL, Point, cell_at, centre_of
from snowcastle.rules.engine.behaviour import FAILURE, RUNNING, SUCCESS, Status

THINK_SECONDS = 0.25
_ARRIVED = 20.0
_WRAP_REACH = 12.0
_PATIENCE = 4
"""Decisions spent walking on the spot before it tries something else."""


@dataclass(slots=True)
class Mind:
    """One decision of one creep. Conditions leave what they found here for the actions."""

    arena: Arena
    creep: Creep
    kind: CreepKind
    hero: Hero | None = None
    structure: Structure | None = None


def follow_waypoint(mind: Mind) -> Status:
    creep = mind.creep
    if creep.waypoint and math.dist(creep.waypoint, (creep.x, creep.y)) > _ARRIVED:
        return _travel(mind, creep.waypoint)
    creep.waypoint = None
    return FAILURE


def sees_hero(mind: Mind) -> bool:
    nearest = mind.kind.notice
    for hero in mind.arena.state.heroes.values():
        if hero.standing and (distance := hero.distance_to(mind.creep)) < nearest:
            mind.hero, nearest = hero, distance
    return mind.hero is not None


def sees_quarry(mind: Mind) -> bool:
    state = mind.arena.state
    if state.quarry is not None and state.heroes[state.quarry].standing:
        mind.hero = state.heroes[state.quarry]
    return mind.hero is not None


def attack_hero(mind: Mind) -> Status:
    hero = mind.hero
    assert hero
    if attacks.gap_to_hero(mind.arena, mind.creep, hero) > mind.kind.reach:
        return _travel(mind, (hero.x, hero.y))
    attacks.wind_up(mind.arena, mind.creep, hero)
    return RUNNING


def attack_goal(mind: Mind) -> Status:
    state = mind.arena.state
    if state.goal is None:
        return FAILURE
    goal = state.structures[state.goal]
    if _gap(mind, goal) > mind.kind.reach:
        return _travel(mind, goal)
    attacks.wind_up(mind.arena, mind.creep, goal)
    return RUNNING


def sees_building_in_the_way(mind: Mind) -> bool:
    creep, goal = mind.creep, mind.arena.state.goal
    for structure in mind.arena.state.structures.values():
        if structure.id != goal and _gap(mind, structure) <= mind.kind.reach:
            turn = creep.angle_to(structure.x, structure.y) - creep.facing
            if math.cos(turn) > 0.5:
                mind.structure = structure
                return True
    return False


def smash(mind: Mind) -> Status:
    assert mind.structure
    attacks.wind_up(mind.arena, mind.creep, mind.structure)
    return RUNNING


def sees_working_defence(mind: Mind) -> bool:
    creep, state = mind.creep, mind.arena.state
    if mind.kind.sabotage is None:
        return False
    shunned = creep.shunned if state.now < creep.trick_at else None
    nearest = mind.kind.sabotage.sight
    for structure in state.structures.values():
        works = structure.defence and not structure.wrapped and structure.id != shunned
        if works and (distance := creep.distance_to(structure)) < nearest:
            mind.structure, nearest = structure, distance
    return mind.structure is not None


def reach_defence(mind: Mind) -> Status:
    assert mind.structure
    return SUCCESS if _gap(mind, mind.structure) <= _WRAP_REACH else _travel(mind, mind.structure)


def wrap(mind: Mind) -> Status:
    arena, creep, defence, sabotage = mind.arena, mind.creep, mind.structure, mind.kind.sabotage
    assert defence
    assert sabotage
    if creep.doing == "wrap" and creep.target_structure == defence.id:
        if defence.wrapping == 0:
            arena.events.append(WrappingBegan(defence.id))
        defence.wrapping = round(defence.wrapping + THINK_SECONDS / sabotage.wrap_seconds, 6)
    defence.tampered_at = arena.state.now
    if defence.wrapping >= 1:
        defence.wrapped, defence.wrapping = True, 1.0
        arena.events.append(StructureWrapped(defence.id, defence.kind, defence.x, defence.y))
    creep.target_seat, creep.target_structure = None, defence.id
    creep.facing = creep.angle_to(defence.x, defence.y)
    conditions.occupy(arena, creep, "wrap", THINK_SECONDS)
    return RUNNING


def shuns_a_working_defence(mind: Mind) -> bool:
    state, shunned = mind.arena.state, mind.creep.shunned
    defence = None if shunned is None else state.structures.get(shunned)
    return defence is not None and not defence.wrapped and state.now < mind.creep.trick_at


def trick_is_ready(mind: Mind) -> bool:
    return mind.creep.doing != "hide" and mind.arena.state.now >= mind.creep.trick_at


def dive(mind: Mind) -> Status:
    if mind.kind.dive is None:
        return FAILURE
    conditions.occupy(mind.arena, mind.creep, "hide", mind.kind.dive.seconds)
    mind.arena.events.append(EnemyDived(mind.creep.id))
    return RUNNING


def tip_hat(mind: Mind) -> Status:
    arena, creep, spill = mind.arena, mind.creep, mind.kind.spill
    if spill is None:
        return FAILURE
    creep.trick_at = arena.state.now + spill.every_seconds
    conditions.occupy(arena, creep, "spill", spill.wind_up)
    arena.events.append(EnemyWoundUp(creep.id, creep.kind, "spill", spill.wind_up))
    return RUNNING


def wait(mind: Mind) -> Status:
    conditions.occupy(mind.arena, mind.creep, "idle", THINK_SECONDS)
    return RUNNING


def _gap(mind: Mind, structure: Structure) -> float:
    return structure.gap_to(mind.creep) - min(mind.kind.radius, FEET_RADIUS)


def _travel(mind: Mind, target: Point | Structure) -> Status:
    """Walks on, or attacks the structure that the best route leads through."""
    arena, creep, kind = mind.arena, mind.creep, mind.kind
    gait: Gait = "smasher" if kind.brain == "smasher" else "creep"
    cell = arena.next_cell(creep, target, gait)
    angle = creep.angle_to(*centre_of(cell)) if cell else arena.heading(creep, target, gait)
    on_the_spot = creep.doing == "walk" and math.hypot(creep.vx, creep.vy) < creep.speed / 4
    creep.stuck = creep.stuck + 1 if on_the_spot else 0
    if creep.stuck >= _PATIENCE:
        cell = cell_at(creep.x + math.cos(angle) * CELL, creep.y + math.sin(angle) * CELL)
    barrier = arena.barriers.get(cell) if cell else None
    if barrier and barrier.id != arena.state.goal and _gap(mind, barrier) <= kind.reach:
        attacks.wind_up(arena, creep, barrier)
    elif creep.stuck >= _PATIENCE:
        creep.stuck = 0
        sidestep = arena.state.dice.pick((-1, 1)) * arena.state.dice.between(1.2, 2.0)
        conditions.walk(arena, creep, angle + sidestep, THINK_SECONDS * 3)
    else:
        angle += kind.weave * math.sin(arena.state.now * 5 + creep.id)
        conditions.walk(arena, creep, angle, arena.content.footing.stride_seconds)
    return RUNNING
