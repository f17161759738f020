"""The snow cannon and the radar, turned on a lathe so that they can face any way."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from art.kit.picture import Field, Picture, blank, keys, outline, rect, stand
from art.world.paint import TRIMMINGS, WORLD_INK

DIRECTIONS = 16
RADAR_FRAMES = 12
STEEL, BRASS, WOOD, DARK = "2Xx8", "YyoW", "GgWw", "9999"
WHITE, RED, TEAL, SLATE = "1234", "PRrm", "ITte", "xx88"
_TILT = 0.62  # how flat the ground looks
_LIGHT = np.array([-0.55, 0.2, 0.8])

# A profile lists (distance along the axis, radius, ramp of the band that ends there).
Profile = Sequence[tuple[float, float, str]]


class Lathe:
    """Draws solids of revolution with a depth buffer. Space is x east, y south, z up."""

    def __init__(self, width: int, height: int, ground: int) -> None:
        self.picture = blank(width, height)
        self._nearness = np.full((height, width), -1e3)
        self._origin = (width // 2, ground)

    def turn(self, profile: Profile, centre: Sequence[float] | Field, axis: Field) -> None:
        across = np.cross(axis, (0.01, 0.02, 1))
        across /= np.linalg.norm(across)
        angles = np.linspace(0, 2 * np.pi, 140)[:, None]
        ring = np.cos(angles) * across + np.sin(angles) * np.cross(axis, across)
        for (start, r0, _), (end, r1, ramp) in pairwise(profile):
            length = float(np.hypot(end - start, r1 - r0))
            normals = (ring * (end - start) - axis * (r1 - r0)) / length
            colours = keys(ramp)[np.digitize(-normals @ _LIGHT, [-0.86, -0.3, 0.35])]
            for share in np.linspace(0, 1, round(length * 3) + 2):
                middle = np.asarray(centre) + axis * (start + (end - start) * share)
                self._plot(middle + ring * (r0 + (r1 - r0) * share), colours)

    def place(self, point: Field) -> tuple[int, int]:
        x, y = self._project(point[None])
        return int(x[0]), int(y[0])

    def _project(self, points: Field) -> tuple[Field, Field]:
        xs = np.rint(self._origin[0] + points[:, 0]).astype(int)
        return xs, np.rint(self._origin[1] + points[:, 1] * _TILT - points[:, 2] * 0.9).astype(int)

    def _plot(self, points: Field, colours: Picture) -> None:
        nearness = points[:, 1] * 0.9 + points[:, 2] * _TILT
        order = np.argsort(nearness)
        xs, ys = self._project(points[order])
        seen = nearness[order] > self._nearness[ys, xs]
        self._nearness[ys[seen], xs[seen]] = nearness[order][seen]
        self.picture[ys[seen], xs[seen]] = colours[order][seen]


def _heading(turns: float, pitch: float = 0) -> Field:
    angle = turns * 2 * np.pi
    return np.array([np.cos(angle) * np.cos(pitch), np.sin(angle) * np.cos(pitch), np.sin(pitch)])


def _barrel(automatic: bool) -> Profile:
    body, band = (WHITE, RED) if automatic else (STEEL, BRASS)
    breech = [(-11, 0, body), (-10, 3, body), (-8, 5, body), (-5, 6, body)]
    bands = [(-2, 6, band), (2, 5.7, body), (5, 5.7, band), (9, 5.2, body)]
    bands += [(12, 5.1, band if automatic else body), (14, 5, body)]
    muzzle = [(14, 6.5, BRASS), (18, 6.8, BRASS), (18, 4.4, "YYyy"), (15, 4, DARK), (15, 0, DARK)]
    return breech + bands + muzzle


def cannon(direction: int, automatic: bool, recoil: float = 0) -> Picture:
    """Direction 0 is east, and they go round clockwise. The cell's middle is 10 above the foot."""
    lathe = Lathe(51, 48, 38)
    turns = direction / DIRECTIONS
    frame = TEAL if automatic else WOOD
    up, side, aim = np.array([0, 0, 1.0]), _heading(turns + 0.25), _heading(turns, 0.3)
    lathe.turn([(0, 10, SLATE), (2, 10, SLATE), (2, 8, "XXxx"), (2, 0, SLATE)], (0, 0, 0), up)
    lathe.turn([(2, 4, frame), (9, 3, frame)], (0, 0, 0), up)
    wheel = [
        (0, 0, WOOD),
        (0, 6, WOOD),
        (2, 6, "Wwwh"),
        (2, 4.4, frame),
        (1.5, 2, "wwhh"),
        (3, 0, BRASS),
    ]
    for way in (-1, 1):
        lathe.turn(wheel, side * way * 6.5 + up * 7.5, side * way)
    pivot = up * 13 - aim * recoil
    lathe.turn(_barrel(automatic), pivot, aim)
    if automatic:
        x, y = lathe.place(pivot - aim * 4 + up * 6)
        stand(lathe.picture, TRIMMINGS["wind_key"], x, y + 1)
    return outline(lathe.picture, WORLD_INK)


def radar(frame: int) -> Picture:
    lathe = Lathe(27, 42, 40)
    rect(lathe.picture, 12, 19, 2, 10, "x")
    dish = [(-3, 0, STEEL), (-2, 5, "1223"), (1.5, 9, "1223"), (2, 8, "1112"), (-1, 4.5, "2XXx")]
    feed = [(-1.5, 1, "XXxx"), (7, 0.5, BRASS), (8, 1.6, "MMMM"), (10, 0, "MMMM")]
    lathe.turn(dish + feed, (0, 0, 30), _heading(frame / RADAR_FRAMES + 0.15, 0.45))
    picture = outline(lathe.picture, WORLD_INK)
    stand(picture, TRIMMINGS["radar_box"], 14, 44)
    return picture
