"""Routes over the grid. A flow field a destination, grown only as far as anyone has asked."""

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


@dataclass(slots=True)
class _Field:
    frontier: list[tuple[float, Cell, Cell]]
    towards: dict[Cell, Cell] = field(default_factory=dict)
    best: dict[Cell, float] = field(default_factory=dict)
    answers: dict[Cell, Cell | None] = field(default_factory=dict)


class Wayfinder:
    """Good for one layout: make a new one when the tolls change."""

    def __init__(self, bounds: Box, tolls: Mapping[Cell, float]) -> None:
        """`tolls` holds the extra cost, in cells, of crossing each cell that is not open."""
        self._left, self._top = cell_at(bounds.left, bounds.top)
        self._right, self._bottom = cell_at(bounds.right, bounds.bottom)
        self._tolls = tolls
        self._fields: dict[tuple[Cell, ...], _Field] = {}

    def next_cell(self, start: Cell, goal: tuple[Cell, ...]) -> Cell | None:
        """Where to head for any cell of `goal`, or None when the straight way is open."""
        flow = self._fields.get(goal)
        if flow is None:
            if len(self._fields) >= _MOST_FIELDS:
                self._fields.popitem()
            flow = self._fields[goal] = _Field([(0.0, cell, cell) for cell in sorted(goal)])
        if start not in flow.answers:
            flow.answers[start] = self._answer(flow, start, goal)
        return flow.answers[start]

    def _answer(self, flow: _Field, start: Cell, goal: tuple[Cell, ...]) -> Cell | None:
        nearest = min(goal, key=lambda cell: math.dist(cell, start))
        if self._is_open(start, nearest, goal) or not self._grow(flow, start):
            return None
        ahead = flow.towards[start]
        for _ in range(_LOOK_AHEAD):
            further = flow.towards[ahead]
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

    def _grow(self, flow: _Field, wanted: Cell) -> bool:
        """Dijkstra's search from the goal, taken up where it last stopped."""
        tolls, towards, best, frontier = self._tolls, flow.towards, flow.best, flow.frontier
        while wanted not in towards and frontier:
            cost, cell, onward = heapq.heappop(frontier)
            if cell in towards:
                continue
            towards[cell] = onward
            x, y = cell
            if not (self._left <= x <= self._right and self._top <= y <= self._bottom):
                continue
            if cell != onward:
                cost += tolls.get(cell, 0.0)
            for dx, dy, length in _STEPS:
                beside = x + dx, y + dy
                if cost + length >= best.get(beside, math.inf):
                    continue
                if dx and dy and ((x + dx, y) in tolls or (x, y + dy) in tolls):
                    continue
                best[beside] = cost + length
                heapq.heappush(frontier, (cost + length, beside, cell))
        return wanted in towards
