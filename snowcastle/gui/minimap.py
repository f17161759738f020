"""A part of the world in miniature. Each mode draws its own frame and ground under the marks."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.hud import Box, Hud

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom, in the world's pixels."""


@dataclass(frozen=True)
class Minimap:
    box: Box
    bounds: Bounds
    """What fills the box."""

    def to_hud(self, x: float, y: float) -> tuple[int, int]:
        (left, top, right, bottom), box = self.bounds, self.box
        across = min(1, max(0, (x - left) / (right - left))) * box.width
        down = min(1, max(0, (y - top) / (bottom - top))) * box.height
        return round(box.x + across), round(box.y + down)

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        (left, top, right, bottom), box = self.bounds, self.box
        return (
            left + (x - box.x) * (right - left) / box.width,
            top + (y - box.y) * (bottom - top) / box.height,
        )

    def dots(self, hud: Hud, x: ArrayLike, y: ArrayLike, colour: Colour, size: int = 2) -> None:
        """A crowd in one call. Those outside the bounds show at the edge."""
        if np.size(x):
            (left, top, right, bottom), box = self.bounds, self.box
            width, height = round(box.width), round(box.height)
            # Those that share a pixel are drawn once.
            taken = np.zeros((width + 1, height + 1), bool)
            taken[_pixels(x, left, right, width), _pixels(y, top, bottom, height)] = True
            across, down = np.divmod(np.flatnonzero(taken), height + 1)
            boxes = np.full((len(across), 4), size, np.float32)
            boxes[:, 0], boxes[:, 1] = across + (box.x - size // 2), down + (box.y - size // 2)
            hud.rects(boxes, colour)

    def cross(self, hud: Hud, x: float, y: float, colour: Colour) -> None:
        x, y = self.to_hud(x, y)
        hud.rect(x - 2, y, 5, 1, colour)
        hud.rect(x, y - 2, 1, 5, colour)

    def view_frame(self, hud: Hud, view: Bounds) -> None:
        (left, top), (right, bottom) = self.to_hud(*view[:2]), self.to_hud(*view[2:])
        if right - left > 2 and bottom - top > 2:
            widgets.border(hud, Box(left, top, right - left, bottom - top), colours.MIST)


def _pixels(places: ArrayLike, start: float, end: float, length: int) -> NDArray[np.intp]:
    pixels = np.rint(np.subtract(places, start) * (length / (end - start)))
    return np.asarray(np.minimum(np.maximum(pixels, 0), length), np.intp)
