"""Paves the courtyards: warm and lit while they are closed, and dark while they are breached."""

import math
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from snowcastle.render.canvas import GROUND, MARKS
from snowcastle.render.sprites import Frame
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import CELL, Cell, cell_at, centre_of
from snowcastle.rules.coop.castle.courtyards import middle
from snowcastle.rules.coop.castle.layout import Courtyard, Layout, sides_of
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.ui.coop.building_art import GLOW, joins

TILE = CELL // 2
"""Paving is laid in quarters of a cell, so that it can reach halfway under a wall."""
SPREAD_SECONDS = 0.9
"""How long a change takes to cross a courtyard."""

Tile = tuple[int, int]
Floor = Mapping[Tile, bool]
"""True where it is warm."""

_PAVING = {True: "castle/paving", False: "castle/paving_dark"}
_PAVING_GLOW = 0.55
_LANDING_SECONDS = 0.3
_ORNAMENTS = ("castle/planter", "castle/snow_pair", "castle/parcels")
_LANTERN_EVERY, _LANTERN_HEIGHT, _GARLAND_HEIGHT = 4, 14, 5
_MOST_LAMPS = 16


class _Trimming(NamedTuple):
    picture: str
    x: float
    y: float
    depth: float


@dataclass
class _Plan:
    outlines: object = None
    """What `floor` follows from."""
    floor: dict[Tile, bool] = field(default_factory=dict)
    trimmings: list[_Trimming] = field(default_factory=list)
    lamps: list[tuple[float, float]] = field(default_factory=list)


