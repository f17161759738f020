"""Turns each hero's input into walking, sliding and throwing."""

import math

from snowcastle.rules.arena import weapons
from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.messages import HeroSlid
from snowcastle.rules.arena.state import Button, Hero, HeroActivity, HeroInput
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.engine.game import TICK

_BUTTONS: tuple[Button, ...] = ("throw", "use", "heart", "slide")
_ROOTED = ("work", "hug", "ride")
_LADEN = ("dig", "carry", "push")
_THROW_POSE_SECONDS = 0.25
_TICKS_BETWEEN_LOOKS = 4


def input_refusal(held: HeroInput) -> str | None:
    axes = held.move_x, held.move_y, held.aim_x, held.aim_y
    return None if all(-1 <= axis <= 1 for axis in axes) else "A stick only goes from -1 to 1."


def steer(hero: Hero, held: HeroInput) -> None:
    for button in _BUTTONS:
        if getattr(held, button) and not getattr(hero.input, button):
            hero.presses.append(button)
    hero.input = held


def weapon_in_use(arena: Arena, hero: Hero) -> str | None:
    """What a throw would be made with now."""
    rules = arena.content.heroes
    if hero.health == 0:
        return rules.down_weapon
    if hero.snow < arena.content.weapons[hero.weapon].snow_cost:
        return rules.empty_weapon
    return hero.weapon


def act(arena: Arena, hero: Hero) -> None:
    now = arena.state.now
    activity = _move(arena, hero)
    if activity != hero.activity:
        hero.activity, hero.since = activity, now
    if now >= hero.ready_at and hero.chore in (None, "push") and activity != "slide":
        asked = hero.input.throw or "throw" in hero.presses
        if asked or hero.auto_throw:
            _throw(arena, hero, only_at_a_target=not asked)


def _move(arena: Arena, hero: Hero) -> HeroActivity:
    rules, held, now = arena.content.heroes, hero.input, arena.state.now
    if hero.health == 0 or hero.chore in _ROOTED:
        arena.physics.drive(hero, 0.0, 0.0, arena.content.movement.grip)
        return hero.chore or "down"
    if now < hero.slid_at + rules.slide_seconds:
        return "slide"
    tilt = math.hypot(held.move_x, held.move_y)
    if (
        "slide" in hero.presses
        and hero.chore is None
        and now >= hero.slid_at + rules.slide_cooldown
    ):
        _slide(arena, hero, math.atan2(held.move_y, held.move_x) if tilt else hero.facing)
        return "slide"
    if tilt and now > hero.threw_at + _THROW_POSE_SECONDS:
        hero.facing = math.atan2(held.move_y, held.move_x)
    speed = rules.speed * hero.boosts.speed / (tilt if tilt > 1 else 1)
    if hero.chore in _LADEN:
        speed *= rules.laden_speed
    grip = min(arena.content.movement.grip, arena.grip_under(hero) * hero.boosts.grip)
    arena.physics.drive(hero, held.move_x * speed, held.move_y * speed, grip)
    return hero.chore or ("walk" if tilt else "idle")


def _slide(arena: Arena, hero: Hero, angle: float) -> None:
    hero.facing, hero.slid_at = angle, arena.state.now
    speed = arena.content.heroes.slide_speed * hero.boosts.speed
    grip = arena.content.movement.grip * 4
    arena.physics.drive(hero, math.cos(angle) * speed, math.sin(angle) * speed, grip)
    arena.events.append(HeroSlid(hero.seat))


def aim(arena: Arena, hero: Hero, origin: Point, name: str, reach: float) -> float | None:
    """The angle of the aiming stick, or else of the best target. None when there is neither."""
    held = hero.input
    if held.aim_x or held.aim_y:
        return math.atan2(held.aim_y, held.aim_x)
    facing = math.atan2(held.move_y, held.move_x) if held.move_x or held.move_y else hero.facing
    weapon = arena.content.weapons[name]
    target = weapons.pick_target(arena, origin, reach, facing, weapon)
    return weapons.lead(origin, target, weapon.speed) if target else None


def _throw(arena: Arena, hero: Hero, only_at_a_target: bool) -> None:
    if (name := weapon_in_use(arena, hero)) is None:
        return
    weapon, now = arena.content.weapons[name], arena.state.now
    # Only an idle hero looks seldom, or the assist would slow a fast weapon down.
    is_idle = now - hero.ready_at > 1.5 * TICK
    if only_at_a_target and is_idle and arena.state.ticks % _TICKS_BETWEEN_LOOKS:
        return
    angle = aim(arena, hero, (hero.x, hero.y), name, weapon.reach * hero.boosts.reach)
    if angle is None:
        if only_at_a_target:
            return
        angle = hero.facing
    hero.snow -= weapon.snow_cost
    hero.facing, hero.threw_at = angle, now
    hero.ready_at = now + weapon.cooldown / hero.boosts.recharge
    weapons.fire(arena, name, (hero.x, hero.y), angle, hero.seat, hero.boosts)
