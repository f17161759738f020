"""Draws ore, mines, lures, Energized tiles, landmarks, breaches and spawn markers."""

import functools
import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from snowcastle.render import colours
from snowcastle.render.canvas import LABELS, MARKS, OVERHEAD
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender import camps, queries, sieges
from snowcastle.rules.defender.board import Board, SpawnPoint
from snowcastle.rules.defender.hexes import Hex, Point, edge_midpoint
from snowcastle.rules.defender.shapes import HUB, hub
from snowcastle.rules.defender.state import Tile
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board import tile_art
from snowcastle.ui.defender.board.land import look_of
from snowcastle.ui.defender.board.projection import CLIFF, digits, middle_of, pixels, shows, within
from snowcastle.ui.defender.board.scenery_placement import clock_spot, mine_spot

_UNCLAIMED = (220, 215, 235)
"""Dims energy that no road crosses yet."""
_PULSES = 4
_FLIGHT_DOT_SPACING = 12


def ore_place(world: DefenderWorld, at: Hex) -> tuple[int, int]:
    """Where a patch's ore, or its mine, stands."""
    x, y = middle_of(at)
    tile = world.board.tile(at)
    across, down = mine_spot(tile.edges) if tile else (0, CLIFF + 7)
    return x + across, y + down


def marker_place(point: SpawnPoint) -> tuple[int, int]:
    """A little outside the island, so that it hides no enemy."""
    if point.edge == HUB:
        x, y = pixels(*point.place)
        return round(x), round(y) - 6
    across, down = edge_midpoint(point.edge)
    return within(point.at, (across * 1.26, down * 1.26))


def markers_shown(world: DefenderWorld) -> bool:
    return world.continuous or world.state.phase != "fight"


def draw_energy(canvas: WorldCanvas, world: DefenderWorld, now: float) -> None:
    view = canvas.view
    for at in world.state.energized:
        x, y = middle_of(at)
        if not shows(view, x, y, 70):
            continue
        if tile := world.board.tile(at):
            canvas.sprite("defender_hexes/energy", x, y, now, depth=MARKS)
            canvas.sprite(f"defender_hexes/road_{digits(tile.edges)}", x, y, depth=MARKS + 1)
            continue
        canvas.sprite("defender_hexes/energy", x, y, now, tint=_UNCLAIMED, depth=MARKS)
        canvas.sprite("defender_tiles/plinth", x, y, depth=MARKS + 1)
        if not world.tower_at(at, 0):
            bob = round(math.sin(now * 3 + x) * 2)
            canvas.sprite("defender/rapid_fire", x, y - 22 + bob, depth=y)


def draw_ore(canvas: WorldCanvas, world: DefenderWorld, now: float) -> None:
    view = canvas.view
    for at, ore in world.patches.items():
        if not shows(view, *middle_of(at), 80):
            continue
        tile, (x, y) = world.board.tile(at), ore_place(world, at)
        if tile and tile.has_mine:
            canvas.sprite(f"defender_board/mine_{ore}", x, y + 5, now)
            across, down = clock_spot(tile.edges)
            _draw_clock(canvas, world, tile, x + across, y + down)
            continue
        canvas.oval(x, y, 11, 3, colours.INK, 0.4)
        canvas.sprite(f"defender_board/{ore}", x, y - 2 - round(math.sin(now * 2.2 + x) * 2))
        glint = canvas.sprites["defender_board/glint"]
        if (since := (now + x * 0.37) % 2.5) < glint.seconds:
            canvas.sprite(glint.at(since), x - 3, y - 14, depth=OVERHEAD)


def draw_lures(canvas: WorldCanvas, world: DefenderWorld, now: float) -> None:
    for tile in world.state.tiles:
        if tile.lure:
            x, y = within(tile.at, hub(tile.edges))
            reach = canvas.sprites[f"defender_board/range_{8 + int(now * 12) % 14}"]
            canvas.sprite(reach.frames[0], x, y, tint=colours.GOLD, depth=MARKS + 4)
            canvas.sprite("defender_board/lure", x, y + 5, depth=y)


