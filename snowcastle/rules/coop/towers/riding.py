"""Climbing on to a tower, firing it, loading it and hopping off."""

import math
from collections.abc import Iterator
from functools import partial

from snowcastle.rules.arena.state import Hero, Structure
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop import economy, love
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.messages import Dismounted, Mounted, ShellLoaded
from snowcastle.rules.coop.towers import firing
from snowcastle.rules.coop.use.effort import add_effort
from snowcastle.rules.coop.use.option import UseOption, structure_option
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.engine.game import TICK

_FIRM_TILT = 0.5


def use_options(world: CoopWorld, hero: Hero, near: list[Structure]) -> Iterator[UseOption]:
    player, rules = world.state.players[hero.seat], world.rules.towers
    for base in near:
        if (tower := world.state.towers.get(base.id)) is None or base.wrapped:
            continue
        ridden = firing.rider_of(world, base.id) is not None
        topping_up = player.task == "load" and tower.ammo < rules.full_ammo
        low = tower.automatic and (tower.ammo < rules.low_ammo or topping_up)
        wants = tower.shells < rules.most_shells if ridden else low
        if wants and economy.snow_at_hand(world, hero.seat) >= rules.load_snow:
            act = partial(_load, world, hero, base)
            yield structure_option("load", hero, base, act, player.effort, held=True, urgency=1)
        elif not ridden:
            yield structure_option("mount", hero, base, partial(mount, world, hero, base))


def sit(world: CoopWorld, hero: Hero, base: Structure) -> None:
    """The rider's body is on the tower, where it is in nobody's way."""
    world.arena.physics.set_solid(hero, False)
    world.arena.physics.place(hero, base.x, base.y)


def dismount(world: CoopWorld, hero: Hero, way: float | None = None) -> None:
    """Without a way, back to the side that the hero came from."""
    player = world.state.players[hero.seat]
    way = player.heading + math.pi if way is None else way
    spot = pieces.free_spot(world, (hero.x + math.cos(way) * CELL, hero.y + math.sin(way) * CELL))
    player.riding, player.leaning, player.heading = None, 0.0, way
    hero.chore, hero.facing = None, way
    world.arena.physics.place(hero, *spot)
    world.arena.physics.set_solid(hero, True)
    world.report_event(Dismounted(hero.seat))


def ride(world: CoopWorld, hero: Hero, tower_id: int) -> None:
    """One tick in the gunner's seat. Walking, without Throw held, hops off."""
    base, held = world.state.arena.structures.get(tower_id), hero.input
    if base is None or base.wrapped or not hero.standing:
        dismount(world, hero)
        return
    if (hero.x, hero.y) != (base.x, base.y):  # it has been moved
        sit(world, hero, base)
    player, tower = world.state.players[hero.seat], world.state.towers[tower_id]
    walking = math.hypot(held.move_x, held.move_y) > _FIRM_TILT
    way = math.atan2(held.move_y, held.move_x)
    # Whoever is still pushing the way that they came in has not meant to leave.
    meant = player.leaning >= 0 or math.cos(way - player.heading) < 0.5
    if walking and not held.throw and meant:
        player.leaning = max(0.0, player.leaning) + TICK
    elif not walking or held.throw:
        player.leaning = 0.0
    if player.leaning >= world.rules.towers.hop_off_seconds:
        dismount(world, hero, way)
        return
    aiming = bool(held.aim_x or held.aim_y)
    if aiming or walking:
        tower.aim = math.atan2(held.aim_y, held.aim_x) if aiming else way
    hero.facing = tower.aim
    asked = held.throw or "throw" in hero.presses
    if world.now >= tower.ready_at and (asked or hero.auto_throw):
        _fire(world, hero, base, asked, aiming)


def _fire(world: CoopWorld, hero: Hero, base: Structure, asked: bool, aiming: bool) -> None:
    tower, kind = world.state.towers[base.id], firing.kind_of(world, base)
    target = None if aiming else firing.pick_target(world, base, kind.ridden, tower.aim)
    wanted = target or (aiming and asked) or not firing.attack_of(world, base).aims
    if not (asked or (wanted and world.state.arena.enemies)):
        return
    loaded = bool(tower.shells and (wanted or world.in_grace))
    if loaded:
        tower.shells -= 1
        world.state.stats.heart_shells += 1
        love.fill(world, "shell")
    haste = 1 + world.modifier(hero.seat, "cannon_haste")
    firing.fire(world, base, kind.loaded if loaded else kind.ridden, target, hero.seat, haste)


def mount(world: CoopWorld, hero: Hero, base: Structure, _seconds: float = 0) -> None:
    player = world.state.players[hero.seat]
    player.riding, player.leaning, player.heading = base.id, -1.0, hero.angle_to(base.x, base.y)
    hero.chore = "ride"
    sit(world, hero, base)
    world.report_event(Mounted(hero.seat, base.id))


def _load(world: CoopWorld, loader: Hero, base: Structure, seconds: float) -> None:
    rules, tower = world.rules.towers, world.state.towers[base.id]
    if not add_effort(world, loader, seconds / rules.load_seconds):
        return
    economy.spend_snow(world, loader.seat, rules.load_snow)
    tower.ammo = min(1.0, tower.ammo + rules.ammo_per_load)
    tower.ready_at = min(tower.ready_at, world.now + rules.load_seconds)
    if firing.rider_of(world, base.id) is not None:
        shells = 1 + round(world.modifier(loader.seat, "extra_shells"))
        tower.shells = min(rules.most_shells, tower.shells + shells)
    world.report_event(ShellLoaded(loader.seat, base.id))
