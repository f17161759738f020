"""Sets gifts off. A gift's `on` names a condition, or a moment that an event stands for."""

import math
from collections.abc import Iterator
from typing import cast, get_args

from snowcastle.rules.arena import messages as arena
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import Point, cell_at
from snowcastle.rules.coop import messages as coop
from snowcastle.rules.coop.gift_kinds import Condition, HeldGift, Moment
from snowcastle.rules.coop.hooks import GiftEffect
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.engine.schedule import WaveCleared

_CONDITIONS: tuple[Condition, ...] = get_args(Condition)
_WALKING_SPEED = 40.0

Occasion = tuple[Moment, int | None, Point | None]
"""Whose it is, or None for either hero's; and where, or None for at the gift's owner."""


def beat(world: CoopWorld) -> None:
    by_trigger = world.gifts.by_trigger
    for condition in _CONDITIONS:
        for gift in by_trigger.get(condition, ()):
            if _holds(world, condition, world.hero(gift.seat)):
                _set_off(world, gift, None, None)


def react(world: CoopWorld, event: object) -> None:
    if by_trigger := world.gifts.by_trigger:
        for moment, seat, at in _occasions(world, event):
            for gift in by_trigger.get(moment, ()):
                if seat in (None, gift.seat) or gift.perk.shared:
                    _set_off(world, gift, at, event)


def _set_off(world: CoopWorld, gift: HeldGift, at: Point | None, event: object) -> None:
    ready_at, hero = world.state.players[gift.seat].gifts_ready_at, world.hero(gift.seat)
    if world.now < ready_at.get(gift.name, 0):
        return
    effect, at = cast("GiftEffect | None", gift.perk.effect), at or (hero.x, hero.y)
    if effect is None or effect.act(world, gift, at, event):
        if rest := gift.perk.cooldown if effect else world.rules.gifts.reminder_seconds:
            ready_at[gift.name] = world.now + rest
        world.report_event(coop.GiftActed(gift.seat, gift.name, *at))


def _holds(world: CoopWorld, condition: Condition, hero: Hero) -> bool:
    if not hero.standing:
        return condition == "frozen"
    player = world.state.players[hero.seat]
    match condition:
        case "together":
            return hero.distance_to(world.partner(hero.seat)) <= world.rules.together.near
        case "using_job":
            return world.now < player.job_used_at + world.content.arena.heroes.slide_seconds
        case "working":
            return hero.chore == "work" and player.task is not None
        case _ if world.in_grace:
            return False
        case "walking":
            return hero.activity == "walk" and math.hypot(hero.vx, hero.vy) >= _WALKING_SPEED
        case "in_courtyard":
            return cell_at(hero.x, hero.y) in world.layout.enclosed
        case "breached":
            return any(yard.rooms and not yard.closed for yard in world.layout.courtyards)
    return condition == "in_wave"


def _occasions(world: CoopWorld, event: object) -> Iterator[Occasion]:
    match event:
        case arena.Thrown(weapon=weapon, seat=int(seat)) if weapon in world.content.shop.weapons:
            yield "throw", seat, None
        case arena.EnemyHit(seat=None, cause=cause) if cause in world.content.arena.weapons:
            yield "tower_hit", None, (event.x, event.y)
        case arena.EnemyKilled(seat=int(seat)):
            yield "kill", seat, (event.x, event.y)
        case coop.TowerFired():
            yield "tower_shot", None, (event.x, event.y)
            if event.seat is not None:
                yield "ride_shot", event.seat, None
        case arena.StructureHit() if _is_wall(world, event.kind):
            yield "wall_hit", None, (event.x, event.y)
        case arena.StructureDestroyed() if _is_wall(world, event.kind):
            yield "wall_falls", None, (event.x, event.y)
        case arena.StructureWrapped():
            yield "wrapped", None, (event.x, event.y)
        case arena.HeroHurt(seat):
            yield "hurt", seat, None
        case coop.Hugged(x, y, warm=True):
            yield "hug", None, (x, y)
        case coop.Tossed(seat, snow) if snow:
            yield "toss", seat, None
        case coop.Shattered(seat, x, y):
            yield "shatter", seat, (x, y)
        case coop.Heartburst(x, y):
            yield "heartburst", None, (x, y)
        case coop.JobUsed(seat):
            yield "job", seat, None
        case coop.Climbed(seat):
            yield "climb", seat, None
        case coop.Dismounted(seat):
            yield "dismount", seat, None
        case coop.ShellLoaded(seat):
            yield "load", seat, None
        case coop.Repaired(seat):
            yield "mend", seat, None
        case coop.Rebuilt(seat=seat) if not world.in_grace:
            yield "rebuild", seat, (event.x, event.y)
        case coop.TrapSprung():
            yield "trap", None, (event.x, event.y)
        case coop.MugTaken(seat):
            yield "room_used", seat, None
        case coop.RoomWorked(id=room) if _is_within(world, room, event.x, event.y):
            yield "room_used", None, (event.x, event.y)
        case coop.PetActed():
            yield "pet_trick", None, (event.x, event.y)
        case coop.ToyCue(cue="go"):
            yield "toy", None, (event.x, event.y)
        case WaveCleared():
            yield "wave_cleared", None, None


def _is_wall(world: CoopWorld, kind: str) -> bool:
    building = world.content.shop.buildings.get(kind)
    return building is not None and building.group == "walls"


def _is_within(world: CoopWorld, room: int, x: float, y: float) -> bool:
    """A room that works by itself has its effect elsewhere."""
    piece = world.state.arena.structures.get(room)
    return piece is not None and piece.box.contains(x, y)
