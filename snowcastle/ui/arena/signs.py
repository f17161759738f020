"""The signs of a creep's condition: frost, a daze, a shield, and the warning of a big attack."""

import functools
import math

import numpy as np

from snowcastle.rules.arena.content import CreepKind, Shield
from snowcastle.rules.arena.state import Creep
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.foes import Foe, wind_up_progress
from snowcastle.ui.kit import shapes
from snowcastle.ui.kit.canvas import MARKS, OVERHEAD
from snowcastle.ui.kit.colours import CREAM, CRIMSON, GOLD, ICE, INK, RED, SNOW, WHITE, Colour, mix
from snowcastle.ui.kit.sprites import Sprites
from snowcastle.ui.kit.world import World

_SMALLEST_WARNING = 14
_ABOUT_TO_LAND = 0.7
_COLD = (150, 200, 255)


def adorn(
    world: World, creep: Creep, foe: Foe, at: Point, now: float, frost: Colour | None
) -> Colour:
    """Draws the signs of the creep's condition but for `frost`, and returns its tint."""
    tint = WHITE
    announcing = creep.doing == "wind_up" and foe.hits_hard
    x, top = at[0], at[1] - (foe.raised_height if announcing else foe.height) - 3
    if foe.rules.shield:
        _shield(world, creep, foe, foe.rules.shield, at, now)
    if frost:
        tint, top = frosted(frost), top - 10
    if creep.doing == "frozen" or now < creep.chilled_until:
        tint = mix(tint, _COLD, 1 if creep.doing == "frozen" else 0.5)

    if announcing:
        _warn(world, creep, foe.rules, now)
    if announcing or creep.doing == "spill":
        marks.badge(world, "effects/danger", x, top - (10 if announcing else 20), now * 2)
    elif creep.exposure > 1:
        marks.badge(world, "effects/mark", x, top - 8, now)
    if creep.doing == "flee":
        marks.badge(world, "effects/sweat", x + 8, top + 6, now * 2)
    elif creep.doing == "dazed":
        marks.circling_stars(world, x, top + 4, now)
    return tint


@functools.cache
def frosted(frost: Colour) -> Colour:
    return mix(WHITE, frost, 0.22)


def draw_frost(
    world: World, places: np.ndarray, radii: marks.Column, seats: marks.Column, tints: np.ndarray
) -> None:
    """A flake over each head and ice at the feet. `places` holds the xs, the ys and the tops."""
    xs, ys, tops = places
    names = ("effects/frost.0", "effects/frost.1", "effects/ice")
    frames = [world.sprites[name].frames[0] for name in names]
    world.many(frames, seats % 2, xs, tops - 7, tint=tints, glow=1, depth=OVERHEAD)
    for side in (-1, 1):
        feet = xs + side * (radii // 2 + 3), ys - 4
        world.many(frames, 2, *feet, flip=side < 0, tint=tints, glow=1, depth=ys + 1)


def _warn(world: World, creep: Creep, kind: CreepKind, now: float) -> None:
    """The ring is exactly what the blow will reach, and it fills until the blow lands."""
    if creep.blow_at is None:
        return
    radius, part = max(kind.slam_radius, _SMALLEST_WARNING), wind_up_progress(creep, now)
    world.oval(*creep.blow_at, radius * part, radius * part, CRIMSON, 0.45, depth=MARKS + 1)
    rim = CREAM if part > _ABOUT_TO_LAND else RED
    target = _target(world.sprites, round(radius), rim)
    world.sprite(target, *creep.blow_at, glow=1, depth=MARKS + 2)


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


def _shield(world: World, creep: Creep, foe: Foe, shield: Shield, at: Point, now: float) -> None:
    """A peppermint on the guarded side, and a dotted arc that shows how far round it guards."""
    across, down = math.cos(creep.facing), math.sin(creep.facing)
    reach = foe.rules.radius + 12
    for step in range(-6, 7):
        angle = creep.facing + shield.half_angle * step / 6
        x, y = at[0] + math.cos(angle) * (reach + 6), at[1] + math.sin(angle) * reach * 0.75
        world.rect(x - 1, y - 1, 3, 2, GOLD if step % 2 else SNOW, depth=MARKS + 3)
    name = "shield_side" if abs(across) > 0.75 else "shield"
    x, y = at[0] + across * (reach + 2), at[1] + down * reach * 0.4
    hover = round(math.sin(now * 4)) - 3
    world.sprite(f"foes/{foe.name}.{name}", x, y + hover, now, glow=1, depth=y)


def glinting_eyes(world: World, x: float, y: float, seconds: float) -> None:
    if seconds % 2.4 < 1.1:
        for eye in (-3, 2):
            world.rect(x + eye, y, 2, 1, ICE, 0.7)
