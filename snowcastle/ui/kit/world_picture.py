"""The world at one texel an art pixel: sorted by depth, in its dusk and its lamplight."""

import numpy as np
from arcade.gl import Context, Framebuffer

from snowcastle.ui.kit import quads
from snowcastle.ui.kit.canvas import GROUND
from snowcastle.ui.kit.colours import INK
from snowcastle.ui.kit.graphics import Batch, new_program, new_texture, set_blending
from snowcastle.ui.kit.painter import Painter
from snowcastle.ui.kit.pools import Boxes, cut_to, pools_of
from snowcastle.ui.kit.quads import Quads
from snowcastle.ui.kit.sprites import Sprites
from snowcastle.ui.kit.world import Exposure, Lighting

View = tuple[int, int, int, int]
"""Left, top, width and height."""

_BUFFER_STEP = 256
_SLACK = 4
"""The kept ground reaches this far past the view, so that it outlasts a shake of the screen."""


class WorldPicture:
    def __init__(self, context: Context, sprites: Sprites, painter: Painter) -> None:
        self._context, self._sprites, self._painter = context, sprites, painter
        self._lamps = Batch(context, "4f 1f", ["pool", "power"], 5)
        self._lamp_program = new_program(context, "lamps")
        self._void = sprites.add("void", np.array([[[*INK, 255]]], np.uint8)).frames[0]
        self._kept: View = (0, 0, 0, 0)
        self._ground_shows: object = None
        self._make_buffers(_BUFFER_STEP, _BUFFER_STEP)

    def draw(self, exposure: Exposure, view: View, window: Framebuffer | None = None) -> None:
        """Into the corner of `buffer`, or else straight into a window of the view's size."""
        left, top, width, height = view
        if width > self.buffer.width or height > self.buffer.height:
            self._make_buffers(max(width, self.buffer.width), max(height, self.buffer.height))
        scene, lamps, lighting, may_flash = exposure
        x, y = scene[:, quads.X] - left, scene[:, quads.Y] - top
        in_view = (x < width) & (x > -scene[:, quads.WIDTH] - 1)
        in_view &= (y < height) & (y > -scene[:, quads.HEIGHT] - 1) & (scene[:, quads.ALPHA] > 0)
        seen = np.flatnonzero(in_view)
        rows = scene.take(seen[scene[seen, quads.DEPTH].argsort(kind="stable")], axis=0)
        rows[:, quads.FLASH] *= may_flash

        if len(lamps):
            pools = pools_of(lamps)
            self._light(lamps, pools, view, upside_down=window is not None)
        depths = rows[:, quads.DEPTH]
        start, end = depths.searchsorted(GROUND, "left"), depths.searchsorted(GROUND, "right")
        self._draw_ground(window or self.buffer, rows[:start], rows[start:end], view, lighting)
        self._painter.draw(rows[end:], view, lighting)
        if len(lamps):
            self._draw_pools(rows, pools, view, lighting)

    def _draw_ground(
        self, target: Framebuffer, below: Quads, ground: Quads, view: View, lighting: Lighting
    ) -> None:
        """The ground is kept as a picture, and only copied for as long as nothing changes it."""
        painter, on_top = self._painter, len(below) > 0
        left, top, width, height = view
        shown = (ground.tobytes(), width, height, lighting, on_top, self._sprites.repaints)
        kept = (left - _SLACK, top - _SLACK, width + 2 * _SLACK, height + 2 * _SLACK)
        moved = max(abs(kept[0] - self._kept[0]), abs(kept[1] - self._kept[1]))
        if shown != self._ground_shows or moved > _SLACK:
            self._ground_shows, self._kept = shown, kept
            painter.aim(self._ground, *kept[2:])
            self._ground.clear(color=(0, 0, 0, 0) if on_top else INK)
            painter.draw(ground, kept, lighting, _SLACK)
        painter.aim(target, *view[2:])
        covered = view
        if on_top:
            target.clear(color=INK)
            painter.draw(below, view, lighting)
            lowest = (ground[:, quads.Y] + ground[:, quads.HEIGHT]).max(initial=view[1])
            covered = (*view[:3], min(view[3], round(lowest) + 1 - view[1]))
        painter.copy(self._ground.color_attachments[0], self._kept, covered, view, blended=on_top)

    def _light(self, lamps: np.ndarray, pools: Boxes, view: View, upside_down: bool) -> None:
        context, program = self._context, self._lamp_program
        left, top, width, height = view
        self._painter.aim(self._lamplight, width, height)
        if upside_down:
            top, height = top + height, -height
        program["origin"], program["to_clip"] = (left, top), (2 / width, 2 / height)
        # Only the pools are ever read, so wiping them with dark lamps is clearing enough.
        radii = (pools[:, 2:] - pools[:, :2]) / 2
        set_blending(context, None)
        self._lamps.draw(program, np.hstack([pools[:, :2] + radii, radii, 0 * radii[:, :1]]))
        set_blending(context, (context.ONE, context.ONE))
        self._lamps.draw(program, lamps)

    def _draw_pools(self, rows: Quads, pools: Boxes, view: View, lighting: Lighting) -> None:
        """Wipes what lies in lamplight, and draws it again with the lamps on."""
        void = np.empty((len(pools), quads.COLUMNS), np.float32)
        u, v, *_, page = self._void
        void[:] = (0, 0, 0, 0, u, v, 1, 1, 255, 255, 255, 1, 0, 1, 0, 0, page)
        void[:, :2], void[:, 2:4] = pools[:, :2], pools[:, 2:] - pools[:, :2]
        self._painter.draw(void, view)
        lamplight = self._lamplight.color_attachments[0]
        self._painter.draw_lamplit(cut_to(rows, pools), view, lighting, lamplight)

    def _make_buffers(self, width: int, height: int) -> None:
        # In steps, so that a zoom does not make new buffers in every frame.
        context = self._context
        size = (width + -width % _BUFFER_STEP, height + -height % _BUFFER_STEP)
        self.buffer = context.framebuffer(color_attachments=[new_texture(context, size)])
        roomier = (size[0] + 2 * _SLACK, size[1] + 2 * _SLACK)
        self._ground = context.framebuffer(color_attachments=[new_texture(context, roomier)])
        self._lamplight = context.framebuffer(
            color_attachments=[context.texture(size, components=1)]
        )
        self._ground_shows = None
