"""How much lamplight falls on each pixel, as a texture for the shaders."""

import numpy as np
from arcade.gl import Context

from snowcastle.render.graphics import Batch, new_program, set_blending
from snowcastle.render.world_canvas import Lamp

_SIZE_STEP = 128


class LightMap:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._batch = Batch(context, "4f 1f 1x4", ["pool", "power"], len(Lamp._fields))
        self._program = new_program(context, "lamps")
        self.lamps: tuple[Lamp, ...] = ()
        self._make_texture(1, 1)

    def shine(self, lamps: tuple[Lamp, ...], box: tuple[int, int, int, int]) -> None:
        """Shows that left, top, width and height of the world in the texture's corner."""
        self.lamps, (left, top, width, height) = lamps, box
        if width > self.texture.width or height > self.texture.height:
            self._make_texture(max(width, self.texture.width), max(height, self.texture.height))
        self._buffer.use()
        # Software OpenGL clears the whole of a buffer many times faster than a part of it.
        self._buffer.clear(viewport=(0, 0, *self.texture.size))
        self._buffer.viewport = (0, 0, width, height)
        self._program["origin"], self._program["to_clip"] = (left, top), (2 / width, 2 / height)
        set_blending(self._context, (self._context.ONE, self._context.ONE))
        self._batch.draw(self._program, np.array(lamps, np.float32))

    def _make_texture(self, width: int, height: int) -> None:
        context = self._context
        size = (width + -width % _SIZE_STEP, height + -height % _SIZE_STEP)
        nearest, clamp = context.NEAREST, context.CLAMP_TO_EDGE
        self.texture = context.texture(
            size, components=1, filter=(nearest, nearest), wrap_x=clamp, wrap_y=clamp
        )
        self._buffer = context.framebuffer(color_attachments=[self.texture])
        self._buffer.clear()
