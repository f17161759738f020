"""The road network: which way leads to the castle, and where a walker stands.

A lane is one crossing of one tile, in one direction. Its number comes from the tile's place in
the list and its two ends, so it stays the same while the rest of the board changes.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.hexes import DIRECTIONS, Hex, Layout
from snowcastle.rules.defender.shapes import HUB, SAMPLE_STEP, Places, crossing
from snowcastle.rules.defender.state import CASTLE_PIECE, Tile

Node = tuple[int, int]
"""A hub or an edge's midpoint in half steps, so that two neighbours name their edge alike."""
GATE_NODE = (0, 0)

_ENDS = HUB + 1
LANES_A_TILE = _ENDS * _ENDS


def node_of(at: Hex, end: int) -> Node:
    dq, dr = (0, 0) if end == HUB else DIRECTIONS[end]
    return 2 * at.q + dq, 2 * at.r + dr


class Roads:
    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.lines: dict[int, Places] = {}
        """Each lane's points, measured from its tile's centre."""
        self.end_of: dict[int, Node] = {}
        self.ways: dict[Node, list[int]] = {}
        """The lanes from each node that begin a shortest road to the castle."""
        self.distance: dict[Node, float] = {}
        self._centres = np.array([complex(*tile.at.centre) for tile in tiles])
        arriving: dict[Node, list[tuple[int, Node]]] = defaultdict(list)
        for index, tile in enumerate(tiles):
            castle = tile.piece == CASTLE_PIECE
            for start, end in _crossings(tile.edges, castle):
                lane = index * LANES_A_TILE + start * _ENDS + end
                self.lines[lane] = crossing(tile.edges, start, end, castle)
                self.end_of[lane] = node_of(tile.at, end)
                arriving[self.end_of[lane]].append((lane, node_of(tile.at, start)))
        self._find_ways(arriving)
        self._lay_out_tables(len(tiles) * LANES_A_TILE)

    def length(self, lane: int) -> float:
        return (len(self.lines[lane]) - 1) * SAMPLE_STEP

    def lanes_from(self, node: Node) -> list[int]:
        """One shortest road to the castle."""
        lanes = []
        while node != GATE_NODE:
            lanes.append(self.ways[node][0])
            node = self.end_of[lanes[-1]]
        return lanes

    def points_along(self, lanes: Sequence[int]) -> Places:
        return np.concatenate(
            [self.lines[lane][:-1] + self._centres[lane // LANES_A_TILE] for lane in lanes]
        )

    def locate(self, lanes: Wholes, left: Floats) -> tuple[Places, Places]:
        """Where walkers stand, and the unit vectors that they are heading along."""
        marks = self._last_point[lanes] - left * (1 / SAMPLE_STEP)
        passed = marks.astype(np.intp)
        strides: Places = self._strides[passed]
        places = self._points[passed] + strides * (marks - passed) + self._origin[lanes]
        return places, strides * (1 / SAMPLE_STEP)

    def to_castle(self, lanes: Wholes, left: Floats) -> Floats:
        return self._beyond[lanes] + left

    def _find_ways(self, arriving: dict[Node, list[tuple[int, Node]]]) -> None:
        # Dijkstra from the gate outwards. Lengths are whole half units, so ties are exact.
        self.distance[GATE_NODE] = 0.0
        frontier = [(0.0, GATE_NODE)]
        while frontier:
            distance, node = heapq.heappop(frontier)
            if distance > self.distance[node]:
                continue
            for lane, start in arriving.get(node, ()):
                through = distance + self.length(lane)
                best = self.distance.get(start)
                if through == best:
                    self.ways[start].append(lane)
                elif best is None or through < best:
                    self.distance[start], self.ways[start] = through, [lane]
                    heapq.heappush(frontier, (through, start))

    def _lay_out_tables(self, size: int) -> None:
        """Lanes of one shape share their points, so the whole horde is placed by one lookup."""
        shapes = {id(line): line for line in self.lines.values()}
        ends = np.cumsum([len(line) for line in shapes.values()]) - 1
        last_point = dict(zip(shapes, ends.tolist(), strict=True))
        self._points = np.concatenate(list(shapes.values()))
        self._strides: Places = np.diff(self._points, append=0)
        self._strides[ends] = self._strides[ends - 1]
        lanes = list(self.lines)
        self._last_point, self._beyond = np.zeros(size), np.zeros(size)
        self._last_point[lanes] = [last_point[id(line)] for line in self.lines.values()]
        self._beyond[lanes] = [self.distance[node] for node in self.end_of.values()]
        self._origin = self._centres.repeat(LANES_A_TILE)


def start_of(lane: int) -> int:
    """The edge by which a lane enters its tile, or `HUB`."""
    return lane // _ENDS % _ENDS


def _crossings(edges: Layout, castle: bool) -> Iterator[tuple[int, int]]:
    if castle:
        return ((edge, HUB) for edge in edges)
    return ((start, end) for start in (*edges, HUB) for end in edges if start != end)
