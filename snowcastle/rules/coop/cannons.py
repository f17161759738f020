"""Snow cannons: fired by a rider, loaded by the partner, or left to fire by themselves."""

import math

from snowcastle.rules.arena import combat, heroes, weapons
from snowcastle.rules.arena.state import Boosts, Hero, Structure
from snowcastle.rules.coop.messages import Dismounted, Mounted, ShellLoaded
from snowcastle.rules.coop.state import Cannon
from snowcastle.rules.coop.world import CoopWorld

MOUNTED, AUTOMATIC, HEART_SHELL = "cannon", "auto_cannon", "heart_shell"


def rider_of(world: CoopWorld, cannon_id: int) -> int | None:
    for seat, player in world.state.players.items():
        if player.riding == cannon_id:
            return seat
    return None


def reach(world: CoopWorld, cannon: Cannon, weapon: str) -> float:
    return world.content.arena.weapons[weapon].reach * _reach_boost(world, cannon)


def mount(world: CoopWorld, hero: Hero, cannon_id: int) -> None:
    world.state.players[hero.seat].riding = cannon_id
    hero.chore = "ride"
    world.report_event(Mounted(hero.seat, cannon_id))


def dismount(world: CoopWorld, hero: Hero) -> None:
    world.state.players[hero.seat].riding = None
    hero.chore = None
    world.report_event(Dismounted(hero.seat))


def load(world: CoopWorld, loader: Hero, cannon_id: int) -> None:
    rules, cannon = world.rules.cannons, world.state.cannons[cannon_id]
    loader.snow -= rules.load_snow
    shells = 1 + round(world.modifier(loader.seat, "extra_shells"))
    cannon.shells = min(rules.most_shells, cannon.shells + shells)
    world.report_event(ShellLoaded(loader.seat, cannon_id))


def ride(world: CoopWorld, hero: Hero, cannon_id: int) -> None:
    """One tick in the gunner's seat."""
    base, held = world.state.arena.structures.get(cannon_id), hero.input
    unseated = base is None or base.wrapped or base.gap_to(hero) > world.rules.work.reach * 2
    if base is None or unseated or not hero.standing:
        dismount(world, hero)
        return
    cannon = world.state.cannons[cannon_id]
    if held.aim_x or held.aim_y:
        cannon.aim = math.atan2(held.aim_y, held.aim_x)
    elif (held.move_x or held.move_y) and not held.throw:
        cannon.aim = math.atan2(held.move_y, held.move_x)
    hero.facing = cannon.aim
    asked = held.throw or "throw" in hero.presses
    if world.now < cannon.ready_at or not (asked or hero.auto_throw):
        return
    weapon = HEART_SHELL if cannon.shells else MOUNTED
    angle = heroes.aim(world.arena, hero, (base.x, base.y), weapon, reach(world, cannon, weapon))
    if angle is None and not asked:
        return
    if cannon.shells:
        cannon.shells -= 1
        world.state.stats.heart_shells += 1
    _fire(world, base, cannon, weapon, cannon.aim if angle is None else angle, hero.seat)


def fire_automatic(world: CoopWorld) -> None:
    now, structures = world.now, world.state.arena.structures
    for cannon_id, cannon in world.state.cannons.items():
        base = structures[cannon_id]
        idle = cannon.automatic and now >= cannon.ready_at and not base.wrapped
        if idle and rider_of(world, cannon_id) is None:
            origin = base.x, base.y
            if target := weapons.pick_target(world.arena, origin, reach(world, cannon, AUTOMATIC)):
                speed = world.content.arena.weapons[AUTOMATIC].speed
                _fire(world, base, cannon, AUTOMATIC, weapons.lead(origin, target, speed))


def topple_from(world: CoopWorld, turret_id: int) -> None:
    """A cannon falls with the turret that it stood on."""
    for cannon_id, cannon in world.state.cannons.items():
        base = world.state.arena.structures.get(cannon_id)
        if base and cannon.perch == turret_id:
            combat.hurt_structure(world.arena, base, base.health)


def _reach_boost(world: CoopWorld, cannon: Cannon) -> float:
    return 1.0 if cannon.perch is None else world.rules.cannons.perch_reach


def _fire(
    world: CoopWorld,
    base: Structure,
    cannon: Cannon,
    weapon: str,
    angle: float,
    seat: int | None = None,
) -> None:
    haste = 1 if seat is None else 1 + world.modifier(seat, "cannon_haste")
    cannon.aim, cannon.fired_at = angle, world.now
    cannon.ready_at = world.now + world.content.arena.weapons[weapon].cooldown / haste
    boosts = Boosts(reach=_reach_boost(world, cannon))
    weapons.fire(world.arena, weapon, (base.x, base.y), angle, seat, boosts)
