"""In a grace period, a board at the edge of the view for each way that enemies will come."""

import math
from collections.abc import Mapping

from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.hud.rim import Rim
from snowcastle.ui.coop.play.hud.signposts import FACE, draw_arrow, draw_face, foe_picture
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.hud import Box

_PITCH_X, _PITCH_Y, _MOST_COLUMNS = FACE + 2, FACE + 10, 3


def draw_preview(stage: Stage, rim: Rim) -> None:
    for arrival in queries.preview(stage.game):
        rows = math.ceil(len(arrival.enemies) / _MOST_COLUMNS)
        columns = math.ceil(len(arrival.enemies) / rows)
        width, height = columns * _PITCH_X + 4, rows * _PITCH_Y + 4
        wish = rim.towards(arrival.entry, width, height)
        if spot := rim.claim(arrival.entry, wish, width, height):
            box = Box(spot.x - width // 2, spot.y - height // 2, width, height)
            _draw_board(stage, box, arrival.enemies, columns)
            draw_arrow(stage, box, spot.angle, colours.RED, bobbing=True)


def _draw_board(stage: Stage, box: Box, enemies: Mapping[str, int], columns: int) -> None:
    hud, met = stage.app.hud, stage.old_foes.union(stage.game.state.met)
    widgets.panel(hud, box, colours.RED, snow=False)
    for index, (enemy, count) in enumerate(enemies.items()):
        row, column = divmod(index, columns)
        middle = int(box.x) + 3 + column * _PITCH_X + FACE // 2
        top = int(box.y) + 3 + row * _PITCH_Y
        draw_face(hud, foe_picture(enemy), middle, top + FACE // 2)
        hud.text(f"×{count}", middle, top + FACE + 2, align="centre")
        if enemy not in met:
            hud.text("New!", middle, top - 2, colours.GOLD, align="centre", outline=colours.INK)
