"""Collects what one frame draws. Positions are whole art pixels, and y points down."""

import functools
from collections.abc import Callable, Hashable, Sequence
from typing import Concatenate, Literal, ParamSpec, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike

from snowcastle.render import quads, shapes
from snowcastle.render.colours import INK, SNOW, WHITE, Colour
from snowcastle.render.font import CAP_HEIGHT, LINE_HEIGHT, Font, text_width, wrapped
from snowcastle.render.quads import FrameTable, Quads
from snowcastle.render.sprites import Frame, Sprites
from snowcastle.render.stamps import Stamps
from snowcastle.render.text_cache import TextCache

Align = Literal["left", "centre", "right"]

# In the world, a greater depth is drawn later, and a sprite's depth is the y of its feet.
GROUND = -30_000.0
"""What lies at exactly this depth is kept as a picture, so it should seldom change."""
MARKS = -20_000.0
SHADOWS = -10_000.0
OVERHEAD = 10_000.0
LABELS = 20_000.0

_LARGEST_STAMP = 40
_MOST_REMEMBERED = 1500

T = TypeVar("T")
P = ParamSpec("P")
Line = tuple[str, float, float, int]
"""Words, with their left, top and width."""


class Canvas:
    def __init__(self, sprites: Sprites, text_cache: TextCache) -> None:
        self.sprites = sprites
        self._text_cache = text_cache
        self._solid = quads.frame_table_of((sprites.solid,))[:1]
        self._chunks: list[bytes] = []
        self.written: list[Line] = []
        self._remembered: dict[Hashable, tuple[bytes, list[Line], object]] = {}
        self._stamps = Stamps(sprites)
        self._larger_text = False
        self.calm = False
        """Whatever moves only for decoration, such as falling snow, should be left out."""

    @property
    def text_scale(self) -> int:
        return 1

    def use_larger_text(self, larger: bool) -> None:
        if larger != self._larger_text:
            self._larger_text = larger
            self.forget()

    def forget(self) -> None:
        """Whatever `repeat` has kept is drawn anew."""
        self._remembered.clear()

    def take(self) -> Quads:
        """Everything drawn since the last call."""
        drawn = self.peek()
        self._chunks.clear()
        return drawn

    def peek(self) -> Quads:
        return quads.unpack(self._chunks)

    def sprite(
        self,
        picture: str | Frame,
        x: float,
        y: float,
        seconds: float = 0,
        *,
        flip: bool = False,
        tint: Colour = WHITE,
        alpha: float = 1,
        flash: float = 0,
        glow: float = 0,
        scale: int = 1,
        depth: float | None = None,
        crop: tuple[int, int, int, int] | None = None,
    ) -> None:
        """Puts the picture's anchor at x, y. A name shows its looping animation at `seconds`.

        `flash` whitens it, `glow` spares it from the dusk, and `crop` keeps one box of it.
        """
        frame = self.sprites[picture].at(seconds) if isinstance(picture, str) else picture
        u, v, width, height, anchor_x, anchor_y, page = frame
        if crop:
            u, v, width, height = u + crop[0], v + crop[1], crop[2], crop[3]
            anchor_x, anchor_y = anchor_x - crop[0], anchor_y - crop[1]
        if flip:
            anchor_x, u = width - anchor_x, u + width
        if scale != 1:
            anchor_x, anchor_y = anchor_x * scale, anchor_y * scale
        red, green, blue = tint
        # Spelt out: this is the busiest line of the game, and a starred call costs twice as much.
        row = quads.pack(
            x - anchor_x, y - anchor_y, width * scale, height * scale,
            u, v, -width if flip else width, height,
            red, green, blue, alpha,
            flash, glow, 0, y if depth is None else depth, page,
        )  # fmt: skip
        self._chunks.append(row)

    def centred(
        self, picture: str | Frame, x: float, y: float, *, tint: Colour = WHITE, alpha: float = 1
    ) -> None:
        """An icon with its middle at x, y, wherever its anchor is."""
        frame = self.sprites[picture].frames[0] if isinstance(picture, str) else picture
        x, y = x + frame.anchor_x - frame.width // 2, y + frame.anchor_y - frame.height // 2
        self.sprite(frame, x, y, tint=tint, alpha=alpha, glow=1, depth=LABELS)

    def many(
        self,
        frames: Sequence[Frame] | FrameTable,
        which: ArrayLike,
        x: ArrayLike,
        y: ArrayLike,
        *,
        flip: ArrayLike | None = None,
        tint: ArrayLike | None = None,
        alpha: ArrayLike | None = None,
        flash: ArrayLike | None = None,
        glow: ArrayLike | None = None,
        depth: ArrayLike | None = None,
    ) -> None:
        """A crowd in one call: `frames[which[i]]` at `x[i]`, `y[i]`. Each option is one or many."""
        if not (count := np.size(x)):
            return
        frame_table = (
            frames if isinstance(frames, np.ndarray) else quads.frame_table_of(tuple(frames))
        )
        chosen = np.empty(count, np.intp)
        chosen[:] = which
        if flip is not None:
            chosen += np.multiply(flip, len(frame_table) // 2)
        rows = frame_table.take(chosen, 0)
        column = rows.T
        column[quads.X] += x
        column[quads.Y] += y
        column[quads.DEPTH] = y if depth is None else depth
        if tint is not None:
            rows[:, quads.RED : quads.ALPHA] = tint
        for index, option in ((quads.ALPHA, alpha), (quads.FLASH, flash), (quads.GLOW, glow)):
            if option is not None:
                column[index] = option
        self._chunks.append(rows.tobytes())

    def repeat(self, key: Hashable, draw: Callable[[], T]) -> T:
        """Calls `draw` only when the key is new. It may draw and write, but add no hotspot."""
        if kept := self._remembered.get(key):
            self._chunks.append(kept[0])
            self.written += kept[1]
            return cast(T, kept[2])
        if len(self._remembered) >= _MOST_REMEMBERED:
            self._remembered.clear()
        chunks, lines = len(self._chunks), len(self.written)
        result = draw()
        self._remembered[key] = b"".join(self._chunks[chunks:]), self.written[lines:], result
        return result

    def again(self, drawn: Quads) -> None:
        """Repeats what an earlier `take` returned: the cheap way to draw what never changes."""
        self._chunks.append(drawn.tobytes())

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour,
        alpha: float = 1,
        *,
        glow: float = 1,
        depth: float = OVERHEAD,
    ) -> None:
        if width > 0 and height > 0:
            u, v, _, _, _, _, page = self.sprites.solid
            red, green, blue = colour
            row = quads.pack(
                x, y, width, height, u, v, 1, 1, red, green, blue, alpha, 0, glow, 0, depth, page
            )
            self._chunks.append(row)

    def rects(
        self,
        boxes: ArrayLike,
        colour: ArrayLike,
        alpha: ArrayLike = 1,
        *,
        glow: float = 1,
        depth: ArrayLike = OVERHEAD,
    ) -> None:
        """Rows of x, y, width and height. Each option is one or many."""
        boxes = np.asarray(boxes).reshape(-1, 4)
        if not len(boxes):
            return
        rows = self._solid.repeat(len(boxes), axis=0)
        rows[:, : quads.U], rows[:, quads.DEPTH], rows[:, quads.GLOW] = boxes, depth, glow
        rows[:, quads.RED : quads.ALPHA], rows[:, quads.ALPHA] = colour, alpha
        self._chunks.append(rows.tobytes())

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        colour: Colour,
        alpha: float = 1,
        *,
        depth: float = OVERHEAD,
    ) -> None:
        x, y = round(start[0]), round(start[1])
        runs = shapes.line_runs(round(end[0]) - x, round(end[1]) - y)
        self.rects(np.add(runs, (x, y, 0, 0)), colour, alpha, depth=depth)

    def oval(
        self,
        x: float,
        y: float,
        radius_x: float,
        radius_y: float,
        colour: Colour,
        alpha: float = 1,
        *,
        glow: float = 1,
        depth: float = SHADOWS,
    ) -> None:
        across, down = max(1, round(radius_x)), max(1, round(radius_y))
        if max(across, down) <= _LARGEST_STAMP:
            frame = self._stamps.oval(across, down)
            self.sprite(frame, x, y, tint=colour, alpha=alpha, glow=glow, depth=depth)
        else:
            runs = shapes.ring_runs(across, down, max(across, down), 1)
            self.rects(np.add(runs, (x, y, 0, 0)), colour, alpha, glow=glow, depth=depth)

    def ring(
        self,
        x: float,
        y: float,
        radius_x: float,
        radius_y: float,
        colour: Colour,
        alpha: float = 1,
        *,
        thickness: int = 1,
        part: float = 1,
        depth: float = SHADOWS,
    ) -> None:
        """With `part` below 1 it is a clock face, filling from the top."""
        across, down = max(1, round(radius_x)), max(1, round(radius_y))
        shape = across, down, thickness, round(part * 48) / 48
        if max(across, down) <= _LARGEST_STAMP:
            frame = self._stamps.ring(*shape)
            self.sprite(frame, x, y, tint=colour, alpha=alpha, glow=1, depth=depth)
        else:
            self.rects(np.add(shapes.ring_runs(*shape), (x, y, 0, 0)), colour, alpha, depth=depth)

    def halo(
        self,
        x: float,
        y: float,
        radius: int,
        colour: Colour,
        power: float = 0.5,
        *,
        depth: float = OVERHEAD,
    ) -> None:
        """A stepped glow that brightens whatever lies under it."""
        u, v, width, height, anchor_x, anchor_y, page = self._stamps.halo(radius)
        box = (x - anchor_x, y - anchor_y, width, height)
        self._chunks.append(
            quads.pack(*box, u, v, width, height, *colour, power, 0, 1, 1, depth, page)
        )

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: Colour = SNOW,
        font: Font = "small",
        align: Align = "left",
        *,
        outline: Colour | None = None,
        alpha: float = 1,
        scale: int = 1,
        depth: float = LABELS,
    ) -> int:
        """Draws one line with the top of its capitals at y, and returns its width."""
        width = text_width(text, font) * scale
        left = round(x) - (0 if align == "left" else width if align == "right" else width // 2)
        style = font, self._larger_text, colour, outline, alpha, scale, depth
        self._chunks.append(self._text_cache.quads(text, left, round(y), *style))
        self.written.append((text, left, y, width))
        return width

    def label(self, text: str, x: float, y: float, colour: Colour, font: Font = "small") -> None:
        """Outlined words over the field, centred on x."""
        scale = self.text_scale
        y -= CAP_HEIGHT[font] * (scale - 1) // 2
        self.text(text, x, y, colour, font, "centre", outline=INK, scale=scale)

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        width: int,
        colour: Colour = SNOW,
        font: Font = "body",
        align: Align = "left",
    ) -> int:
        """Draws wrapped lines, and returns their height."""
        lines = wrapped(text, width, font)
        for index, line in enumerate(lines):
            self.text(line, x, y + index * LINE_HEIGHT[font], colour, font, align)
        return len(lines) * LINE_HEIGHT[font]


def cached_draw(draw: Callable[Concatenate[Canvas, P], T]) -> Callable[Concatenate[Canvas, P], T]:
    """For a function whose drawing follows from its arguments alone. See `Canvas.repeat`."""

    def repeat(canvas: Canvas, /, *arguments: P.args, **options: P.kwargs) -> T:
        key = (draw, arguments, tuple(options.items()))
        return canvas.repeat(key, lambda: draw(canvas, *arguments, **options))

    return functools.update_wrapper(repeat, draw)
