"""Pixel-exact ovals, rings and lines, as masks or as runs: rows of x, y, width and height."""

import functools

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Runs = NDArray[np.float32]


def oval_mask(radius_x: int, radius_y: int, inset: int = 0) -> Mask:
    ys, xs = np.ogrid[-radius_y:radius_y, -radius_x:radius_x]
    across, down = max(radius_x - inset, 0.01), max(radius_y - inset, 0.01)
    inside: Mask = ((xs + 0.5) / across) ** 2 + ((ys + 0.5) / down) ** 2 <= 1
    return inside


def ring_mask(radius_x: int, radius_y: int, thickness: int, part: float) -> Mask:
    """Going clockwise from the top for `part` of the way."""
    mask = oval_mask(radius_x, radius_y) & ~oval_mask(radius_x, radius_y, thickness)
    if part < 1:
        ys, xs = np.ogrid[-radius_y:radius_y, -radius_x:radius_x]
        turn = np.arctan2((xs + 0.5) / radius_x, -(ys + 0.5) / radius_y) / (2 * np.pi) % 1
        mask &= turn < part
    return mask


def halo_steps(radius: int) -> NDArray[np.float64]:
    """From 1 in the middle to 0 at the rim, in five steps."""
    ys, xs = np.ogrid[-radius:radius, -radius:radius]
    falloff = np.exp(-2.4 * ((xs + 0.5) ** 2 + (ys + 0.5) ** 2) / radius**2)
    steps: NDArray[np.float64] = np.floor(falloff * 5 + 0.4) / 5
    return steps


@functools.lru_cache(512)
def ring_runs(radius_x: int, radius_y: int, thickness: int, part: float) -> Runs:
    """Around 0, 0."""
    mask = ring_mask(radius_x, radius_y, thickness, part)
    edges = np.diff(np.pad(mask, ((0, 0), (1, 1))).astype(np.int8))
    rows, starts = np.nonzero(edges == 1)
    ends = np.nonzero(edges == -1)[1]
    columns = [starts - radius_x, rows - radius_y, ends - starts, np.ones_like(rows)]
    return np.column_stack(columns).astype(np.float32)


@functools.lru_cache(2048)
def line_runs(dx: int, dy: int) -> Runs:
    """From 0, 0 to dx, dy."""
    if abs(dy) > abs(dx):
        return line_runs(dy, dx)[:, [1, 0, 3, 2]]
    xs = np.arange(min(dx, 0), max(dx, 0) + 1)
    rows, first, lengths = np.unique(
        np.floor(xs * dy / (dx or 1) + 0.5), return_index=True, return_counts=True
    )
    return np.column_stack([xs[first], rows, lengths, np.ones_like(rows)]).astype(np.float32)
