"""The one record that everything is drawn from: a textured, tinted rectangle."""

import functools
import struct

import numpy as np
from numpy.typing import NDArray

from snowcastle.render.sprites import Frame

Quads = NDArray[np.float32]
"""One row a quad, with the columns below."""
FrameTable = Quads
"""Frames made ready for `Canvas.many`: each at the origin, and then each of them mirrored."""

X, Y, WIDTH, HEIGHT = range(4)
U, V, U_SPAN, V_SPAN = range(4, 8)
RED, GREEN, BLUE, ALPHA = range(8, 12)
FLASH, GLOW, ADDITIVE, DEPTH, PAGE = range(12, 17)
COLUMNS = 17

pack = struct.Struct(f"{COLUMNS}f").pack


def unpack(chunks: list[bytes]) -> Quads:
    return np.frombuffer(b"".join(chunks), np.float32).reshape(-1, COLUMNS)


@functools.lru_cache(256)
def frame_table_of(frames: tuple[Frame, ...]) -> FrameTable:
    u, v, width, height, anchor_x, anchor_y, page = np.array(frames).T
    plain = np.zeros((COLUMNS, len(frames)), np.float32)
    plain[:RED] = -anchor_x, -anchor_y, width, height, u, v, width, height
    plain[RED:ALPHA], plain[ALPHA], plain[PAGE] = 255, 1, page
    mirrored = plain.copy()
    mirrored[[X, U, U_SPAN]] = anchor_x - width, u + width, -width
    return np.ascontiguousarray(np.hstack([plain, mirrored]).T)