def beside(cells: Set[Cell]) -> set[Cell]:
    """The cells, and all that touch them."""
    return {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


class Courtyards:
    """The floor is part of the kept ground. Only a change, while it spreads, lies above it."""

    def __init__(self) -> None:
        self._layout: Layout | None = None
        self._plan = _Plan()
        self._laid: Floor = {}
        self._runs: tuple[tuple[int, int, int, bool], ...] = ()
        self._spreading = np.empty((0, 4))
        """Rows of a tile's column and row, whether it turns warm, and when it lands."""
        self._settles_at = self._drawn_at = -math.inf
        self._lasting: tuple[_Trimming, ...] = ()
        """The trimmings that were there before the change too."""

    def draw(self, world: WorldCanvas, game: CoopWorld, seconds: float, lamplight: float) -> None:
        if game.layout is not self._layout:
            self._change(game, self._drawn_at)
        self._drawn_at = seconds
        settled = seconds >= self._settles_at
        if settled and self._laid is not self._plan.floor:
            self._lay(self._plan.floor)
        world.repeat((Courtyards, self._runs), lambda: self._draw_floor(world))
        if not settled:
            self._draw_spreading(world, seconds)
        beat = int(seconds * 2) % 2
        shown = tuple(self._plan.trimmings) if settled else self._lasting
        world.repeat((_Trimming, shown, beat), lambda: _draw_trimmings(world, shown, beat))
        for x, y in self._plan.lamps:
            world.lamp(x, y, 58, 0.45 * lamplight)

    def _change(self, game: CoopWorld, seconds: float) -> None:
        """The first picture of a castle shows it settled."""
        before, old = self._layout, self._plan
        self._layout, self._plan = game.layout, _plan(game, old)
        floor, kept = self._plan.floor, set(old.trimmings)
        if floor == old.floor and seconds < self._settles_at:
            kept = set(self._lasting)
        self._lasting = tuple(each for each in self._plan.trimmings if each in kept)
        if before is None or floor == old.floor:
            return
        changed = [(*tile, warm) for tile, warm in floor.items() if old.floor.get(tile) != warm]
        self._lay({tile: warm for tile, warm in old.floor.items() if tile in floor})
        tiles = np.reshape(changed, (-1, 3))
        # It spreads from the piece that closed the ring, or from the one that fell.
        source = max(before.walls ^ game.layout.walls, default=(0, 0))
        far = np.hypot(*(tiles[:, :2] - np.multiply(source, 2)).T)
        far -= far.min(initial=far.max(initial=0))
        self._spreading = np.column_stack(
            [tiles, seconds + SPREAD_SECONDS * far / far.max(initial=1)]
        )
        self._settles_at = seconds + (SPREAD_SECONDS + _LANDING_SECONDS) * bool(changed)

    def _lay(self, floor: Floor) -> None:
        self._laid, self._runs = floor, tuple(_runs(floor))

    def _draw_floor(self, world: WorldCanvas) -> None:
        for column, row, length, warm in self._runs:
            stones = world.sprites[_PAVING[warm]].frames[0]
            x, y, end = column * TILE, row * TILE, (column + length) * TILE
            while x < end:
                width = min(end - x, stones.width - x % stones.width)
                part = _part_of(stones, x, y, width)
                world.sprite(part, x, y, glow=_PAVING_GLOW, depth=GROUND)
                x += width

    def _draw_spreading(self, world: WorldCanvas, seconds: float) -> None:
        """Warm stones drop into place with a gleam, and cold ones fade in."""
        for warm, name in _PAVING.items():
            stones = world.sprites[name].frames[0]
            across, down = stones.width // TILE, stones.height // TILE
            frames = [
                _part_of(stones, x * TILE, y * TILE, TILE)
                for y in range(down)
                for x in range(across)
            ]
            rows = self._spreading
            columns, lines, _, lands_at = rows[(rows[:, 2] == warm) & (rows[:, 3] <= seconds)].T
            left = np.maximum(0, 1 - (seconds - lands_at) / _LANDING_SECONDS)
            world.many(
                frames,
                lines % down * across + columns % across,
                columns * TILE,
                lines * TILE - np.rint(7 * left**2) * warm,
                alpha=1 if warm else 1 - left,
                flash=0.8 * left * warm,
                glow=_PAVING_GLOW,
                depth=MARKS - 2 + left,
            )


def _part_of(stones: Frame, x: int, y: int, width: int) -> Frame:
    u, v = stones.u + x % stones.width, stones.v + y % stones.height
    return stones._replace(u=u, v=v, width=width, height=TILE)


def _runs(floor: Floor) -> Iterator[tuple[int, int, int, bool]]:
    """Stretches of one row that look alike: their first column, row, length and warmth."""
    tiles = enumerate(sorted(floor, key=lambda tile: tile[::-1]))
    for (_, row, warm), run in groupby(
        tiles, lambda at: (at[1][0] - at[0], at[1][1], floor[at[1]])
    ):
        columns = [tile[0] for _, tile in run]
        yield columns[0], row, len(columns), warm


def _draw_trimmings(world: WorldCanvas, trimmings: Iterable[_Trimming], beat: int) -> None:
    for picture, x, y, depth in trimmings:
        frames = world.sprites[picture].frames
        on_the_floor = depth == GROUND
        frame = frames[(int(x + y * 3) // 5 if on_the_floor else beat) % len(frames)]
        world.sprite(frame, x, y, glow=_PAVING_GLOW if on_the_floor else GLOW + 0.3, depth=depth)


def _plan(game: CoopWorld, old: _Plan) -> _Plan:
    layout, plan, is_ice = game.layout, _Plan(), game.arena.terrain.is_ice
    fallen = {cell_at(heap.x, heap.y) for heap in game.state.rubble.values()}
    keep = set(game.keep.box.cells())
    edges = {*layout.walls, *fallen, *keep}
    plan.outlines, plan.floor = (edges, [(y.cells, y.closed) for y in layout.courtyards]), old.floor
    if plan.outlines != old.outlines:
        # A fallen keep shows the ground that it stood on.
        doorstep = beside(keep)
        around_the_keep = next((y for y in layout.courtyards if y.cells & doorstep), None)
        plan.floor = {
            tile: yard.closed
            for yard in layout.courtyards
            for tile in _tiles(yard.cells | keep if yard is around_the_keep else yard.cells, edges)
            # Ice stays slippery, so it must stay in sight.
            if not is_ice((tile[0] + 0.5) * TILE, (tile[1] + 0.5) * TILE)
        }
    for yard in layout.courtyards:
        plan.trimmings += (
            each for each in _on_the_floor(layout, yard) if not is_ice(each.x, each.y)
        )
    for cell in sorted(layout.walls & beside(layout.enclosed)):
        kind, (x, y) = game.kind_of(layout.stacks[cell][-1]), centre_of(cell)
        if kind.blocks != "all" or not kind.replaceable:
            continue
        sides = joins(cell, layout.walls)
        if sides == "ew":
            plan.trimmings.append(_Trimming("castle/garland", x, y - _GARLAND_HEIGHT, y + 0.5))
        if sum(cell) % _LANTERN_EVERY == 0:
            plan.trimmings.append(_Trimming("castle/lantern", x, y - _LANTERN_HEIGHT, y + 0.5))
            inside = [side for side in sides_of(cell) if side in layout.enclosed]
            plan.lamps += map(centre_of, inside[:1])
    plan.lamps = plan.lamps[:: len(plan.lamps) // _MOST_LAMPS + 1]
    return plan


def _tiles(cells: Set[Cell], edges: Set[Cell]) -> Iterator[Tile]:
    """The quarters of the cells, and those of the edges that touch them."""
    for x, y in cells:
        yield from product((2 * x - 1, 2 * x), (2 * y - 1, 2 * y))
    for (x, y), dx, dy in product(edges, (-1, 1), (-1, 1)):
        if not cells.isdisjoint(((x + dx, y), (x, y + dy), (x + dx, y + dy))):
            yield 2 * x - (dx < 0), 2 * y - (dy < 0)


def _on_the_floor(layout: Layout, yard: Courtyard) -> Iterator[_Trimming]:
    """Drifts along the walls, a mosaic in the open, and something pretty in the far corners."""
    free = {cell for cell in yard.cells if cell not in layout.stacks and cell not in layout.heaps}
    for column, row in sorted(free):
        x, y = centre_of((column, row))
        if not yard.closed or (column, row - 1) not in layout.walls:
            continue
        if way := ((column + 1, row) in layout.walls) - ((column - 1, row) in layout.walls):
            ornament = _ORNAMENTS[(column + row * 2) % len(_ORNAMENTS)]
            yield _Trimming(ornament, x + way * 4, y + 2, y - 8)
        elif (column * 7 + row * 3) % 5 < 2:
            yield _Trimming("castle/drift", x, y - 12, GROUND)
    roomy = [centre_of(cell) for cell in sorted(free) if free.issuperset(sides_of(cell))]
    if roomy:
        across, down = middle(yard)
        spot = min(roomy, key=lambda each: math.dist(each, (across, down + CELL / 2)))
        yield _Trimming("castle/mosaic" if yard.closed else "castle/mosaic_dark", *spot, GROUND)
