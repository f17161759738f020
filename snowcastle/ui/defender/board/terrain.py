"""The ground on the screen: squares that are painted once, and the tiles that fall into place.

Painting is dear, so a frame does one piece of it. What a new tile changes is painted while the tile
is in the air, and shown when it lands.
"""

import math
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from snowcastle.render.canvas import GROUND, MARKS
from snowcastle.render.sprites import Frame, Pixels
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.state import Tile
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board import tile_art
from snowcastle.ui.defender.board.land import Land, shaded
from snowcastle.ui.defender.board.projection import View, middle_of

Place = tuple[int, int]
"""A square's column and row."""

_SIDE = 180
FALL_SECONDS, _FALL_HEIGHT = 0.25, 30
_SQUARES_KEPT, _SQUARES_FROM_NEAR = 110, 30
_SHAKE_ROOM = 8


@dataclass
class _Square:
    texture: str
    pixels: Pixels
    frame: Frame | None = None
    shade: float = 0
    unshown: Pixels | None = None
    """What its texture has yet to be given."""

    def prepare(self, shade: float) -> None:
        self.shade, self.unshown = shade, shaded(self.pixels, shade)


class Terrain:
    def __init__(self, canvas: WorldCanvas, world: DefenderWorld, name: str) -> None:
        """Terrains that are alive together need different names for their textures."""
        self._canvas, self._world, self._name = canvas, world, name
        self._land = Land(world)
        self._seen = world.board, len(world.state.energized)
        self._squares: OrderedDict[Place, _Square] = OrderedDict()
        self._stale: set[Place] = set()
        self._chores: Iterator[None] = iter(())
        self._falling: list[Tile] = []
        self._slabs: list[tuple[Frame, int, int]] = []
        self._fall_left = 0.0
        self._shade = 0.0

    def update(self, seconds: float) -> list[Hex]:
        """Returns the tiles that have just landed."""
        world, landed = self._world, []
        self._fall_left -= seconds
        seen = world.board, len(world.state.energized)
        if self._falling and (self._fall_left <= 0 or seen != self._seen):
            landed, self._falling, self._slabs = [tile.at for tile in self._falling], [], []
        if seen != self._seen:
            new = filter(self._land.is_new, world.board.tiles)
            self._seen, self._falling = seen, [tile for tile in new if tile.at not in landed]
            self._fall_left, self._chores = FALL_SECONDS, self._take_in_changes()
        return landed

    def draw(self, shade: float = 0) -> None:
        """Each new `shade`, from 0 to 1, recolours every square: change it in a few steps."""
        canvas, self._shade = self._canvas, shade
        in_view = _places_in(canvas.view, _SHAKE_ROOM)
        if self._falling:
            next(self._chores, None)
        else:
            for _ in self._chores:
                pass
            squares = filter(None, map(self._squares.get, in_view))
            if all(square.unshown is None for square in squares):
                self._paint_ahead(in_view)
        frames = [self._frame_at(place) for place in in_view]
        corners = np.array(in_view) * _SIDE
        canvas.many(frames, np.arange(len(frames)), *corners.T, depth=GROUND)
        height = round(_FALL_HEIGHT * (1 - (1 - self._fall_left / FALL_SECONDS) ** 2))
        for frame, x, y in self._slabs:
            canvas.sprite(frame, x, y - height, depth=MARKS + 9)

    def _take_in_changes(self) -> Iterator[None]:
        """Each yield ends a frame's share. The first frame has the rules' own survey to pay for."""
        yield
        self._slabs = [self._slab_of(*each) for each in enumerate(self._falling)]
        yield
        changed, different = self._land.catch_up()
        self._stale |= _places_under(different) & self._squares.keys()
        # The frost around pales too, and a square of it that came late would show a seam.
        in_view = _places_in(self._canvas.view, _SHAKE_ROOM)
        for place in _places_under(changed).union(in_view) & self._stale:
            yield
            self._paint(place)

    def _slab_of(self, index: int, tile: Tile) -> tuple[Frame, int, int]:
        pixels = shaded(tile_art.slab(self._land.look(tile)), self._shade)
        slab = self._canvas.sprites.add(f"{self._name} falling {index}", pixels, tile_art.ANCHOR)
        return slab.frames[0], *middle_of(tile.at)

    def _paint_ahead(self, in_view: list[Place]) -> None:
        """One square that a tile has changed, or else one that a pan or a zoom would show."""
        waiting = sorted(self._stale, key=lambda place: place not in in_view)
        if not waiting:
            around = _places_in(
                self._canvas.view, _SIDE * (1 if len(in_view) > _SQUARES_FROM_NEAR else 2)
            )
            if len(around) < _SQUARES_KEPT:
                waiting = [place for place in around if place not in self._squares]
        if waiting:
            self._paint(waiting[0])

    def _frame_at(self, place: Place) -> Frame:
        square = self._squares.get(place) or self._paint(place)
        self._squares.move_to_end(place)
        if square.shade != self._shade:
            square.prepare(self._shade)
        if square.unshown is not None and not (self._falling and square.frame):
            picture = self._canvas.sprites.add(square.texture, square.unshown, (0, 0))
            square.frame, square.unshown = picture.frames[0], None
        assert square.frame
        return square.frame

    def _paint(self, place: Place) -> _Square:
        self._stale.discard(place)
        pixels = self._land.paint(place[0] * _SIDE, place[1] * _SIDE, _SIDE)
        if old := self._squares.get(place):
            square = _Square(old.texture, pixels, old.frame)
        else:
            square = _Square(self._spare_texture(), pixels)
        square.prepare(self._shade)
        self._squares[place] = square
        return square

    def _spare_texture(self) -> str:
        most = max(_SQUARES_KEPT, 2 * len(_places_in(self._canvas.view, _SHAKE_ROOM)))
        if len(self._squares) < most:
            return f"{self._name} ground {len(self._squares)}"
        place, longest_unseen = self._squares.popitem(last=False)
        self._stale.discard(place)
        return longest_unseen.texture


def _places_in(view: View, margin: float) -> list[Place]:
    left, top, right, bottom = view
    columns = range(math.floor((left - margin) / _SIDE), math.floor((right + margin) / _SIDE) + 1)
    rows = range(math.floor((top - margin) / _SIDE), math.floor((bottom + margin) / _SIDE) + 1)
    return [(column, row) for row in rows for column in columns]


def _places_under(hexes: Iterable[Hex]) -> set[Place]:
    boxes = ((x - 66, y - 58, x + 66, y + 68) for x, y in map(middle_of, hexes))
    return {place for box in boxes for place in _places_in(box, 0)}
