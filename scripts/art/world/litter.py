"""Small, flat things that lie about in the snow and say what kind of place this is."""

from pathlib import Path

import numpy as np

from art.kit.picture import (
    Mask,
    Point,
    around,
    blank,
    flip,
    line,
    polygon,
    read_grids,
    shift,
    stand,
)
from art.world.ground import Ground, heart_points
from art.world.paint import WORLD_INK, fill

LITTER = read_grids(Path(__file__).with_suffix(".txt"), WORLD_INK)
_KEEP_CLEAR = (125, 95)
"""Half the ground that a small castle takes."""


def strew(ground: Ground, names: str, clumps: int) -> None:
    """In loose clumps of one kind, as seeds fall and things get spilt."""
    rng, (height, width) = ground.rng, ground.taken.shape
    for middle in rng.integers(40, (width - 40, height - 40), (clumps, 2)):
        if (np.abs(middle - ground.origin) < _KEEP_CLEAR).all():
            continue
        kind = rng.choice(names.split())
        kinds = [picture for name, picture in LITTER.items() if name.startswith(kind)]
        spots = middle + rng.uniform(-1, 1, (rng.integers(1, 5), 2)) * (17, 8)
        for x, y in sorted(spots.astype(int).tolist(), key=lambda spot: spot[1]):
            if not ground.taken[y - 4 : y + 1, x - 5 : x + 6].any():
                picture = kinds[rng.integers(len(kinds))]
                stand(ground.marks, flip(picture) if rng.random() < 0.3 else picture, x, y)
                ground.taken[y - 3 : y, x - 2 : x + 3] = True


def snow_angel(ground: Ground, x: int, y: int) -> None:
    """Its grid is 1 where the body lay, 2 where arms and legs swept, and 3 for ridges."""
    box = ground.near(x, y, 20)
    depths = blank(40, 40)
    stand(depths, LITTER["angel"], 20, 30)
    press(ground, box, depths > 0)
    ground.tone[box] += (depths == ord("1")) * 1 - (depths == ord("3"))


def drawn_heart(ground: Ground, x: int, y: int, size: float) -> None:
    """As if traced with a boot."""
    box = ground.near(x, y, 40)
    groove = line(ground.tone[box], heart_points(40, 40, size))
    press(ground, box, groove | shift(groove, 1, 0) | shift(groove, 0, 1))


def sled_track(ground: Ground, start: Point, bend: Point, end: Point) -> None:
    along = np.linspace(0, 1, 60)[:, None]
    curve = (1 - along) ** 2 * start + 2 * along * (1 - along) * bend + along**2 * end
    runner = line(ground.tone, list(map(tuple, curve + ground.origin)))
    runner |= shift(runner, 1, 0)
    grooves = (runner | shift(runner, 6, 4)) & ~ground.taken & (ground.noise(14, 14) < 0.55)
    ground.tone += grooves * 2 - (shift(grooves, 1, 1) & ~grooves) * 2


def mosaic(ground: Ground, x: int, y: int) -> None:
    """A heart of pink tiles, set into paving."""
    box = ground.near(x, y, 40)
    patch, xs, ys = ground.marks[box], ground.xs[box], ground.ys[box]
    heart = polygon(patch, heart_points(40, 40, 1.1))
    patch[around(heart)] = ord("C")
    joint = (ys % 4 == 0) | ((xs + ys // 4 * 2) % 5 == 0)
    fill(patch, heart, "PAq", np.where(shift(heart, 0, 1), joint, 2))


def press(ground: Ground, box: tuple[slice, slice], hollow: Mask) -> None:
    """Shaded under its upper edge, with a lit lip below."""
    lip = around(hollow) & ~shift(hollow, 0, -1)
    ground.tone[box] += hollow + 2 * (hollow & ~shift(hollow, 1, 1)) - 3 * lip
    ground.taken[box] |= hollow | lip
