"""The fox marks, the bear mauls and the kitty scares. With nobody to chase they come to heel."""

import math
from typing import Literal

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.arena.physics import PET
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.coop.content import PetKind
from snowcastle.rules.coop.messages import PetActed
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.world import CoopWorld

_RADIUS = 6.0
_HEEL = 30.0
_TRICK_SECONDS = 0.5
_STANDING_STILL = 5.0


def adopt(world: CoopWorld, name: str, seat: int) -> None:
    owner = world.hero(seat)
    pet = world.state.pets[name] = Pet(kind=name, owner=seat, x=owner.x, y=owner.y, since=world.now)
    embody(world, pet)


def embody(world: CoopWorld, pet: Pet) -> None:
    world.arena.physics.add_walker(pet, PET, _RADIUS, 1.0, world.content.arena.movement.grip)


def think(world: CoopWorld, pet: Pet) -> None:
    if pet.activity == "trick" and world.now < pet.since + _TRICK_SECONDS:
        return
    kind = world.content.shop.pets[pet.kind]
    haste = 1 + sum(world.modifier(seat, "pet_haste") for seat in world.state.players)
    prey = _choose_prey(world, pet, kind)
    if prey is None:
        owner = world.hero(pet.owner)
        # Each pet keeps its own distance, so that they do not all sit on one spot.
        heel = _HEEL + 14 * list(world.state.pets).index(pet.kind)
        _go(world, pet, owner.x, owner.y, kind.speed * haste * (pet.distance_to(owner) > heel))
    elif pet.distance_to(prey) > kind.reach + world.content.arena.enemies[prey.kind].radius:
        _go(world, pet, prey.x, prey.y, kind.speed * haste)
    else:
        _go(world, pet, prey.x, prey.y, 0.0)
        pet.facing = pet.angle_to(prey.x, prey.y)
        if world.now >= pet.ready_at:
            pet.ready_at = world.now + kind.cooldown / haste
            _set_activity(world, pet, "trick")
            world.report_event(PetActed(pet.kind, pet.x, pet.y, prey.id))
            _do_trick(world, pet, kind, prey)


def _choose_prey(world: CoopWorld, pet: Pet, kind: PetKind) -> Enemy | None:
    arena, now = world.arena, world.now
    about = [
        enemy
        for enemy in arena.state.enemies.values()
        if enemy.activity != "hide"
        and (enemy.altitude == "ground" or kind.trick != "maul")
        and arena.terrain.field.contains(enemy.x, enemy.y)
    ]
    match kind.trick:
        case "mark":
            marked = world.state.marked
            return max(about, key=lambda each: (each.max_health, each.id == marked), default=None)
        case "maul":
            about = [
                enemy
                for enemy in about
                if enemy.speed < kind.speed or math.hypot(enemy.vx, enemy.vy) < _STANDING_STILL
            ]
        case "scare":
            about = [enemy for enemy in about if now >= enemy.fearless_until]
            # It guards the castle: what is closest to the keep is the most urgent.
            return min(about, key=world.keep.gap_to, default=None)
    return min(about, key=pet.distance_to, default=None)


def _do_trick(world: CoopWorld, pet: Pet, kind: PetKind, prey: Enemy) -> None:
    arena, state = world.arena, world.state
    match kind.trick:
        case "mark":
            if state.marked is not None and (earlier := arena.state.enemies.get(state.marked)):
                earlier.exposure = min(earlier.exposure, 1.0)
            state.marked = prey.id
            # A thief with a head start has no exposure, and keeps it that way.
            prey.exposure = kind.power if prey.exposure else 0.0
        case "maul":
            combat.hurt_enemy(arena, prey, kind.power, pet.kind, None, pet.facing, knockback=80)
        case "scare":
            for enemy in arena.enemies_within(pet.x, pet.y, kind.radius):
                if world.now >= enemy.fearless_until and enemy.activity != "hide":
                    enemy.fearless_until = world.now + kind.power + kind.immune_seconds
                    status_effects.flee(arena, enemy, pet, kind.power)


def _go(world: CoopWorld, pet: Pet, x: float, y: float, speed: float) -> None:
    if speed:
        pet.facing = world.arena.heading(pet, (x, y))
    vx, vy = math.cos(pet.facing) * speed, math.sin(pet.facing) * speed
    world.arena.physics.drive(pet, vx, vy, world.arena.grip_under(pet))
    _set_activity(world, pet, "walk" if speed else "idle")


def _set_activity(world: CoopWorld, pet: Pet, activity: Literal["idle", "walk", "trick"]) -> None:
    if pet.activity != activity:
        pet.activity, pet.since = activity, world.now
