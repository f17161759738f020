"""Where the road and the tower slots lie within one piece, measured from its centre.

A road is a set of arms, each from an edge's midpoint to the piece's hub. Arms meander, but meet
their edge square on, so any two pieces join smoothly.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from snowcastle.rules.defender.hexes import Layout, Point, as_point, edge_midpoint, opposite

Places = NDArray[np.complex128]

HUB = 6
"""Stands in for an edge number where a walk starts or ends in the middle of a piece."""
CASTLE_EDGE = 5
GATE = (-2.0, 3.0)
"""The castle's hub, where enemies walk in."""
ROAD_HALF_WIDTH = 2.0
SLOT_DISTANCE = 4.0
"""From the road's centre line: near enough for the tower with the shortest range."""
MOST_SLOTS = 3
SAMPLE_STEP = 0.5

_ARM_POINTS = 25
_ALONG = np.linspace(0, 1, 2 * _ARM_POINTS - 1)
_SLOT_SPACING = 8.0
_FURTHEST_SLOT = 12.5


def road_lines(layout: Layout, castle: bool = False) -> list[NDArray[np.float64]]:
    """One centre line of (x, y) rows for each edge of the layout, from that edge to the hub."""
    return [as_rows(arm) for arm in _arms(layout, castle).values()]


def hub(layout: Layout, castle: bool = False) -> Point:
    return as_point(complex(_arms(layout, castle)[layout[0]][-1]))


@functools.cache
def crossing(layout: Layout, start: int, end: int, castle: bool = False) -> Places:
    """The walk between two edges, or an edge and the hub, in even steps of `SAMPLE_STEP`."""
    arms = _arms(layout, castle)
    halves = [] if start == HUB else [arms[start]]
    halves += [] if end == HUB else [arms[end][::-1]]
    line = np.concatenate(halves)
    walked = np.concatenate([[0], np.cumsum(np.abs(np.diff(line)))])
    marks = np.linspace(0, walked[-1], round(walked[-1] / SAMPLE_STEP) + 1)
    return np.asarray(np.interp(marks, walked, line), np.complex128)


@functools.cache
def slots(layout: Layout, count: int = 2) -> tuple[Point, ...]:
    """Spots that cover much road and whose towers hide little of it. Of two, the left is first."""
    arms = list(_arms(layout, False).values())
    road = np.concatenate(arms)
    sideways = np.concatenate([1j * np.sign(np.gradient(arm)) for arm in arms])
    spots = np.concatenate([road + sideways * SLOT_DISTANCE, road - sideways * SLOT_DISTANCE])
    spots = spots[np.abs(spots) < _FURTHEST_SLOT]
    spots = spots[_gaps(spots, road).min(1) > SLOT_DISTANCE - 0.02]
    score = (_gaps(spots, road) < 2 * SLOT_DISTANCE).mean(1) * 0.5 - np.abs(spots) * 0.02
    for height in (2, 4, 6):
        score -= np.maximum(0, 3.6 - _gaps(spots - height * 1j, road).min(1))
    chosen = []
    for _ in range(max(2, count)):
        best = spots[score.round(6).argmax()]
        chosen.append(as_point(complex(best)))
        apart = spots - best
        score[np.hypot(apart.real, apart.imag * 0.7) < _SLOT_SPACING] = -np.inf
    return (*sorted(chosen[:2]), *chosen[2:])[:count]


def as_rows(places: Places) -> NDArray[np.float64]:
    return np.column_stack([places.real, places.imag])


@functools.cache
def _arms(layout: Layout, castle: bool) -> dict[int, Places]:
    ends = {edge: complex(*edge_midpoint(edge)) for edge in layout}
    sway = np.sin(np.pi * _ALONG) ** 2
    if castle:
        gate = complex(*GATE)
        return {edge: _curve(end, end / 2, gate + 10j, gate) for edge, end in ends.items()}
    if len(layout) != 2:
        return {edge: (end * (1 - _ALONG - 0.075j * sway))[::2] for edge, end in ends.items()}
    one, other = layout
    if other == opposite(one):
        line = ends[one] * (1 - 2 * _ALONG - 0.3j * sway * np.cos(np.pi * _ALONG))
    else:
        line = _curve(ends[one], ends[one] * 0.1, ends[other] * 0.1, ends[other])
    return {one: line[:_ARM_POINTS], other: line[::-1][:_ARM_POINTS]}


def _curve(start: complex, pull: complex, push: complex, end: complex) -> Places:
    t, rest = _ALONG, 1 - _ALONG
    bezier = rest**3 * start + 3 * t * rest**2 * pull + 3 * t**2 * rest * push + t**3 * end
    return np.asarray(bezier, np.complex128)


def _gaps(spots: Places, road: Places) -> NDArray[np.float64]:
    return np.abs(spots[:, None] - road)
