"""The glow of the small lights that lie on a map's ground, to be laid over it at dusk."""

import functools

import numpy as np

from snowcastle.render.raster import Field, Mask, keys, swaps
from snowcastle.render.sprites import Pixels
from snowcastle.ui.coop.painter.forest import KEYS, coloured
from snowcastle.ui.coop.painter.site import Site
from snowcastle.ui.coop.painter.stamps import stamps

Tile = tuple[int, int, int, int]
"""Left, top, width and height."""

_TILE = (96, 48)
_ALPHAS = (0, 30, 48, 64, 104, 112, 168, 255)
"""A pixel is its key, plus `KEYS` times its place in this list."""
_POOL, _SPILL, _LIT = np.array([0, 1, 3, 5]), np.array([0, 2, 4, 6]), 7
_FORECOURT = (0, 60, 128, 72)
_WARMED = swaps("2C KC 3B EB 4A HA 5D JD 6D")
_LAMPS, _BULBS = "ZzO", "QUNM"
_REACH = {"Z": 17, "O": 17}
_REFLECTION = 84


def glow(site: Site, water: Mask) -> tuple[Pixels, list[Tile]]:
    """With the parts of it that are lit, since software OpenGL pays for clear pixels too."""
    lit = np.zeros(water.shape, np.uint16)
    _spill(site, lit)
    _reflect(site, lit, water)
    _small_lights(site, lit)
    table = np.tile(stamps().palette, (len(_ALPHAS), 1))
    table[:, 3] = np.repeat(_ALPHAS, KEYS)
    return coloured(lit, table), _tiles(lit >= KEYS)


def _spill(site: Site, lit: Field) -> None:
    """The forecourt in its own colours, warmed, as the keep's windows light it."""
    x, y, across, down = _FORECOURT
    ground = site.ground.window(x - across, y - down, x + across, y + down)
    near = 1 - np.hypot((ground.xs - x) / across, (ground.ys - y) / down) + ground.dither(0.03)
    lit[ground.box] = (
        _SPILL[np.digitize(near, [0.03, 0.2, 0.38])] * KEYS + _WARMED[ground.picture()]
    )


def _reflect(site: Site, lit: Field, water: Mask) -> None:
    """Broken streaks on the water below each lamp."""
    for prop in site.layout.props:
        if prop.light:
            x, y = prop.at
            ground = site.ground.window(
                x - 10, y + 2, x + 10, y + min(_REFLECTION, prop.light * 1.6)
            )
            wobble, width = ground.rng.uniform((-3, 0), (3, 5), (len(ground.ys), 2)).T[..., None]
            streak = (np.abs(ground.xs - x - wobble) < width) & (ground.ys % 3 == 0)
            lit[ground.box][streak & water[ground.box]] = _POOL[3] * KEYS + ord("z")


def _small_lights(site: Site, lit: Field) -> None:
    """Every flame and bulb in a stepped pool of its own colour."""
    marks = site.ground.marks
    is_light = np.zeros(KEYS, bool)
    is_light[keys(_LAMPS + _BULBS)] = True
    ys, xs = np.nonzero(is_light.take(marks))
    for x, y, key in zip(xs.tolist(), ys.tolist(), marks[ys, xs].tolist(), strict=True):
        pool = _pool(chr(key))
        reach = len(pool) // 2
        under = lit[y - reach : y + reach + 1, x - reach : x + reach + 1]
        if under.shape == pool.shape:
            np.maximum(under, pool, out=under)
    lit[ys, xs] = _LIT * KEYS + marks[ys, xs].astype(np.uint16)


@functools.cache
def _pool(key: str) -> Field:
    reach = _REACH.get(key, 8)
    ys, xs = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    rings = np.digitize(1 - np.hypot(xs, (ys - 1) * 1.5) / reach, [0.05, 0.4, 0.68])
    pool: Field = (_POOL[rings] * KEYS + ord("z" if key in _LAMPS else key)) * (rings > 0)
    return pool.astype(np.uint16)


def _tiles(lit: Mask) -> list[Tile]:
    tiles = []
    for top in range(0, lit.shape[0], _TILE[1]):
        for left in range(0, lit.shape[1], _TILE[0]):
            tile = lit[top : top + _TILE[1], left : left + _TILE[0]]
            if tile.any():
                xs, ys = (np.flatnonzero(tile.any(axis)).tolist() for axis in (0, 1))
                tiles.append((left + xs[0], top + ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1))
    return tiles