def draw_landmarks(canvas: WorldCanvas, world: DefenderWorld, now: float) -> None:
    """The buildings of rare tiles, the banners of war camps, and the glint of a ruin's relic."""
    for name, x, y in _landmarks(world, world.board):
        canvas.sprite(f"defender_tiles/{name}", x, y, now)
    for tile in world.state.tiles:
        if camps.is_war_camp(world, tile):
            x, y = middle_of(tile.at)
            for across in (-30, 30):
                canvas.sprite("defender_tiles/war_banner_landmark", x + across, y - 14, now)
    for x, y in _ruins(world, world.board):
        canvas.sprite("defender/relic", x, y + 12 + round(math.sin(now * 2.2 + x) * 2), depth=y)


@functools.lru_cache(2)
def _landmarks(world: DefenderWorld, board: Board) -> list[tuple[str, int, int]]:
    found = []
    for tile in board.tiles:
        if landmark := tile_art.landmark_of(look_of(world, tile)):
            (name, across, down), (x, y) = landmark, middle_of(tile.at)
            found.append((name, x + across, y + down))
    return found


@functools.lru_cache(2)
def _ruins(world: DefenderWorld, board: Board) -> list[tuple[int, int]]:
    kinds, features = world.content.terrain, world.terrain.items()
    return [middle_of(at) for at, name in features if kinds[name].relic and not board.tile(at)]


def draw_breaches(canvas: WorldCanvas, world: DefenderWorld, now: float) -> None:
    """Cracks under a sign while a siege is announced, and a tunnel while it is on."""
    current = world.state.sieges.current
    for siege in filter(None, (current, world.state.sieges.coming)):
        for at in sieges.breach_places(world, siege):
            tile = world.board.tile(at)
            x, y = within(at, hub(tile.edges)) if tile else middle_of(at)
            if siege.breach == "tunnel":
                picture = "tunnel" if siege is current else "cracks"
                canvas.sprite(f"defender_tiles/{picture}", x, y, now, depth=MARKS + 4)
            if siege is not current:
                bob = round(abs(math.sin(now * 4)) * 4)
                canvas.sprite("defender/breach", x, y - 26 - bob, scale=2, depth=LABELS)


def draw_flight_lines(
    canvas: WorldCanvas, lines: Iterable[tuple[Point, Point]], now: float
) -> None:
    """Dots that march along the way of those that will ignore the road."""
    dot = canvas.sprites["defender_board/step"].frames
    for line in lines:
        start, end = (complex(*pixels(*place)) for place in line)
        steps = np.arange(now * 30 % _FLIGHT_DOT_SPACING, abs(end - start), _FLIGHT_DOT_SPACING)
        places = np.round(start + steps * np.exp(1j * np.angle(end - start)))
        canvas.many(dot, 0, places.real, places.imag, tint=colours.AMBER, depth=OVERHEAD)


def draw_spawn_markers(canvas: WorldCanvas, world: DefenderWorld, now: float) -> None:
    if markers_shown(world):
        facing, x, y = _markers(world.board, tuple(world.entrances)).T
        frames = canvas.sprites["defender_board/spawn"].frames
        canvas.many(frames, facing * _PULSES + int(now * 6) % _PULSES, x, y, depth=OVERHEAD - 1)


@functools.lru_cache(2)
def _markers(board: Board, points: tuple[SpawnPoint, ...]) -> NDArray[np.int64]:
    """Rows of the facing, x and y. A pin points down the road."""
    rows = []
    for point in points:
        inward = (
            board.tiles[board.index[point.at]].edges[0] if point.edge == HUB else point.edge + 3
        )
        rows.append(((5 - inward) % 6, *marker_place(point)))
    return np.array(rows)


def _draw_clock(canvas: WorldCanvas, world: DefenderWorld, tile: Tile, x: int, y: int) -> None:
    left = queries.mine_countdown(world, tile)
    if left is not None:
        rings = canvas.sprites["defender_board/clock"].frames
        done = 1 - left / world.rules.mines.seconds
        canvas.sprite(rings[max(0, round(done * (len(rings) - 1)))], x, y, depth=LABELS)
        if canvas.text_scale == 1:  # from afar the ring alone tells the time
            canvas.text(str(math.ceil(left)), x + 1, y - 3, colours.SNOW, "body", "centre")
