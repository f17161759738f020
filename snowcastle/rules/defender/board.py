"""A survey of the tiles as they lie: their roads, their spawn points, and what may join them."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from snowcastle.rules.defender import shapes
from snowcastle.rules.defender.hexes import CASTLE, Hex, Layout, Point, edge_midpoint, neighbours
from snowcastle.rules.defender.roads import LANES_A_TILE, Node, Roads, node_of, start_of, strands
from snowcastle.rules.defender.shapes import CASTLE_EDGE, HUB
from snowcastle.rules.defender.state import Tile
from snowcastle.rules.refusal import Refusal, refuse


@dataclass(frozen=True, slots=True)
class SpawnPoint:
    at: Hex
    edge: int
    """`HUB` for a dead end."""
    place: Point
    length: float
    """Of the shortest road to the castle."""

    @property
    def node(self) -> Node:
        return node_of(self.at, self.edge)


@dataclass(frozen=True, slots=True)
class _Networks:
    """The roads that hang together, each known by one of its nodes."""

    of_node: dict[Node, Node]
    in_use: set[Node]
    """Those that lead to the castle on the board as it is."""
    open_ends: list[tuple[Node, Hex | None]]
    """Each with the empty hex that it runs into, or None for a dead end."""


class Board:
    """Make a new one whenever a piece is laid."""

    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.tiles = list(tiles)
        self.index = {tile.at: index for index, tile in enumerate(tiles)}
        self.roads = Roads(tiles)
        self.spawn_points = [
            SpawnPoint(tile.at, end, place_on(tile, end), length)
            for tile in tiles
            for end in self._open_ends(tile.at, tile.edges)
            if (length := self.roads.distance.get(node_of(tile.at, end)))
        ]
        self._networks: dict[Hex | None, _Networks] = {}

    def tile(self, at: Hex) -> Tile | None:
        index = self.index.get(at)
        return None if index is None else self.tiles[index]

    def tiles_with(self, tile: Tile) -> list[Tile]:
        """The tiles as they would be with this one laid."""
        index = self.index.get(tile.at, len(self.tiles))
        return [*self.tiles[:index], tile, *self.tiles[index + 1 :]]

    @property
    def is_whole(self) -> bool:
        """Whether every tile leads to the castle, and enemies have a way in."""
        joined = all(node_of(tile.at, HUB) in self.roads.distance for tile in self.tiles)
        return joined and bool(self.spawn_points)

    @functools.cached_property
    def frontier(self) -> list[Hex]:
        """The empty hexes that a road runs into."""
        open_ends = (point for point in self.spawn_points if point.edge != HUB)
        return list(dict.fromkeys(point.at.neighbour(point.edge) for point in open_ends))

    @functools.cached_property
    def routes(self) -> dict[SpawnPoint, list[int]]:
        """The lanes of one shortest road from each spawn point to the castle."""
        return {point: self.roads.lanes_from(point.node) for point in self.spawn_points}

    def tiles_from(self, node: Node) -> list[Tile]:
        """Along one shortest road, as far as the last tile before the castle."""
        return [self.tiles[lane // LANES_A_TILE] for lane in self.roads.lanes_from(node)[:-1]]

    def gate_of(self, node: Node) -> int:
        """The edge of the castle that a walker from here comes in by."""
        return start_of(self.roads.lanes_from(node)[-1])

    @functools.cached_property
    def far_ends(self) -> dict[int, tuple[Hex, int]]:
        """For each gate: its furthest spawn point, or its furthest tile if it is walled off."""
        ends = [(point.at, point.edge) for point in self.spawn_points]
        furthest: dict[int, tuple[Hex, int]] = {}
        for places in (ends, [(tile.at, HUB) for tile in self.tiles[1:]]):
            for place in sorted(places, key=lambda place: -self.roads.distance[node_of(*place)]):
                if len(furthest) < len(self.tiles[0].edges):
                    furthest.setdefault(self.gate_of(node_of(*place)), place)
        return furthest

    def fault_in(self, at: Hex, edges: Layout, overpass: bool = False) -> Refusal | None:
        """Why the roads do not allow this layout here."""
        networks = self._networks_without(at if at in self.index else None)
        joined, own = {networks.of_node[node_of(CASTLE, CASTLE_EDGE)]}, set[int]()
        for strand in strands(edges, overpass) * 2:  # the second may join the first to the castle
            met = {networks.of_node.get(node, node) for node in (node_of(at, e) for e in strand)}
            if met & joined:
                joined |= met
                own.update(strand)
        if not any(node_of(at, edge) in networks.of_node for edge in edges) or (
            not own and networks.in_use <= joined
        ):
            return refuse("not_joined")
        if not networks.in_use <= joined:
            return refuse("cuts_road")
        opens = any(end == HUB or end in own for end in self._open_ends(at, edges))
        if not opens and not any(net in joined and to != at for net, to in networks.open_ends):
            return refuse("no_way_in")
        return None

    def count_branches(self, own_tiles: int) -> int:
        """The open roads with this many tiles, and half their length, that no longer one has."""
        covered: set[int] = set()
        branches = 0
        for point in sorted(self.spawn_points, key=lambda point: -point.length):
            crossed = {lane // LANES_A_TILE for lane in self.routes[point][:-1]}
            if len(crossed - covered) >= max(own_tiles, len(crossed) / 2):
                branches += 1
                covered |= crossed
        return branches

    def _open_ends(self, at: Hex, edges: Layout) -> list[int]:
        if at == CASTLE:
            return []
        if len(edges) == 1:
            return [HUB]
        beside = neighbours(at)
        return [edge for edge in edges if beside[edge] not in self.index]

    def _networks_without(self, left_out: Hex | None) -> _Networks:
        if left_out not in self._networks:
            tiles = [tile for tile in self.tiles if tile.at != left_out]
            of_node = _networks_of(tiles)
            self._networks[left_out] = _Networks(
                of_node,
                {network for node, network in of_node.items() if node in self.roads.distance},
                [
                    (of_node[node_of(tile.at, tile.edges[0])], None)
                    if end == HUB
                    else (of_node[node_of(tile.at, end)], tile.at.neighbour(end))
                    for tile in tiles
                    for end in self._open_ends(tile.at, tile.edges)
                ],
            )
        return self._networks[left_out]


def place_on(tile: Tile, end: int) -> Point:
    """Where one of a tile's edges, or its hub, is on the board."""
    x, y = tile.at.centre
    dx, dy = shapes.hub(tile.edges, tile.at == CASTLE) if end == HUB else edge_midpoint(end)
    return x + dx, y + dy


def _networks_of(tiles: Sequence[Tile]) -> dict[Node, Node]:
    links: dict[Node, list[Node]] = defaultdict(list)
    for tile in tiles:
        for strand in strands(tile.edges, tile.overpass):
            nodes = [node_of(tile.at, edge) for edge in strand]
            for node in nodes:
                links[node] += nodes
    of_node: dict[Node, Node] = {}
    for first in links:
        waiting = [first]
        while waiting:
            if (node := waiting.pop()) not in of_node:
                of_node[node] = first
                waiting += links[node]
    return of_node
