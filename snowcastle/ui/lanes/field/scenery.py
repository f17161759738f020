"""What stands on one strip, drawn in the strip's own coordinates."""

import itertools
import math
from functools import partial

import numpy as np

from snowcastle.render import colours
from snowcastle.render.canvas import GROUND, MARKS, OVERHEAD, Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes.state import Team
from snowcastle.rules.lanes.strip import Strip
from snowcastle.ui.arena.snowfall import scattered

IN_FRONT = 1000
"""Added to the depth of heroes and of the yard's buildings, so that no horde can bury them."""

_SENTRY_ASIDE, _SENTRY_EYE_HEIGHT = 31, 15
_LANTERNS = ((-84, 244), (84, 244))
_PLANTS = (("pine_d", -112, 266), ("pine_d", 112, 266), ("bush", -84, 268))
_BANNERS = ((-137, 252), (122, 246))
_LIBRARY, _BOOKS_A_PILE = (68, 262), 9
_TOME_COVERS = {
    "health": colours.RED,
    "recharge": colours.TEAL,
    "speed": colours.GREEN,
    "damage": colours.AMBER,
    "menace": colours.PURPLE,
}
_CHIMNEY_HEIGHT = 58
_SHARDS = 18
_DAMAGE_STEPS = (0.66, 0.33, 0)


def health_colour(part: float) -> Colour:
    return colours.GREEN if part > 0.6 else colours.GOLD if part > 0.3 else colours.RED


def sentry_eyes(strip: Strip, lane: int) -> list[Point]:
    y = strip.sentry_line - _SENTRY_EYE_HEIGHT
    return [(strip.lanes[lane] + side * _SENTRY_ASIDE, y) for side in (-1, 1)]


def draw_land(world: WorldCanvas, strip: Strip, team: int, seconds: float, shift: float) -> None:
    """Lamps are not sprites, so they must be told how far the strip is shifted."""
    world.repeat((_draw_fixtures, team), lambda: _draw_fixtures(world, strip, team))
    eyes, banner = world.sprites["lanes/eyes"], world.sprites[f"lanes/banner.{team}"]
    for lane, x in enumerate(strip.lanes):
        for aside, y in ((-6, -8), (7, -12)):
            blink = seconds + lane * 0.9 + team * 0.4 + aside
            world.sprite(eyes.at(blink), x + aside, y, glow=1, depth=MARKS)
    for x, y in _LANTERNS:
        world.lamp(x + shift, y - 2, 36, 0.8)
    for x, y in _BANNERS:
        world.sprite(banner.at(seconds + x), x, y, glow=0.8, depth=y + IN_FRONT)


def _draw_fixtures(world: WorldCanvas, strip: Strip, team: int) -> None:
    world.sprite(f"lanes_land/spit.{team}", 0, 0, depth=GROUND)
    for name, x, y in _PLANTS:
        world.sprite(f"scenery/{name}_shadow", x, y, depth=GROUND)
        world.sprite(f"scenery/{name}", x, y, depth=y + IN_FRONT)
    for x, y in _LANTERNS:
        world.sprite("scenery/lantern_shadow", x, y, depth=GROUND)
        world.sprite("scenery/lantern", x, y, depth=y + IN_FRONT)
        world.sprite("scenery/lantern_glow", x, y, glow=1, depth=y + IN_FRONT)
    for stall, foot in strip.stalls.items():
        world.sprite(f"lanes/stall.{stall}", *foot, glow=0.9, depth=foot[1] + IN_FRONT)


@cached_draw
def draw_library(canvas: Canvas, tomes: tuple[tuple[str, int], ...]) -> None:
    """A pile beside the tome stall, with a book for each level that the team has read."""
    books = [_TOME_COVERS[tome] for tome, level in tomes for _ in range(level)]
    for index, cover in enumerate(books):
        pile, height = divmod(index, _BOOKS_A_PILE)
        x, y = _LIBRARY[0] + pile * 11 + index * 7 % 3, _LIBRARY[1] - height * 4 + pile * 2
        boxes = [(x - 1, y - 1, 12, 5), (x, y, 10, 3), (x + 2, y + 1, 8, 1)]
        canvas.rects(boxes, (colours.INK, cover, colours.SNOW), depth=_LIBRARY[1] + pile + IN_FRONT)


def draw_sentries(
    world: WorldCanvas, strip: Strip, alarmed_lanes: set[int], seconds: float
) -> None:
    for lane in range(len(strip.lanes)):
        alarmed = lane in alarmed_lanes
        march = int(seconds * (20 if alarmed else 4) % 5)
        draw = partial(_draw_sentry_pair, world, strip, lane, alarmed, march)
        world.repeat((_draw_sentry_pair, lane, alarmed, march), draw)


