"""The mini-map. A click or a drag on it moves the view."""

from snowcastle.gui.minimap import Minimap
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender.enemy_arrays import EnemyArrays
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board.overview import Overview
from snowcastle.ui.defender.board.projection import pixels
from snowcastle.ui.defender.play.session import Session
from snowcastle.ui.defender.play.team import Team

_WIDTH, _HEIGHT, _MARGIN = 92, 60, 230
_PATIENCE = 24
"""Frames for which it puts off showing a new tile: the ground is busy with it meanwhile."""
_CROWD = 150


class BoardMinimap:
    def __init__(self, session: Session, team: Team) -> None:
        self._app, self._world, self._camera = session.app, session.world, session.camera
        self._team = team
        self._charted: object = None
        self._frames_late = 0
        self.grabbed = False

    @property
    def _box(self) -> Box:
        return Box(7, self._app.hud.height - _HEIGHT - 8, _WIDTH, _HEIGHT)

    @property
    def _minimap(self) -> Minimap:
        chart = self._chart
        return Minimap(self._box, (*chart.on_board(0, 0), *chart.on_board(_WIDTH, _HEIGHT)))

    def steer(self) -> None:
        if mouse := self._app.hud.mouse:
            self.grabbed = True
            self._camera.look_at(*self._minimap.to_world(*mouse))

    def draw(self, enemies: EnemyArrays) -> None:
        hud, world, box = self._app.hud, self._world, self._box
        key = world.board, len(world.state.energized)
        self._frames_late = self._frames_late + 1 if key != self._charted else 0
        if self._frames_late > _PATIENCE or self._charted is None:
            self._charted, self._chart = key, Overview(world, _WIDTH, _HEIGHT, _MARGIN)
            hud.sprites.add("mini-map", self._chart.paint(), (0, 0))
        style.plaque(hud, Box(box.x - 4, box.y - 4, _WIDTH + 8, _HEIGHT + 9))
        hud.hotspot(box, self.steer)
        hud.sprite("mini-map", box.x, box.y)
        minimap, (x, y) = self._minimap, pixels(enemies.x, enemies.y)
        minimap.dots(hud, x, y, colours.RED, 2 if len(x) < _CROWD else 1)
        minimap.view_frame(hud, self._app.world.view)
        for builder in self._team if self._team.is_pair else ():
            minimap.cross(hud, *builder.planner.place, style.PLAYER_COLOURS[builder.number])
