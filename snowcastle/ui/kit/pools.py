"""Where lamplight falls. Its shader is dear, so only these boxes are drawn with it."""

import functools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from snowcastle.ui.kit import quads
from snowcastle.ui.kit.quads import Quads

Boxes = NDArray[np.float32]
"""Rows of left, top, right and bottom."""
_Box = Sequence[float]

_REACH = 0.92
"""Beyond this share of its radius, a lamp is far too faint for the first step of warmth."""
_GRID = 4
"""Boxes snap to it, so that a flicker seldom changes them."""


def pools_of(lamps: NDArray[np.float32]) -> Boxes:
    """Boxes that never overlap, for rows of x, y, the two radii and power."""
    centres, reach = lamps[:, :2], lamps[:, 2:4] * _REACH
    corners = np.floor((centres - reach) / _GRID), np.ceil((centres + reach) / _GRID)
    return _apart((np.hstack(corners) * _GRID).tobytes())


def cut_to(rows: Quads, boxes: Boxes) -> Quads:
    """The parts of the quads that lie in each box, still in their order."""
    edges = np.floor(rows[:, : quads.U].T + np.float32(0.5), order="C")
    edges[2:] += edges[:2]
    left, top, right, bottom = boxes.T[..., None]
    touching = (edges[0] < right) & (edges[2] > left) & (edges[1] < bottom) & (edges[3] > top)
    box, quad = np.divmod(np.flatnonzero(touching), len(rows))

    parts, (start, end) = rows.take(quad, axis=0), np.split(edges.T[quad], 2, axis=1)
    cut_start, cut_end = np.maximum(start, boxes[box, :2]), np.minimum(end, boxes[box, 2:])
    texels_a_pixel = parts[:, quads.U_SPAN : quads.RED] / np.maximum(end - start, 1)
    parts[:, quads.U : quads.U_SPAN] += (cut_start - start) * texels_a_pixel
    parts[:, quads.U_SPAN : quads.RED] = (cut_end - cut_start) * texels_a_pixel
    parts[:, : quads.WIDTH], parts[:, quads.WIDTH : quads.U] = cut_start, cut_end - cut_start
    return parts


@functools.lru_cache(64)
def _apart(boxes: bytes) -> Boxes:
    kept: list[_Box] = []
    for box in np.frombuffer(boxes, np.float32).reshape(-1, 4).tolist():
        parts: list[_Box] = [box]
        for other in kept:
            if _overlap(box, other):
                parts = [piece for part in parts for piece in _outside(part, other)]
        kept += parts
    return np.array(kept, np.float32).reshape(-1, 4)


def _overlap(one: _Box, other: _Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _outside(box: _Box, hole: _Box) -> list[_Box]:
    if not _overlap(box, hole):
        return [box]
    left, top, right, bottom = box
    upper, lower = max(top, hole[1]), min(bottom, hole[3])
    sides = [
        (left, top, right, upper),
        (left, lower, right, bottom),
        (left, upper, hole[0], lower),
        (hole[2], upper, right, lower),
    ]
    return [side for side in sides if side[0] < side[2] and side[1] < side[3]]
