"""A survey of the tiles as they lie: their roads, their spawn points, and what may join them."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from snowcastle.rules.defender import shapes
from snowcastle.rules.defender.hexes import (
    CASTLE,
    EDGES,
    Hex,
    Layout,
    Point,
    edge_midpoint,
    neighbours,
    opposite,
)
from snowcastle.rules.defender.roads import LANES_A_TILE, Node, Roads, node_of
from snowcastle.rules.defender.shapes import HUB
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


class Board:
    """Make a new one whenever a piece is laid."""

    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.tiles = list(tiles)
        self.index = {tile.at: index for index, tile in enumerate(tiles)}
        self.roads = Roads(tiles)
        self.spawn_points = [
            SpawnPoint(
                tile.at, end, place_on(tile, end), self.roads.distance[node_of(tile.at, end)]
            )
            for tile in tiles
            for end in self._spawn_ends(tile.at, tile.edges)
        ]
        self._sides: dict[Hex, list[set[int]]] = {}

    def tile(self, at: Hex) -> Tile | None:
        index = self.index.get(at)
        return None if index is None else self.tiles[index]

    def tiles_with(self, tile: Tile) -> list[Tile]:
        """The tiles as they would be with this one laid."""
        index = self.index.get(tile.at, len(self.tiles))
        return [*self.tiles[:index], tile, *self.tiles[index + 1 :]]

    @functools.cached_property
    def frontier(self) -> list[Hex]:
        """The empty hexes that a road runs into."""
        open_ends = (point for point in self.spawn_points if point.edge != HUB)
        return list(dict.fromkeys(point.at.neighbour(point.edge) for point in open_ends))

    @functools.cached_property
    def routes(self) -> dict[SpawnPoint, list[int]]:
        """The lanes of one shortest road from each spawn point to the castle."""
        return {point: self.roads.lanes_from(point.node) for point in self.spawn_points}

    def fault_in(self, at: Hex, edges: Layout) -> Refusal | None:
        """Why the roads do not allow this layout here."""
        sides = self._sides_of(at)
        if not any(side.intersection(edges) for side in sides):
            return refuse("not_joined")
        if not all(side.intersection(edges) for side in sides):
            return refuse("cuts_road")
        if not self._spawn_ends(at, edges) and all(
            point.at == at or (point.edge != HUB and point.at.neighbour(point.edge) == at)
            for point in self.spawn_points
        ):
            return refuse("no_way_in")
        return None

    def count_branches(self, own_tiles: int) -> int:
        """The open roads that each cross this many tiles which no longer one does."""
        covered = {self.index[CASTLE]}
        branches = 0
        for point in sorted(self.spawn_points, key=lambda point: -point.length):
            crossed = {lane // LANES_A_TILE for lane in self.routes[point]}
            if len(crossed - covered) >= own_tiles:
                branches += 1
                covered |= crossed
        return branches

    def _spawn_ends(self, at: Hex, edges: Layout) -> list[int]:
        if at == CASTLE:
            return []
        if len(edges) == 1:
            return [HUB]
        beside = neighbours(at)
        return [edge for edge in edges if beside[edge] not in self.index]

    def _met_at(self, at: Hex, edge: int) -> bool:
        neighbour = self.tile(at.neighbour(edge))
        return neighbour is not None and opposite(edge) in neighbour.edges

    def _sides_of(self, at: Hex) -> list[set[int]]:
        """The edges where roads meet this hex, grouped by which stay joined without it."""
        if at not in self._sides:
            waiting = [edge for edge in EDGES if self._met_at(at, edge)]
            sides = []
            while waiting and at in self.index:
                joined = self._reach(at.neighbour(waiting[0]), avoiding=at)
                sides.append({edge for edge in waiting if at.neighbour(edge) in joined})
                waiting = [edge for edge in waiting if edge not in sides[-1]]
            self._sides[at] = sides or [set(waiting)]
        return self._sides[at]

    def _reach(self, start: Hex, avoiding: Hex) -> set[Hex]:
        seen, waiting = {start, avoiding}, [start]
        while waiting:
            fresh = self._links[waiting.pop()] - seen
            seen |= fresh
            waiting.extend(fresh)
        return seen

    @functools.cached_property
    def _links(self) -> dict[Hex, set[Hex]]:
        return {
            tile.at: {tile.at.neighbour(edge) for edge in tile.edges if self._met_at(tile.at, edge)}
            for tile in self.tiles
        }


def place_on(tile: Tile, end: int) -> Point:
    """Where one of a tile's edges, or its hub, is on the board."""
    x, y = tile.at.centre
    dx, dy = shapes.hub(tile.edges, tile.at == CASTLE) if end == HUB else edge_midpoint(end)
    return x + dx, y + dy
