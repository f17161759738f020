"""The glow of the small lights that lie on a map's ground, to be laid over it at dusk."""

from collections.abc import Iterator

import numpy as np

from art.kit.picture import Picture, blit, coordinates, swaps
from art.world.ground import Ground
from art.world.paint import BULBS, LAMPS, WORLD

_TILE = (96, 48)
_ALPHAS = np.array([0, 30, 64, 112, 255], np.uint8)
_FORECOURT = (0, 60, 128, 72)
_SPILL_ALPHAS = np.array([0, 48, 104, 168], np.uint8)
_WARMED = swaps("2C KC 3B EB 4A HA 5D JD 6D")
_FLAME_REACH, _BULB_REACH = 17, 8


def glow_of(ground: Ground) -> Picture:
    """RGBA: every flame and bulb in a stepped pool of its own colour, and the castle's light."""
    lights = _small_lights(ground.marks)
    return np.where(lights[..., 3:] > 0, lights, _spill(ground))


def _spill(ground: Ground) -> Picture:
    """The forecourt in its own colours, warmed, as the castle's windows light it."""
    x, y, across, down = _FORECOURT
    near = 1 - np.hypot((ground.xs - x) / across, (ground.ys - y) / down) + ground.checker * 0.03
    steps = np.digitize(near, [0.03, 0.2, 0.38])
    pixels = WORLD.rgba(_WARMED[ground.picture()] * (steps > 0))
    pixels[..., 3] = _SPILL_ALPHAS[steps]
    return pixels


def _small_lights(marks: Picture) -> Picture:
    hues, strength = np.zeros_like(marks), np.zeros(marks.shape)
    lit = np.isin(marks, [*LAMPS, *BULBS])
    for y, x in np.argwhere(lit):
        reach = _FLAME_REACH if chr(marks[y, x]) in "ZO" else _BULB_REACH
        box = np.s_[y - reach : y + reach + 1, x - reach : x + reach + 1]
        xs, ys = coordinates(hues[box])
        pool = 1 - np.hypot(xs - reach, (ys - reach - 1) * 1.5) / reach
        hues[box][pool > strength[box]] = ord("z") if marks[y, x] in LAMPS else marks[y, x]
        strength[box] = np.maximum(strength[box], pool)
    steps = np.where(lit, 4, np.digitize(strength, [0.05, 0.4, 0.68]))
    blit(hues, marks * lit, 0, 0)
    pixels = WORLD.rgba(hues * (steps > 0))
    pixels[..., 3] = _ALPHAS[steps]
    return pixels


def tiles_of(glow: Picture) -> Iterator[tuple[Picture, int, int]]:
    """Its lit parts, each with its left and top. Software OpenGL pays for clear pixels too."""
    for top in range(0, glow.shape[0], _TILE[1]):
        for left in range(0, glow.shape[1], _TILE[0]):
            tile = glow[top : top + _TILE[1], left : left + _TILE[0]]
            ys, xs = np.nonzero(tile[..., 3])
            if len(xs):
                lit = tile[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
                yield lit, left + xs.min(), top + ys.min()
