"""The floor of a courtyard, and what lies on it."""

import numpy as np

from art.kit.palette import Palette
from art.kit.picture import Picture, around, blank, coordinates, noise, oval, rect, shift
from art.world.paint import fill, lay
from art.world.snowwork import garland, snowball

# A highlight, three stones and their mortar. They are close, so that a fight reads on them.
WARM = Palette({"stone": "afbd7ae bf3c398 ceeb98e de8af87 ed59a7c fe08a78"})
COLD = Palette({"stone": "a454d8c b383f7a c333972 d2f346a e252857 f2a2d60"})
WIDTH, HEIGHT = 192, 96
_STONE_WIDTH, _STONE_HEIGHT = 12, 8


def flagstones(palette: Palette) -> Picture:
    """RGBA. It repeats both ways."""
    floor = blank(WIDTH, HEIGHT)
    xs, ys = coordinates(floor)
    row, down = np.divmod(ys, _STONE_HEIGHT)
    column, across = np.divmod((xs + row % 2 * _STONE_WIDTH // 2) % WIDTH, _STONE_WIDTH)
    rng = np.random.default_rng(3)
    shades = rng.choice([1, 2, 2, 2, 3], (row.max() + 1, column.max() + 1))[row, column]
    lit = (down == 0) & (across < 7) | (rng.random(floor.shape) < 0.015)
    fill(floor, floor == 0, "abcd", shades - lit)
    corner = (across % 10 == 0) & (down == 6)
    floor[(down == _STONE_HEIGHT - 1) | (across == _STONE_WIDTH - 1) | corner] = ord("e")
    return palette.rgba(floor)


def mosaic(palette: Palette) -> Picture:
    """RGBA. A heart in a ring."""
    floor = blank(43, 35)
    xs, ys = coordinates(floor)
    disc = oval(floor, 21, 17, 20.5, 16.5)
    fill(floor, disc, "ab", np.arctan2(ys - 17, xs - 21) * 8 / np.pi % 2)
    inner = oval(floor, 21, 17, 16.5, 12.8)
    floor[inner] = ord("a")
    floor[around(disc) | around(inner)] = ord("e")
    x, y = (xs - 21) / 9.5, (18 - ys) / 7.5
    heart = (x**2 + y**2 - 1) ** 3 < x**2 * y**3
    fill(floor, heart, "df", shift(heart, 1, 1) & shift(heart, 2, 2))
    return palette.rgba(floor)


def drift(seed: int) -> Picture:
    """Snow that has blown against the foot of a wall."""
    patch = blank(20, 10)
    snow = oval(patch, 10 + noise(patch, 4, 3, seed) * 2, 5, 6 + seed, 2.6 + seed % 2)
    fill(patch, snow, "32", shift(snow, 0, -1))
    return patch


def swept(depth: int) -> Picture:
    """Where snow has been scraped off the stones."""
    patch = blank(32, 26)
    for stroke in range(depth + 1):
        rect(patch, 8 + stroke % 2 * 2, 9 + stroke * 3, 7 + depth * 2, 1, "C")
    for x, y in ((24, 14), (22, 19), (26, 18))[:depth]:
        lay(patch, snowball(2), x, y)
    return patch


def bulbs(beat: int) -> Picture:
    """A string of them, across one wall."""
    string = blank(24, 8)
    garland(string, (0, 0), (23, 0), 3)
    return string[:, ::-1] if beat else string
