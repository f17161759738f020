"""The fox marks, the bear mauls and the kitty scares. With nobody to chase they come to heel."""

import math
from typing import Literal

from snowcastle.rules.arena import combat, conditions
from snowcastle.rules.arena.physics import PET
from snowcastle.rules.arena.state import Creep
from snowcastle.rules.coop.content import PetKind
from snowcastle.rules.coop.messages import PetActed
from snowcastle.rules.coop.state import Pet
from snowcastle.rules.coop.world import World

_RADIUS = 6.0
_HEEL = 30.0
_TRICK_SECONDS = 0.5
_STANDING_STILL = 5.0


def adopt(world: World, name: str, seat: int) -> None:
    owner = world.hero(seat)
    pet = world.state.pets[name] = Pet(kind=name, owner=seat, x=owner.x, y=owner.y, since=world.now)
    embody(world, pet)


def embody(world: World, pet: Pet) -> None:
    world.arena.physics.add_walker(pet, PET, _RADIUS, 1.0, world.content.arena.footing.grip)


def think(world: World, pet: Pet) -> None:
    if pet.doing == "trick" and world.now < pet.since + _TRICK_SECONDS:
        return
    kind = world.content.shop.pets[pet.kind]
    haste = 1 + sum(world.knack(seat, "pet_haste") for seat in world.state.players)
    prey = _choose_prey(world, pet, kind)
    if prey is None:
        owner = world.hero(pet.owner)
        # Each pet keeps its own distance, so that they do not all sit on one spot.
        heel = _HEEL + 14 * list(world.state.pets).index(pet.kind)
        _go(world, pet, owner.x, owner.y, kind.speed * haste * (pet.distance_to(owner) > heel))
    elif pet.distance_to(prey) > kind.reach + world.content.arena.creeps[prey.kind].radius:
        _go(world, pet, prey.x, prey.y, kind.speed * haste)
    else:
        _go(world, pet, prey.x, prey.y, 0.0)
        pet.facing = pet.angle_to(prey.x, prey.y)
        if world.now >= pet.ready_at:
            pet.ready_at = world.now + kind.cooldown / haste
            _set_doing(world, pet, "trick")
            world.report_event(PetActed(pet.kind, pet.x, pet.y, prey.id))
            _do_trick(world, pet, kind, prey)


def _choose_prey(world: World, pet: Pet, kind: PetKind) -> Creep | None:
    arena, now = world.arena, world.now
    about = [
        creep
        for creep in arena.state.creeps.values()
        if creep.doing != "hide" and arena.terrain.field.contains(creep.x, creep.y)
    ]
    match kind.trick:
        case "mark":
            marked = world.state.marked
            return max(about, key=lambda each: (each.max_health, each.id == marked), default=None)
        case "maul":
            about = [
                creep
                for creep in about
                if creep.speed < kind.speed or math.hypot(creep.vx, creep.vy) < _STANDING_STILL
            ]
        case "scare":
            about = [creep for creep in about if now >= creep.fearless_until]
            # It guards the castle: what is closest to the keep is the most urgent.
            return min(about, key=world.keep.gap_to, default=None)
    return min(about, key=pet.distance_to, default=None)


def _do_trick(world: World, pet: Pet, kind: PetKind, prey: Creep) -> None:
    arena, state = world.arena, world.state
    match kind.trick:
        case "mark":
            if state.marked is not None and (earlier := arena.state.creeps.get(state.marked)):
                earlier.exposure = min(earlier.exposure, 1.0)
            state.marked = prey.id
            # A thief with a head start has no exposure, and keeps it that way.
            prey.exposure = kind.power if prey.exposure else 0.0
        case "maul":
            combat.hurt_creep(arena, prey, kind.power, pet.kind, None, pet.facing, knockback=80)
        case "scare":
            for creep in arena.creeps_within(pet.x, pet.y, kind.radius):
                if world.now >= creep.fearless_until and creep.doing != "hide":
                    creep.fearless_until = world.now + kind.power + kind.immune_seconds
                    conditions.flee(arena, creep, pet, kind.power)


def _go(world: World, pet: Pet, x: float, y: float, speed: float) -> None:
    if speed:
        pet.facing = world.arena.heading(pet, (x, y))
    vx, vy = math.cos(pet.facing) * speed, math.sin(pet.facing) * speed
    world.arena.physics.drive(pet, vx, vy, world.arena.grip_under(pet))
    _set_doing(world, pet, "walk" if speed else "idle")


def _set_doing(world: World, pet: Pet, doing: Literal["idle", "walk", "trick"]) -> None:
    if pet.doing != doing:
        pet.doing, pet.since = doing, world.now
