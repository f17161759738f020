"""What lies at depth GROUND, kept as a lit picture that a frame only has to copy.

The picture reaches past the view. When the view has drifted or the light has changed a little,
the next picture is painted over a few frames, so that no one frame pays for all of it.
"""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import compress

import numpy as np
from arcade.gl import Context, Framebuffer

from snowcastle.render.colours import INK
from snowcastle.render.graphics import new_texture
from snowcastle.render.ground_changes import GroundChanges
from snowcastle.render.light_map import LightMap
from snowcastle.render.light_regions import Boxes, boxes_round, cut_to, overlapping, pools_of
from snowcastle.render.painter import Light, Painter
from snowcastle.render.quads import Quads
from snowcastle.render.sprites import Sprites
from snowcastle.render.world_canvas import Lamp, Lighting

View = tuple[int, int, int, int]
"""Left, top, width and height."""

_ROOM_TO_ZOOM = 128
"""Spare pixels in a new buffer, or a camera that zooms out would need another each time."""
_MARGIN, _UNSEEN_DRIFT = 1 / 27, 1 / 64
"""As shares of the view's width."""
_MOST_LIGHT_LAG = 0.06
"""A greater change is shown at once."""
_PIXELS_A_FRAME = 200_000


def _margin_of(view: View) -> int:
    return math.ceil(view[2] * _MARGIN)


@dataclass
class _Picture:
    buffer: Framebuffer
    view: View
    lighting: Lighting
    see_through: bool
    painted_lines: int = 0
    lamps: tuple[Lamp, ...] = ()
    """Those whose pools are painted in."""

    @property
    def margin(self) -> int:
        return _margin_of(self.view)

    @property
    def box(self) -> View:
        (left, top, width, height), margin = self.view, self.margin
        return left - margin, top - margin, width + 2 * margin, height + 2 * margin

    def drift_to(self, view: View) -> int:
        """How far the edge has gone that has gone furthest."""
        left, top, width, height = (new - old for new, old in zip(view, self.view, strict=True))
        return max(abs(left), abs(top), abs(left + width), abs(top + height))

    def lags(self, view: View, lighting: Lighting) -> bool:
        return self.lighting != lighting or self.drift_to(view) > view[2] * _UNSEEN_DRIFT

    def will_do(self, view: View, lighting: Lighting) -> bool:
        in_reach = self.drift_to(view) <= self.margin
        return in_reach and self.lighting.gap_to(lighting) < _MOST_LIGHT_LAG


class Ground:
    def __init__(self, context: Context, sprites: Sprites, painter: Painter, exact: bool) -> None:
        """An `exact` one never lags."""
        self._context, self._painter, self._exact = context, painter, exact
        self._changes, self._lamplight = GroundChanges(sprites), LightMap(context)
        self._buffers: list[Framebuffer] = []
        self._shown: _Picture | None = None
        self._next: _Picture | None = None

    def keep(
        self,
        rows: Quads,
        view: View,
        lighting: Lighting,
        lamps: tuple[Lamp, ...],
        see_through: bool,
    ) -> Light:
        """Brings the picture up to date, and returns the light that it is shown in."""
        shown, changed = self._shown, self._changes.box_since_last_call(rows)
        if not shown or shown.see_through != see_through or not self._serves(shown, view, lighting):
            shown, self._next = self._begin(view, lighting, see_through), None
            self._paint_on(shown, rows, shown.box[3])
        elif changed is not None:
            self._next = None
            self._repaint(shown, rows, changed, self._light(shown, ()))
        elif self._next or shown.lags(view, lighting):
            shown = self._catch_up(shown, rows, view, lighting)
        self._shown = shown
        lamps_changed = not lamps == shown.lamps == self._lamplight.lamps
        if lamps_changed or (lamps and changed is not None):
            self._paint_pools(shown, rows, lamps, changed)
        return self._light(shown, lamps)

    def copy(self, box: View, view: View) -> None:
        """That part of it, to wherever the painter is aimed."""
        assert self._shown
        picture, blended = self._shown.buffer.color_attachments[0], self._shown.see_through
        self._painter.copy(picture, self._shown.box, box, view, blended)

    def _serves(self, picture: _Picture, view: View, lighting: Lighting) -> bool:
        if self._exact:
            return (picture.view, picture.lighting) == (view, lighting)
        return picture.will_do(view, lighting)

    def _catch_up(self, shown: _Picture, rows: Quads, view: View, lighting: Lighting) -> _Picture:
        """Paints one frame's share of the next picture, and returns the one to show."""
        coming = self._next = self._next or self._begin(view, lighting, shown.see_through)
        self._paint_on(coming, rows, _PIXELS_A_FRAME // coming.box[2] + 1)
        if coming.painted_lines < coming.box[3]:
            return shown
        self._next = None
        return coming if coming.will_do(view, lighting) else shown

    def _begin(self, view: View, lighting: Lighting, see_through: bool) -> _Picture:
        width, height = (side + 2 * _margin_of(view) for side in view[2:])
        return _Picture(self._spare_buffer(width, height), view, lighting, see_through)

    def _spare_buffer(self, width: int, height: int) -> Framebuffer:
        """At least that large, and not the one on show."""
        in_use = self._shown and self._shown.buffer
        for buffer in self._buffers:
            if buffer is not in_use and buffer.width >= width and buffer.height >= height:
                return buffer
        size = width + _ROOM_TO_ZOOM, height + _ROOM_TO_ZOOM
        buffer = self._context.framebuffer(color_attachments=[new_texture(self._context, size)])
        self._buffers = [buffer, *(each for each in self._buffers if each is in_use)]
        return buffer

    def _paint_on(self, picture: _Picture, rows: Quads, lines: int) -> None:
        left, top, width, height = picture.box
        start = picture.painted_lines
        end = picture.painted_lines = min(height, start + lines)
        stripe = np.array([(left, top + start, left + width, top + end)], np.float32)
        self._repaint(picture, rows, stripe, self._light(picture, ()))

    def _paint_pools(
        self, picture: _Picture, rows: Quads, lamps: tuple[Lamp, ...], repainted: Boxes | None
    ) -> None:
        """Those of the lamps that have come, gone or changed, or that have been painted over."""
        self._lamplight.shine(lamps, picture.box)
        old, new = Counter(picture.lamps), Counter(lamps)
        stale = {lamp for lamp, _ in old.items() ^ new.items()}
        if repainted is not None:
            stale.update(compress(lamps, overlapping(boxes_round(lamps).T, repainted)[0]))
        self._repaint(picture, rows, pools_of(sorted(stale)), self._light(picture, lamps))
        picture.lamps = lamps

    def _repaint(self, picture: _Picture, rows: Quads, boxes: Boxes, light: Light) -> None:
        if len(boxes):
            painter, box = self._painter, picture.box
            painter.aim(picture.buffer, *box[2:])
            painter.wipe(boxes, (0, 0, 0, 0) if picture.see_through else (*INK, 255), box)
            painter.draw_by_pixel(cut_to(rows, boxes), box, light)

    def _light(self, picture: _Picture, lamps: tuple[Lamp, ...]) -> Light:
        texture = self._lamplight.texture
        return Light(picture.lighting, boxes_round(lamps), texture, picture.box, picture.margin)
