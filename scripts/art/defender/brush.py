"""Small ways with masks that the Defender's pictures share."""

import numpy as np

from art.kit.picture import (
    Field,
    Mask,
    Picture,
    around,
    blit,
    coordinates,
    keys,
    outline,
    oval,
    shift,
)

SQUASH = 3**0.5 / 2
"""The ground is seen at a slant that makes a hex exactly 4:3."""


def rim(mask: Mask) -> Mask:
    core = shift(mask, 1, 0) & shift(mask, -1, 0) & shift(mask, 0, 1) & shift(mask, 0, -1)
    return mask & ~core


def fill(picture: Picture, where: Mask, key: str) -> None:
    picture[where] = ord(key)


def disc(picture: Picture, x: float, y: float, rx: float, ry: float, key: str) -> None:
    fill(picture, oval(picture, x, y, rx, ry), key)


def centre(target: Picture, source: Picture, x: float, y: float) -> None:
    blit(target, source, round(x) - source.shape[1] // 2, round(y) - source.shape[0] // 2)


def checker(picture: Field) -> Mask:
    xs, ys = coordinates(picture)
    squares: Mask = (xs + ys) % 2 == 0
    return squares


def shade(ramp: str, light: Field) -> Picture:
    """The key of a dark-to-light ramp for each brightness, counted in steps of the ramp."""
    shaded: Picture = keys(ramp)[np.clip(light, 0, len(ramp) - 1).astype(int)]
    return shaded


def rimmed(picture: Picture, key: str) -> Picture:
    """Adds a line round the solid pixels, within the picture's own margins."""
    solid = (picture > 0) & (picture != ord("_"))
    result = picture.copy()
    fill(result, around(solid), key)
    return result


def add_shadow(picture: Picture, x: float, y: float, rx: float, ry: float) -> Picture:
    result = picture.copy()
    fill(result, oval(picture, x, y, rx, ry) & (picture == 0), "_")
    return result


def grounded(body: Picture, shadow: float) -> Picture:
    """Outlines a figure, and puts a shadow of that half width under it."""
    picture = np.pad(outline(body, "#"), 1)
    return add_shadow(picture, picture.shape[1] // 2, len(picture) - 4, shadow, 1.4 + shadow / 8)
