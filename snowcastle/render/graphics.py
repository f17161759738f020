"""Textures, shaders and batches of quads."""

import numpy as np
from arcade.gl import BufferDescription, Context, Program, Texture2D
from numpy.typing import NDArray
from pyglet import gl

from snowcastle.render import software_gl
from snowcastle.render.software_gl import QUADS_A_BUFFER
from snowcastle.storage.paths import RESOURCES

_SHADERS = RESOURCES / "shaders"


def new_texture(context: Context, size: tuple[int, int]) -> Texture2D:
    texture = software_gl.new_bgra_texture(context, size)
    texture.filter = context.NEAREST, context.NEAREST
    texture.wrap_x = texture.wrap_y = context.CLAMP_TO_EDGE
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
        corners = np.add.outer(np.arange(QUADS_A_BUFFER) * 4, [0, 1, 2, 2, 1, 3])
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
        for start in range(0, len(rows), QUADS_A_BUFFER):
            corners = rows[start : start + QUADS_A_BUFFER].repeat(4, axis=0)
            gl.glBufferData(
                gl.GL_ARRAY_BUFFER, corners.nbytes, corners.ctypes.data, gl.GL_STREAM_DRAW
            )
            software_gl.draw_in_small_runs(len(corners) // 4)
