"""The world at one texel an art pixel: sorted by depth, in its dusk and its lamplight."""

import numpy as np
from arcade.gl import Context, Framebuffer

from snowcastle.render import quads
from snowcastle.render.canvas import GROUND
from snowcastle.render.colours import INK
from snowcastle.render.graphics import new_texture
from snowcastle.render.ground import Ground, View
from snowcastle.render.painter import Light, Painter
from snowcastle.render.quads import Quads
from snowcastle.render.sprites import Sprites
from snowcastle.render.world_canvas import WorldSnapshot

_BUFFER_STEP = 256


class WorldPass:
    def __init__(
        self, context: Context, sprites: Sprites, painter: Painter, exact: bool = False
    ) -> None:
        """Unless it is `exact`, its dusk may follow the view a few frames late."""
        self._context, self._painter = context, painter
        self._ground = Ground(context, sprites, painter, exact)
        self._latest: tuple[WorldSnapshot, Light] | None = None
        self._make_buffer(1, 1)

    def draw(self, exposure: WorldSnapshot, view: View, window: Framebuffer | None = None) -> None:
        """Into the corner of `buffer`, or else straight into a window of the view's size.

        An exposure that is drawn again must be given the same view.
        """
        _, top, width, height = view
        if not window and (width > self.buffer.width or height > self.buffer.height):
            self._make_buffer(max(width, self.buffer.width), max(height, self.buffer.height))
        scene, lamps, lighting, may_flash = exposure
        below, ground, above = _layers(scene, view)
        if not may_flash:
            below[:, quads.FLASH] = above[:, quads.FLASH] = 0
        # The curtain shows one exposure over and over, while the next screen repaints its sprites.
        if not self._latest or self._latest[0] is not exposure:
            see_through = len(below) > 0
            self._latest = exposure, self._ground.keep(ground, view, lighting, lamps, see_through)
        light = self._latest[1]

        painter, target, covered = self._painter, window or self.buffer, view
        painter.aim(target, width, height)
        if len(below):
            target.clear(color=INK)
            painter.draw(below, view, light)
            lowest = (ground[:, quads.Y] + ground[:, quads.HEIGHT]).max(initial=top)
            covered = (*view[:3], min(height, round(lowest) + 1 - top))
        self._ground.copy(covered, view)
        self._context.flush()  # so that the copying overlaps the handing over of the rest
        painter.draw(above, view, light)

    def _make_buffer(self, width: int, height: int) -> None:
        # In steps, so that a zoom does not make a new one in every frame.
        size = (width + -width % _BUFFER_STEP, height + -height % _BUFFER_STEP)
        texture = new_texture(self._context, size)
        self.buffer = self._context.framebuffer(color_attachments=[texture])


def _layers(scene: Quads, view: View) -> tuple[Quads, Quads, Quads]:
    """What can be seen below the ground, all the ground, and what can be seen above it."""
    left, top, width, height = view
    x, y, widths, heights, alphas, depths = scene.T[
        [quads.X, quads.Y, quads.WIDTH, quads.HEIGHT, quads.ALPHA, quads.DEPTH]
    ]
    in_view = (x < left + width) & (x + widths > left - 1) & (alphas > 0)
    in_view &= (y < top + height) & (y + heights > top - 1)
    seen = np.flatnonzero(in_view | (depths == GROUND))
    order = seen[depths[seen].argsort(kind="stable")]
    rows, depths = scene.take(order, axis=0), depths[order]
    start, end = depths.searchsorted(GROUND, "left"), depths.searchsorted(GROUND, "right")
    return rows[:start], rows[start:end], rows[end:]
