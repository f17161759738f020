"""The signs of an enemy's condition: frost, a daze, a shield, and the warning of a big attack."""

import functools
import math

import numpy as np

from snowcastle.render import shapes
from snowcastle.render.canvas import MARKS, OVERHEAD, Canvas
from snowcastle.render.colours import (
    CORAL,
    CREAM,
    CRIMSON,
    GOLD,
    ICE,
    INK,
    RED,
    SNOW,
    WHITE,
    Colour,
    mix,
)
from snowcastle.render.sprites import Sprites
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.abilities.shield import Shield
from snowcastle.rules.arena.ability import Danger
from snowcastle.rules.arena.enemy_kinds import EnemyKind
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.enemy_sprites import EnemySprites, wind_up_progress

_SMALLEST_WARNING = 14
_ABOUT_TO_LAND = 0.7
_LANE_STEP = 12
_COLD = (150, 200, 255)
_ARC_COLOURS = np.array([SNOW, GOLD] * 6 + [SNOW])


def adorn(
    world: WorldCanvas, enemy: Enemy, art: EnemySprites, at: Point, now: float, frost: Colour | None
) -> Colour:
    """Draws the signs of the enemy's condition but for `frost`, and returns its tint."""
    tint = WHITE
    announcing = enemy.activity == "wind_up" and art.hits_hard
    x, top = at[0], at[1] - (art.raised_height if announcing else art.height) - 3
    for ability in art.rules.abilities_in(enemy.phase):
        if isinstance(ability, Shield):
            _shield(world, enemy, art, ability, at, now)
    if frost:
        tint, top = frosted(frost), top - 10
    if enemy.activity == "frozen" or now < enemy.chilled_until:
        tint = mix(tint, _COLD, 1 if enemy.activity == "frozen" else 0.5)

    elif enemy.rage:
        tint = mix(tint, CORAL, 0.6)

    if announcing:
        _warn(world, enemy, art.rules, now)
    if announcing or enemy.activity == "cast":
        marks.badge(world, "effects/danger", x, top - (10 if announcing else 20), now * 2)
    elif enemy.loot:
        marks.badge(world, "effects/coin", x, top - 8, now)
    elif now < enemy.hurried_until:
        marks.badge(world, "effects/note", x + 8, top, now)
    elif enemy.exposure > 1:
        marks.badge(world, "effects/mark", x, top - 8, now)
    if enemy.activity == "flee":
        marks.badge(world, "effects/sweat", x + 8, top + 6, now * 2)
    elif enemy.activity == "dazed":
        marks.circling_stars(world, x, top + 4, now)
    return tint


@functools.cache
def frosted(frost: Colour) -> Colour:
    return mix(WHITE, frost, 0.22)


def draw_frost(
    world: WorldCanvas,
    places: np.ndarray,
    radii: marks.Column,
    seats: marks.Column,
    tints: np.ndarray,
) -> None:
    """A flake over each head and ice at the feet. `places` holds the xs, the ys and the tops."""
    xs, ys, tops = places
    names = ("effects/frost.0", "effects/frost.1", "effects/ice")
    frames = [world.sprites[name].frames[0] for name in names]
    world.many(frames, seats % 2, xs, tops - 7, tint=tints, glow=1, depth=OVERHEAD)
    for side in (-1, 1):
        feet = xs + side * (radii // 2 + 3), ys - 4
        world.many(frames, 2, *feet, flip=side < 0, tint=tints, glow=1, depth=ys + 1)


def _warn(world: WorldCanvas, enemy: Enemy, kind: EnemyKind, now: float) -> None:
    if enemy.blow_at:
        danger = Danger(enemy.blow_at, max(kind.slam_radius, _SMALLEST_WARNING))
        draw_danger(world, danger, wind_up_progress(enemy, now))


def draw_danger(world: Canvas, danger: Danger, part: float) -> None:
    """Exactly what the attack will reach. It fills until the attack lands."""
    (x, y), radius = danger.at, danger.radius
    rim = CREAM if part > _ABOUT_TO_LAND else RED
    if danger.to is None:
        world.oval(x, y, round(radius * part), round(radius * part), CRIMSON, 0.45, depth=MARKS + 1)
    else:
        across, down = danger.to[0] - x, danger.to[1] - y
        length = math.hypot(across, down) or 1
        for side in (-radius / length, radius / length):
            start = x - down * side, y + across * side
            end = start[0] + across, start[1] + down
            for below, colour in ((-1, INK), (2, INK), (0, rim), (1, rim)):
                edge = (start[0] + below, start[1] + below), (end[0] + below, end[1] + below)
                world.line(*edge, colour, depth=MARKS + 2 + (colour is rim))
        for step in range(0, round(length * part), _LANE_STEP):
            spot = x + across * step / length, y + down * step / length
            world.oval(*spot, radius, radius, CRIMSON, 0.14, depth=MARKS + 1)
    target = _target(world.sprites, round(radius), rim)
    world.sprite(target, *(danger.to or danger.at), glow=1, depth=MARKS + 2)


def _target(sprites: Sprites, radius: int, rim: Colour) -> str:
    """A faint disc and its rim as one picture, which costs a third of what its parts would."""
    name = f"target {radius} {rim}"
    if name not in sprites:
        outer = radius + 1
        pixels = np.zeros((2 * outer, 2 * outer, 4), np.uint8)
        pixels[shapes.oval_mask(outer, outer)] = *RED, 41
        # Red is as bright as the snow at dusk, so it needs a dark edge to show without colour.
        pixels[shapes.ring_mask(outer, outer, 4, 1)] = *INK, 255
        pixels[np.pad(shapes.ring_mask(radius, radius, 2, 1), 1)] = *rim, 255
        sprites.add(name, pixels, (outer, outer))
    return name


def _shield(
    world: WorldCanvas, enemy: Enemy, art: EnemySprites, shield: Shield, at: Point, now: float
) -> None:
    """A dotted arc shows how far round it guards. A shield with its own art hovers there."""
    across, down = math.cos(enemy.facing), math.sin(enemy.facing)
    reach = art.rules.radius + 12
    dots = _arc(round(enemy.facing, 1), shield.half_angle, reach)
    world.rects(np.add(dots, (*at, 0, 0)), _ARC_COLOURS, depth=MARKS + 3)
    name = "shield_side" if abs(across) > 0.75 else "shield"
    x, y = at[0] + across * (reach + 2), at[1] + down * reach * 0.4
    hover = round(math.sin(now * 4)) - 3
    if (hovering := f"enemies/{art.name}.{name}") in world.sprites:
        world.sprite(hovering, x, y + hover, now, glow=1, depth=y)


@functools.lru_cache(512)
def _arc(facing: float, half_angle: float, reach: float) -> np.ndarray:
    angles = facing + np.linspace(-half_angle, half_angle, len(_ARC_COLOURS))
    xs, ys = np.cos(angles) * (reach + 6), np.sin(angles) * reach * 0.75
    return np.column_stack(np.broadcast_arrays(xs - 1, ys - 1, 3, 2))


def glinting_eyes(world: WorldCanvas, x: float, y: float, seconds: float) -> None:
    if seconds % 2.4 < 1.1:
        for eye in (-3, 2):
            world.rect(x + eye, y, 2, 1, ICE, 0.7)
