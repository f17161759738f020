"""Flat-top hexes in axial coordinates. Distances are in units, and y points down."""

import cmath
import functools
import math
from typing import NamedTuple

OUTER_RADIUS = 20.0
INNER_RADIUS = OUTER_RADIUS * math.sqrt(3) / 2

EDGES = range(6)
"""North-east, north, north-west, south-west, south, south-east."""
DIRECTIONS = ((1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1), (1, 0))

Point = tuple[float, float]
Layout = tuple[int, ...]
"""The edges of a piece that have a road, in rising order."""


class Hex(NamedTuple):
    q: int
    r: int

    def neighbour(self, edge: int) -> "Hex":
        dq, dr = DIRECTIONS[edge]
        return Hex(self.q + dq, self.r + dr)

    def steps_to(self, other: "Hex") -> int:
        dq, dr = self.q - other.q, self.r - other.r
        return max(abs(dq), abs(dr), abs(dq + dr))

    @property
    def ring(self) -> int:
        """Steps from the castle."""
        return self.steps_to(CASTLE)

    @property
    def centre(self) -> Point:
        return 1.5 * OUTER_RADIUS * self.q, INNER_RADIUS * (2 * self.r + self.q)


CASTLE = Hex(0, 0)


@functools.lru_cache(1024)
def neighbours(at: Hex) -> tuple[Hex, ...]:
    """By edge."""
    return tuple(map(at.neighbour, EDGES))


def opposite(edge: int) -> int:
    return (edge + 3) % 6


@functools.cache
def edge_midpoint(edge: int) -> Point:
    """From the centre of a hex: 60 x edge + 30 degrees, anticlockwise on the screen."""
    return as_point(cmath.rect(INNER_RADIUS, -math.radians(60 * edge + 30)))


def hex_at(x: float, y: float) -> Hex:
    q = x / (1.5 * OUTER_RADIUS)
    r = (y / INNER_RADIUS - q) / 2
    corners = [Hex(math.floor(q) + dq, math.floor(r) + dr) for dq in (0, 1) for dr in (0, 1)]
    return min(corners, key=lambda corner: math.dist(corner.centre, (x, y)))


def hexes_within(steps: int, middle: Hex = CASTLE) -> list[Hex]:
    span = range(-steps, steps + 1)
    return [Hex(middle.q + q, middle.r + r) for q in span for r in span if abs(q + r) <= steps]


def turned(layout: Layout, steps: int) -> Layout:
    """Turned clockwise on the screen."""
    return tuple(sorted((edge - steps) % 6 for edge in layout))


def as_point(place: complex) -> Point:
    """The rules reckon with places as complex numbers, x + yj, and hand them out as pairs."""
    return place.real, place.imag
