"""The road network: which way leads to the castle, and where a walker stands.

A lane is one crossing of one tile, in one direction. Its number comes from the tile's place in
the list and its two ends, so it stays the same while the rest of the board changes.
"""

import functools
import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.hexes import DIRECTIONS, Hex, Layout, opposite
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


class _Approach(NamedTuple):
    lane: int
    start: Node
    length: float


class _TileLanes(NamedTuple):
    lines: dict[int, Places]
    end_of: dict[int, Node]
    arriving: dict[Node, list[_Approach]]


class Roads:
    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.lines: dict[int, Places] = {}
        """Each lane's points, measured from its tile's centre."""
        self.end_of: dict[int, Node] = {}
        self.ways: dict[Node, list[int]] = {}
        """The lanes from each node that begin a shortest road to the castle."""
        self.distance: dict[Node, float] = {}
        self._centres = np.array([complex(*tile.at.centre) for tile in tiles])
        arriving: dict[Node, list[_Approach]] = defaultdict(list)
        for index, tile in enumerate(tiles):
            own = _lanes_of(index, tile.at, tile.edges, tile.piece == CASTLE_PIECE, tile.overpass)
            self.lines |= own.lines
            self.end_of |= own.end_of
            for node, approaches in own.arriving.items():
                arriving[node] += approaches
        self._find_ways(arriving)
        self._lay_out_tables(len(tiles) * LANES_A_TILE)

    def length(self, lane: int) -> float:
        return _length_of(self.lines[lane])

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

    def locate(self, lanes: Wholes, left: Floats) -> Places:
        """Where walkers stand."""
        # In place: a great horde's spare arrays would crowd each other out of the cache.
        marks = self._marks(lanes, left)
        passed = marks.astype(np.intp)
        marks -= passed
        places: Places = self._strides.take(passed)
        places *= marks
        places += self._points.take(passed)
        places += self._centres.take(lanes // LANES_A_TILE)
        return places

    def place(self, lane: int, left: float) -> complex:
        """The same for one walker."""
        passed, part = divmod(self._last_point.item(lane) - left * (1 / SAMPLE_STEP), 1)
        point: complex = self._strides.item(int(passed)) * part + self._points.item(int(passed))
        return point + complex(self._centres[lane // LANES_A_TILE])

    def headings(self, lanes: Wholes, left: Floats) -> Places:
        """The unit vectors that walkers are heading along."""
        return self._strides.take(self._marks(lanes, left).astype(np.intp)) * (1 / SAMPLE_STEP)

    def heading(self, lane: int, left: float) -> complex:
        """The same for one walker, which is far quicker without arrays."""
        mark = self._last_point.item(lane) - left * (1 / SAMPLE_STEP)
        return self._strides.item(int(mark)) * (1 / SAMPLE_STEP)

    def to_castle(self, lanes: Wholes, left: Floats) -> Floats:
        return self._beyond.take(lanes) + left

    def _marks(self, lanes: Wholes, left: Floats) -> Floats:
        """How far along the table of points each walker is."""
        marks = self._last_point.take(lanes)
        marks -= left * (1 / SAMPLE_STEP)
        return marks

    def _find_ways(self, arriving: dict[Node, list[_Approach]]) -> None:
        # Dijkstra from the gate outwards. Lengths are whole half units, so ties are exact.
        self.distance[GATE_NODE] = 0.0
        frontier = [(0.0, GATE_NODE)]
        while frontier:
            distance, node = heapq.heappop(frontier)
            if distance > self.distance[node]:
                continue
            for lane, start, length in arriving.get(node, ()):
                through = distance + length
                best = self.distance.get(start)
                if through == best:
                    self.ways[start].append(lane)
                elif best is None or through < best:
                    self.distance[start], self.ways[start] = through, [lane]
                    heapq.heappush(frontier, (through, start))

    def _lay_out_tables(self, size: int) -> None:
        """Lanes of one shape share their points, so the whole horde is placed by one lookup."""
        shape_of = list(map(id, self.lines.values()))
        shapes = dict(zip(shape_of, self.lines.values(), strict=True))
        ends = np.cumsum(list(map(len, shapes.values()))) - 1
        last_point = dict(zip(shapes, ends.tolist(), strict=True))
        self._points = np.concatenate(list(shapes.values()))
        self._strides: Places = np.diff(self._points, append=0)
        self._strides[ends] = self._strides[ends - 1]
        lanes = np.array(list(self.lines))
        self._last_point, self._beyond, self.lengths = np.zeros((3, size))
        length = {shape: _length_of(line) for shape, line in shapes.items()}
        self.lengths[lanes] = [length[shape] for shape in shape_of]
        self._last_point[lanes] = [last_point[shape] for shape in shape_of]
        # One road of an overpass may lead nowhere yet.
        self._beyond[lanes] = [self.distance.get(node, 0) for node in self.end_of.values()]


def strands(edges: Layout, overpass: bool) -> list[Layout]:
    """The groups of a tile's edges that its roads join."""
    return [(edge, opposite(edge)) for edge in edges if edge < 3] if overpass else [edges]


def start_of(lane: int) -> int:
    """The edge by which a lane enters its tile, or `HUB`."""
    return lane // _ENDS % _ENDS


@functools.lru_cache(1024)
def _lanes_of(index: int, at: Hex, edges: Layout, castle: bool, overpass: bool) -> _TileLanes:
    """Kept, because laying one piece surveys all the others again."""
    own = _TileLanes({}, {}, defaultdict(list))
    for start, end in _crossings(edges, castle, overpass):
        lane = index * LANES_A_TILE + start * _ENDS + end
        line = own.lines[lane] = crossing(edges, start, end, castle)
        node = own.end_of[lane] = node_of(at, end)
        own.arriving[node].append(_Approach(lane, node_of(at, start), _length_of(line)))
    return own


def _length_of(line: Places) -> float:
    return (len(line) - 1) * SAMPLE_STEP


def _crossings(edges: Layout, castle: bool, overpass: bool) -> Iterator[tuple[int, int]]:
    if castle:
        return ((edge, HUB) for edge in edges)
    return (
        (start, end)
        for strand in strands(edges, overpass)
        for start in (*strand, HUB)
        for end in strand
        if start != end
    )
