"""OpenGL objects, made the way that a machine with no graphics card draws fastest.

Mesa's software renderer has a path for flat pictures that is several times quicker than its
general one. It takes that path only for BGRA textures, a target with no depth buffer, small
draws of unclipped rectangles, and a shader that only copies. (One that multiplies by a tint
qualifies too, but Mesa 22.3 then gets the colours wrong.) A graphics card minds none of this.
"""

import contextlib
import ctypes
import os
import sys
from pathlib import Path

import numpy as np
from arcade.gl import BufferDescription, Context, Program, Texture2D
from numpy.typing import NDArray
from pyglet import gl

from snowcastle.storage.paths import RESOURCES

_SHADERS = RESOURCES / "shaders"
_QUADS_A_BUFFER = 8192
_QUADS_A_DRAW = 170
"""Mesa splits a draw of over 1,024 indices, and then no longer sees its rectangles."""
_DRAWS = _QUADS_A_BUFFER // _QUADS_A_DRAW + 1
_COUNTS = gl.GLsizei * _DRAWS
_FIRSTS = (ctypes.c_void_p * _DRAWS)(*(draw * _QUADS_A_DRAW * 6 * 2 for draw in range(_DRAWS)))
"""Where the indices of each draw begin, in bytes."""


def let_python_go_first() -> None:
    """Woken by a draw, Mesa's threads would push aside the one that the frame is waiting for."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # a sandbox may forbid it
            for thread in Path("/proc/self/task").iterdir():
                if (thread / "comm").read_bytes().startswith(b"llvmpipe"):
                    os.sched_setscheduler(int(thread.name), os.SCHED_BATCH, os.sched_param(0))


def new_texture(context: Context, size: tuple[int, int]) -> Texture2D:
    nearest, clamp = context.NEAREST, context.CLAMP_TO_EDGE
    # arcade cannot ask for BGRA, and would first fill a whole texture that is thrown away.
    texture = context.texture((1, 1), filter=(nearest, nearest), wrap_x=clamp, wrap_y=clamp)
    texture._width, texture._height = size
    texture.use(0)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return texture


def enlarged(context: Context, old: Texture2D, size: tuple[int, int]) -> Texture2D:
    """A new texture with the old one in its corner. The old one is deleted."""
    texture, source = new_texture(context, size), context.framebuffer(color_attachments=[old])
    with source.activate():
        texture.use(0)
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, *old.size)
    source.delete()  # type: ignore[no-untyped-call]
    old.delete()  # type: ignore[no-untyped-call]
    return texture


def set_blending(context: Context, factors: tuple[int, int] | None) -> None:
    """The factors of the new colour and the old. With None, the new replaces the old."""
    if factors:
        context.enable(context.BLEND)
        context.blend_func = factors
    else:
        gl.glDisable(gl.GL_BLEND)


def new_program(context: Context, name: str, *switches: str) -> Program:
    """From resources/shaders, with these `#define`s set to 1."""
    light = (_SHADERS / "light.glsl").read_text("utf-8")
    vertex, fragment = (
        (_SHADERS / f"{name}.{stage}").read_text("utf-8").replace("#include light", light)
        for stage in ("vert", "frag")
    )
    return context.program(
        vertex_shader=vertex,
        fragment_shader=fragment,
        defines=dict.fromkeys(switches, "1"),
    )


class Batch:
    """Draws rows as quads. Repeating each row for its corners beats instancing in software."""

    def __init__(self, context: Context, layout: str, names: list[str], columns: int) -> None:
        self._buffer = context.buffer(reserve=4 * columns * 4, usage="stream")
        corners = np.add.outer(np.arange(_QUADS_A_BUFFER) * 4, [0, 1, 2, 2, 1, 3])
        self._geometry = context.geometry(
            [BufferDescription(self._buffer, layout, names)],
            index_buffer=context.buffer(data=corners.astype(np.uint16).tobytes()),
            index_element_size=2,
            mode=context.TRIANGLES,
        )

    def draw(self, program: Program, rows: NDArray[np.float32]) -> None:
        program.use()  # type: ignore[no-untyped-call]
        gl.glBindVertexArray(self._geometry.instance(program).glo)  # type: ignore[attr-defined]
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer.glo)  # type: ignore[attr-defined]
        for start in range(0, len(rows), _QUADS_A_BUFFER):
            corners = rows[start : start + _QUADS_A_BUFFER].repeat(4, axis=0)
            gl.glBufferData(
                gl.GL_ARRAY_BUFFER, corners.nbytes, corners.ctypes.data, gl.GL_STREAM_DRAW
            )
            full_draws, rest = divmod(len(corners) // 4, _QUADS_A_DRAW)
            counts = _COUNTS(*[6 * _QUADS_A_DRAW] * full_draws, 6 * rest)
            draws = full_draws + (rest > 0)
            gl.glMultiDrawElements(gl.GL_TRIANGLES, counts, gl.GL_UNSIGNED_SHORT, _FIRSTS, draws)
