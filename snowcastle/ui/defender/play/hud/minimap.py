"""The mini-map. A click or a drag on it moves the view."""

import numpy as np

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender.enemy_arrays import EnemyArrays
from snowcastle.rules.defender.hexes import CASTLE
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board.overview import Overview
from snowcastle.ui.defender.board.projection import pixels
from snowcastle.ui.defender.play.camera import BoardCamera

_WIDTH, _HEIGHT, _MARGIN = 92, 60, 230
_PATIENCE = 24
"""Frames for which it puts off showing a new tile: the ground is busy with it meanwhile."""
_CROWD = 60
_GRASS, _ENERGY = (47, 120, 72), style.TAN


class Minimap:
    def __init__(self, app: App, world: DefenderWorld, camera: BoardCamera) -> None:
        self._app, self._world, self._camera = app, world, camera
        self._charted: object = None
        self._frames_late = 0
        self.grabbed = False

    @property
    def _box(self) -> Box:
        return Box(7, self._app.hud.height - _HEIGHT - 8, _WIDTH, _HEIGHT)

    def steer(self) -> None:
        if mouse := self._app.hud.mouse:
            self.grabbed, box = True, self._box
            self._camera.look_at(*self._chart.on_board(mouse[0] - box.x, mouse[1] - box.y))

    def draw(self, enemies: EnemyArrays) -> None:
        hud, world, box = self._app.hud, self._world, self._box
        key = world.board, len(world.state.energized)
        self._frames_late = self._frames_late + 1 if key != self._charted else 0
        if self._frames_late > _PATIENCE or self._charted is None:
            self._charted, self._chart = key, Overview(world, _WIDTH, _HEIGHT, _MARGIN)
            fills = dict.fromkeys(world.board.index, _GRASS)
            fills |= dict.fromkeys(world.state.energized, _ENERGY) | {CASTLE: style.SKY}
            hud.sprites.add("mini-map", self._chart.paint(fills, world.patches), (0, 0))
        style.plaque(hud, Box(box.x - 4, box.y - 4, _WIDTH + 8, _HEIGHT + 9))
        hud.hotspot(box, self.steer)
        hud.sprite("mini-map", box.x, box.y)
        x, y = self._chart.place(*pixels(enemies.x, enemies.y))
        rows, columns = np.divmod(np.unique(y.astype(int) * _WIDTH + x.astype(int)), _WIDTH)
        size = np.full((len(rows), 2), 2 if len(rows) < _CROWD else 1)
        dots = np.column_stack([box.x + columns - 1, box.y + rows - 1, size])
        hud.rects(dots, colours.RED)
        view = self._app.world.view
        (left, top), (right, bottom) = self._chart.place(*view[:2]), self._chart.place(*view[2:])
        left, right = (round(max(0, min(_WIDTH, side))) for side in (left, right))
        top, bottom = (round(max(0, min(_HEIGHT, side))) for side in (top, bottom))
        if right - left > 2 and bottom - top > 2:
            seen = Box(box.x + left, box.y + top, right - left, bottom - top)
            widgets.border(hud, seen, colours.MIST)
