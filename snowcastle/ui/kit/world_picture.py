"""The world at one texel an art pixel: sorted by depth, in its dusk and its lamplight."""

import numpy as np
from arcade.gl import Context, Framebuffer

from snowcastle.ui.kit import quads
from snowcastle.ui.kit.canvas import GROUND
from snowcastle.ui.kit.colours import INK
from snowcastle.ui.kit.graphics import new_texture
from snowcastle.ui.kit.lamplight import Lamplight
from snowcastle.ui.kit.painter import Light, Painter
from snowcastle.ui.kit.pools import Boxes, cut_to, pools_of
from snowcastle.ui.kit.quads import Quads
from snowcastle.ui.kit.sprites import Sprites
from snowcastle.ui.kit.world import Exposure, Lamp

View = tuple[int, int, int, int]
"""Left, top, width and height."""

_BUFFER_STEP = 256
_SLACK = 4
"""The kept ground reaches this far past the view, so that it outlasts a shake of the screen."""


class WorldPicture:
    def __init__(self, context: Context, sprites: Sprites, painter: Painter) -> None:
        self._context, self._sprites, self._painter = context, sprites, painter
        self._lamplight = Lamplight(context)
        self._kept: View = (0, 0, 0, 0)
        self._ground_shows: object = None
        self._lamps: tuple[Lamp, ...] = ()
        self._make_buffers(_BUFFER_STEP, _BUFFER_STEP)

    def draw(self, exposure: Exposure, view: View, window: Framebuffer | None = None) -> None:
        """Into the corner of `buffer`, or else straight into a window of the view's size."""
        _, top, width, height = view
        if width > self.buffer.width or height > self.buffer.height:
            self._make_buffers(max(width, self.buffer.width), max(height, self.buffer.height))
        rows = _in_order(exposure.quads, view)
        if not exposure.may_flash:
            rows[:, quads.FLASH] = 0
        depths = rows[:, quads.DEPTH]
        start, end = depths.searchsorted(GROUND, "left"), depths.searchsorted(GROUND, "right")
        below, ground, above = rows[:start], rows[start:end], rows[end:]
        light = self._keep_ground(ground, exposure, view, see_through=len(below) > 0)

        painter, target, covered = self._painter, window or self.buffer, view
        painter.aim(target, width, height)
        if len(below):
            target.clear(color=INK)
            painter.draw(below, view, light)
            lowest = (ground[:, quads.Y] + ground[:, quads.HEIGHT]).max(initial=top)
            covered = (*view[:3], min(height, round(lowest) + 1 - top))
        picture = self._ground.color_attachments[0]
        painter.copy(picture, self._kept, covered, view, blended=len(below) > 0)
        painter.draw(above, view, light)

    def _keep_ground(
        self, ground: Quads, exposure: Exposure, view: View, see_through: bool
    ) -> Light:
        """The ground is kept as a picture, of which only what has changed is painted again."""
        painter, (left, top, width, height) = self._painter, view
        _, lamps, lighting, _ = exposure
        shown = (ground.tobytes(), width, height, lighting, see_through, self._sprites.repaints)
        kept = (left - _SLACK, top - _SLACK, width + 2 * _SLACK, height + 2 * _SLACK)
        moved = max(abs(kept[0] - self._kept[0]), abs(kept[1] - self._kept[1]))
        if stale := shown != self._ground_shows or moved > _SLACK:
            self._ground_shows, self._kept = shown, kept
        light = Light(lighting, pools_of(lamps), self._lamplight.texture, self._kept, _SLACK)
        if not stale and lamps == self._lamps:
            return light

        if lamps or self._lamps:
            self._lamplight.shine(lamps, self._kept)
        painter.aim(self._ground, *self._kept[2:])
        void = (0, 0, 0, 0) if see_through else (*INK, 255)
        if stale:
            self._ground.clear(color=void)
            painter.draw(ground, self._kept, light._replace(pools=pools_of(())))
        elif (old_pools := pools_of(self._lamps)) is not light.pools:
            self._repaint(ground, old_pools, void, light)
        self._repaint(ground, light.pools, void, light)
        self._lamps = lamps
        return light

    def _repaint(
        self, ground: Quads, boxes: Boxes, void: tuple[int, int, int, int], light: Light
    ) -> None:
        if len(boxes):
            self._painter.wipe(boxes, void, self._kept)
            self._painter.draw_lamplit(cut_to(ground, boxes), self._kept, light)

    def _make_buffers(self, width: int, height: int) -> None:
        # In steps, so that a zoom does not make new buffers in every frame.
        context = self._context
        size = (width + -width % _BUFFER_STEP, height + -height % _BUFFER_STEP)
        self.buffer = context.framebuffer(color_attachments=[new_texture(context, size)])
        roomier = (size[0] + 2 * _SLACK, size[1] + 2 * _SLACK)
        self._ground = context.framebuffer(color_attachments=[new_texture(context, roomier)])
        self._lamplight.resize(roomier)
        self._ground_shows = None


def _in_order(scene: Quads, view: View) -> Quads:
    """Those that can be seen, the farthest first."""
    left, top, width, height = view
    x, y = scene[:, quads.X] - left, scene[:, quads.Y] - top
    in_view = (x < width) & (x > -scene[:, quads.WIDTH] - 1)
    in_view &= (y < height) & (y > -scene[:, quads.HEIGHT] - 1) & (scene[:, quads.ALPHA] > 0)
    seen = np.flatnonzero(in_view)
    return scene.take(seen[scene[seen, quads.DEPTH].argsort(kind="stable")], axis=0)
