"""Where lamplight falls. Its shader is dear, so only these boxes are drawn with it."""

import functools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from snowcastle.render import quads
from snowcastle.render.quads import Quads
from snowcastle.render.world_canvas import Lamp

Boxes = NDArray[np.float32]
"""Rows of left, top, right and bottom."""
_Box = Sequence[float]

_REACH = 0.92
"""Beyond this share of its radius, a lamp is far too faint for the first step of warmth."""


@functools.lru_cache(4)
def boxes_round(lamps: tuple[Lamp, ...]) -> Boxes:
    """One for each lamp."""
    ovals = np.array([lamp[:4] for lamp in lamps]).reshape(-1, 4)
    middles, reaches = ovals[:, :2], np.ceil(ovals[:, 2:] * _REACH)
    return np.hstack([middles - reaches, middles + reaches], dtype=np.float32)


def pools_of(lamps: Sequence[Lamp]) -> Boxes:
    """The same ground, in boxes that never overlap."""
    return _apart(tuple(map(tuple, boxes_round(tuple(lamps)).tolist())))


def touching(rows: Quads, boxes: Boxes) -> NDArray[np.bool_]:
    """For each box, which quads reach into it."""
    return overlapping(edges_of(rows), boxes)


def overlapping(edges: NDArray[np.float32], boxes: Boxes) -> NDArray[np.bool_]:
    """For each box, which of the things with those lefts, tops, rights and bottoms reach it."""
    left, top, right, bottom = boxes.T[..., None]
    across = (edges[0] < right) & (edges[2] > left)
    overlap: NDArray[np.bool_] = across & (edges[1] < bottom) & (edges[3] > top)
    return overlap


def cut_to(rows: Quads, boxes: Boxes) -> Quads:
    """The parts of the quads that lie in each box, still in their order."""
    box, quad = np.nonzero(touching(rows, boxes))
    parts, (start, end) = rows.take(quad, axis=0), np.split(edges_of(rows).T[quad], 2, axis=1)
    cut_start, cut_end = np.maximum(start, boxes[box, :2]), np.minimum(end, boxes[box, 2:])
    texels_a_pixel = parts[:, quads.U_SPAN : quads.RED] / np.maximum(end - start, 1)
    parts[:, quads.U : quads.U_SPAN] += (cut_start - start) * texels_a_pixel
    parts[:, quads.U_SPAN : quads.RED] = (cut_end - cut_start) * texels_a_pixel
    parts[:, : quads.WIDTH], parts[:, quads.WIDTH : quads.U] = cut_start, cut_end - cut_start
    return parts


def edges_of(rows: Quads) -> NDArray[np.float32]:
    """The lefts, tops, rights and bottoms, as they are drawn."""
    edges: NDArray[np.float32] = np.floor(rows[:, : quads.U].T + np.float32(0.5), order="C")
    edges[2:] += edges[:2]
    return edges


@functools.lru_cache(64)
def _apart(boxes: tuple[_Box, ...]) -> Boxes:
    kept: list[_Box] = []
    for box in boxes:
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
