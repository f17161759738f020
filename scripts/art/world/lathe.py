"""Draws machines out of solids of revolution, so that they can face any way."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from art.kit.picture import Field, Picture, blank, keys

STEEL, BRASS, WOOD, DARK = "2Xx8", "YyoW", "GgWw", "9999"
WHITE, RED, TEAL, SLATE = "1234", "PRrm", "ITte", "xx88"
UP = np.array([0, 0, 1.0])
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
        widest = max(radius for _, radius, _ in profile)
        angles = np.linspace(0, 2 * np.pi, 12 + round(widest * 13))[:, None]
        ring = np.cos(angles) * across + np.sin(angles) * np.cross(axis, across)
        for (start, r0, _), (end, r1, ramp) in pairwise(profile):
            length = float(np.hypot(end - start, r1 - r0))
            normals = (ring * (end - start) - axis * (r1 - r0)) / length
            colours = keys(ramp)[np.digitize(-normals @ _LIGHT, [-0.86, -0.3, 0.35])]
            shares = np.linspace(0, 1, round(length * 3) + 2)[:, None, None]
            middles = np.asarray(centre) + axis * (start + (end - start) * shares)
            points = middles + ring * (r0 + (r1 - r0) * shares)
            self._plot(points.reshape(-1, 3), np.tile(colours, len(shares)))

    def rod(self, start: Field, end: Field, radius: float, ramp: str) -> None:
        length = float(np.linalg.norm(end - start))
        profile = [(0, 0, ramp), (0, radius, ramp), (length, radius, ramp), (length, 0, ramp)]
        self.turn(profile, start, (end - start) / length)

    def ball(self, centre: Field, radius: float, ramp: str, band: str = "") -> None:
        angles = np.linspace(0, np.pi, 8)
        profile = [
            (-radius * np.cos(angle), radius * np.sin(angle), band if band and step == 4 else ramp)
            for step, angle in enumerate(angles)
        ]
        self.turn(profile, centre, UP)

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


def heading(turns: float, pitch: float = 0) -> Field:
    angle = turns * 2 * np.pi
    return np.array([np.cos(angle) * np.cos(pitch), np.sin(angle) * np.cos(pitch), np.sin(pitch)])
