"""The layers of one hex: frost, cliff, grass, snow and road. The game stacks them as it needs."""

import functools

import numpy as np

from art.defender.brush import SQUASH, centre, checker, fill, shade
from art.defender.palette import DARKER
from art.defender.scenery import PARTS
from art.kit.picture import (
    Field,
    Mask,
    Picture,
    blank,
    coordinates,
    grown,
    noise,
    recolour,
    rect,
    shift,
    swaps,
)
from snowcastle.rules.defender.hexes import EDGES, Layout, edge_midpoint
from snowcastle.rules.defender.shapes import ROAD_HALF_WIDTH, road_lines

GRASSES = {"pine": "cdD", "oak": "dDe", "meadow": "Dee"}
"""Dark, plain and light."""
FROSTS = ("23456", "18345", "12834")
"""Darker with distance from the island."""
GRID_STEP = 15


class HexPainter:
    """Every picture is the same size, with the middle of the hex's top at `anchor`."""

    def __init__(self, scale: float) -> None:
        """`scale` is pixels to a unit."""
        self.scale = scale
        width, height, self.lift = round(40 * scale), round(30 * scale), round(4.3 * scale)
        self.size = (width, height + self.lift + 2)
        self.anchor = (width // 2, height // 2)
        self._xs, self._ys = coordinates(self.blank())
        self._x, self._y = self._xs + 0.5 - width / 2, self._ys + 0.5 - height / 2
        slanted = (width / 2 - abs(self._x) - abs(self._y) * 2 / 3) * 0.83
        self.inset: Field = np.minimum(height / 2 - abs(self._y), slanted)
        """How many pixels inside the hex each pixel is."""
        self._units = np.dstack([self._x / scale, self._y / scale / SQUASH])
        self._side = (self._units @ np.array([edge_midpoint(e) for e in EDGES]).T).argmax(-1)
        self._top: Mask = self.inset > 0.4 * scale
        self._drop = self._ys - np.where(self._top, self._ys, -99).max(0)

    def blank(self) -> Picture:
        return blank(*self.size)

    def stencil(self, where: Mask, key: str) -> Picture:
        picture = self.blank()
        fill(picture, where, key)
        return picture

    def frost(self, ramp: str, seed: int) -> Picture:
        picture, top = self.stencil(self.inset > -1, ramp[0]), self.inset > 0.9
        fill(picture, top, ramp[1])
        rime = noise(top, 22, 16, seed) * 5.5 + noise(top, 3, 2, seed) * 1.5 + 4
        fill(picture, top & (self.inset < rime + 3 * checker(top)), ramp[2])
        fill(picture, top & ~shift(top, 0, 1), ramp[2])
        fill(picture, top & ~shift(top, 0, 1) & (rime > 3), ramp[3])
        fill(picture, top & ~shift(top, 0, -2), ramp[0])
        for x, y in self.scatter(self.inset > 12, 20, 7, seed):
            centre(picture, swaps("5" + ramp[2])[PARTS["drift"]], x, y)
        return picture

    def cliff(self, seed: int) -> Picture:
        picture, drop = self.blank(), self._drop
        wall = (drop > 0) & (drop <= self.lift + 1)
        face = np.digitize(self._x, [-self.size[0] / 4, self.size[0] / 4])
        strata = drop / self.lift + (noise(picture[:1], 5, 1, seed) + 1) * 0.17
        picture[wall] = shade("hijk", 3.9 - face * 0.5 - strata * 1.7)[wall]
        recolour(picture, wall & (noise(picture, 1, 9, seed) > 0.6), DARKER)
        rocky = (drop > 5) & (drop < self.lift - 1) & (abs(self._x) < 55)
        for x, y in self.scatter(rocky, 10, 9, seed):
            centre(picture, PARTS["stone"] if x < 90 else DARKER[PARTS["stone"]], x, y)
        turf = (2.5 + noise(picture[:1], 3, 1, seed) * 1.5) * self.scale / 3
        fill(picture, wall & (drop <= turf + 1), "h")
        fill(picture, wall & (drop <= turf), "b")
        return picture

    def grass(self, ramp: str, seed: int) -> Picture:
        picture, top = self.stencil(self.inset > -0.5, "b"), self._top
        cell = round(9 * self.scale), round(5 * self.scale)
        patches = noise(top, *cell, seed) + noise(top, 1, 3, seed) * 0.16
        fill(picture, top, ramp[1])
        fill(picture, top & (patches > 0.32), ramp[2])
        fill(picture, top & (patches < -0.4), ramp[0])
        fill(picture, top & ~shift(top, 0, 1), "e" if ramp[1] == "d" else "f")
        fill(picture, top & ~shift(top, 0, -1), "c")
        for x, y in self.scatter(self.inset > 5, 9, 34 if self.scale > 1 else 0, seed):
            centre(picture, PARTS["tuft" if x % 2 else "tuft_small"], x, y)
        return picture

    def snow(self, edge: int, seed: int) -> Picture:
        """The drift along an edge that faces the frost, and its icicles."""
        picture, drop = self.blank(), self._drop
        reach = noise(picture, 15, 12, seed) * 4.5 + 3.8 + noise(picture, 3, 2, seed)
        snow = self._top & (self._side == edge) & (self.inset < reach)
        fill(picture, self._top & grown(snow), "F")
        fill(picture, snow, "7")
        fill(picture, snow & ~shift(snow, 0, -1), "6")
        icy = (snow & (drop == 0)).any(0) & (drop > 0)
        drip = 1 + np.random.default_rng(seed).random(self.size[0]) ** 5 * 8
        fill(picture, icy & (drop <= drip + 1), "5")
        fill(picture, icy & (drop <= drip), "6")
        return picture

    def road(self, layout: Layout, castle: bool = False) -> Picture:
        picture, seed = self.blank(), sum(2**edge for edge in layout)
        line = np.vstack(road_lines(layout, castle))
        gap = np.linalg.norm(self._units[:, :, None] - line, axis=-1).min(-1)
        if self.scale < 1:
            return self.stencil((gap < 3) & (self.inset > -0.5), "m")
        # The wobble dies away at the edge, where the next piece's road must fit.
        wobble = noise(picture, 5, 4, seed) * 0.35 * np.clip(self.inset / 6, 0, 1)
        wide = gap < ROAD_HALF_WIDTH + wobble
        road = wide & (self.inset > -0.5)
        fill(picture, grown(wide) & self._top, "_")
        fill(picture, road, "l")
        fill(picture, road & (gap < 1.05 + noise(picture, 6, 3, seed) * 0.45), "m")
        for x, y in self.scatter(road & (self.inset > 3), 10, 12, seed):
            rect(picture, x, y, 1 + x % 2, 1, "k")
        fill(picture, road & ~shift(wide, 0, 1) & (self._ys > 0), "k")
        return picture

    def yard(self) -> Picture:
        """The trampled earth of a goblin camp."""
        reach = np.linalg.norm(self._units - (0, -1), axis=-1)
        earth = reach < 12 + noise(reach, 5, 4, 1) * 1.4
        picture = self.stencil(grown(earth), "c")
        fill(picture, earth, "k")
        fill(picture, earth & (noise(earth, 4, 2, 2) > 0.66), "j")
        return picture

    def energy(self, step: int) -> Picture:
        """A gold grid on scorched ground; the steps scroll it by one cell."""
        ground = self.inset > 0.9
        rising = (self._ys + self._xs // 2 - step) % GRID_STEP == 0
        falling = (self._ys - self._xs // 2 - step) % GRID_STEP == 0
        grid = rising | falling
        picture = self.stencil(ground, "h")
        fill(picture, ground & (self.inset < 7 + 3 * checker(grid)), "i")
        # Most of it only smoulders, or enemies and gilded towers would be lost on it.
        surge = (self._ys - step * 6) % 90
        fill(picture, ground & grid, "j")
        fill(picture, ground & grid & (surge < 34), "o")
        fill(picture, ground & grid & (surge > 10) & (surge < 26), "O")
        fill(picture, ground & rising & falling, "y")
        for inset, key in ((4.5, "O"), (3, "y"), (1.9, "Y")):
            fill(picture, ground & (self.inset < inset), key)
        return picture

    def ore_plot(self, key: str) -> Picture:
        picture = self.stencil(self.inset > 24, key)
        fill(picture, self.inset > 25.6, "2")
        return picture

    def open_spot(self) -> Picture:
        inner = self.inset > 10
        picture = self.stencil(inner, "a")
        fill(picture, inner & ((self._xs + self._ys) % 6 == 0), "b")
        fill(picture, inner & (self.inset < 12), "E")
        fill(picture, inner & (self.inset < 12) & self._corners, "G")
        return picture

    def outline(self) -> Picture:
        band = (self.inset > 2) & (self.inset < 5)
        hatching = (self.inset > 2) & (self.inset < 13) & ((self._xs + self._ys) % 5 == 0)
        return self.stencil(band | hatching, "w")

    def cursor(self, swell: int) -> Picture:
        brackets = (self.inset > 2 + swell) & (self.inset < 5 + swell) & self._corners
        picture = self.stencil(grown(brackets), "#")
        fill(picture, brackets, "w")
        return picture

    @functools.cached_property
    def _corners(self) -> Mask:
        turn = np.degrees(np.arctan2(self._units[..., 1], self._units[..., 0])) % 60
        near: Mask = abs(turn - 30) > 17
        return near

    def scatter(self, room: Mask, spacing: float, count: int, seed: int) -> list[tuple[int, int]]:
        """Well-spaced pixels of a mask, from back to front."""
        picked: list[tuple[int, int]] = []
        for y, x in np.random.default_rng(seed).permutation(np.argwhere(room))[:300]:
            if len(picked) < count and all(np.hypot(x - a, y - b) > spacing for a, b in picked):
                picked.append((int(x), int(y)))
        return sorted(picked, key=lambda point: point[1])
