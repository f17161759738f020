"""The high-contrast setting, applied to whole frames so that every screen has it."""

import numpy as np

from snowcastle.render import quads
from snowcastle.render.canvas import GROUND
from snowcastle.render.quads import Quads

_PIVOT, _GAIN = 108, 0.9
"""Colours darker than the pivot get darker, and the others lighter.

It lies at the mid-tones that are used both on paper and on dark panels.
"""
_LUMA = np.array([0.3, 0.59, 0.11], np.float32)
_DIMMED_GROUND = 0.55


def heightened(hud: Quads) -> Quads:
    """Pictures are drawn with a white tint, so this changes only words, panels and bars."""
    hud = hud.copy()
    colours, alphas = hud[:, quads.RED : quads.ALPHA], hud[:, quads.ALPHA]
    shift = (colours @ _LUMA - _PIVOT) * _GAIN
    dark = shift < 0
    # Scaling keeps a dark colour's hue, which subtracting would clip away.
    colours[dark] *= np.maximum(0.25, 1 + shift[dark, None] / _PIVOT * 1.2)
    # Mostly scaled too, or the two players' colours would both end up white.
    light = colours[~dark]
    headroom = 255 / light.max(axis=1, keepdims=True) - 1
    light *= 1 + headroom * np.minimum(1, shift[~dark, None] / 40)
    colours[~dark] = light + (255 - light) * 0.15
    alphas[dark] = 1 - (1 - alphas[dark]) ** 2
    return hud


def with_dim_ground(world: Quads) -> Quads:
    """So that whatever stands on it stands out."""
    world = world.copy()
    world[world[:, quads.DEPTH] <= GROUND, quads.RED : quads.ALPHA] *= _DIMMED_GROUND
    return world
