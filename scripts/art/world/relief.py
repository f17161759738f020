"""The large forms of the snow: dunes, and the long shadows of a low sun."""

import numpy as np

from art.kit.picture import Field, Mask, Picture, blit, recolour, shift
from art.kit.winter import SHADE
from art.world.ground import Ground

_SHADOW_LENGTH, _SHADOW_DROP = 1.05, 0.5
"""Across and down, for each pixel of height."""


def dunes(ground: Ground, depth: Field, spacing: int, slant: float) -> None:
    """Rows of crests, each lit from behind over a hollow. `depth` runs from 0, flat, to 1."""
    scallops = np.abs(np.sin(ground.xs / 17 + ground.noise(60, 30) * 2.5)) * 3.5
    downwind = ground.ys + ground.xs * slant + ground.noise(110, 70) * spacing * 0.5
    downwind = downwind + ground.noise(44, 50) * 5 - scallops
    past, before = downwind % spacing, spacing - downwind % spacing
    size = (ground.noise(74, spacing) * 0.95 + 0.5).clip(0, 1) * depth
    size = np.where(size > 0.12, size, 0)
    dither = ground.checker
    lee = sum(past + dither * blur < size * reach for reach, blur in ((4, 0), (9, 0.7), (17, 2)))
    lit = sum(before + dither * blur < size * reach for reach, blur in ((2.4, 0), (7, 1), (16, 3)))
    ground.tone += (lee + (past < size * 1.5) - lit) * ~ground.taken


def mound(ground: Ground, x: float, y: float, radius: float) -> None:
    """The snow that has blown against something."""
    box = ground.near(x, y, round(radius) + 6)
    across, down = (ground.xs[box] - x) / radius, (ground.ys[box] - y) / radius * 2.4
    heap = (np.hypot(across, down) < 1 + np.sin(across * 5 + x) * 0.12) & ~ground.taken[box]
    ground.tone[box] += (shift(heap, 2, 2) & ~heap) * 2 - heap - (heap & ~shift(heap, 2, 2))


def long_shadow(shadows: Mask, thing: Picture, x: int, y: int) -> None:
    """Adds that of a thing with its feet at x, y of the picture."""
    for height, row in enumerate(thing[::-1] > 0):
        left = x - len(row) // 2 + height * _SHADOW_LENGTH
        blit(shadows, row[None], left, y + height * _SHADOW_DROP)


def darken(ground: Ground, shadows: Mask) -> None:
    ground.tone += shadows * 2
    recolour(ground.marks, shadows, SHADE)
