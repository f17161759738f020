"""The one record that everything is drawn from: a textured, tinted rectangle."""

import struct

import numpy as np
from numpy.typing import NDArray

Quads = NDArray[np.float32]
"""One row a quad, with the columns below."""

X, Y, WIDTH, HEIGHT = range(4)
U, V, U_SPAN, V_SPAN = range(4, 8)
RED, GREEN, BLUE, ALPHA = range(8, 12)
FLASH, GLOW, ADDITIVE, DEPTH, PAGE = range(12, 17)
COLUMNS = 17

pack = struct.Struct(f"{COLUMNS}f").pack


def unpack(chunks: list[bytes]) -> Quads:
    return np.frombuffer(b"".join(chunks), np.float32).reshape(-1, COLUMNS)
