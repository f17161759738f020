"""The island in miniature, for the mini-map, the whole map and the heat map."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.sprites import Pixels
from snowcastle.rules.defender.content import Terrain
from snowcastle.rules.defender.hexes import CASTLE, EDGES, Hex, edge_midpoint
from snowcastle.rules.defender.shapes import road_lines
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board.projection import (
    ACROSS,
    CLIFF,
    CORNERS,
    DOWN,
    N,
    middle_of,
    within,
)
from snowcastle.ui.defender.style import (
    BARK,
    MOSS,
    NAVY,
    ORE_COLOURS,
    PARCHMENT,
    SLATE,
    STONE,
    UMBER,
    VELVET,
)

_SPOKES = [*(within(CASTLE, edge_midpoint(edge)) for edge in EDGES), (0, 0)]
"""The middle of each edge, and then of the hex."""
ROAD_TILE, ENERGIZED = MOSS[1], colours.AMBER


def colour_of(terrain: Terrain) -> Colour:
    """By what it does."""
    if terrain.old_road:
        return UMBER
    if terrain.in_the_way:
        return STONE[0] if terrain.blocks else NAVY
    return VELVET[0] if terrain.relic else MOSS[0]


class Overview:
    def __init__(
        self, world: DefenderWorld, width: int, height: int, margin: int, also: Iterable[Hex] = ()
    ) -> None:
        """It fits the tiles, any other hexes, and `margin` pixels around them into its size."""
        self._world, self._size = world, (width, height)
        middles = np.array([middle_of(at) for at in (*world.board.index, *also)])
        least, most = middles.min(0) - margin, middles.max(0) + margin
        self._middle_x, self._middle_y = ((least + most) / 2).tolist()
        self.scale = float(min(self._size / (most - least)))

    def place(self, x: N, y: N) -> tuple[N, N]:
        """From a pixel of the board to one of the chart."""
        return (
            (x - self._middle_x) * self.scale + self._size[0] / 2,
            (y - self._middle_y) * self.scale + self._size[1] / 2,
        )

    def on_board(self, x: float, y: float) -> tuple[float, float]:
        return (
            (x - self._size[0] / 2) / self.scale + self._middle_x,
            (y - self._size[1] / 2) / self.scale + self._middle_y,
        )

    def paint(self, land: Mapping[Hex, Colour] | None = None) -> Pixels:
        """The quick way: each road is spokes from the middle of its tile. `land` lies under all."""
        world, board = self._world, self._world.board
        picture, fills = Image.new("RGBA", self._size, SLATE), dict(land or {})
        fills |= {at: colour_of(world.content.terrain[name]) for at, name in world.terrain.items()}
        if not land:  # on a small chart the road must stand out
            fills = {at: colours.mix(colour, SLATE, 0.55) for at, colour in fills.items()}
        fills |= dict.fromkeys(board.index, ROAD_TILE)
        fills |= dict.fromkeys(world.state.energized, ENERGIZED) | {CASTLE: colours.SNOW}
        pen = ImageDraw.Draw(picture)
        for colour, corners in zip(fills.values(), self._around(fills, CORNERS), strict=True):
            pen.polygon(corners, colour, SLATE if land else None)
        for tile, line in zip(board.tiles, self._around(board.index, _SPOKES), strict=True):
            for edge in tile.edges:
                pen.line(line[-2:] + line[2 * edge : 2 * edge + 2], PARCHMENT)
        for at, ore in world.patches.items():
            spot_x, spot_y = self.place(*middle_of(at))
            box = (spot_x - 2, spot_y - 2, spot_x + 1, spot_y + 1)
            pen.rectangle(box, ORE_COLOURS[ore], colours.INK)
        return np.asarray(picture)

    def paint_finely(self, fills: Mapping[Hex, Colour]) -> Pixels:
        """Raised tiles, and the roads as they wind."""
        picture = Image.new("RGBA", self._size, SLATE)
        pen, lift = ImageDraw.Draw(picture), max(2, round(CLIFF * self.scale * 0.6))
        outlines = list(zip(fills.values(), self._around(fills, CORNERS), strict=True))
        for colour, corners in outlines:
            lowered = [value + lift * (index % 2) for index, value in enumerate(corners)]
            pen.polygon(lowered, colours.mix(colour, colours.INK, 0.6))
        for colour, corners in outlines:
            pen.polygon(corners, colour, colours.mix(colour, colours.INK, 0.35))
        roads = [
            self._around([tile.at], line * (ACROSS, DOWN))[0]
            for tile in self._world.board.tiles
            for line in road_lines(tile.edges, tile.at == CASTLE)
        ]
        width = max(1, round(9 * self.scale))
        for colour, margin in ((BARK, 2), (PARCHMENT, 0)):
            for road in roads:
                pen.line(road, colour, width + margin)
                # Round joints, for PIL's own leave specks along a wide line.
                for joint in zip(road[::2], road[1::2], strict=True) if width > 3 else ():
                    pen.circle(joint, (width + margin - 1) / 2, colour)
        return np.asarray(picture)

    def _around(self, hexes: Iterable[Hex], offsets: ArrayLike) -> list[list[float]]:
        """For each hex, the chart's x, y, x, y and so on of these pixels from its middle."""
        x, y = (np.array(list(map(middle_of, hexes)))[:, None] + np.asarray(offsets)).transpose(
            2, 0, 1
        )
        rows: list[list[float]] = np.dstack(self.place(x, y)).reshape(len(x), -1).tolist()
        return rows
