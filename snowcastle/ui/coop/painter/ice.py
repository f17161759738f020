"""Sheets of ice, and what skaters, anglers and the frost have left on them."""

import numpy as np

from snowcastle.render.raster import (
    Mask,
    Picture,
    around,
    fill,
    line,
    oval,
    polygon,
    recolour,
    shift,
    swaps,
)
from snowcastle.ui.coop.map_looks import Decal
from snowcastle.ui.coop.painter.floors import polar
from snowcastle.ui.coop.painter.ground import Ground, blurred, heart_points, steps
from snowcastle.ui.coop.painter.stamps import stamps

_PALER = swaps("iu uj jn nI")


def freeze(ground: Ground, ice: Mask) -> None:
    """It darkens away from the shore, where fish and strings of bubbles show through it."""
    ground.taken |= ice
    ground.tone[shift(ice, 0, 3) | shift(ice, 3, 1) | shift(ice, -3, 0) | shift(ice, 0, -3)] = 2
    ground.tone[shift(ice, 0, 1) | shift(ice, 0, -1)] = 0
    sheet, offshore = ice & shift(ice, 0, 3), blurred(ice, 22)
    fill(ground.marks, ice & ~sheet, "56", shift(ice, 0, 1))
    clouds, streaks = ground.noise(76, 28), ground.noise(30, 3)
    depth = offshore + clouds * 0.2 + streaks * 0.05 + ground.dither(0.03)
    scuffs = steps(streaks * 0.5 - clouds[::-1] * 0.6 + ground.dither(0.08), 0.58, 0.74)
    fill(ground.marks, sheet, "njui", steps(depth, 0.55, 0.88, 1.04) - scuffs)
    ground.marks[sheet & ~shift(sheet, 1, 2)] = ord("i")
    ground.marks[sheet & ~shift(ice, 0, -3) & ~ground.checker] = ord("K")

    rng, spots = ground.rng, np.argwhere(sheet[::6, ::6]) * 6
    for count, (y, x) in enumerate(rng.permutation(spots)[: 3 + len(spots) // 44]):
        box = np.s_[y : y + 30, x : x + 50]
        patch, deep = ground.marks[box], offshore[y, x] > 0.96 and bool(sheet[box].all())
        if count % 6 < 2:
            size = int(rng.integers(5, 12))
            shine = polygon(patch, [(0, size), (size, 0), (size + 1, 0), (1, size)])
            patch[(shine | line(patch, [(6, size), (size + 2, 4)])) & sheet[box]] = ord("I")
        elif count % 6 == 2:
            crack = _crack(rng, patch) & sheet[box]
            patch[shift(crack, 0, 1) & sheet[box]] = ord("i")
            patch[crack] = ord("I")
        elif deep and count % 6 == 3:
            fish = stamps().pick(rng, "fish")
            for dx, dy in ((20, 6), (7, 13), (29, 16), (16, 23))[: rng.integers(2, 5)]:
                ground.stand(fish, ground.left + x + dx, ground.top + y + dy)
        elif deep:
            for rise, radius in enumerate((3.2, 2.3, 1.4)):
                bubble = oval(
                    patch, 6 + int(rng.integers(-2, 4)), 14 - rise * 5, radius, radius * 0.66
                )
                recolour(patch, bubble, _PALER)
                recolour(patch, bubble & ~shift(bubble, 1, 1), _PALER)


def _crack(rng: np.random.Generator, patch: Picture) -> Mask:
    xs, ys = np.cumsum(rng.integers(5, 12, 5)) - 5, rng.integers(4, 14, 5)
    fork = [(xs[2], ys[2]), (xs[2] + 3, ys[2] + 7), (xs[2] + 9, ys[2] + 10)]
    return line(patch, list(zip(xs, ys, strict=True))) | line(patch, fork)


def skate_heart(ground: Ground, decal: Decal, x: float, y: float, size: float) -> None:
    ground.marks[ground.trace(heart_points(x, y, size))] = ord("I")


def skate_loops(
    ground: Ground, decal: Decal, x: float, y: float, across: float, down: float
) -> None:
    """A figure of eight, gone over three times."""
    turn = np.linspace(0, 6 * np.pi, 240)
    xs = x + np.sin(turn) * (across - turn * 0.5)
    ys = y + np.sin(2 * turn) * (down - turn * 0.3) + turn * 0.3
    cut = ground.trace(list(zip(xs, ys, strict=True))) & (ground.marks > 0)
    ground.marks[cut & (ground.noise(12, 12) < 0.6)] = ord("n")


def frost_flower(ground: Ground, decal: Decal, x: float, y: float, radius: float) -> None:
    """A snowflake, grown in the ice."""
    away, bearing = polar(ground, x, y)
    off_arm = np.abs((bearing * 6 + 0.5) % 1 - 0.5) * np.pi / 3
    along, aside = away * np.cos(off_arm), away * np.sin(off_arm)
    barbs = ((along - aside) % (radius / 4) < 1.5) & (aside < (radius - along) * 0.36)
    ground.marks[(away < radius) & ((aside < 0.9) | barbs)] = ord("n")


def fishing_hole(ground: Ground, decal: Decal, x: float, y: float) -> None:
    hole = np.hypot((ground.xs - x) / 8, (ground.ys - y) / 4.5) < 1
    ground.marks[around(hole | shift(hole, 0, 1))] = ord("2")
    fill(ground.marks, hole, "Ieb", shift(hole, 0, 2).astype(int) + shift(hole, 0, 4))
    ground.stand(stamps().pick(ground.rng, "candle"), x + 14, y - 2)
