"""The forest round a field, darker the further in it stands."""

from collections.abc import Sequence

import numpy as np

from snowcastle.render.raster import Field, Mask, Picture, blit, shift
from snowcastle.render.sprites import Pixels
from snowcastle.ui.coop.painter.ground import Ground

KEYS, GLOOMS = 128, 11
"""A pixel of the finished ground is its key, plus `KEYS` for each level of gloom."""
_GLOOM = np.array([35, 29, 71])
_GLOOM_STEP, _DEEPEST_GLOOM = 15, 0.66
_MARGIN = 120


def plant(
    ground: Ground,
    trees: Sequence[Picture],
    open_ground: Mask,
    barren: Mask,
    depth: Field,
    size: float = 1,
) -> tuple[Field, Mask]:
    """Returns the finished ground and the crowns.

    No tree stands on barren ground, and none even hides open ground, where actors walk.
    """
    rng, (height, width) = ground.rng, open_ground.shape
    forbidden = np.pad(open_ground, _MARGIN)
    crowns = np.zeros(forbidden.shape, np.uint16)
    shapes = [tree > 0 for tree in trees]
    rows, columns = np.mgrid[
        8 : height + 70 : round(22 * size), -10 : width + 20 : round(30 * size)
    ]
    xs = (
        columns + np.arange(len(rows))[:, None] % 2 * 15 + rng.integers(-9, 10, rows.shape)
    ).ravel()
    ys = (rows + rng.integers(-7, 8, rows.shape)).ravel()
    spots = np.column_stack([xs, ys])[np.argsort(ys, kind="stable")]
    spots = spots[
        ~(forbidden | np.pad(barren, _MARGIN))[spots[:, 1] + _MARGIN - 2, spots[:, 0] + _MARGIN]
    ]
    deep = depth[(spots[:, 1] - 20).clip(0, height - 1), spots[:, 0].clip(0, width - 1)]
    glooms = _gloom(deep + rng.uniform(7, 29, len(spots))).tolist()
    tries = rng.integers(len(trees), size=(len(spots), 4)).tolist()
    for (x, y), gloom, kinds in zip((spots + _MARGIN).tolist(), glooms, tries, strict=True):
        for kind in kinds:  # where a tall tree will not fit, a sapling may
            tall, wide = shapes[kind].shape
            box = np.s_[y - tall : y, x - wide // 2 : x - wide // 2 + wide]
            if not (forbidden[box] & shapes[kind]).any():
                np.copyto(crowns[box], trees[kind] + np.uint16(gloom), where=shapes[kind])
                break
    crowns = crowns[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    wooded = crowns > 0
    ground.shade(shift(wooded, 7, 4) | shift(wooded, 2, 3), 2)
    ground.marks[wooded] = 0  # or a bulb behind a tree would still glow at dusk
    finished = _gloom(depth + ground.dither(4)) + ground.picture()
    blit(finished, crowns, 0, 0)
    return finished, wooded


def gloomy_palette(palette: Pixels) -> Pixels:
    """RGBA for each value of the finished ground."""
    gloom = np.linspace(0, _DEEPEST_GLOOM, GLOOMS)[:, None, None]
    table = np.tile(palette, (GLOOMS, 1, 1))
    table[..., :3] = palette[:, :3] * (1 - gloom) * (1 - gloom * (0.25, 0.2, 0)) + _GLOOM * gloom
    return table.reshape(-1, 4)


def coloured(finished: Field, table: Pixels) -> Pixels:
    packed = np.ascontiguousarray(table).view(np.uint32)[:, 0]
    return packed.take(finished)[..., None].view(np.uint8)


def _gloom(depth: Field) -> Field:
    return (depth / _GLOOM_STEP).clip(0, GLOOMS - 1).astype(np.uint16) * np.uint16(KEYS)
