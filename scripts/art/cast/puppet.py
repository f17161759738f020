"""A blank frame on which parts are placed relative to a character's feet."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import numpy as np

from art.kit.picture import (
    Field,
    Mask,
    Picture,
    Point,
    around,
    blank,
    blit,
    coordinates,
    grown,
    keys,
    line,
    middle,
    outline,
    polygon,
    read_grids,
    shift,
)
from art.kit.sheet import Sheet
from art.kit.winter import INK

SIZE = 144
FEET = (72, 110)

# The frame rate and the frames of each of a character's animations.
Animations = dict[str, tuple[float, list[Picture]]]
View = Literal["side", "down", "up"]

_UNRIMMED = ("defeat", "hidden", "prop")
_SUFFIXES: dict[View, str] = {"side": "", "down": "_down", "up": "_up"}


def parts(name: str) -> dict[str, Picture]:
    return read_grids(Path(__file__).parent / "grids" / f"{name}.txt", INK)


def from_every_side(poses: Callable[[View], Animations]) -> Animations:
    """Facing right under their own names, towards us with "_down", and away with "_up"."""
    return {
        name + suffix: animation
        for view, suffix in _SUFFIXES.items()
        for name, animation in poses(view).items()
    }


def squashed(picture: Picture, rows: int, at: float = 0.7) -> Picture:
    """Drops rows from the belly, or repeats one if `rows` is negative. The face stays whole."""
    belly = int(len(picture) * at)
    if rows < 0:
        return np.insert(picture, [belly] * -rows, picture[belly], axis=0)
    return np.delete(picture, range(belly, min(belly + rows, len(picture))), axis=0)


def leaning(picture: Picture, lean: int) -> Picture:
    """Slides rows sideways, the top one by `lean` pixels and the bottom one not at all."""
    padded = np.pad(picture, ((0, 0), (abs(lean), abs(lean))))
    slides = np.linspace(lean, 0, len(picture)).round().astype(int)
    return np.array([np.roll(row, slide) for row, slide in zip(padded, slides, strict=True)])


class Puppet:
    """x runs right and y runs down from the feet, so most of a character has a negative y."""

    def __init__(self) -> None:
        self.picture = blank(SIZE, SIZE)
        columns, rows = coordinates(self.picture)
        self.xs: Field = columns - FEET[0] + 0.5
        self.ys: Field = rows - FEET[1] + 0.5

    def put(self, part: Picture, left: float, top: float) -> None:
        blit(self.picture, part, round(left) + FEET[0], round(top) + FEET[1])

    def stand(self, part: Picture, x: float, bottom: float) -> None:
        self.put(part, round(x) - part.shape[1] // 2, round(bottom) - len(part))

    def centre(self, part: Picture, x: float, y: float) -> None:
        self.put(part, np.floor(x - part.shape[1] / 2 + 0.5), np.floor(y - len(part) / 2 + 0.5))

    def overlay(self, part: Picture, x: float, y: float) -> None:
        """Centres a part, with a dark edge wherever it lies over something."""
        layer = Puppet()
        layer.centre(part, x, y)
        edged = np.where(self.picture > 0, layer.outlined(), layer.picture)
        blit(self.picture, edged, 0, 0)

    def fill(self, mask: Mask, key: str) -> None:
        self.picture[mask] = ord(key)

    def shade(self, mask: Mask, ramp: str, edge: str = "") -> None:
        """Fills a shape with a light, middle and dark key. `edge` parts it from what is behind."""
        if edge:
            self.fill(grown(mask) & (self.picture > 0), edge)
        self.fill(mask, ramp[1])
        self.fill(mask & ~shift(mask, 1, 1), ramp[0])
        self.fill(mask & ~shift(mask, -1, -1), ramp[2])

    def ball(self, x: float, y: float, rx: float, ry: float, edge: str = "") -> None:
        """A ball of snow."""
        mask = self.disc(x, y, rx, ry)
        if edge:
            self.fill(grown(mask) & (self.picture > 0), edge)
        from_light = np.hypot((self.xs - x) / rx + 0.3, (self.ys - y) / ry + 0.4)
        self.picture[mask] = keys("1234")[np.digitize(from_light, [0.72, 1.05, 1.32])][mask]

    def disc(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        inside: Mask = ((self.xs - x) / rx) ** 2 + ((self.ys - y) / (ry or rx)) ** 2 < 1
        return inside

    def box(self, left: float, top: float, right: float, bottom: float) -> Mask:
        inside: Mask = (self.xs > left) & (self.xs < right) & (self.ys > top) & (self.ys < bottom)
        return inside

    def shape(self, *points: Point) -> Mask:
        return polygon(self.picture, [(round(x) + FEET[0], round(y) + FEET[1]) for x, y in points])

    def curve(self, points: Sequence[Point], first: float, last: float) -> Mask:
        """A limb through several points, whose radius goes from `first` to `last`."""
        radii = np.linspace(first, last, len(points) - 1)
        pieces = map(self.limb, points, points[1:], radii)
        inside: Mask = np.any(list(pieces), axis=0)
        return inside

    def mould(self, mask: Mask, ramp: str, depth: int = 3, edge: str = "") -> None:
        """As `shade`, for a large shape: its light and its shadow are `depth` pixels wide."""
        if edge:
            self.fill(grown(mask) & (self.picture > 0), edge)
        self.fill(mask, ramp[1])
        self.fill(mask & ~shift(mask, depth // 2 + 1, depth // 2 + 1), ramp[0])
        self.fill(mask & ~shift(mask, -depth, -depth), ramp[2])

    def limb(self, start: Point, end: Point, radius: float) -> Mask:
        dx, dy = end[0] - start[0], end[1] - start[1]
        xs, ys = self.xs - start[0], self.ys - start[1]
        along = ((xs * dx + ys * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        inside: Mask = np.hypot(xs - along * dx, ys - along * dy) < radius
        return inside

    def thread(self, *points: Point) -> Mask:
        return line(self.picture, [(round(x) + FEET[0], round(y) + FEET[1]) for x, y in points])

    def halo(self) -> Mask:
        """The clear pixels that touch what is drawn."""
        return around(self.picture > 0)

    def outlined(self) -> Picture:
        return outline(self.picture, INK)[1:-1, 1:-1]


def add_frames(sheet: Sheet, name: str, frames: Sequence[Picture], fps: float = 8) -> None:
    """Adds puppet frames, cut down to the box that holds them all and anchored at the feet."""
    used = np.any(frames, axis=0)
    used[FEET[1], FEET[0]] |= not used.any()
    rows, columns = np.nonzero(used)
    top, left = int(rows.min()), int(columns.min())
    cut = [frame[top : rows.max() + 1, left : columns.max() + 1] for frame in frames]
    sheet.add(name, cut, (FEET[0] - left, FEET[1] - top), fps)


def add_enemy(sheet: Sheet, name: str, animations: Animations, icon: Picture) -> None:
    """With the rim that marks a threat: red, then black, which keeps it clear in greyscale."""
    rimmed = dict(animations)
    for action, (fps, frames) in animations.items():
        if not action.startswith(_UNRIMMED):
            rimmed[action] = fps, [outline(outline(each, "R"), "0")[2:-2, 2:-2] for each in frames]
    add_character(sheet, name, rimmed, icon)


def add_character(sheet: Sheet, name: str, animations: Animations, icon: Picture) -> None:
    for action, (fps, frames) in animations.items():
        add_frames(sheet, f"{name}.{action}", frames, fps)
    sheet.add(f"{name}.icon", icon, middle(icon))
