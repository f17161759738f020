"""A look's animations, composed when they are first needed."""

import functools
import itertools
import math
from collections.abc import Iterator
from typing import Literal

import numpy as np

from snowcastle.render.colours import Colour, mix
from snowcastle.render.sprites import Animation, Frame, Sprites
from snowcastle.storage.wardrobe import Look, wardrobe
from snowcastle.ui.arena.hero_compositor import compose, rim_of

GUNS = ("shotgun", "rifle")
"""The weapons that have poses of their own. All others are thrown."""

# Side views have the most character, so the diagonals use them.
_SIDEWAYS = 0.55
_END_ON = 0.72
_BEST_SHOVEL = 2
SUFFIXES = ("", "_down", "_up")
_FIGHT_POSES = (
    *("idle", "walk", "throw", "throw_walk", "hurt", "freezing", "frozen", "frozen_throw"),
    *("work", "push", "slide", "seated", "carry", "carry_walk"),
    *(gun + action for gun in GUNS for action in ("", "_walk", "_fire")),
)
_VIEWS = ("down", "side", "up")
_MUZZLES = {"side": (19, -9), "down": (-1, 2), "up": (12, -26)}


@functools.lru_cache(1024)
def hero_animation(
    sprites: Sprites,
    look: Look,
    pose: str,
    view: str = "down",
    style: Literal["plain", "rim", "silhouette"] = "plain",
) -> Animation:
    """A rim goes behind the plain figure, and a silhouette has its own."""
    name = f"look/{look} {pose} {view} {style}"
    if name not in sprites:
        strip = compose(look, pose, view)
        if style != "plain":
            strip = rim_of(strip, colour_of(look) if style == "silhouette" else None)
        sprites.add(name, strip.frames, strip.anchor, strip.fps)
    return sprites[name]


def compose_for_a_fight(sprites: Sprites, look: Look) -> Iterator[None]:
    """One animation at each step. Each takes a few milliseconds, which a busy frame lacks."""
    for pose, view in itertools.product(_FIGHT_POSES, _VIEWS):
        hero_animation(sprites, look, pose, view)
        hero_animation(sprites, look, pose, view, "rim")
        yield


def dig_pose(shovel: int) -> str:
    """`shovel` counts the upgrades. One added to the tables looks like the best that is drawn."""
    return f"dig_{min(shovel, _BEST_SHOVEL)}" if shovel else "dig"


def portrait(sprites: Sprites, look: Look, mood: str = "smile") -> Frame:
    """Anchored at the middle of its bottom edge. Moods: smile, wink, joy, ouch and ice."""
    return hero_animation(sprites, look, f"portrait_{mood}").frames[0]


@functools.lru_cache(64)
def colour_of(look: Look) -> Colour:
    """What marks this player's ring, frost and name: their coat, light enough to read at night."""
    light, middle = map(rgb, wardrobe().coats[look.coat][:2])
    return mix(light, middle, 0.4)


def rgb(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def view_of(facing: float) -> tuple[str, bool]:
    """The view that shows a hero facing that way, and whether to mirror it."""
    if abs(math.cos(facing)) > _SIDEWAYS:
        return "side", math.cos(facing) < 0
    return "down" if math.sin(facing) > 0 else "up", False


def suffix_of(facing: float) -> str:
    """What follows the name of an enemy's or a pet's pose when it faces that way."""
    down = math.sin(facing)
    return "_up" if down < -_END_ON else "_down" if down > _END_ON else ""


def suffix_numbers(facings: np.ndarray) -> np.ndarray:
    """`suffix_of` for a crowd, as places in `SUFFIXES`."""
    down = np.sin(facings)
    return np.where(down < -_END_ON, 2, down > _END_ON)


def muzzle(x: float, y: float, facing: float) -> tuple[float, float]:
    """The end of the gun that a hero at x, y is holding."""
    view, mirrored = view_of(facing)
    across, down = _MUZZLES[view]
    return x + (-across if mirrored else across), y + down
