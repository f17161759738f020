"""In a grace period, a board at the edge of the view for each way that enemies will come."""

import math
from collections.abc import Mapping, Set

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.edge_signs import FACE, draw_arrow, draw_face, enemy_picture
from snowcastle.ui.coop.play.hud.offscreen_indicators import OffscreenIndicators

_PITCH_X, _PITCH_Y, _MOST_COLUMNS = FACE + 2, FACE + 10, 3


def draw_preview(stage: PlayContext, rim: OffscreenIndicators) -> None:
    met = stage.known_enemies.union(stage.game.state.met)
    for arrival in queries.preview(stage.game):
        rows = math.ceil(len(arrival.enemies) / _MOST_COLUMNS)
        columns = math.ceil(len(arrival.enemies) / rows)
        strangers = set(arrival.enemies) - met
        width, height = columns * _PITCH_X + 4, rows * (_PITCH_Y + _headroom(strangers)) + 4
        wish = rim.towards(arrival.entry, width, height)
        if spot := rim.claim(arrival.entry, wish, width, height):
            box = Box(spot.x - width // 2, spot.y - height // 2, width, height)
            _draw_board(stage.app.hud, box, arrival.enemies, columns, strangers)
            draw_arrow(stage, box, spot.angle, colours.RED, bobbing=True)


def _headroom(strangers: Set[str]) -> int:
    """For the word over a stranger's face."""
    return 7 if strangers else 0


def _draw_board(
    hud: Hud, box: Box, enemies: Mapping[str, int], columns: int, strangers: Set[str]
) -> None:
    widgets.panel(hud, box, colours.RED, snow=False)
    for index, (enemy, count) in enumerate(enemies.items()):
        row, column = divmod(index, columns)
        middle = int(box.x) + 3 + column * _PITCH_X + FACE // 2
        top = int(box.y) + 3 + row * _PITCH_Y + (row + 1) * _headroom(strangers)
        draw_face(hud, enemy_picture(enemy), middle, top + FACE // 2)
        hud.text(f"×{count}", middle, top + FACE + 2, align="centre")
        if enemy in strangers:
            hud.text("New!", middle, top - 6, colours.GOLD, align="centre")
