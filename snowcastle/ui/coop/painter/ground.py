"""The snow underfoot. It is a field of tones, so that light and shade are sums."""

import copy
from collections.abc import Sequence
from typing import Self

import numpy as np
from PIL import Image, ImageFilter

from snowcastle.render.raster import (
    Field,
    Mask,
    Picture,
    Point,
    around,
    blank,
    blit,
    keys,
    line,
    noise,
    shift,
)

RAMP = keys("2K3E4H5J67889")
LEVEL = 3
"""The tone of open, level snow."""


class Ground:
    """Places are in the world's terms. Work on a `window`, or it costs the whole picture."""

    def __init__(self, seed: int, width: int, height: int, middle: Point = (0, 0)) -> None:
        self.rng = np.random.default_rng(seed)
        self.marks = blank(width, height)
        """Whatever is not snow, as palette keys."""
        self.tone: Field = np.full((height, width), LEVEL, np.int8)
        self.taken: Mask = np.zeros((height, width), bool)
        """Where nothing more may grow or drift."""
        self.left, self.top = round(middle[0]) - width // 2, round(middle[1]) - height // 2
        self.xs: Field = np.arange(width, dtype=np.int16)[None] + self.left
        self.ys: Field = np.arange(height, dtype=np.int16)[:, None] + self.top
        self.checker: Mask = self.xs % 2 != self.ys % 2
        self.box: tuple[slice, slice] = np.s_[:, :]
        """Where it lies in the ground that it is a window on."""

    def window(self, left: float, top: float, right: float, bottom: float) -> Self:
        """A part that shares its pixels. It is never empty."""
        height, width = self.marks.shape
        x = min(max(round(left) - self.left, 0), width - 1)
        y = min(max(round(top) - self.top, 0), height - 1)
        columns = slice(x, max(round(right) - self.left, x + 1))
        rows = slice(y, max(round(bottom) - self.top, y + 1))
        part = copy.copy(self)
        part.box = box = rows, columns
        part.marks, part.tone, part.taken = self.marks[box], self.tone[box], self.taken[box]
        part.xs, part.ys, part.checker = self.xs[:1, columns], self.ys[rows, :1], self.checker[box]
        part.left, part.top = self.left + x, self.top + y
        return part

    def near(self, x: float, y: float, reach: float) -> Self:
        return self.window(x - reach, y - reach, x + reach, y + reach)

    def along(self, points: Sequence[Point], margin: float) -> Self:
        xs, ys = zip(*points, strict=True)
        return self.window(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    def over(self, mask: Mask, margin: int) -> Self:
        columns, rows = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
        corners = [(self.left + columns[end], self.top + rows[end]) for end in (0, -1)]
        return self.along(corners, margin)

    def noise(self, cell_width: int, cell_height: int) -> Field:
        return noise(self.marks, cell_width, cell_height, int(self.rng.integers(2**16)))

    def dither(self, amount: float) -> Field:
        return self.checker * np.float32(amount)

    def local(self, points: Sequence[Point]) -> list[Point]:
        """As columns and rows."""
        return [(round(x) - self.left, round(y) - self.top) for x, y in points]

    def trace(self, points: Sequence[Point]) -> Mask:
        return line(self.marks, self.local(points))

    def stand(self, thing: Picture, x: float, y: float) -> None:
        blit(self.marks, thing, x - self.left - thing.shape[1] // 2, y - self.top - len(thing))

    def shade(self, where: Field, tones: int = 1) -> None:
        """Fewer tones than none lighten."""
        self.tone += where * np.int8(tones)

    def picture(self) -> Picture:
        return np.where(self.marks > 0, self.marks, RAMP.take(self.tone, mode="clip"))

    def undulate(self) -> None:
        swell = self.noise(130, 34) + self.noise(36, 8) * 0.3 + self.noise(9, 2) * 0.07
        self.tone += steps(swell + self.dither(0.035), -0.55, 0.42) - 1

    def tread(self, road: Mask) -> None:
        """Trodden snow, sunk a little between lit edges."""
        self.shade((shift(road, 2, 1) | shift(road, -2, 1)) & ~road & ~self.taken, -2)
        self.shade(road)
        self.shade(road & (self.noise(7, 2) > 0.5))
        self.shade(road & ~shift(road, 1, 2), 2)
        self.taken |= road

    def press(self, hollow: Mask) -> None:
        """Shaded under its upper edge, with a lit lip below."""
        lip = around(hollow) & ~shift(hollow, 0, -1)
        self.tone += hollow + 2 * (hollow & ~shift(hollow, 1, 1)) - 3 * lip
        self.taken |= hollow | lip

    def footprints(self, start: Point, end: Point, stride: float, size: float) -> None:
        bend = self.rng.uniform(-16, 16)
        prints = int(np.hypot(end[0] - start[0], end[1] - start[1]) / stride)
        for count, share in enumerate(np.linspace(0, 1, prints)):
            sway = np.sin(share * 5) * bend + count % 2 * (size + 1)
            x, y = (round(a + (b - a) * share + sway) for a, b in zip(start, end, strict=True))
            spot = self.near(x, y, 6)
            dent = np.hypot(spot.xs - x - 0.5, (spot.ys - y - 0.5) / 0.6) < size
            spot.tone += dent * 2 - (shift(dent, 0, 1) & ~dent)


def steps(field: Field, *thresholds: float) -> Field:
    """How many of them each value has passed: `np.digitize`, ten times as fast."""
    passed = np.zeros(field.shape, np.int8)
    for threshold in thresholds:
        passed += field > threshold
    return passed


def blurred(mask: Mask, radius: float) -> Field:
    """From 0 to 1. It is worked out small, which is as good for so soft a picture."""
    image, shrink = Image.fromarray(mask * np.uint8(255)), max(1, round(radius / 2.5))
    small = image.reduce(shrink).filter(ImageFilter.GaussianBlur(radius / shrink))
    box = (0, 0, image.width / shrink, image.height / shrink)
    soft: Field = np.asarray(small.resize(image.size, Image.Resampling.BILINEAR, box))
    return soft * np.float32(1 / 255)


def heart_points(x: float, y: float, size: float) -> list[Point]:
    """The outline of a heart that lies on the ground, 34 pixels wide at size 1."""
    turn = np.linspace(0, 2 * np.pi, 40)
    lobes = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
    return list(zip(x + 17 * size * np.sin(turn) ** 3, y - 0.75 * size * lobes, strict=True))


def curve(points: Sequence[Point]) -> list[Point]:
    """A smooth line from the first point to the last, that cuts the corners between."""
    path = np.array(points, float)
    for _ in range(3):
        cuts = np.stack([path[:-1] * 0.75 + path[1:] * 0.25, path[:-1] * 0.25 + path[1:] * 0.75], 1)
        path = np.vstack([path[:1], cuts.reshape(-1, 2), path[-1:]])
    return [(x, y) for x, y in path]


def paces(path: Sequence[Point], stride: float) -> list[tuple[int, int]]:
    """Places at even distances along a line."""
    xs, ys = np.transpose(path)
    walked = np.append(0, np.hypot(np.diff(xs), np.diff(ys)).cumsum())
    stops = np.arange(0, walked[-1] + 1, stride)
    return [(round(np.interp(at, walked, xs)), round(np.interp(at, walked, ys))) for at in stops]
