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
        across, down = self._on_hud(x, y)[0].tolist()
        return across, down

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        (left, top, right, bottom), box = self.bounds, self.box
        return (
            left + (x - box.x) * (right - left) / box.width,
            top + (y - box.y) * (bottom - top) / box.height,
        )

    def dots(self, hud: Hud, x: ArrayLike, y: ArrayLike, colour: Colour, size: int = 2) -> None:
        """A crowd in one call. Those outside the bounds show at the edge."""
        if np.size(x):
            # As complex numbers, so that one sort finds those that share a pixel.
            places = np.unique(self._on_hud(x, y) @ (1, 1j)) - (1 + 1j) * (size // 2)
            sizes = np.full((len(places), 2), size)
            hud.rects(np.column_stack([places.real, places.imag, sizes]), colour)

    def cross(self, hud: Hud, x: float, y: float, colour: Colour) -> None:
        x, y = self.to_hud(x, y)
        hud.rect(x - 2, y, 5, 1, colour)
        hud.rect(x, y - 2, 1, 5, colour)

    def view_frame(self, hud: Hud, view: Bounds) -> None:
        (left, top), (right, bottom) = self.to_hud(*view[:2]), self.to_hud(*view[2:])
        if right - left > 2 and bottom - top > 2:
            widgets.border(hud, Box(left, top, right - left, bottom - top), colours.MIST)

    def _on_hud(self, x: ArrayLike, y: ArrayLike) -> NDArray[np.intp]:
        (left, top, right, bottom), box = self.bounds, self.box
        shares = (np.column_stack([x, y]) - (left, top)) / (right - left, bottom - top)
        return np.asarray(np.rint(shares.clip(0, 1) * box[2:] + box[:2]), np.intp)
