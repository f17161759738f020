"""The ground of an arena, which never changes during a run, and the grid laid over it."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

CELL = 24

Point = tuple[float, float]
Cell = tuple[int, int]


def cell_at(x: float, y: float) -> Cell:
    """Cell (0, 0) is centred on the origin."""
    return math.floor(x / CELL + 0.5), math.floor(y / CELL + 0.5)


def centre_of(cell: Cell) -> Point:
    return cell[0] * CELL, cell[1] * CELL


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    def contains(self, x: float, y: float, margin: float = 0.0) -> bool:
        return (
            self.left - margin <= x <= self.right + margin
            and self.top - margin <= y <= self.bottom + margin
        )

    def nearest(self, x: float, y: float) -> Point:
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def cells(self) -> Iterator[Cell]:
        """Those whose centre is inside."""
        for column in range(math.ceil(self.left / CELL), math.floor(self.right / CELL) + 1):
            for row in range(math.ceil(self.top / CELL), math.floor(self.bottom / CELL) + 1):
                yield column, row


def boxes_over(cells: Collection[Cell]) -> Iterator[Box]:
    """A few large boxes that cover exactly these cells."""
    left = set(cells)
    for x, y in sorted(cells):
        if (x, y) not in left:
            continue
        right, bottom = x, y
        while (x, bottom + 1) in left:
            bottom += 1
        while all((right + 1, row) in left for row in range(y, bottom + 1)):
            right += 1
        box = Box(*centre_of((x, y)), *centre_of((right, bottom))).grown(CELL / 2)
        left.difference_update(box.cells())
        yield box


@dataclass(frozen=True, slots=True)
class Disc:
    x: float
    y: float
    radius: float

    def contains(self, x: float, y: float, margin: float = 0.0) -> bool:
        return math.hypot(x - self.x, y - self.y) <= self.radius + margin

    def cells(self, margin: float) -> Iterator[Cell]:
        around = Box(self.x, self.y, self.x, self.y).grown(self.radius + margin)
        return (cell for cell in around.cells() if self.contains(*centre_of(cell), margin))


@dataclass(frozen=True, slots=True)
class Ellipse:
    centre: Point
    radii: Point

    def contains(self, x: float, y: float) -> bool:
        across = (x - self.centre[0]) / self.radii[0]
        down = (y - self.centre[1]) / self.radii[1]
        return across * across + down * down <= 1


@dataclass(frozen=True, slots=True)
class Terrain:
    field: Box
    """Heroes cannot leave this."""
    world: Box
    """Enemies cannot leave this."""
    walls: tuple[Box, ...] = ()
    posts: tuple[Disc, ...] = ()
    """Walls and posts stop walkers. Snowballs fly over them."""
    ice: tuple[Ellipse, ...] = ()
    shelter: Box | None = None
    """Enemies in here cannot be aimed at or hurt."""
    ice_cells: frozenset[Cell] = frozenset()
    water: frozenset[Cell] = frozenset()
    cliffs: frozenset[Cell] = frozenset()
    bridges: frozenset[Cell] = frozenset()
    """Walked on, but neither built on nor dug."""

    @property
    def barrier_cells(self) -> frozenset[Cell]:
        """They stop walkers and close a courtyard. Shots and flyers cross them."""
        return self.water | self.cliffs

    def is_barrier(self, x: float, y: float) -> bool:
        cell = cell_at(x, y)
        return cell in self.water or cell in self.cliffs

    def is_ice(self, x: float, y: float) -> bool:
        return cell_at(x, y) in self.ice_cells or any(sheet.contains(x, y) for sheet in self.ice)

    def blocked_cells(self) -> set[Cell]:
        """Those whose centre a walker cannot comfortably stand on."""
        margin = CELL / 3
        return {
            *(cell for wall in self.walls for cell in wall.grown(margin).cells()),
            *(cell for post in self.posts for cell in post.cells(margin)),
            *self.barrier_cells,
        }
