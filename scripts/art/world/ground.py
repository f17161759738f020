"""The snow underfoot. Ground is a field of tones, so that light and shade are sums."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from art.kit.picture import (
    Field,
    Mask,
    Picture,
    Point,
    around,
    blank,
    coordinates,
    keys,
    line,
    noise,
    oval,
    polygon,
    shift,
    stand,
)
from art.world.paint import PROPS, fill

WIDTH, HEIGHT = 1440, 840
CLEARING = (480, 270)
RAMP = keys("2K3E4H5J67889")
LEVEL = 3  # the tone of open, level snow


def heart_points(x: int, y: int, size: float) -> list[Point]:
    """The outline of a heart that lies on the ground, 34 pixels wide at size 1."""
    turn = np.linspace(0, 2 * np.pi, 40)
    lobes = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
    xs, ys = x + 17 * size * np.sin(turn) ** 3, y - 0.75 * size * lobes
    return list(zip(xs.round(), ys.round(), strict=True))


class Ground:
    """Places are in the map's own terms, from the centre of the keep."""

    def __init__(self, seed: int, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.rng = np.random.default_rng(seed)
        self.marks = blank(width, height)  # whatever is not snow
        self.tone: Field = np.full((height, width), LEVEL)
        self.origin = (width // 2, height // 2)
        columns, rows = coordinates(self.marks)
        self.xs, self.ys = columns - self.origin[0], rows - self.origin[1]
        self.checker = (columns + rows) % 2
        self.taken = np.zeros((height, width), bool)  # by roads, ice and drifts

    def noise(self, cell_width: int, cell_height: int) -> Field:
        return noise(self.marks, cell_width, cell_height, int(self.rng.integers(2**16)))

    def picture(self) -> Picture:
        snow = RAMP[self.tone.clip(0, len(RAMP) - 1)]
        return np.where(self.marks > 0, self.marks, snow)

    def near(self, x: float, y: float, reach: int) -> tuple[slice, slice]:
        column, row = round(x) + self.origin[0], round(y) + self.origin[1]
        return np.s_[
            max(row - reach, 0) : max(row + reach, 0),
            max(column - reach, 0) : max(column + reach, 0),
        ]

    def distance_to(self, points: Sequence[Point]) -> Field:
        """From every pixel to a line through the points."""
        spots = (self.xs + 1j * self.ys).astype(np.complex64)
        corners = [complex(*point) for point in points]
        gaps = [
            np.abs(
                spots - start - (end - start) * ((spots - start) / (end - start)).real.clip(0, 1)
            )
            for start, end in pairwise(corners)
        ]
        nearest: Field = np.min(gaps, axis=0)
        return nearest

    def undulate(self) -> None:
        swell = self.noise(130, 34) + self.noise(36, 8) * 0.3 + self.noise(9, 2) * 0.07
        self.tone += np.digitize(swell + self.checker * 0.035, [-0.55, 0.42]) - 1

    def drift(self, x: float, y: float, width: int, height: float) -> None:
        """A wind-blown ridge: a lit slope behind, a crisp crest and a shadow in front."""
        box = self.near(x, y, width + 1)
        along = (self.xs[box] - x) / width
        bump = (1 - along**2).clip(0)
        crest = y - bump * height * 0.7 + np.sin(along * 4 + self.rng.uniform(0, 6)) * height * 0.28
        below = self.ys[box] - crest
        slope = (below <= 0) & (below > -bump * height * (0.8 + 0.45 * self.checker[box]))
        rim = (below <= 0) & (below > 0.6 - bump * 2.4 + along * 1.4) & (bump > 0.25)
        shadow = (below > 0) & (below < bump * height * 0.6 * (1 + along * 0.6))
        if not (self.taken[box] & (slope | shadow)).any():
            self.tone[box] += shadow * 2 - slope - rim * 2
            self.taken[box] |= slope | shadow

    def scatter(self, drifts: int, tufts: int) -> None:
        height, width = self.tone.shape
        for x, y in self.rng.integers(0, (width, height), (drifts, 2)) - self.origin:
            reach = int(self.rng.integers(20, 52))
            self.drift(x, y, reach, reach * self.rng.uniform(0.17, 0.26))
        for x, y in self.rng.integers(0, (width, height), (width * height // 600, 2)):
            self.tone[y, x : x + self.rng.integers(1, 6)] += self.rng.choice([-2, -1, 1])
        for x, y in self.rng.integers(0, (width, height), (tufts, 2)):
            if not self.taken[y, x]:
                stand(self.marks, PROPS[str(self.rng.choice(["grass", "grass", "twig"]))], x, y)

    def footprints(self, start: Point, end: Point, stride: float, size: float) -> None:
        bend = self.rng.uniform(-16, 16)
        for count, share in enumerate(
            np.linspace(0, 1, int(np.hypot(end[0] - start[0], end[1] - start[1]) / stride))
        ):
            sway = np.sin(share * 5) * bend + count % 2 * (size + 1)
            x, y = (round(a + (b - a) * share + sway) for a, b in zip(start, end, strict=True))
            box = self.near(x, y, 6)
            dent = ((self.xs[box] - x - 0.5) / size) ** 2 + (
                (self.ys[box] - y - 0.5) / size / 0.6
            ) ** 2 < 1
            self.tone[box] += dent * 2 - (shift(dent, 0, 1) & ~dent)

    def tread(self, road: Mask) -> None:
        """Trodden snow, sunk a little between lit edges."""
        self.tone[(shift(road, 2, 1) | shift(road, -2, 1)) & ~road & ~self.taken] -= 2
        self.tone[road] += 1 + (self.noise(7, 2) > 0.5)[road] + 2 * (~shift(road, 1, 2))[road]
        self.taken |= road

    def pave(self, road: Mask, ramp: str, bare: float = 0.35) -> None:
        """Cobbles showing through the snow. The ramp is shine, stone, other stone and joint."""
        self.tread(road)
        rows = self.ys // 6
        along = self.xs + rows % 2 * 5
        luck = self.rng.random((256, 256))[rows % 256, along // 10 % 256]
        cover = 0.25 + self.noise(34, 16) * 0.4
        across, down = along % 10, self.ys % 6
        stone = ((across - 4) / 4.8) ** 4 + ((down - 2) / 2.7) ** 4 < 1
        inner = road & shift(road, 3, 3) & shift(road, -3, -2) & (luck * 0.5 + cover > bare)
        self.marks[inner & shift(stone, 0, 1)] = ord(ramp[3])
        fill(
            self.marks,
            inner & stone,
            ramp,
            np.where((down == 0) & (across < 6), 0, 1 + (luck > 0.75)),
        )

    def freeze(self, ice: Mask) -> None:
        self.taken |= ice
        self.tone[shift(ice, 0, 3) | shift(ice, 3, 1) | shift(ice, -3, 0) | shift(ice, 0, -3)] = 2
        self.tone[shift(ice, 0, 1) | shift(ice, 0, -1)] = 0
        sheet = ice & shift(ice, 0, 3)
        fill(self.marks, ice, "56", shift(ice, 0, 1))
        shore = sum(
            shift(ice, dx, dy).astype(int)
            for dx, dy in ((0, 9), (0, -12), (16, 0), (-16, 0), (0, 18), (0, -22))
        )
        deep = shore / 6 + self.noise(70, 22) * 0.3 + self.noise(14, 3) * 0.06 + self.checker * 0.04
        fill(self.marks, sheet, "nju", np.digitize(deep, [0.62, 1.1]))
        self.marks[sheet & ~shift(sheet, 1, 2)] = ord("i")
        self.marks[sheet & ~shift(ice, 0, -3) & (self.checker == 0)] = ord("K")
        spots = np.argwhere(sheet)
        for count, (y, x) in enumerate(self.rng.permutation(spots)[: 3 + len(spots) // 1500]):
            box = np.s_[y : y + 30, x : x + 50]
            patch = self.marks[box]
            if count % 3 == 2:
                crack = self._crack(patch) & sheet[box]
                patch[shift(crack, 0, 1) & sheet[box]] = ord("i")
                patch[crack] = ord("I")
            else:
                size = int(self.rng.integers(5, 12))
                shine = polygon(patch, [(0, size), (size, 0), (size + 1, 0), (1, size)])
                patch[(shine | line(patch, [(6, size), (size + 2, 4)])) & sheet[box]] = ord("I")

    def _crack(self, patch: Picture) -> Mask:
        xs, ys = np.cumsum(self.rng.integers(5, 12, 5)) - 5, self.rng.integers(4, 14, 5)
        fork = [(xs[2], ys[2]), (xs[2] + 3, ys[2] + 7), (xs[2] + 9, ys[2] + 10)]
        return line(patch, list(zip(xs, ys, strict=True))) | line(patch, fork)

    def skate_heart(self, x: int, y: int, size: float) -> None:
        points = heart_points(self.origin[0] + x, self.origin[1] + y, size)
        self.marks[line(self.marks, points)] = ord("I")

    def fishing_hole(self, x: int, y: int) -> None:
        patch = self.marks[self.near(x, y, 14)]
        hole = oval(patch, 14, 14, 8, 4.5)
        patch[around(hole | shift(hole, 0, 1))] = ord("2")
        fill(patch, hole, "Ieb", shift(hole, 0, 2).astype(int) + shift(hole, 0, 4))

    def rails(self, y: int, left: int, right: int) -> None:
        span = (self.xs > left) & (self.xs < right)
        dy = self.ys - y
        showing = span & (self.noise(26, 9) < 0.62)
        self.tread(span & (np.abs(dy) < 11))
        fill(self.marks, showing & (np.abs(dy) < 8) & (self.xs % 9 < 4), "Ww", self.xs % 9 == 3)
        fill(self.marks, span & np.isin(dy, (-5, -4, 4, 5)), "Xx", np.isin(dy, (-4, 5)))
