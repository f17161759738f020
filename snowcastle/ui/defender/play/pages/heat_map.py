"""The end screen's map of where the towers stood and where the enemies fell."""

import numpy as np

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender.hexes import Point
from snowcastle.rules.defender.world import DefenderWorld, Post
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.board import castle
from snowcastle.ui.defender.board.overview import Overview
from snowcastle.ui.defender.board.projection import HEX_WIDTH, middle_of, pixels

_HEAT = (colours.TWILIGHT, style.VELVET[0], colours.CRIMSON, colours.AMBER, colours.CREAM)
_WIDTH, _HEIGHT = 270, 186
_ROOM_FOR_FIGURES, _ROOM_FOR_PORTRAITS, _ROOM_FOR_CASTLE = 26, 60, 80
"""How many pixels wide a hex must be on the map."""
_PORTRAIT_SCALE = 0.8


class HeatMap:
    def __init__(self, hud: Hud, world: DefenderWorld) -> None:
        self._hud, self._world = hud, world
        built_on = [tower.at for tower in world.state.towers]
        self._chart = Overview(world, _WIDTH, _HEIGHT, margin=72, also=built_on)
        self._hex_width = HEX_WIDTH * self._chart.scale
        tiles = world.state.tiles
        self._most_kills = max(1, *(tile.kills for tile in tiles))
        fills = {tile.at: _heat_colour(tile.kills / self._most_kills) for tile in tiles}
        hud.sprites.add("heat map", self._chart.paint_finely(fills), (0, 0))

    def draw(self, x: float, y: float) -> None:
        hud = self._hud
        hud.text(tr("Heat map"), x, y - 12, colours.LILAC, "big")
        hud.sprite("heat map", x, y)
        widgets.border(hud, Box(x, y, _WIDTH, _HEIGHT).inset(-1), colours.TWILIGHT)
        across, down = np.round(self._chart.place(*castle.FEET))
        if self._hex_width >= _ROOM_FOR_CASTLE and self._world.state.outcome == "lost":
            hud.sprite("defender_board/castle_ruin", x + across, y + down)
        elif self._hex_width >= _ROOM_FOR_CASTLE and down > castle.HEIGHT:
            hud.sprite("defender_board/castle_0", x + across, y + down)
        else:
            scale = 1 + (self._hex_width >= _ROOM_FOR_PORTRAITS)
            hud.sprite("defender/castle", x + across, y + down - 5 * scale, scale=scale)
        self._draw_towers(x, y)
        if self._hex_width >= _ROOM_FOR_FIGURES:
            self._draw_kills(x, y)
        self._draw_key(x, y + _HEIGHT + 7)

    def _draw_towers(self, x: float, y: float) -> None:
        hud = self._hud
        for post in sorted(self._world.posts.values(), key=lambda post: post.stand.imag):
            across, down = map(round, self._chart.place(*pixels(*self._spot_of(post))))
            if self._hex_width >= _ROOM_FOR_PORTRAITS:
                hud.centred(
                    icons.of_tower(self._world.content, post.tower.branch or post.tower.kind),
                    x + across,
                    y + down - 5,
                )
            else:
                hud.sprite("defender_board/step", x + across, y + down, tint=colours.MINT)

    def _spot_of(self, post: Post) -> Point:
        """Portraits are larger than life, so those of one tile stand further apart than life."""
        if self._hex_width < _ROOM_FOR_PORTRAITS:
            return post.stand.real, post.stand.imag
        mates = [
            each.stand for each in self._world.posts.values() if each.tower.at == post.tower.at
        ]
        middle = sum(mates) / len(mates)
        spot = middle + (post.stand - middle) * max(1, _PORTRAIT_SCALE / self._chart.scale)
        return spot.real, spot.imag

    def _draw_kills(self, x: float, y: float) -> None:
        for tile in (tile for tile in self._world.state.tiles if tile.kills):
            middle_x, middle_y = middle_of(tile.at)
            across, down = map(round, self._chart.place(middle_x, middle_y + 30))
            figure = style.brief(tile.kills)
            width = text_width(figure) + 4
            plate = Box(x + across - width // 2, y + down - 5, width, 9)
            widgets.rounded(self._hud, plate, colours.INK)
            self._hud.text(figure, plate.x + 2, plate.y + 2, colours.SNOW)

    def _draw_key(self, x: float, y: float) -> None:
        hud = self._hud
        if self._hex_width < _ROOM_FOR_PORTRAITS:
            hud.sprite("defender_board/step", x + 3, y + 2, tint=colours.MINT)
            hud.text(tr("Tower"), x + 9, y, colours.MIST)
        if not any(tile.kills for tile in self._world.state.tiles):
            hud.text(tr("No enemy fell"), x + _WIDTH, y, colours.MIST, align="right")
            return
        hud.text(tr("Kills on a tile: 0"), x + 160, y, colours.MIST, align="right")
        for step in range(20):
            hud.rect(x + 165 + step * 4, y - 1, 4, 7, _heat_colour(step / 19))
        hud.text(style.brief(self._most_kills), x + 249, y, colours.MIST)


def _heat_colour(part: float) -> Colour:
    """Brighter with heat, so that it reads without colour too."""
    place = part * (len(_HEAT) - 1)
    low = min(int(place), len(_HEAT) - 2)
    return colours.mix(_HEAT[low], _HEAT[low + 1], place - low)
