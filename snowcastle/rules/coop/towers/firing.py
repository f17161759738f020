"""Choosing a target and firing, with or without a rider."""

import math
from typing import cast

from snowcastle.rules.arena import weapons
from snowcastle.rules.arena.state import Boosts, Enemy, Structure
from snowcastle.rules.coop import hero_stats
from snowcastle.rules.coop.hooks import Attack, Shot
from snowcastle.rules.coop.messages import TowerFired
from snowcastle.rules.coop.shop_items import Branch, TowerKind
from snowcastle.rules.coop.state import Tower
from snowcastle.rules.coop.world import CoopWorld

_PREFERRED = 1000.0


def kind_of(world: CoopWorld, base: Structure) -> TowerKind:
    kind = world.kind_of(base).tower
    assert kind
    return kind


def branch_of(world: CoopWorld, base: Structure) -> Branch | None:
    return kind_of(world, base).branches.get(world.state.towers[base.id].branch or "")


def attack_of(world: CoopWorld, base: Structure) -> Attack:
    branch = branch_of(world, base)
    return cast(Attack, (branch and branch.attack) or kind_of(world, base).attack)


def boosts_of(world: CoopWorld, base: Structure) -> Boosts:
    tower, boosts = world.state.towers[base.id], Boosts(damage=world.upgraded("tower_damage"))
    if branch := branch_of(world, base):
        hero_stats.add_boosts(boosts, branch.boosts)
    for gifted in world.gifts.tower_boosts:
        hero_stats.add_boosts(boosts, gifted)
    if tower.perch is not None:
        boosts.reach *= world.rules.towers.perch_reach
    if world.now < tower.cheered_until:
        boosts.recharge *= tower.cheer
    return boosts


def reach(world: CoopWorld, base: Structure, weapon: str) -> float:
    return world.content.arena.weapons[weapon].reach * boosts_of(world, base).reach


def rider_of(world: CoopWorld, tower_id: int) -> int | None:
    for seat, player in world.state.players.items():
        if player.riding == tower_id:
            return seat
    return None


def pick_target(
    world: CoopWorld, base: Structure, name: str, facing: float | None = None
) -> Enemy | None:
    """The closest, unless its branch prefers another. A rider's `facing` favours those ahead."""
    arena, weapon = world.arena, world.content.arena.weapons[name]
    branch, furthest = branch_of(world, base), reach(world, base, name)
    nearest, prefers = kind_of(world, base).blind_within, branch.prefers if branch else "closest"
    best, best_score = None, math.inf
    for enemy in arena.state.enemies.values():
        score = math.hypot(enemy.x - base.x, enemy.y - base.y)
        if not nearest <= score <= furthest or not arena.can_aim_at(enemy, weapon):
            continue
        if facing is not None:
            score *= 1.5 - math.cos(math.atan2(enemy.y - base.y, enemy.x - base.x) - facing) / 2
        if prefers == "toughest":
            score -= enemy.max_health
        elif prefers == "flyers" and enemy.altitude == "air":
            score -= _PREFERRED
        if score < best_score:
            best, best_score = enemy, score
    return best


def fire(
    world: CoopWorld,
    base: Structure,
    name: str,
    target: Enemy | None,
    seat: int | None = None,
    haste: float = 1.0,
) -> None:
    """At the target, or without one the way that it points."""
    tower, weapon = world.state.towers[base.id], world.content.arena.weapons[name]
    boosts = boosts_of(world, base)
    if target:
        tower.aim = weapons.lead((base.x, base.y), target, weapon.speed)
    tower.fired_at = world.now
    tower.ready_at = world.now + weapon.cooldown / (haste * boosts.recharge)
    shot = Shot(base, name, weapon, boosts, tower.aim, target, seat)
    world.report_event(TowerFired(base.id, name, base.x, base.y, tower.aim, shot.reach, seat))
    attack_of(world, base).fire(world, shot)


def fire_automatic(world: CoopWorld) -> None:
    """One beat."""
    for tower_id, tower in list(world.state.towers.items()):
        if tower.automatic and world.now >= tower.ready_at:
            base = world.state.arena.structures.get(tower_id)
            if base and not base.wrapped and rider_of(world, tower_id) is None:
                _fire_alone(world, base, tower)


def _fire_alone(world: CoopWorld, base: Structure, tower: Tower) -> None:
    """Out of ammunition it scrapes together a slow shot, so that it never quite stops."""
    rules, name = world.rules.towers, kind_of(world, base).automatic
    target = pick_target(world, base, name)
    if target or not attack_of(world, base).aims:
        fire(world, base, name, target, haste=1.0 if tower.ammo > 0 else rules.empty_haste)
        lasts = rules.ammo_seconds * (1 + world.pair_modifier("ammo"))
        tower.ammo = max(0.0, tower.ammo - (tower.ready_at - world.now) / lasts)
