"""Paints any part of the ground: the frost, the island's tiles and the zones' fences."""

import functools
import math
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from snowcastle.render.colours import WHITE, Colour, mix
from snowcastle.render.sprites import Pixels
from snowcastle.rules.defender.hexes import EDGES, Hex, Layout, hexes_within, neighbours, opposite
from snowcastle.rules.defender.state import CASTLE_PIECE, Tile
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board import tile_art
from snowcastle.ui.defender.board.projection import CLIFF, CORNERS, hexes_touching, middle_of
from snowcastle.ui.defender.board.tile_art import Look, luck, stamp
from snowcastle.ui.defender.style import BARK, ZONE_COLOURS

_DARKEST_BAND = 2
"""The frost darkens in bands, a step at a time, away from the island."""
_COVERS = ((0.6, "forest"), (-0.7, "copse"), (-math.inf, "dunes"))
"""Each with the height above which it lies. None may look like terrain that changes the rules."""
_HEXES_TO_A_LANDMARK, _ROUGHNESS = 13, 0.3
_SHADE: Colour = (150, 178, 220)
_GREENNESS = 12
"""Snow has a little more green than red in it too, and stays white."""


class Land:
    """It shows the board as it was at the last `catch_up`."""

    def __init__(self, world: DefenderWorld) -> None:
        self._world = world
        self._rings = {zone.last_ring: index for index, zone in enumerate(world.rules.zones)}
        self._laid: dict[Hex, tuple[str, Layout]] = {}
        self._charges = 0
        self._features: dict[Hex, str] = {}
        self._looks: dict[Hex, Look] = {}
        self._bands: dict[Hex, int] = {}
        self.catch_up()

    def is_new(self, tile: Tile) -> bool:
        return self._laid.get(tile.at) != (tile.piece, tile.edges)

    def look(self, tile: Tile) -> Look:
        """Among its neighbours, as they lie now."""
        world, at = self._world, tile.at
        beside = [world.board.tile(each) for each in neighbours(at)]
        snowy = tuple(side for side in EDGES if beside[side] is None)
        walled = tuple(
            edge
            for edge in tile.edges
            if (other := beside[edge]) and opposite(edge) not in other.edges
        )
        return replace(look_of(world, tile), snowy_sides=snowy, walled_sides=walled)

    def catch_up(self) -> tuple[set[Hex], set[Hex]]:
        """Returns the hexes that were changed, and all that look different for it."""
        board, energized = self._world.board, self._world.state.energized
        laid = {tile.at: (tile.piece, tile.edges) for tile in board.tiles}
        changed = {at for at, _ in laid.items() ^ self._laid.items()}
        changed.update(energized[self._charges :])
        self._laid, self._charges = laid, len(energized)
        different = self._features.keys() - self._world.terrain.keys()
        changed |= different
        kinds = self._world.content.terrain
        self._features = {at: kinds[n].sprite or n for at, n in self._world.terrain.items()}
        for at in {near for centre in changed for near in hexes_within(_DARKEST_BAND, centre)}:
            before = self._looks.pop(at, None), self._bands.get(at, _DARKEST_BAND)
            if tile := board.tile(at):
                self._looks[at] = self.look(tile)
            self._bands[at] = self._band_at(at)
            if before != (self._looks.get(at), self._bands[at]):
                different.add(at)
        return changed, different

    def paint(self, left: int, top: int, side: int) -> Pixels:
        picture = Image.new("RGB", (side, side))
        hexes = [
            (at, middle_of(at)[0] - left, middle_of(at)[1] - top)
            for at in hexes_touching((left, top, left + side, top + side))
        ]
        seed = self._world.state.seed
        for at, x, y in hexes:
            ore = self._world.patches.get(at)
            cover, band = (
                "frost" if ore or at in self._features else _cover_of(at, seed),
                self._bands.get(at, _DARKEST_BAND),
            )
            stamp(f"{cover}_{band}", _variant_of(at)).press(picture, x, y + CLIFF)
            if ore:
                stamp(f"plot_{ore}").press(picture, x, y + CLIFF)
        for at, x, y in hexes:
            if at in self._features and at not in self._looks:
                stamp(self._features[at], luck(at)).press(picture, x, y + CLIFF)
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

    def _band_at(self, at: Hex) -> int:
        near = {at}
        for band in range(_DARKEST_BAND):
            near = {beside for each in near for beside in (each, *neighbours(each))}
            if not self._laid.keys().isdisjoint(near):
                return band
        return _DARKEST_BAND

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


def _variant_of(at: Hex) -> int:
    """Of six, and never the same as a neighbour's."""
    return at.q + 2 * at.r + 3 * (luck(at) // 7 % 2)


def _cover_of(at: Hex, seed: int) -> str:
    """The wild land rises and falls slowly, so that woods gather into regions."""
    x, y = middle_of(Hex(at.q + seed % 97, at.r + seed % 89))
    if (luck(at) + seed) % _HEXES_TO_A_LANDMARK == 0:
        return "landmark"
    height = math.sin(x / 150 + 2 * math.sin(y / 210)) + math.sin(y / 125 - x / 340 + 4)
    height += (luck(at) % 5 - 2) * _ROUGHNESS
    return next(cover for above, cover in _COVERS if height > above)


def look_of(world: DefenderWorld, tile: Tile) -> Look:
    """As it would be with no neighbours."""
    at, terrain = tile.at, world.terrain.get(tile.at, "")
    look = Look(at, tile.edges, "castle", at in world.patches, at in world.state.energized)
    if tile.piece == CASTLE_PIECE:
        return look
    return tile_art.as_piece(replace(look, terrain=terrain), world.content, tile.piece)


def shaded(pixels: Pixels, shade: float = 1) -> Pixels:
    """With all that is green or blue in shadow, so that roads, towers and enemies stand out."""
    if not shade:
        return pixels
    cool = np.subtract(pixels[..., 1], pixels[..., 0], dtype=np.int16) > _GREENNESS
    dark = np.asarray(Image.fromarray(pixels).point(_shading(shade)))
    return np.where(cool[..., None], dark.view(np.uint32), pixels.view(np.uint32)).view(np.uint8)


@functools.lru_cache(8)
def _shading(shade: float) -> list[int]:
    shares = (*mix(WHITE, _SHADE, shade), 255)
    return [level * share // 255 for share in shares for level in range(256)]
