"""Finds text that is cut off, spills out of its box, touches other text or is too small."""

import functools
import sys
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from snowcastle.render import font, quads
from snowcastle.render.canvas import Canvas
from snowcastle.render.hud import Box, Hud

SMALLEST_LETTER = 12
"""In the window's pixels, with larger text on."""
_KEY_CAP, _LARGEST_ICON = 11, 16
_SOLID = 0.8
_BETWEEN_LETTERS = 1
"""Two texts that stand no further apart read as one word."""


class _Line(NamedTuple):
    text: str
    box: Box
    chunk: int
    headroom: int
    """Of a title in double size, whose accents are tall enough to reach a border."""


class _Shapes:
    """Some of a frame's quads, in the order in which they were drawn."""

    def __init__(self, drawn, wanted):
        self.order = np.flatnonzero(wanted)
        self.x, self.y, self.width, self.height = drawn[self.order, : quads.U].T

    def touching(self, box):
        across = (self.x < box.right) & (self.x + self.width > box.x)
        return across & (self.y < box.bottom - 1) & (self.y + self.height > box.y + 1)

    def holds(self, index, box, has_tails):
        """The fill of a bar counts as the whole bar."""
        x, y, height = self.x[index], self.y[index], self.height[index]
        width = self.width[(self.x == x) & (self.y == y) & (self.height == height)].max()
        below = 2 * (has_tails and height > 3 * _KEY_CAP)  # clear of a panel's border
        return x <= box.x and box.right <= x + width and box.bottom + below <= y + height


@functools.cache
def _shortest_letter(words, face):
    return min(_rows_of(each, face) for each in font.shown(words, face) if each.isalnum())


@functools.cache
def _rows_of(letter, face):
    return len(font.larger_glyph(letter, face).mask)


class Proofreader:
    """It reads the topmost layer, from what is drawn for it. Nothing is painted."""

    def __init__(self, driver, monkeypatch):
        self.faults = {}
        """Each with the place where it was first seen."""
        self.pages = 0
        self._app, self._lines, self._found = driver.app, [], []
        self._first_chunk = 0
        self._watch(monkeypatch)

    def read(self, place, scrolls=False):
        """What `scrolls` may reach past the window's sides."""
        app = self._app
        app.hud.take()
        app.world.take()
        app.hud.begin_layer()
        app.hud.written.clear()
        app.screen.on_draw()
        self._found += self._layout_faults(scrolls)
        for fault in self._found:
            self.faults.setdefault(fault, place)
        self._found.clear()
        self.pages += 1

    def _layout_faults(self, scrolls):
        hud = self._app.hud
        row_bytes = 4 * quads.COLUMNS
        starts = [0, *accumulate(len(chunk) // row_bytes for chunk in hud._chunks)]
        drawn, solid = hud.peek(), hud.sprites.solid
        is_flat = (drawn[:, [quads.U, quads.V, quads.PAGE]] == (solid.u, solid.v, solid.page)).all(
            1
        )
        is_picture = ~is_flat & (np.arange(len(drawn)) >= starts[self._first_chunk])
        for line in self._lines:
            is_picture[starts[line.chunk] : starts[line.chunk + 1]] = False
        width, height, alpha = drawn[:, [quads.WIDTH, quads.HEIGHT, quads.ALPHA]].T
        boxes = _Shapes(drawn, is_flat & (alpha >= _SOLID) & (height >= 7) & (width >= 9))
        sizes = np.minimum(width, height) >= 7, np.maximum(width, height) <= _LARGEST_ICON
        icons = _Shapes(drawn, is_picture & sizes[0] & sizes[1])
        seen, boxed = [], None
        for text, box, chunk, headroom in self._lines:
            touching, later = boxes.touching(box), boxes.order >= starts[chunk]
            if (touching & later & (boxes.height > _KEY_CAP)).any():
                continue  # a panel has opened over it
            seen.append((text, box))
            under = np.flatnonzero(touching & ~later)
            above = icons.order > (boxes.order[under[-1]] if len(under) else -1)
            on_an_icon = len(text) > 3 and (icons.touching(box.inset(1)) & above).any()
            if on_an_icon or (touching & later).any():
                yield f"{text!r} lies on an icon or a key cap"
            has_tails = box.height == font.CAP_HEIGHT["body"] and not text.isdigit()
            follows = boxed and boxed._replace(y=boxed.y + font.LINE_HEIGHT["body"]).overlaps(box)
            if not boxes.holds(under[-1], box, has_tails) if len(under) else follows:
                yield f"{text!r} spills out of its box"
            if headroom and len(under) and box.y - headroom < boxes.y[under[-1]]:
                yield f"{text!r} reaches the border above it"
            boxed = box if len(under) and boxes.height[under[-1]] > 3 * _KEY_CAP else None
            across = 0 <= box.x <= box.right <= hud.width
            if not ((across or scrolls) and 0 <= box.y <= box.bottom <= hud.height):
                yield f"{text!r} is outside the window"
        seen.sort(key=lambda line: line[1].y)
        for index, (one, a) in enumerate(seen):
            for other, b in seen[index + 1 :]:
                if b.y >= a.bottom:
                    break
                if one == other:
                    continue  # the same words twice are a shadow
                if a.overlaps(b):
                    yield f"{one!r} lies on {other!r}"
                elif max(a.x - b.right, b.x - a.right) <= _BETWEEN_LETTERS:
                    yield f"{one!r} touches {other!r}"

    def _watch(self, monkeypatch):
        draw, fitting, begin_layer = Canvas.text, font._fitting, Hud.begin_layer

        def text(canvas, words, x, y, colour=(255, 255, 255), font="small", *more, **options):
            chunk = len(canvas._chunks)
            width = draw(canvas, words, x, y, colour, font, *more, **options)
            if words.strip():
                self._note(canvas, canvas.written[-1], font, options.get("scale", 1), chunk)
            return width

        def watched_fitting(words, width, face):
            kept, caller = fitting(words, width, face), sys._getframe(1).f_code.co_name
            if "/" in words or "\\" in words:
                pass  # a folder's name can be of any length
            elif caller == "shortened":
                self._found.append(f"{words!r} is cut to {kept!r}")
            elif kept != words and " " not in words[: len(kept) + 1]:
                self._found.append(f"{words.split()[0]!r} is broken across lines")
            return kept

        def new_layer(hud):
            self._lines.clear()
            self._first_chunk = len(hud._chunks)
            begin_layer(hud)

        font.wrapped.cache_clear()
        monkeypatch.setattr(font, "_fitting", watched_fitting)
        monkeypatch.setattr(Canvas, "text", text)
        monkeypatch.setattr(Canvas, "repeat", lambda canvas, key, draw: draw())
        # A large disc is drawn in slices, which would be taken for boxes.
        monkeypatch.setattr(Hud, "oval", lambda *_, **__: None)
        monkeypatch.setattr(Hud, "begin_layer", new_layer)

    def _note(self, canvas, written, face, scale, chunk):
        app, (words, left, top, width) = self._app, written
        if canvas is app.hud:
            box = Box(left, round(top), width, font.CAP_HEIGHT[face] * scale)
            headroom = font.headroom(words, face) * scale if scale > 1 else 0
            self._lines.append(_Line(words, box, chunk, headroom))
        if app.settings.larger_text and any(map(str.isalnum, words)):
            zoom = app.hud.scale if canvas is app.hud else app.world.camera.scale
            rows = _shortest_letter(words, face)
            if rows * scale * zoom < SMALLEST_LETTER:
                self._found.append(f"{words!r} has letters of {rows * scale * zoom:g} px")