def _draw_sentry_pair(
    world: WorldCanvas, strip: Strip, lane: int, alarmed: bool, march: int
) -> None:
    picture = "lanes/sentry_alarmed" if alarmed else "lanes/sentry"
    for eye_x, eye_y in sentry_eyes(strip, lane):
        world.sprite(picture, eye_x, strip.sentry_line, glow=1)
        if alarmed:
            world.halo(eye_x, eye_y, 12, colours.RED, 0.6)
    dashes = np.arange(-25, 21, 5) + strip.lanes[lane] + march
    boxes = [(dash, strip.sentry_line - 2, 3, 1 + alarmed) for dash in dashes]
    world.rects(boxes, colours.RED if alarmed else colours.ICE, depth=MARKS)


def draw_bolt(world: WorldCanvas, start: Point, end: Point, seconds: float) -> None:
    kinks = np.linspace(start, end, 5)
    kinks[1:-1] += np.floor(9 * scattered(int(seconds * 20), 3, 2)) - 4
    for drop, colour in ((1, colours.MINT), (-1, colours.MINT), (0, colours.SNOW)):
        for (x, y), (next_x, next_y) in itertools.pairwise(kinks):
            world.line((x, y + drop), (next_x, next_y + drop), colour)


def draw_hearth(
    world: WorldCanvas,
    strip: Strip,
    team: Team,
    seconds: float,
    shift: float,
    flash: float,
    besieged: bool,
) -> None:
    hearth, foot = team.hearth, strip.hearth.bottom
    depth = foot + IN_FRONT
    part = hearth.health / hearth.max_health
    damage = sum(part <= step for step in _DAMAGE_STEPS)
    hearth_kind = "hearth_besieged" if part > 0 and besieged else "hearth"
    picture = f"lanes/{hearth_kind}.{team.number}.{damage}"
    world.sprite(picture, 0, foot, glow=0.9 * team.alive, flash=flash, depth=depth)
    if part <= 0:
        return
    world.sprite(f"lanes/fire.{damage}", 0, foot - 4, seconds, glow=1, depth=depth + 0.1)
    flicker = math.sin(seconds * 9) + math.sin(seconds * 23) * 0.6
    world.lamp(shift, foot + 2, 56 + 5 * round(part * 6), 1, 1.8, flicker=0.12)
    world.halo(0, foot - 10, 14, colours.AMBER, 0.3 + flicker * 0.04, depth=depth + 0.2)
    _draw_smoke(world, foot - _CHIMNEY_HEIGHT + 6 * (damage == 2), damage, seconds)
    # Sorted with the hearth, so that the heroes who shop in front of it keep their faces.
    world.rect(-25, foot - 1, 50, 6, colours.INK, depth=depth + 0.3)
    for width, colour in ((48, colours.INDIGO), (math.ceil(48 * part), health_colour(part))):
        world.rect(-24, foot, width, 4, colour, depth=depth + 0.3)


def _draw_smoke(world: WorldCanvas, top: float, damage: int, seconds: float) -> None:
    """Sparks from a sound hearth, and ever more soot from a damaged one."""
    for index in range(5):
        rise = (seconds * 0.55 + index / 5) % 1
        x, y = (
            round(math.sin(seconds * 1.7 + index * 4) * 5 * rise + rise * 6),
            top - rise * 22 // 1,
        )
        if index < 2 * damage + 1:
            soot = colours.NIGHT if damage else colours.MIST
            world.oval(x, y, 2 + rise * 4, 2 + rise * 3, soot, 0.6 * (1 - rise), depth=OVERHEAD)
        else:
            world.rect(x, y, 1, 2, colours.GOLD if index % 2 else colours.AMBER, 1.2 - rise)


def draw_frost(world: WorldCanvas, strip: Strip, lane: int, seconds_left: float) -> None:
    """Ice shoots up along a frozen lane, and melts as its time runs out."""
    strength = min(1, seconds_left * 1.5)
    top, length = strip.sentry_line, strip.hearth.bottom - strip.sentry_line
    world.sprite(
        "lanes_land/frost", strip.lanes[lane], top, alpha=0.6 * strength, glow=1, depth=MARKS
    )
    # Along the lane's edges and under the enemies, which must stay in plain sight.
    count = np.arange(_SHARDS)
    xs = strip.lanes[lane] + (1 - count % 2 * 2) * (31 + count * 5 % 7)
    ys = top + 16 + count * (length - 16) // _SHARDS
    shards = world.sprites["lanes/shards"].frames
    world.many(shards, count // 3 % 2, xs, ys, alpha=strength, glow=1, depth=MARKS + 1)
