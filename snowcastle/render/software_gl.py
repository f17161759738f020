"""Every trick for Mesa's software renderer, llvmpipe. See docs/developers/performance.md.

It has a path for flat pictures that is several times quicker than its general one. It takes that
path only for BGRA textures, a target with no depth buffer, small draws of unclipped rectangles,
and a shader that only copies. (One that multiplies by a tint qualifies too, but Mesa 22.3 then
gets the colours wrong.) A graphics card minds none of this.

Two tricks must come before there is a window, and are in `system`: no depth buffer, and no search
for pyglet's decoders. `App` acts on `is_in_use`, to paint one frame while it makes the next.
"""

import contextlib
import ctypes
import os
import sys
from pathlib import Path

import numpy as np
from arcade.gl import Context, Texture2D
from pyglet import gl

QUADS_A_DRAW = 170
"""Mesa splits a draw of over 1,024 indices, and then no longer sees its rectangles."""
QUADS_A_BUFFER = 8192
_DRAWS = QUADS_A_BUFFER // QUADS_A_DRAW + 1
_COUNTS = gl.GLsizei * _DRAWS
_FIRSTS = (ctypes.c_void_p * _DRAWS)(*(draw * QUADS_A_DRAW * 6 * 2 for draw in range(_DRAWS)))
"""Where the indices of each draw begin, in bytes."""
_PIXELS_WORTH_A_DRAW = 40_000


def is_in_use(context: Context) -> bool:
    return "llvmpipe" in context.info.RENDERER


def schedule_threads(policy: int) -> None:
    """Woken by a draw, Mesa's threads would push aside the one that the frame is waiting for."""
    with contextlib.suppress(OSError):  # a sandbox may forbid it
        for thread in Path("/proc/self/task").iterdir():
            if (thread / "comm").read_bytes().startswith(b"llvmpipe"):
                os.sched_setscheduler(int(thread.name), policy, os.sched_param(0))


def let_python_go_first() -> None:
    if sys.platform == "linux":
        schedule_threads(os.SCHED_BATCH)


def new_bgra_texture(context: Context, size: tuple[int, int]) -> Texture2D:
    # arcade cannot ask for BGRA, and would first fill a whole texture that is thrown away.
    texture = context.texture((1, 1))
    texture._width, texture._height = size
    texture.use(0)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return texture


def draw_in_small_runs(count: int) -> None:
    """From the bound vertex array, which has six 16-bit indices a quad."""
    full_draws, rest = divmod(count, QUADS_A_DRAW)
    counts = _COUNTS(*[6 * QUADS_A_DRAW] * full_draws, 6 * rest)
    draws = full_draws + (rest > 0)
    gl.glMultiDrawElements(gl.GL_TRIANGLES, counts, gl.GL_UNSIGNED_SHORT, _FIRSTS, draws)


def worth_copying(plain: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """Of the numbers of quads that need no tint, those in runs that pay for a draw of their own."""
    run = plain - np.arange(len(plain))
    worth: np.ndarray = plain[np.bincount(run, pixels)[run] > _PIXELS_WORTH_A_DRAW]
    return worth
