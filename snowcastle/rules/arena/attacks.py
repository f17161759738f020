"""A creep's attack: an announced wind-up, then a blow, a lob or a hatful of offspring."""

import math

from snowcastle.rules.arena import combat, conditions, weapons
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.content import Lob, Spill
from snowcastle.rules.arena.messages import EnemySpilled, EnemyStruck, EnemyWoundUp, Lobbed
from snowcastle.rules.arena.state import Creep, Hero, Snowball, Structure
from snowcastle.rules.arena.terrain import Point

_LUNGE = 6.0
"""A hero must get this much further than a creep's reach to dodge its blow."""
_SHORTEST_LOB = 0.2


def gap_to_hero(arena: Arena, creep: Creep, hero: Hero) -> float:
    edges = arena.content.creeps[creep.kind].radius + arena.content.heroes.radius
    return creep.distance_to(hero) - edges


def wind_up(arena: Arena, creep: Creep, target: Hero | Structure) -> None:
    kind = arena.content.creeps[creep.kind]
    if isinstance(target, Hero):
        creep.target_seat, creep.target_structure = target.seat, None
        creep.blow_at = target.x, target.y
    else:
        creep.target_seat, creep.target_structure = None, target.id
        creep.blow_at = target.box.grown(-4).nearest(creep.x, creep.y)
    creep.facing = creep.angle_to(*creep.blow_at)
    conditions.occupy(arena, creep, "wind_up", kind.wind_up)
    attack = "lob" if kind.lob else "blow"
    arena.events.append(EnemyWoundUp(creep.id, creep.kind, attack, kind.wind_up))


def release(arena: Arena, creep: Creep) -> None:
    """Ends a wind-up with what it announced."""
    kind = arena.content.creeps[creep.kind]
    if creep.doing == "spill" and kind.spill:
        _spill(arena, creep, kind.spill)
    elif creep.blow_at and kind.lob:
        _lob(arena, creep, kind.lob, creep.blow_at)
    elif creep.blow_at:
        _strike(arena, creep, creep.blow_at)
    conditions.occupy(arena, creep, "strike", kind.recovery)


def _strike(arena: Arena, creep: Creep, spot: Point) -> None:
    kind, state = arena.content.creeps[creep.kind], arena.state
    arena.events.append(EnemyStruck(creep.id, creep.kind, *spot))
    for hero in state.heroes.values():
        if kind.slam_radius:
            caught = math.dist(spot, (hero.x, hero.y)) <= kind.slam_radius
        else:
            in_reach = gap_to_hero(arena, creep, hero) <= kind.reach + _LUNGE
            caught = hero.seat == creep.target_seat and in_reach
        if caught:
            away = creep.angle_to(hero.x, hero.y)
            combat.hurt_hero(arena, hero, creep.damage, away, kind.knockback)
    if creep.target_structure is not None:
        structure = state.structures.get(creep.target_structure)
        if structure and structure.gap_to(creep) <= kind.radius + kind.reach + _LUNGE:
            combat.hurt_structure(arena, structure, creep.damage)


def _lob(arena: Arena, creep: Creep, lob: Lob, spot: Point) -> None:
    now = arena.state.now
    seconds = max(_SHORTEST_LOB, math.dist(spot, (creep.x, creep.y)) / lob.speed)
    ball = Snowball(
        id=arena.new_id(),
        weapon=creep.kind,
        hostile=True,
        x=creep.x,
        y=creep.y,
        vx=(spot[0] - creep.x) / seconds,
        vy=(spot[1] - creep.y) / seconds,
        damage=creep.damage,
        radius=lob.ball_radius,
        thrown_at=now,
        lands_at=now + seconds,
        start_height=lob.height,
        arc=lob.arc,
        knockback=arena.content.creeps[creep.kind].knockback,
    )
    weapons.launch(arena, ball)
    arena.events.append(Lobbed(creep.id, creep.x, creep.y))


def _spill(arena: Arena, creep: Creep, spill: Spill) -> None:
    # Well inside the parent, whose own body then pushes them out, so none lands in a wall.
    for index in range(spill.count):
        angle = creep.facing + math.tau * index / spill.count
        x, y = creep.x + math.cos(angle) * 4, creep.y + math.sin(angle) * 4
        arena.events.append(EnemySpilled(creep.id, spill.enemy, x, y))
