"""Pets chase whatever their tricks choose. With nothing to chase they come to heel."""

import math
from typing import Literal, cast

from snowcastle.rules.arena.physics import PET
from snowcastle.rules.arena.state import Enemy, Structure
from snowcastle.rules.coop.hooks import Quarry, Trick
from snowcastle.rules.coop.messages import PetActed
from snowcastle.rules.coop.shop_items import PetTrick
from snowcastle.rules.coop.state import Pet, Rally
from snowcastle.rules.coop.world import CoopWorld

_RADIUS = 6.0
_HEEL = 30.0
_TRICK_SECONDS = 0.5


def adopt(world: CoopWorld, name: str, seat: int) -> None:
    owner = world.hero(seat)
    pet = world.state.pets[name] = Pet(kind=name, owner=seat, x=owner.x, y=owner.y, since=world.now)
    embody(world, pet)


def embody(world: CoopWorld, pet: Pet) -> None:
    world.arena.physics.add_walker(pet, PET, _RADIUS, 1.0, world.content.arena.movement.grip)


def think(world: CoopWorld, pet: Pet) -> None:
    if pet.activity == "trick" and world.now < pet.since + _TRICK_SECONDS:
        return
    kind, rally = world.content.shop.pets[pet.kind], world.state.rally
    if rally and world.now >= rally.until:
        rally = world.state.rally = None
    haste = 1 + world.pair_modifier("pet_haste")
    haste *= rally.haste if rally else 1
    enemies, (first, second) = _enemies_about(world, rally), kind.tricks
    taught = world.castle_modifier("second_tricks") or world.pair_modifier("second_tricks")
    knows_two = taught and world.now >= pet.second_ready_at
    for trick in (second, first) if knows_two else (first,):
        if quarry := cast(Trick, trick.effect).choose(world, pet, enemies):
            _chase(world, pet, trick, quarry, haste)
            return
    place = rally or world.hero(pet.owner)
    # Each pet keeps its own distance, so that they do not all sit on one spot.
    heel = _HEEL + 14 * list(world.state.pets).index(pet.kind)
    far = math.dist((pet.x, pet.y), (place.x, place.y)) > heel
    _go(world, pet, place.x, place.y, kind.speed * haste * far)


def _enemies_about(world: CoopWorld, rally: Rally | None) -> list[Enemy]:
    arena = world.arena
    field = arena.terrain.field
    about = [
        enemy
        for enemy in arena.state.enemies.values()
        if enemy.activity != "hide" and field.contains(enemy.x, enemy.y)
    ]
    if rally:
        return arena.enemies_within(rally.x, rally.y, rally.radius, about, flyers=True)
    return about


def _chase(world: CoopWorld, pet: Pet, trick: PetTrick, quarry: Quarry, haste: float) -> None:
    kind = world.content.shop.pets[pet.kind]
    gap = quarry.gap_to(pet) if isinstance(quarry, Structure) else pet.distance_to(quarry)
    if isinstance(quarry, Enemy):
        gap -= world.content.arena.enemies[quarry.kind].radius
    if gap > trick.reach:
        _go(world, pet, quarry.x, quarry.y, kind.speed * haste)
        return
    _go(world, pet, quarry.x, quarry.y, 0.0)
    pet.facing, second = pet.angle_to(quarry.x, quarry.y), trick is kind.tricks[1]
    if second:
        pet.second_ready_at = world.now + trick.cooldown / haste
    elif world.now >= pet.ready_at:
        pet.ready_at = world.now + trick.cooldown / haste
    else:
        return
    _set_activity(world, pet, "trick")
    enemy_id = quarry.id if isinstance(quarry, Enemy) else None
    world.report_event(PetActed(pet.kind, pet.x, pet.y, enemy_id, second))
    cast(Trick, trick.effect).perform(world, pet, quarry)


def _go(world: CoopWorld, pet: Pet, x: float, y: float, speed: float) -> None:
    if speed:
        pet.facing = world.arena.heading(pet, (x, y))
    vx, vy = math.cos(pet.facing) * speed, math.sin(pet.facing) * speed
    world.arena.physics.drive(pet, vx, vy, world.arena.grip_under(pet))
    _set_activity(world, pet, "walk" if speed else "idle")


def _set_activity(world: CoopWorld, pet: Pet, activity: Literal["idle", "walk", "trick"]) -> None:
    if pet.activity != activity:
        pet.activity, pet.since = activity, world.now
