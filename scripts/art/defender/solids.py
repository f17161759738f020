"""Draws small models from any side, for things that turn: gun barrels and carts.

A model faces +x, with y to its right and z up, and is measured in pixels.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from art.defender.brush import SQUASH, shade
from art.kit.picture import Field, Picture, blank

Vector = tuple[float, float, float]
Shape = Callable[[Field], Field]
"""How far each point is outside the surface."""

_SLANT = np.radians(38)
_DOWN = np.array([0, np.sin(_SLANT), -np.cos(_SLANT)])
_TO_EYE = np.array([0, np.cos(_SLANT), np.sin(_SLANT)])
_TO_LIGHT = np.array([-0.55, 0.2, 0.81])


@dataclass(frozen=True)
class Part:
    shape: Shape
    ramp: str
    seams: Callable[[Field], Field] | None = None
    """Which points are a step darker: planks, ribs and spokes."""


def ball(at: Vector, radius: float) -> Shape:
    return lambda points: np.linalg.norm(points - at, axis=-1) - radius


def tube(start: Vector, end: Vector, radius: float, end_radius: float | None = None) -> Shape:
    axis = np.subtract(end, start)
    length = float(np.linalg.norm(axis))

    def outside(points: Field) -> Field:
        along = (points - start) @ axis / length
        across = np.linalg.norm(points - start - along[..., None] * axis / length, axis=-1)
        width = radius + ((end_radius or radius) - radius) * along / length
        gap: Field = np.maximum(across - width, abs(along - length / 2) - length / 2)
        return gap

    return outside


def box(at: Vector, half: Vector) -> Shape:
    return lambda points: (abs(points - at) - half).max(axis=-1)


def _turning(heading: float) -> Field:
    """Turns a model so that on the screen it points the way the ground's `heading` does."""
    angle = np.arctan2(np.sin(heading) * SQUASH / np.sin(_SLANT), np.cos(heading))
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def on_screen(point: Vector, heading: float) -> tuple[float, float]:
    turned = _turning(heading) @ point
    return float(turned[0]), float(turned @ _DOWN)


def render(parts: Sequence[Part], heading: float, size: int, scale: float = 1) -> Picture:
    """The model's origin lands on the middle pixel."""
    turning = _turning(heading)
    offsets = np.arange(size) - size // 2
    depths = np.arange(size / 2, -size / 2, -0.4)
    rays = offsets[:, None, None] * _DOWN + offsets[None, :, None] * np.array([1, 0, 0])
    points = (rays[:, :, None] + depths[:, None] * _TO_EYE) @ turning / scale
    gaps = np.array([part.shape(points) for part in parts])
    solid = gaps.min(axis=0) <= 0
    rows, columns = np.nonzero(solid.any(axis=-1))
    first = solid.argmax(axis=-1)[rows, columns]
    owners = gaps[:, rows, columns, first].argmin(axis=0)
    picture = blank(size, size)
    for index, part in enumerate(parts):
        own = owners == index
        hits = points[rows[own], columns[own], first[own]]
        slope = np.stack([part.shape(hits + e) - part.shape(hits - e) for e in np.eye(3) * 0.4], -1)
        normals = slope / np.maximum(np.linalg.norm(slope, axis=-1, keepdims=True), 1e-6)
        light = (normals @ (_TO_LIGHT @ turning) * 0.6 + 0.36) * len(part.ramp)
        if part.seams:
            light -= part.seams(hits)
        picture[rows[own], columns[own]] = shade(part.ramp, light)
    return picture
