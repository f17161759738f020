"""What grows or lies in the snow. All of it is ankle high, since walkers are drawn over it."""

from collections.abc import Sequence

import numpy as np

from snowcastle.render.raster import Mask, Point, around, blit, fill, flip, grown, shift, stand
from snowcastle.ui.coop.map_looks import Decal
from snowcastle.ui.coop.painter.ground import Ground, paces, steps
from snowcastle.ui.coop.painter.stamps import stamps

_LITTER_CLUMPS, _TUFTS = 120, 70
_KEEP_CLEAR = (125, 95)
"""Half the ground that a small castle takes."""


def bed(ground: Ground, where: Mask, decal: Decal) -> None:
    """Thick in the middle, where the earth shows, and thinning out into the snow."""
    free = ~ground.taken & ~shift(ground.taken, 0, 5)
    where = where & free
    spread = shift(where, 13, 2) | shift(where, -13, 2) | shift(where, 0, 9) | shift(where, 0, -5)
    _sow(ground, spread & ~where & free, decal.fringe, 15)
    ground.shade(where, 2)
    hollows = where & shift(where, 5, 3) & shift(where, -5, -2) & (ground.noise(18, 8) > 0.05)
    _thaw(ground, hollows, decal.colours)
    _sow(ground, where & shift(where, 0, 4), decal.kinds, 12)
    ground.taken |= where


def border(ground: Ground, where: Mask, decal: Decal) -> None:
    """Bare earth, planted closely."""
    _thaw(ground, where, decal.colours)
    _sow(ground, where & shift(where, 0, 5), decal.kinds, int(decal.size))


def sprinkle(ground: Ground, where: Mask, decal: Decal) -> None:
    _sow(ground, where, decal.kinds, int(decal.size))


def row(ground: Ground, path: Sequence[Point], decal: Decal) -> None:
    for x, y in paces(path, decal.size):
        stamp(ground, decal, x, y)


def stamp(ground: Ground, decal: Decal, x: float, y: float) -> None:
    spot = ground.near(x, y, 24)
    _set_down(spot, [(decal.kinds, round(x) - spot.left, round(y) - spot.top)])


def strew(ground: Ground, names: str) -> None:
    """In loose clumps of one kind, as seeds fall and things get spilt."""
    rng, (height, width) = ground.rng, ground.taken.shape
    corner = ground.left, ground.top
    for count, middle in enumerate(
        rng.integers(20, (width - 20, height - 20), (_LITTER_CLUMPS + _TUFTS, 2))
    ):
        if (np.abs(middle + corner) < _KEEP_CLEAR).all():
            continue
        kind, most = ("tuft", 2) if count < _TUFTS else (str(rng.choice(names.split())), 5)
        spots = middle + rng.uniform(-1, 1, (rng.integers(1, most), 2)) * (17, 8)
        for x, y in sorted(spots.astype(int).tolist(), key=lambda spot: spot[1]):
            if not ground.taken[y - 4 : y + 1, x - 5 : x + 6].any():
                picture = stamps().pick(rng, kind)
                stand(ground.marks, flip(picture) if rng.random() < 0.3 else picture, x, y)
                ground.taken[y - 3 : y, x - 2 : x + 3] = True


def _sow(ground: Ground, where: Mask, kinds: str, spacing: int) -> None:
    """Kinds come in drifts, as plants do."""
    rng, names, (height, width) = ground.rng, kinds.split(), where.shape
    rows, columns = np.mgrid[: height * 3 // spacing // 2, : width // spacing]
    jitter = rng.integers(0, spacing * 2 // 3, (2, *rows.shape))
    xs = (columns * spacing + rows % 2 * spacing // 2 + jitter[0]).clip(0, width - 1)
    ys = (rows * spacing * 2 // 3 + jitter[1]).clip(0, height - 1)
    xs, ys = xs[where[ys, xs]], ys[where[ys, xs]]
    drifts = rng.integers(len(names), size=(height // 14 + 1, width // 26 + 1))[ys // 14, xs // 26]
    picks = np.where(rng.random(len(xs)) < 0.6, drifts, rng.integers(len(names), size=len(xs)))
    plants = sorted(zip(ys.tolist(), xs.tolist(), picks.tolist(), strict=True))
    _set_down(ground, [(names[pick], x, y + 2) for y, x, pick in plants])


def _set_down(ground: Ground, things: Sequence[tuple[str, int, int]]) -> None:
    """Stamps at columns and rows, each with a little shadow."""
    layer = np.zeros_like(ground.marks)
    for name, x, y in things:
        stand(layer, stamps().pick(ground.rng, name), x, y)
    ground.shade(shift(layer > 0, 2, 1) & (ground.tone < 6), 2)
    blit(ground.marks, layer, 0, 0)


def _thaw(ground: Ground, bare: Mask, ramp: str) -> None:
    """A hollow where the earth shows, under a lip of snow."""
    ground.shade(grown(grown(bare)) & ~ground.taken, -1)
    ground.tone[around(bare) & shift(bare, 0, 1)] = 1
    fill(ground.marks, bare, ramp, steps(ground.noise(5, 2), -0.5, 0.4))
    ground.marks[bare & ~shift(bare, 1, 3)] = ord(ramp[-1])
    fill(ground.marks, bare & ~shift(bare, 0, 2), "56", shift(bare, 0, 1))
    ground.taken |= bare
