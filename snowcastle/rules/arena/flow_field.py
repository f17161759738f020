"""Routes over the grid. A flow field a destination, grown only as far as anyone has asked."""

import functools
import heapq
import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from snowcastle.rules.arena.terrain import Box, Cell, cell_at

IMPASSABLE = 500.0
"""Finite, so that a walker who was pushed into such a cell still finds the way out."""

_STEPS = [(dx, dy, math.hypot(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
_LOOK_AHEAD = 5
_MOST_FIELDS = 256
_HALF_WIDTH = 0.35
"""Of a walker, in cells."""
_COLUMN = 4099

_Exits = tuple[tuple[int, float], ...]
"""For each step that is allowed: what it adds to a cell's number, and its length."""
_Crossing = tuple[float, _Exits]
"""A cell's toll and its exits."""


@dataclass(slots=True)
class _Field:
    frontier: list[tuple[float, int, int]]
    towards: dict[int, int] = field(default_factory=dict)
    best: dict[int, float] = field(default_factory=dict)
    answers: dict[Cell, Cell | None] = field(default_factory=dict)


class FlowFields:
    """Good for one layout: make a new one when the tolls change."""

    def __init__(self, bounds: Box, tolls: Mapping[Cell, float]) -> None:
        """`tolls` holds the extra cost, in cells, of crossing each cell that is not open."""
        self._left, self._top = cell_at(bounds.left, bounds.top)
        self._right, self._bottom = cell_at(bounds.right, bounds.bottom)
        self._tolls = tolls
        self._fields: dict[tuple[Cell, ...], _Field] = {}
        self._crossings: dict[int, _Crossing] = {}

    def next_cell(self, start: Cell, goal: tuple[Cell, ...]) -> Cell | None:
        """Where to head for any cell of `goal`, or None when the straight way is open."""
        flow = self._fields.get(goal)
        if flow is None:
            if len(self._fields) >= _MOST_FIELDS:
                self._fields.popitem()
            ends = sorted(map(_number, goal))
            flow = self._fields[goal] = _Field([(0.0, end, end) for end in ends])
        if start not in flow.answers:
            flow.answers[start] = self._answer(flow, start, goal)
        return flow.answers[start]

    def _answer(self, flow: _Field, start: Cell, goal: tuple[Cell, ...]) -> Cell | None:
        nearest = min(goal, key=lambda cell: math.dist(cell, start))
        if self._is_open(start, nearest, goal) or not self._grow(flow, _number(start)):
            return None
        ahead = _cell(flow.towards[_number(start)])
        for _ in range(_LOOK_AHEAD):
            further = _cell(flow.towards[_number(ahead)])
            if ahead in self._tolls or not self._is_open(start, further, goal):
                break
            ahead = further
        return ahead

    def _is_open(self, start: Cell, end: Cell, goal: tuple[Cell, ...]) -> bool:
        length = math.dist(start, end)
        if not length:
            return True
        along_x, along_y = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        tolls = self._tolls
        for side in (_HALF_WIDTH, -_HALF_WIDTH):
            x, y = start[0] - along_y * side, start[1] + along_x * side
            for _ in range(int(length * 2)):
                x += along_x / 2
                y += along_y / 2
                cell = round(x), round(y)
                if cell in tolls and cell != start and cell not in goal:
                    return False
        return True

    def _grow(self, flow: _Field, wanted: int) -> bool:
        """Dijkstra's search from the goal, taken up where it last stopped."""
        towards, best, frontier, known = flow.towards, flow.best, flow.frontier, self._crossings
        while wanted not in towards and frontier:
            cost, cell, onward = heapq.heappop(frontier)
            if cell in towards:
                continue
            towards[cell] = onward
            toll, exits = known.get(cell) or self._crossing(cell)
            if cell != onward:
                cost += toll
            for step, length in exits:
                beside = cell + step
                if beside not in best or cost + length < best[beside]:
                    best[beside] = cost + length
                    heapq.heappush(frontier, (cost + length, beside, cell))
        return wanted in towards

    def _crossing(self, number: int) -> _Crossing:
        (x, y), tolls = _cell(number), self._tolls
        exits: _Exits = ()
        if self._left <= x <= self._right and self._top <= y <= self._bottom:
            exits = _exits(
                (x - 1, y) in tolls, (x + 1, y) in tolls, (x, y - 1) in tolls, (x, y + 1) in tolls
            )
        self._crossings[number] = crossing = tolls.get((x, y), 0.0), exits
        return crossing


@functools.cache
def _exits(west: bool, east: bool, north: bool, south: bool) -> _Exits:
    """No corner is cut past a side that has a toll."""
    return tuple(
        (dx * _COLUMN + dy, length)
        for dx, dy, length in _STEPS
        if not (dx and dy and ((east if dx > 0 else west) or (south if dy > 0 else north)))
    )


def _number(cell: Cell) -> int:
    """Numbers sort as their cells do, and are much quicker to compare and to look up."""
    return cell[0] * _COLUMN + cell[1] + _COLUMN // 2


def _cell(number: int) -> Cell:
    x, y = divmod(number, _COLUMN)
    return x, y - _COLUMN // 2
