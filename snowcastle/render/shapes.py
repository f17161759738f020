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
    if part == 1:
        return _whole_ring_runs(radius_x, radius_y, thickness)
    mask = ring_mask(radius_x, radius_y, thickness, part)
    edges = np.diff(np.pad(mask, ((0, 0), (1, 1))).astype(np.int8))
    rows, starts = np.nonzero(edges == 1)
    ends = np.nonzero(edges == -1)[1]
    columns = [starts - radius_x, rows - radius_y, ends - starts, np.ones_like(rows)]
    return np.column_stack(columns).astype(np.float32)


def _whole_ring_runs(radius_x: int, radius_y: int, thickness: int) -> Runs:
    """With no mask, as a ripple needs a new one in every frame. Like rows share a box."""
    ys = np.arange(radius_y) + 0.5

    def half_widths(inset: int) -> NDArray[np.float64]:
        across, down = max(radius_x - inset, 0.01), max(radius_y - inset, 0.01)
        return np.asarray(np.floor(across * np.sqrt(np.maximum(0, 1 - (ys / down) ** 2)) + 0.5))

    inner, outer = half_widths(thickness), half_widths(0)
    tops = np.flatnonzero(np.diff(inner + outer, prepend=-1))
    heights = np.diff(tops, append=radius_y)
    quarter = np.column_stack([inner[tops], tops, (outer - inner)[tops], heights])
    runs = np.tile(quarter[quarter[:, 2] > 0].astype(np.float32), (2, 2, 1, 1))
    runs[1, :, :, 0] = -runs[1, :, :, 0] - runs[1, :, :, 2]
    runs[:, 1, :, 1] = -runs[:, 1, :, 1] - runs[:, 1, :, 3]
    return runs.reshape(-1, 4)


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
