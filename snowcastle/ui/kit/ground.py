"""What lies at depth GROUND, kept as a lit picture that a frame only has to copy.

The picture reaches past the view. When the view has drifted or the light has changed a little,
the next picture is painted over a few frames, so that no one frame pays for all of it.
"""

import math
from dataclasses import dataclass

import numpy as np
from arcade.gl import Context, Framebuffer

from snowcastle.ui.kit import quads
from snowcastle.ui.kit.colours import INK
from snowcastle.ui.kit.graphics import new_texture
from snowcastle.ui.kit.lamplight import Lamplight
from snowcastle.ui.kit.painter import Light, Painter
from snowcastle.ui.kit.pools import Boxes, cut_to, edges_of, pools_of
from snowcastle.ui.kit.quads import Quads
from snowcastle.ui.kit.sprites import Frame, Sprites
from snowcastle.ui.kit.world import Lamp, Lighting

View = tuple[int, int, int, int]
"""Left, top, width and height."""

_MARGIN, _UNSEEN_DRIFT = 1 / 27, 1 / 64
"""As shares of the view's width."""
_GRADUAL = 0.06
"""The light may lag behind by this much. A greater change is shown at once."""
_PIXELS_A_FRAME = 200_000


def _margin_of(view: View) -> int:
    return math.ceil(view[2] * _MARGIN)


@dataclass
class _Picture:
    buffer: Framebuffer
    view: View
    lighting: Lighting
    painted: int = 0
    """Rows of pixels."""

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

    def will_do(self, view: View, lighting: Lighting) -> bool:
        return self.drift_to(view) <= self.margin and self.lighting.gap_to(lighting) < _GRADUAL


class Ground:
    def __init__(self, context: Context, sprites: Sprites, painter: Painter, exact: bool) -> None:
        """An `exact` one never lags."""
        self._context, self._sprites, self._painter, self._exact = context, sprites, painter, exact
        self._lamplight = Lamplight(context)
        self._buffers: list[Framebuffer] = []
        self._shown: _Picture | None = None
        self._next: _Picture | None = None
        self._rows, self._repaints = b"", 0
        self._lamps: tuple[Lamp, ...] = ()
        self._see_through = False

    def keep(
        self, rows: Quads, view: View, lighting: Lighting, lamps: tuple[Lamp, ...], over: bool
    ) -> Light:
        """Returns the light that it is shown in. If it lies `over` anything, gaps stay clear."""
        shown = before = self._shown
        changed = self._changed_box(rows)
        if not shown or over != self._see_through or not self._will_do(shown, view, lighting):
            self._see_through, self._next = over, None
            shown = self._begin(view, lighting)
            self._paint(shown, rows, shown.box[3])
        elif changed is not None:
            self._next = None
            self._repaint(shown, rows, changed, self._light(shown, ()))
        elif self._next or self._lags(shown, view, lighting):
            coming = self._next = self._next or self._begin(view, lighting)
            self._paint(coming, rows, _PIXELS_A_FRAME // coming.box[2] + 1)
            if coming.painted == coming.box[3]:
                shown, self._next = coming if coming.will_do(view, lighting) else shown, None
        self._shown = shown

        is_fresh = shown is not before or changed is not None
        if relit := (lamps or self._lamps) and (is_fresh or lamps != self._lamps):
            self._lamplight.shine(lamps, shown.box)
        light = self._light(shown, lamps)
        if relit:
            if shown is before and (old_pools := pools_of(self._lamps)) is not light.pools:
                self._repaint(shown, rows, old_pools, light)
            self._repaint(shown, rows, light.pools, light)
        self._lamps = lamps
        return light

    def copy(self, box: View, view: View) -> None:
        """That part of it, to wherever the painter is aimed."""
        assert self._shown
        picture = self._shown.buffer.color_attachments[0]
        self._painter.copy(picture, self._shown.box, box, view, blended=self._see_through)

    def _changed_box(self, rows: Quads) -> Boxes | None:
        """One box round the quads that have come, gone or been repainted since the last call."""
        old, since = self._rows, self._repaints
        self._rows, self._repaints = rows.tobytes(), self._sprites.repaints
        changed = [rows[:0]]
        if self._rows != old:
            earlier = quads.unpack([old])
            odd_ones = {row.tobytes() for row in rows} ^ {row.tobytes() for row in earlier}
            changed.append(quads.unpack(list(odd_ones)) if odd_ones else rows)
        if self._repaints != since:
            frames = (frame for frame, at in self._sprites.repainted_at.items() if at > since)
            changed += [rows[_showing(rows, frame)] for frame in frames]
        if not any(map(len, changed)):
            return None
        edges = edges_of(np.concatenate(changed))
        return np.hstack([edges[:2].min(axis=1), edges[2:].max(axis=1)])[None]

    def _will_do(self, picture: _Picture, view: View, lighting: Lighting) -> bool:
        if self._exact:
            return (picture.view, picture.lighting) == (view, lighting)
        return picture.will_do(view, lighting)

    @staticmethod
    def _lags(picture: _Picture, view: View, lighting: Lighting) -> bool:
        return picture.lighting != lighting or picture.drift_to(view) > view[2] * _UNSEEN_DRIFT

    def _begin(self, view: View, lighting: Lighting) -> _Picture:
        """In a buffer other than the one on show."""
        in_use = self._shown and self._shown.buffer
        needed = [side + 2 * _margin_of(view) for side in view[2:]]
        for buffer in self._buffers:
            if buffer is not in_use and buffer.width >= needed[0] and buffer.height >= needed[1]:
                return _Picture(buffer, view, lighting)
        # Mesa copies twice as fast when a power of two makes the texture's coordinates exact.
        width, height = (1 << (side - 1).bit_length() for side in needed)
        texture = new_texture(self._context, (width, height))
        buffer = self._context.framebuffer(color_attachments=[texture])
        self._buffers = [buffer, *(each for each in self._buffers if each is in_use)]
        return _Picture(buffer, view, lighting)

    def _paint(self, picture: _Picture, rows: Quads, lines: int) -> None:
        left, top, width, height = picture.box
        start, picture.painted = picture.painted, min(height, picture.painted + lines)
        stripe = np.array([(left, top + start, left + width, top + picture.painted)], np.float32)
        self._repaint(picture, rows, stripe, self._light(picture, ()))

    def _repaint(self, picture: _Picture, rows: Quads, boxes: Boxes, light: Light) -> None:
        if len(boxes):
            painter, box = self._painter, picture.box
            painter.aim(picture.buffer, *box[2:])
            painter.wipe(boxes, (0, 0, 0, 0) if self._see_through else (*INK, 255), box)
            painter.draw_by_pixel(cut_to(rows, boxes), box, light)

    def _light(self, picture: _Picture, lamps: tuple[Lamp, ...]) -> Light:
        texture = self._lamplight.texture
        return Light(picture.lighting, pools_of(lamps), texture, picture.box, picture.margin)


def _showing(rows: Quads, frame: Frame) -> np.ndarray:
    """Which quads show the frame or a part of it."""
    u, v = (rows[:, quads.U : quads.U_SPAN] + rows[:, quads.U_SPAN : quads.RED] / 2).T
    across, down = u - frame.u, v - frame.v
    inside: np.ndarray = (across > 0) & (across < frame.width) & (down > 0) & (down < frame.height)
    inside &= rows[:, quads.PAGE] == frame.page
    return inside
