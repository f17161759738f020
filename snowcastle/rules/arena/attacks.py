"""An enemy's attack: an announced wind-up, then a blow or what an ability makes of it."""

import math

from snowcastle.rules.arena import combat, status_effects, weapons
from snowcastle.rules.arena.ability import Ability, Danger, abilities_of, ability_in_use, report
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import EnemySpilled, EnemyStruck, EnemyWoundUp
from snowcastle.rules.arena.state import Enemy, Hero, Mover, Snowball, Structure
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
    attack = "lob" if "ranged" in kind.traits else "blow"
    arena.events.append(EnemyWoundUp(enemy.id, enemy.kind, attack, kind.wind_up))


def release(arena: Arena, enemy: Enemy) -> None:
    """Ends a wind-up with what it announced."""
    kind = arena.content.enemies[enemy.kind]
    spot = enemy.blow_at
    if spot and not any(each.strike(arena, enemy, spot) for each in abilities_of(arena, enemy)):
        _strike(arena, enemy, spot)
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
        elif structure:
            status_effects.stand_firm(arena, enemy)


def slam(
    arena: Arena, enemy: Enemy, spot: Point, radius: float, share: float = 1.0, walls: bool = True
) -> None:
    """Hurts every hero around a spot, and with `walls` every structure."""
    kind, centre = arena.content.enemies[enemy.kind], Mover(x=spot[0], y=spot[1])
    for hero in arena.state.heroes.values():
        if hero.distance_to(centre) <= radius:
            away = centre.angle_to(hero.x, hero.y)
            combat.hurt_hero(arena, hero, enemy.damage * share, away, kind.knockback)
    for structure in list(arena.state.structures.values()) if walls else ():
        if structure.gap_to(centre) <= radius:
            combat.hurt_structure(arena, structure, enemy.damage * share)


def leap(arena: Arena, enemy: Enemy, spot: Point, seconds: float, by: Ability) -> None:
    """The ability must call `Arena.put_on_ground` when it stops."""
    arena.set_altitude(enemy, "air")
    speed = math.dist(spot, (enemy.x, enemy.y)) / seconds
    status_effects.rush(arena, enemy, enemy.angle_to(*spot), speed, seconds, by)
    report(arena, enemy, "leap")


def danger_from(arena: Arena, enemy: Enemy) -> Danger | None:
    """Where the attack that it has announced will hit, unless that is one target only."""
    if enemy.using and (ability := ability_in_use(arena, enemy)):
        return ability.danger(arena, enemy)
    radius = arena.content.enemies[enemy.kind].slam_radius
    if enemy.activity == "wind_up" and enemy.blow_at and radius:
        return Danger(enemy.blow_at, radius)
    return None


def lob(
    arena: Arena,
    enemy: Enemy,
    spot: Point,
    speed: float,
    radius: float,
    height: float,
    arc: float,
    share: float = 1.0,
) -> None:
    now = arena.state.now
    seconds = max(_SHORTEST_LOB, math.dist(spot, (enemy.x, enemy.y)) / speed)
    ball = Snowball(
        id=arena.new_id(),
        weapon=enemy.kind,
        hostile=True,
        x=enemy.x,
        y=enemy.y,
        vx=(spot[0] - enemy.x) / seconds,
        vy=(spot[1] - enemy.y) / seconds,
        damage=enemy.damage * share,
        radius=radius,
        thrown_at=now,
        lands_at=now + seconds,
        start_height=height,
        arc=arc,
        knockback=arena.content.enemies[enemy.kind].knockback,
    )
    weapons.launch(arena, ball)


def spill(arena: Arena, enemy: Enemy, child: str, count: int) -> None:
    """Asks the mode for offspring."""
    # Well inside the parent, whose own body then pushes them out, so none lands in a wall.
    for index in range(count):
        angle = enemy.facing + math.tau * index / count
        x, y = enemy.x + math.cos(angle) * 4, enemy.y + math.sin(angle) * 4
        arena.events.append(EnemySpilled(enemy.id, child, x, y))
