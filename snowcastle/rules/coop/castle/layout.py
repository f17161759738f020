"""What follows from where the pieces stand. Good for one layout: make a new one after a change."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache

from snowcastle.rules.arena.arena import Arena
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import CELL, Box, Cell, Point, cell_at, centre_of
from snowcastle.rules.coop.shop_items import BuildingKind
from snowcastle.rules.coop.state import Rubble


@dataclass(frozen=True, slots=True)
class Courtyard:
    """Ground inside walls, counting fallen ones."""

    cells: frozenset[Cell]
    closed: bool
    """False while it is breached."""
    rooms: tuple[int, ...]
    """The oldest first, fallen ones included."""


def footprint(kind: BuildingKind, corner: Cell) -> list[Cell]:
    """A piece is placed by its top left cell."""
    span = range(kind.size)
    return [(corner[0] + across, corner[1] + down) for down in span for across in span]


def middle_of(kind: BuildingKind, corner: Cell) -> Point:
    (x, y), offset = centre_of(corner), (kind.size - 1) * CELL / 2
    return x + offset, y + offset


def corner_of(kind: BuildingKind, piece: Structure | Rubble) -> Cell:
    offset = (kind.size - 1) * CELL / 2
    return cell_at(piece.x - offset, piece.y - offset)


class Layout:
    def __init__(
        self,
        arena: Arena,
        kinds: Mapping[str, BuildingKind],
        rubble: Mapping[int, Rubble],
        spawn_points: Iterable[Point],
        most_rooms: int,
    ) -> None:
        self.arena, self.version = arena, arena.layout_version
        self._kinds, self._rubble, self._most_rooms = kinds, dict(rubble), most_rooms
        self._spawn_cells = frozenset(cell_at(*point) for point in spawn_points)
        state = arena.state
        self.pieces = sorted(
            (each for each in state.structures.values() if each.kind in kinds),
            key=lambda each: each.id,
        )
        """Every building, the oldest first."""
        self.others = [each for each in state.structures.values() if each.kind not in kinds]
        """The keep, and whatever else a level stands in the arena."""

    @cached_property
    def stacks(self) -> dict[Cell, list[Structure]]:
        """What stands on each cell, from the ground up."""
        stacks: dict[Cell, list[Structure]] = {}
        for piece in sorted(self.pieces, key=lambda each: not self._kinds[each.kind].perch):
            for cell in self.cells_of(piece):
                stacks.setdefault(cell, []).append(piece)
        return stacks

    @cached_property
    def heaps(self) -> dict[Cell, list[int]]:
        """The rubble on each cell, in the order in which it must be rebuilt."""
        heaps: dict[Cell, list[int]] = {}
        for heap_id in sorted(self._rubble, key=lambda each: self._rubble[each].tower is not None):
            for cell in self.cells_of(self._rubble[heap_id]):
                heaps.setdefault(cell, []).append(heap_id)
        return heaps

    @cached_property
    def with_roles(self) -> list[Structure]:
        return [piece for piece in self.pieces if self._kinds[piece.kind].role]

    @cached_property
    def wrappable(self) -> list[Structure]:
        return [piece for piece in self.pieces if piece.defence]

    @cached_property
    def with_modifiers(self) -> list[Structure]:
        return [piece for piece in self.pieces if self._kinds[piece.kind].modifiers]

    @cached_property
    def walls(self) -> frozenset[Cell]:
        """The cells of the pieces that enclose."""
        return self._enclosing(self.pieces)

    @cached_property
    def enclosed(self) -> frozenset[Cell]:
        return frozenset[Cell]().union(*self.regions_inside(self.walls))

    @cached_property
    def courtyards(self) -> list[Courtyard]:
        standing = {piece.id: piece for piece in self.pieces}
        rooms = [
            (piece_id, corner_of(self._kinds[piece.kind], piece))
            for piece_id, piece in sorted((self._rubble | standing).items())
            if self._kinds[piece.kind].room
        ]
        return [
            Courtyard(
                cells,
                closed=cells <= self.enclosed,
                rooms=tuple(room for room, corner in rooms if corner in cells),
            )
            for cells in self.regions_inside(self.walls | self._enclosing(self._rubble.values()))
        ]

    @cached_property
    def shelters_keep(self) -> bool:
        """It borders a closed courtyard, and no open ground."""
        state = self.arena.state
        keep = set(() if state.goal is None else state.structures[state.goal].box.cells())
        beside = {side for cell in keep for side in sides_of(cell)} - keep
        ground = beside - self.walls - self.arena.terrain.barrier_cells
        return bool(ground) and ground <= self.enclosed

    @cached_property
    def lit_rooms(self) -> frozenset[int]:
        """Taking down a dividing wall can leave too many in a courtyard: the newest go dark."""
        closed = (yard for yard in self.courtyards if yard.closed)
        return frozenset(room for yard in closed for room in yard.rooms[: self._most_rooms])

    def courtyard_at(self, cell: Cell) -> Courtyard | None:
        return next((yard for yard in self.courtyards if cell in yard.cells), None)

    def cells_of(self, piece: Structure | Rubble) -> list[Cell]:
        kind = self._kinds[piece.kind]
        return footprint(kind, corner_of(kind, piece))

    def regions_inside(self, walls: Set[Cell]) -> list[frozenset[Cell]]:
        """The ground that no enemy could walk into, with those walls, the keep and the terrain.

        Nothing fits between two corners that touch, so a flood spreads only to the four sides.
        """
        if not walls:
            return []
        terrain, state = self.arena.terrain, self.arena.state
        keep = () if state.goal is None else state.structures[state.goal].box.cells()
        solid = frozenset((*keep, *terrain.barrier_cells))
        return list(_regions(frozenset(walls), solid, terrain.field, self._spawn_cells))

    def _enclosing(self, pieces: Iterable[Structure | Rubble]) -> frozenset[Cell]:
        kinds = self._kinds
        return frozenset(cell_at(each.x, each.y) for each in pieces if kinds[each.kind].encloses)


def sides_of(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


@lru_cache(8)
def _regions(
    walls: frozenset[Cell], solid: frozenset[Cell], field: Box, spawn_cells: frozenset[Cell]
) -> tuple[frozenset[Cell], ...]:
    """Most changes to a castle leave its walls, or its walls and their rubble, as they were."""
    edges = walls | solid
    bounds = _box_round(edges).grown(CELL)
    dry = set(bounds.cells()) - edges
    outside = {cell for cell in dry if not field.contains(*centre_of(cell))}
    _flood(dry, [cell_at(bounds.left, bounds.top), *outside, *spawn_cells])
    regions = []
    while dry:
        region = _flood(dry, [min(dry)])
        # An island that nobody walled is no courtyard.
        if any(side in walls for cell in region for side in sides_of(cell)):
            regions.append(frozenset(region))
    return tuple(regions)


def _box_round(cells: Set[Cell]) -> Box:
    columns, rows = zip(*cells, strict=True)
    return Box(*centre_of((min(columns), min(rows))), *centre_of((max(columns), max(rows))))


def _flood(dry: set[Cell], sources: Iterable[Cell]) -> list[Cell]:
    """Takes all that the sources reach out of `dry`, and returns it."""
    reached = [cell for cell in dict.fromkeys(sources) if cell in dry]
    dry.difference_update(reached)
    for cell in reached:
        for side in sides_of(cell):
            if side in dry:
                dry.remove(side)
                reached.append(side)
    return reached
