"""In a grace period, a board at the edge of the view for each way that enemies will come."""

import math
from collections.abc import Mapping

from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.hud.signposts import (
    FACE,
    draw_arrow,
    draw_face,
    foe_picture,
    spot_at_edge,
)
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.hud import Box

_PITCH_X, _PITCH_Y, _MOST_COLUMNS = FACE + 2, FACE + 10, 3
_SHIFTS = sorted(range(-120, 121, 4), key=abs)


def draw_preview(stage: Stage, room: Box) -> None:
    boards: list[Box] = []
    for arrival in queries.preview(stage.game):
        rows = math.ceil(len(arrival.enemies) / _MOST_COLUMNS)
        columns = math.ceil(len(arrival.enemies) / rows)
        width, height = columns * _PITCH_X + 4, rows * _PITCH_Y + 4
        x, y, angle = spot_at_edge(stage, room, arrival.entry, width / 2 + 10, height / 2 + 10)
        y = _clear_of_heroes(stage, room, x, y, width // 2 + 14, height // 2 + 34)
        box = _clear_of(boards, Box(x - width // 2, y - height // 2, width, height), room)
        boards.append(box)
        _draw_board(stage, box, arrival.enemies, columns)
        draw_arrow(stage, box, angle, colours.RED, bobbing=True)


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


def _clear_of(boards: list[Box], wish: Box, room: Box) -> Box:
    """Slides a board along its edge of the room, as little as will do."""
    on_a_side = min(wish.x - room.x, room.right - wish.right) < FACE
    for shift in _SHIFTS:
        box = wish._replace(y=wish.y + shift) if on_a_side else wish._replace(x=wish.x + shift)
        if room.holds(*box.centre) and not any(box.inset(-2).overlaps(each) for each in boards):
            return box
    return wish


def _clear_of_heroes(stage: Stage, room: Box, x: int, y: int, across: int, down: int) -> int:
    spots = [stage.on_hud(hero.x, hero.y - 24) for hero in stage.game.state.arena.heroes.values()]
    near = [int(row) for column, row in spots if abs(column - x) < across and abs(row - y) < down]
    if not near:
        return y
    return max(near) + down if min(near) < room.centre[1] else min(near) - down
