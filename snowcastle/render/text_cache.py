"""Turns strings into quads, keeping the ones that are drawn frame after frame."""

import functools

import numpy as np

from snowcastle.render import quads
from snowcastle.render.colours import Colour
from snowcastle.render.font import Font, glyph, larger_glyph, shown
from snowcastle.render.sprites import Frame, Sprites


class TextCache:
    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._frame = functools.cache(self._add_glyph)
        self.quads = functools.lru_cache(2048)(self._lay_out)

    def _lay_out(
        self,
        text: str,
        left: int,
        top: int,
        font: Font,
        larger: bool,
        colour: Colour,
        outline: Colour | None,
        alpha: float,
        scale: int,
        depth: float,
    ) -> bytes:
        packed = []
        for ink, grown in ((outline, True), (colour, False)):
            if ink is None:
                continue
            x = left
            for character in shown(text, font):
                u, v, width, height, anchor_x, anchor_y, page = self._frame(
                    character, font, larger, grown
                )
                if character != " ":
                    box = (
                        x - anchor_x * scale,
                        top - anchor_y * scale,
                        width * scale,
                        height * scale,
                    )
                    packed.append(
                        quads.pack(*box, u, v, width, height, *ink, alpha, 0, 1, 0, depth, page)
                    )
                x += (width + 1 - 2 * grown) * scale
        return b"".join(packed)

    def _add_glyph(self, character: str, font: Font, larger: bool, grown: bool) -> Frame:
        drawing = (larger_glyph if larger else glyph)(character, font)
        mask = drawing.mask
        if grown:
            mask = np.pad(mask, 1)
            mask = mask | np.roll(mask, 1, 1) | np.roll(mask, -1, 1)
            mask = mask | np.roll(mask, 1, 0) | np.roll(mask, -1, 0)
        anchor = (int(grown), int(grown) - drawing.top)
        name = f"glyph {font} {character} {larger} {grown}"
        return self._sprites.add_mask(name, mask, anchor)
