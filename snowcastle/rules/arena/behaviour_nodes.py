"""The conditions and actions that every enemy's behaviour tree, or several abilities, share."""

import math

from snowcastle.rules.arena import attacks, status_effects
from snowcastle.rules.arena.ability import Blackboard
from snowcastle.rules.arena.arena import Gait
from snowcastle.rules.arena.physics import FEET_RADIUS
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import CELL, Point, cell_at, centre_of
from snowcastle.rules.engine.behaviour import FAILURE, RUNNING, Status

THINK_SECONDS = 0.25
_ARRIVED = 20.0
_PATIENCE = 4
"""Decisions spent walking on the spot before it tries something else."""


def follow_orders(blackboard: Blackboard) -> Status:
    """The mode's waypoint, and then its quarry."""
    enemy, state = blackboard.enemy, blackboard.arena.state
    if enemy.waypoint and math.dist(enemy.waypoint, (enemy.x, enemy.y)) > _ARRIVED:
        return travel(blackboard, enemy.waypoint)
    enemy.waypoint = None
    if state.quarry is None or not state.heroes[state.quarry].standing:
        return FAILURE
    blackboard.hero = state.heroes[state.quarry]
    return attack_hero(blackboard)


def sees_hero(blackboard: Blackboard) -> bool:
    nearest = blackboard.kind.notice
    for hero in blackboard.arena.state.heroes.values():
        if hero.standing and (distance := hero.distance_to(blackboard.enemy)) < nearest:
            blackboard.hero, nearest = hero, distance
    return blackboard.hero is not None


def attack_hero(blackboard: Blackboard) -> Status:
    hero = blackboard.hero
    assert hero
    if attacks.gap_to_hero(blackboard.arena, blackboard.enemy, hero) > blackboard.kind.reach:
        return travel(blackboard, (hero.x, hero.y))
    attacks.wind_up(blackboard.arena, blackboard.enemy, hero)
    return RUNNING


def besiege(blackboard: Blackboard) -> Status:
    """Attacks bait that it can walk straight to, or else the goal."""
    arena = blackboard.arena
    target = (_nearest_bait(blackboard) if arena.baits else None) or arena.goal
    if target is None:
        return wait(blackboard)
    if gap_to(blackboard, target) > blackboard.kind.reach:
        return travel(blackboard, target)
    attacks.wind_up(arena, blackboard.enemy, target)
    return RUNNING


def _nearest_bait(blackboard: Blackboard) -> Structure | None:
    arena, enemy = blackboard.arena, blackboard.enemy
    near = [each for each in arena.baits.values() if each.gap_to(enemy) <= each.bait]
    for bait in sorted(near, key=enemy.distance_to):
        if enemy.altitude == "air" or arena.next_cell(enemy, bait, "creep") is None:
            return bait
    return None


def wait(blackboard: Blackboard) -> Status:
    status_effects.occupy(blackboard.arena, blackboard.enemy, "idle", THINK_SECONDS)
    return RUNNING


def gap_to(blackboard: Blackboard, structure: Structure) -> float:
    return structure.gap_to(blackboard.enemy) - min(blackboard.kind.radius, FEET_RADIUS)


def travel(blackboard: Blackboard, target: Point | Structure) -> Status:
    """Walks on, or attacks the structure that the best route leads through."""
    arena, enemy, kind = blackboard.arena, blackboard.enemy, blackboard.kind
    if enemy.altitude == "air":
        spot = target.box.nearest(enemy.x, enemy.y) if isinstance(target, Structure) else target
        return stride(blackboard, enemy.angle_to(*spot))
    burgles = "picks_locks" in kind.traits
    gait: Gait = "smasher" if "smashes" in kind.traits else "burglar" if burgles else "creep"
    cell = arena.next_cell(enemy, target, gait)
    angle = enemy.angle_to(*centre_of(cell)) if cell else arena.heading(enemy, target, gait)
    on_the_spot = enemy.activity == "walk" and math.hypot(enemy.vx, enemy.vy) < enemy.speed / 4
    enemy.stuck = enemy.stuck + 1 if on_the_spot else 0
    if enemy.stuck >= _PATIENCE:
        cell = cell_at(enemy.x + math.cos(angle) * CELL, enemy.y + math.sin(angle) * CELL)
    barrier = arena.barriers.get(cell) if cell else None
    if burgles and barrier and barrier.blocks != "all":
        barrier = None
    if barrier and barrier.id != arena.state.goal and gap_to(blackboard, barrier) <= kind.reach:
        attacks.wind_up(arena, enemy, barrier)
    elif enemy.stuck >= _PATIENCE:
        enemy.stuck = 0
        sidestep = arena.state.dice.pick((-1, 1)) * arena.state.dice.between(1.2, 2.0)
        status_effects.walk(arena, enemy, angle + sidestep, THINK_SECONDS * 3)
    else:
        stride(blackboard, angle)
    return RUNNING


def stride(blackboard: Blackboard, angle: float) -> Status:
    arena, enemy = blackboard.arena, blackboard.enemy
    angle += blackboard.kind.weave * math.sin(arena.state.now * 5 + enemy.id)
    status_effects.walk(arena, enemy, angle, arena.content.movement.stride_seconds)
    return RUNNING
