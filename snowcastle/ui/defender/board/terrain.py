"""The ground, baked into squares that are repainted only where a tile changes it."""

import math
from collections import OrderedDict
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import EDGES, Hex, Layout, hexes_within, opposite
from snowcastle.rules.defender.state import CASTLE_PIECE, DefenderState
from snowcastle.ui.defender.board import tile_art
from snowcastle.ui.defender.board.projection import CLIFF, CORNERS, View, hexes_touching, middle_of
from snowcastle.ui.defender.board.tile_art import Ground, Look, luck, stamp
from snowcastle.ui.defender.style import BARK, ZONE_COLOURS
from snowcastle.ui.kit.canvas import GROUND, MARKS
from snowcastle.ui.kit.sprites import Frame, Pixels
from snowcastle.ui.kit.world import World

Square = tuple[int, int]
Laid = dict[Hex, tuple[str, Layout]]

SIDE = 180
FALL_SECONDS, FALL_HEIGHT = 0.16, 22
_SQUARES_KEPT = 160
_SPARE_BAKES = 1
"""A frame's allowance for work that can wait."""
_FAR_BAND = 2


@dataclass
class _Baked:
    slot: int
    frame: Frame


class Terrain:
    def __init__(self, content: Content, state: DefenderState, name: str) -> None:
        """Terrains that are alive together need different names for their textures."""
        self._content, self._state, self._name = content, state, name
        self._ores = {patch.at: patch.ore for patch in state.patches}
        self._rings = {zone.last_ring: index for index, zone in enumerate(content.rules.zones)}
        self._laid: Laid = {}
        self._charges = 0
        self._looks: dict[Hex, Look] = {}
        self._bands: dict[Hex, int] = {}
        self._baked: OrderedDict[Square, _Baked] = OrderedDict()
        self._stale: set[Square] = set()
        self._urgent: set[Square] = set()
        self._falling: dict[Hex, Frame | None] = {}
        self._fall_left = 0.0
        self._settle(self._wanted())

    def update(self, seconds: float) -> list[Hex]:
        """Lets new tiles fall into place, and returns those that have just landed."""
        wanted = self._wanted()
        if wanted == self._laid and self._charges == len(self._state.energized):
            self._falling = {}
            return []
        arriving = [at for at, piece in wanted.items() if self._laid.get(at) != piece]
        if arriving != list(self._falling):
            self._falling, self._fall_left = dict.fromkeys(arriving), FALL_SECONDS
        self._fall_left -= seconds
        if arriving and self._fall_left > 0:
            return []
        self._falling = {}
        self._settle(wanted)
        return arriving

    def look(self, at: Hex, piece: str, edges: Layout, laid: Laid | None = None) -> Look:
        """Without `laid`, it is the look of a tile that touches nothing."""
        ground: Ground = "castle"
        if piece != CASTLE_PIECE:
            ground = "camp" if self._content.pieces[piece].camp else "road"
        if laid is None:
            return Look(at, edges, ground, at in self._ores)
        beside = [laid.get(at.neighbour(side)) for side in EDGES]
        snowy = tuple(side for side in EDGES if beside[side] is None)
        walled = tuple(e for e in edges if (other := beside[e]) and opposite(e) not in other[1])
        return Look(at, edges, ground, at in self._ores, at in self._state.energized, snowy, walled)

    def draw(self, canvas: World) -> None:
        in_view = _squares(canvas.view, 8)
        for square in in_view:
            if square not in self._baked:
                self._bake(canvas, square)
            self._baked.move_to_end(square)
        self._work_ahead(canvas, in_view)
        frames = [self._baked[square].frame for square in in_view]
        corners = np.array(in_view) * SIDE
        canvas.many(frames, np.arange(len(frames)), *corners.T, depth=GROUND)
        self._draw_falling(canvas)

    def _wanted(self) -> Laid:
        return {tile.at: (tile.piece, tile.edges) for tile in self._state.tiles}

    def _settle(self, laid: Laid) -> None:
        changed = {
            at for at in laid.keys() | self._laid.keys() if laid.get(at) != self._laid.get(at)
        }
        changed.update(self._state.energized[self._charges :])
        self._laid, self._charges = laid, len(self._state.energized)
        for at in {near for centre in changed for near in hexes_within(1, centre)}:
            look = self.look(at, *laid[at], laid) if at in laid else None
            if look != self._looks.pop(at, None):
                self._stale.update(_squares_of(at))
            if look:
                self._looks[at] = look
        self._urgent = {square for at in changed for square in _squares_of(at)}
        for at in {near for centre in changed for near in hexes_within(_FAR_BAND, centre)}:
            steps = [at.steps_to(near) for near in hexes_within(_FAR_BAND, at) if near in laid]
            band = max(0, min(steps) - 1) if steps else _FAR_BAND
            if band != self._bands.get(at, _FAR_BAND):
                self._bands[at] = band
                self._stale.update(_squares_of(at))
        self._stale.intersection_update(self._baked)

    def _work_ahead(self, canvas: World, in_view: list[Square]) -> None:
        """Repaints what a tile has changed, then prepares what a pan or a zoom would show."""
        urgent, self._urgent = self._urgent & self._stale, set()
        for square in urgent:
            self._bake(canvas, square)
        if urgent:
            return
        waiting = sorted(self._stale, key=lambda square: square not in in_view)
        if not waiting:
            around = _squares(canvas.view, SIDE * (1 if len(in_view) > 30 else 2))
            if len(around) < _SQUARES_KEPT:
                waiting = [square for square in around if square not in self._baked]
        for square in waiting[:_SPARE_BAKES]:
            self._bake(canvas, square)

    def _bake(self, canvas: World, square: Square) -> None:
        self._stale.discard(square)
        if square in self._baked:
            slot = self._baked[square].slot
        elif len(self._baked) >= max(_SQUARES_KEPT, 2 * len(_squares(canvas.view, 8))):
            oldest, baked = self._baked.popitem(last=False)
            self._stale.discard(oldest)
            slot = baked.slot
        else:
            slot = len(self._baked)
        animation = canvas.sprites.add(f"{self._name} ground {slot}", self.paint(square), (0, 0))
        self._baked[square] = _Baked(slot, animation.frames[0])

    def paint(self, square: Square) -> Pixels:
        left, top = square[0] * SIDE, square[1] * SIDE
        picture = Image.new("RGB", (SIDE, SIDE))
        hexes = [
            (at, middle_of(at)[0] - left, middle_of(at)[1] - top)
            for at in hexes_touching((left, top, left + SIDE, top + SIDE))
        ]
        for at, x, y in hexes:
            ore = self._ores.get(at)
            frost = stamp(f"frost_{self._bands.get(at, _FAR_BAND)}", 0 if ore else luck(at))
            frost.press(picture, x, y + CLIFF)
            if ore:
                stamp(f"plot_{ore}").press(picture, x, y + CLIFF)
        tiles = [(self._looks[at], x, y) for at, x, y in hexes if at in self._looks]
        for look, x, y in tiles:
            if look.snowy_sides:
                stamp("shadow").press(picture, x, y + CLIFF + 8)
        for look, x, y in tiles:
            if look.snowy_sides:
                stamp("cliff", luck(look.at)).press(picture, x, y)
            tile_art.top_of(look).press(picture, x, y)
        for at, x, y in hexes:
            if at.ring in self._rings:
                self._fence(picture, at, x, y)
        return np.asarray(picture.convert("RGBA"))

    def _fence(self, picture: Image.Image, at: Hex, x: int, y: int) -> None:
        """Zones count hex steps, so a ring follows hex edges. It leaves a gate for each road."""
        zone, pen = self._rings[at.ring], ImageDraw.Draw(picture)
        paint = ZONE_COLOURS[zone]
        for side in EDGES:
            outside = at.neighbour(side)
            if outside.ring <= at.ring:
                continue
            inner, outer = self._looks.get(at), self._looks.get(outside)
            gate = (inner and side in inner.edges) or (outer and opposite(side) in outer.edges)
            floor = y if inner or outer else y + CLIFF
            (x0, y0), (x1, y1) = CORNERS[side], CORNERS[side + 1]
            for span in ((0, 0.35), (0.65, 1)) if gate else ((0, 1),):
                ends = [(x + x0 + (x1 - x0) * part, floor + y0 + (y1 - y0) * part) for part in span]
                beside = (0, 1) if y0 == y1 else (1, 0)
                for (dx, dy), colour in (((0, 2), BARK), (beside, paint), ((0, 0), paint)):
                    pen.line([(round(a) + dx, round(b) + dy - 1) for a, b in ends], colour)
            stamp("pennant", zone).press(picture, x + x0, floor + y0 + 1)

    def _draw_falling(self, canvas: World) -> None:
        wanted = self._wanted() if self._falling else {}
        for index, at in enumerate(at for at in self._falling if at in wanted):
            frame = self._falling[at]
            if frame is None:
                slab = tile_art.slab(self.look(at, *wanted[at], wanted))
                name = f"{self._name} falling {index}"
                frame = self._falling[at] = canvas.sprites.add(name, slab, tile_art.ANCHOR).frames[
                    0
                ]
            x, y = middle_of(at)
            height = FALL_HEIGHT * (1 - (1 - self._fall_left / FALL_SECONDS) ** 2)
            canvas.sprite(frame, x, y - round(height), depth=MARKS + 9)


def _squares(view: View, margin: float) -> list[Square]:
    left, top, right, bottom = view
    columns = range(math.floor((left - margin) / SIDE), math.floor((right + margin) / SIDE) + 1)
    rows = range(math.floor((top - margin) / SIDE), math.floor((bottom + margin) / SIDE) + 1)
    return [(column, row) for row in rows for column in columns]


def _squares_of(at: Hex) -> list[Square]:
    x, y = middle_of(at)
    return _squares((x - 66, y - 58, x + 66, y + 68), 0)
