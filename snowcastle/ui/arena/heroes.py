"""Draws the heroes."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from snowcastle.render.canvas import OVERHEAD, SHADOWS, Canvas
from snowcastle.rules.arena.state import ArenaState, Hero
from snowcastle.rules.arena.terrain import Point
from snowcastle.storage.wardrobe import Look
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.hero_sprites import GUNS, colour_of, dig_pose, hero_animation, view_of

HEIGHT = 34
RIM_DEPTH = 0.03

_HURT_SECONDS = 0.22
_THROW_SECONDS = 0.45
_RECOIL_SECONDS = 0.19
_FREEZING_SECONDS = 0.28
_MOVING = 12.0
_HUG_GAP = 19
_STEP_IN_SECONDS = 0.18
_HOP = 9
_ARMS_LENGTH = 4
_WIDTH, _POINTER_ROOM = 20, 16
_SHOWING_THROUGH = 0.6
_CHORE_POSES = {"dig": "dig", "work": "work", "hug": "hug", "ride": "seated", "slide": "slide"}


class RiderPose(NamedTuple):
    """Where a hero who rides something is shown."""

    x: float
    y: float
    height: float
    facing: float
    forward: float = 0
    """Added to the depth, to clear a wall below."""


class ShownHero(NamedTuple):
    look: Look
    pose: str
    view: str
    frame_number: int
    mirrored: bool
    feet: Point
    depth: float


def pose_of(hero: Hero, now: float, weapon: str) -> tuple[str, float, bool]:
    """The animation, how many seconds into it the hero is, and whether it loops."""
    since_throw, since_hit = now - hero.threw_at, now - hero.hit_at
    walking = math.hypot(hero.vx, hero.vy) > _MOVING and hero.activity != "idle"
    legs = "_walk" if walking else ""
    if hero.activity == "down":
        if now - hero.since < _FREEZING_SECONDS:
            return "freezing", now - hero.since, False
        if since_throw < _THROW_SECONDS:
            return "frozen_throw", since_throw, False
        return "frozen", now - hero.since, True
    if since_hit < _HURT_SECONDS and hero.activity != "carry":
        return "hurt", since_hit, False
    if hero.activity in _CHORE_POSES:
        return _CHORE_POSES[hero.activity], now - hero.since, True
    if hero.activity == "carry":
        return f"carry{legs}", now, True
    if weapon in GUNS and hero.activity != "push":
        if since_throw < _RECOIL_SECONDS and not walking:
            return f"{weapon}_fire", since_throw, False
        return weapon + legs, now, True
    if since_throw < _THROW_SECONDS:
        return f"throw{legs}", since_throw, walking
    if hero.activity == "push":
        return "push", now, True
    return "walk" if walking else "idle", now - hero.since, True


def draw_hero(
    canvas: Canvas,
    state: ArenaState,
    hero: Hero,
    look: Look,
    lag: float,
    *,
    weapon: str,
    shape: int,
    rider_poses: Mapping[int, RiderPose],
    aside: int = 0,
    raised: float = 0,
    shovel: int = 0,
    cheering_for: float | None = None,
    slumped_for: float | None = None,
    pointer: bool = True,
    shows_through: bool = False,
) -> ShownHero:
    """`shows_through` is for a mode that draws its crowd too late for `draw_silhouettes`."""
    now = state.now - lag
    pose, seconds, loops = pose_of(hero, now, weapon)
    x, y = marks.place(hero, lag)
    x += aside
    view, mirrored = view_of(hero.facing)
    lift = 0.0
    if rider_pose := rider_poses.get(hero.seat):
        part = _stepped_in(now - hero.since)
        x, y = round(x + (rider_pose.x - x) * part), round(y + (rider_pose.y - y) * part)
        lift = round(rider_pose.height * part + _HOP * math.sin(math.pi * part))
        view, mirrored = view_of(rider_pose.facing)
        raised += rider_pose.forward
    elif pose == "hug":
        (x, y), mirrored = _in_a_hug(state, hero, x, seconds)
        view = "side"
    elif hero.activity == "push" and view == "side":
        # The body is narrower than the head, which would otherwise sink into what is pushed.
        x += _ARMS_LENGTH if mirrored else -_ARMS_LENGTH
    elif pose == "dig":
        pose, view, mirrored = dig_pose(shovel), "side", math.cos(hero.facing) < -0.01
    elif cheering_for is not None:
        pose, view, seconds, loops = "cheer", "down", cheering_for + hero.seat * 0.2, True
    flash = marks.flash(now - hero.hit_at)
    if slumped_for is not None and hero.standing:
        pose, seconds, loops, flash = "defeat", slumped_for, False, 0
    animation = hero_animation(canvas.sprites, look, pose, view)
    frame, depth = animation.at(seconds, loops), y + raised
    shown = ShownHero(
        look, pose, view, animation.frames.index(frame), mirrored, (x, y - lift), depth
    )

    marks.shadow(canvas, x, y, 9)
    # A little behind, so that two who hug share one rim.
    rim = hero_animation(canvas.sprites, look, pose, view, "rim").frames[shown.frame_number]
    canvas.sprite(rim, x, y - lift, flip=mirrored, glow=1, depth=depth - RIM_DEPTH)
    canvas.sprite(frame, x, y - lift, flip=mirrored, flash=flash, glow=1, depth=depth)
    if pose == "hug":
        return shown
    if shows_through and not 0 < _friend_ahead(state, hero, aside) < HEIGHT:
        # This faint copy shows only where something hides the hero.
        alpha = _SHOWING_THROUGH
        canvas.sprite(frame, x, y - lift, flip=mirrored, glow=1, alpha=alpha, depth=OVERHEAD - 1)
    colour = colour_of(look)
    if not lift:
        canvas.sprite(f"effects/ring.{shape}", x, y - 1, tint=colour, glow=1, depth=SHADOWS + 1)
    top = y - lift - HEIGHT - 8
    if (
        pointer
        and hero.activity != "carry"
        and not _on_a_friend(state, hero, (x + aside, top), rider_poses)
    ):
        top += round(math.sin(now * 4))
        canvas.sprite(f"effects/pointer.{shape}", x, top, tint=colour, glow=1, depth=OVERHEAD)
    return shown


def _friend_ahead(state: ArenaState, hero: Hero, aside: int) -> float:
    """How much nearer to us a friend in line with the hero stands. Both step `aside`."""
    for other in state.heroes.values():
        if other.present and other is not hero and abs(hero.x - other.x + 2 * aside) < _WIDTH:
            return other.y - hero.y
    return math.inf


def _on_a_friend(
    state: ArenaState, hero: Hero, pointer: Point, rider_poses: Mapping[int, RiderPose]
) -> bool:
    for seat, other in state.heroes.items():
        if other.present and other is not hero:
            rider_pose = rider_poses.get(seat)
            x, feet = (
                (rider_pose.x, rider_pose.y - rider_pose.height)
                if rider_pose
                else (other.x, other.y)
            )
            if abs(pointer[0] - x) < _POINTER_ROOM and 0 < feet - pointer[1] < HEIGHT + 4:
                return True
    return False


def _in_a_hug(state: ArenaState, hero: Hero, x: float, seconds: float) -> tuple[Point, bool]:
    """The two step together, however far apart their bodies stand, and face each other."""
    huggers = [other for other in state.heroes.values() if other.activity == "hug"]
    middle_x = sum(other.x for other in huggers) / len(huggers)
    middle_y = sum(other.y for other in huggers) / len(huggers)
    on_the_right = hero is max(huggers, key=lambda other: other.x)
    target_x = middle_x + (_HUG_GAP if on_the_right else -_HUG_GAP) / 2
    part = _stepped_in(seconds)
    return (x + (target_x - x) * part, hero.y + (middle_y - hero.y) * part), on_the_right


def _stepped_in(seconds: float) -> float:
    return min(1, max(0, seconds) / _STEP_IN_SECONDS)
