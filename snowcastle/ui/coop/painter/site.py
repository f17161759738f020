"""A map laid over the picture: where its cells, trails, ice and decals fall, as masks."""

import functools
from collections.abc import Collection, Iterator, Sequence

import numpy as np
from PIL import Image, ImageDraw

from snowcastle.render.raster import Field, Mask, Point, polygon
from snowcastle.rules.arena.terrain import CELL, Cell, boxes_over
from snowcastle.rules.coop.maps import FIELD, Map
from snowcastle.ui.coop.map_looks import Decal, Oval
from snowcastle.ui.coop.painter.ground import Ground, blurred, curve, heart_points

WIDTH, HEIGHT = 1440, 840
_CORNER = 60
_TRAIL_WIDTH = 60


class Site:
    def __init__(self, layout: Map, seed: int) -> None:
        self.layout, self.terrain = layout, layout.terrain()
        self.ground = ground = Ground(seed, WIDTH, HEIGHT, layout.middle)
        self.coarse: Field = ground.noise(52, 28)
        self.fine: Field = ground.noise(9, 5)
        """Two noises that many things share, since each takes a while to make."""
        self.ragged: Field = self.fine * 2.5 + self.coarse * 3
        self.outside = self._outside()
        """How far beyond the edge of the field each pixel is; negative within."""
        self.trails = self._stroked(self._trail_lines(), _TRAIL_WIDTH)
        self.near_trails = blurred(self.trails, 25)
        self.ice = self._ice()

    def empty(self) -> Mask:
        return np.zeros((HEIGHT, WIDTH), bool)

    def cells(self, cells: Collection[Cell]) -> Mask:
        mask = self.empty()
        for box in boxes_over(cells):
            if self._shows(box.left, box.top, box.right, box.bottom):
                mask[self.ground.window(box.left, box.top, box.right, box.bottom).box] = True
        return mask

    def rounded(self, mask: Mask, radius: float, raggedness: float) -> Mask:
        if mask.any():
            box = self.ground.over(mask, round(radius * 2)).box
            mask = mask.copy()
            mask[box] = blurred(mask[box], radius) + self.ragged[box] * raggedness > 0.5
        return mask

    def _trail_lines(self) -> list[list[Point]]:
        lines = []
        for way in self.layout.approaches.values():
            step = np.subtract(way.entry, way.start, dtype=float)
            step /= max(1, np.hypot(*step))
            lines.append([tuple(way.start - step * 200), tuple(way.entry + step * 90)])
        return lines

    def _road(self, lines: Sequence[Sequence[Point]], width: float) -> Mask:
        return self.rounded(self._stroked(lines, width), min(3, width / 5), 0.04)

    def area(self, decal: Decal) -> Mask:
        area = (
            self._road(list(map(curve, decal.lines)), decal.width) if decal.width else self.empty()
        )
        for oval in decal.ovals:
            self._add_oval(area, oval)
        for oval in (*decal.patches, *self._feet(decal)):
            self._add_oval(area, oval, bays=0.26)
        for x, y, across, down in decal.boxes:
            area[self.ground.window(x - across, y - down, x + across + 1, y + down + 1).box] = True
        for x, y, size in decal.hearts:
            spot = self.ground.near(x, y, 20 * size)
            area[spot.box] |= polygon(spot.marks, spot.local(heart_points(x, y, size)))
        for name in decal.wild:
            area |= getattr(self, name)
        for oval in decal.holes:
            hole = self.empty()
            self._add_oval(hole, oval)
            area &= ~hole
        return area

    @functools.cached_property
    def outskirts(self) -> Mask:
        """Patches along the edge of the forest."""
        reach = self.outside / 70 + self.coarse + self.fine * 0.2
        patches: Mask = (reach > 0.3) & (np.abs(self.outside + 25) < 55) & ~self.trails
        return patches

    @functools.cached_property
    def thickets(self) -> Mask:
        """Here and there, away from the keep."""
        far = (np.abs(self.ground.xs) > 7 * CELL) | (np.abs(self.ground.ys) > 5 * CELL)
        patches: Mask = (self.coarse[::-1] + self.fine * 0.2 > 0.62) & (self.outside < 0)
        return patches & far & ~self.trails

    @functools.cached_property
    def shore(self) -> Mask:
        """Stretches of the land beside ice and water."""
        wet = self.ice | self.cells(self.terrain.water)
        stretches: Mask = (blurred(wet, 14) > 0.06) & (self.coarse > -0.05) & (self.outside < 20)
        return stretches & ~wet

    @functools.cached_property
    def shallows(self) -> Mask:
        nearness = blurred(self.ice, 14)
        patches: Mask = (nearness > 0.7) & (nearness < 0.94) & (self.coarse > 0.3)
        return patches

    def _shows(self, left: float, top: float, right: float, bottom: float) -> bool:
        x, y = self.ground.left, self.ground.top
        return left < x + WIDTH and right > x and top < y + HEIGHT and bottom > y

    def _feet(self, decal: Decal) -> Iterator[Oval]:
        for prop in self.layout.props:
            for name, across in decal.under.items():
                if prop.sprite.startswith(name):
                    yield prop.at[0], prop.at[1] + 7, across, across / 2.6

    def _add_oval(self, mask: Mask, oval: Oval, bays: float = 0) -> None:
        x, y, across, down = oval
        spot = self.ground.along(
            [(x - across * 1.4, y - down * 1.4), (x + across * 1.4, y + down * 1.4)], 4
        )
        away = np.hypot((spot.xs - x) / np.float32(across), (spot.ys - y) / np.float32(down))
        if bays:
            away += spot.noise(20, 9) * bays + self.fine[spot.box] * 0.07
        else:
            away += self.ragged[spot.box] * (0.7 / min(across, down))
        mask[spot.box] |= away < 1

    def _stroked(self, lines: Sequence[Sequence[Point]], width: float) -> Mask:
        image = Image.new("L", (WIDTH, HEIGHT))
        pen, radius = ImageDraw.Draw(image), width / 2 - 1
        for points in map(self.ground.local, lines):
            pen.line(points, 1, round(width))
            for x, y in points:
                pen.ellipse((x - radius, y - radius, x + radius, y + radius), 1)
        return np.array(image).view(bool)

    def _outside(self) -> Field:
        x, y = self.layout.middle
        dx = np.abs(self.ground.xs - np.float32(x)) - (FIELD.right - _CORNER)
        dy = np.abs(self.ground.ys - np.float32(y)) - (FIELD.bottom - _CORNER)
        beyond = np.sqrt(dx.clip(0) ** 2 + dy.clip(0) ** 2)
        distance: Field = beyond + np.maximum(dx.clip(None, 0), dy.clip(None, 0)) - _CORNER
        return distance

    def _ice(self) -> Mask:
        ice = self.cells(self.terrain.ice_cells)
        for pond in self.terrain.ice:
            self._add_oval(ice, (*pond.centre, *pond.radii))
        return self.rounded(ice, 9, 0.02)
