"""Chooses what is worth pointing out: goals, trouble at the castle, and enemies out of sight."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from snowcastle.gui.tutorial import Goal
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.arena.state import Enemy
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.play.hud.edge_tabs import EdgeTabs, Tab
from snowcastle.ui.coop.play.hud.preview import draw_rosters, preview_tabs
from snowcastle.ui.coop.play.tutorial.moments import breaches

_SECTORS = 24
_STRAGGLERS = 3
_MOST_BREACHES = 2
_ALARM_SECONDS, _WARNING_EVERY_SECONDS = 3.5, 10.0
_SHOWING = 8
"""With its feet this far above the bottom edge or below the top one, enough of an enemy shows."""
_GOAL_HEIGHT = 50
"""A goal floats over its subject, which is in view while the goal is still above the edge."""


class Markers:
    def __init__(self, stage: PlayContext) -> None:
        self.tabs = EdgeTabs(stage)
        self._stage, self._hud, self._game = stage, stage.app.hud, stage.game
        self._warned_at = -math.inf

    def update(self) -> None:
        stage = self._stage
        if not self._under_siege or stage.seconds < self._warned_at + _WARNING_EVERY_SECONDS:
            return
        if besieger := next(filter(self._besieges, self._enemies_out_of_view()), None):
            self._warned_at = stage.seconds
            stage.sound("warning", besieger.x)

    def draw(self, lesson_goals: Sequence[Goal], obstacles: Sequence[Box]) -> None:
        view, tabs = self._view, []
        for goal in (*self._rescue_goals(), *self._breach_goals(), *lesson_goals):
            x, y = self._stage.on_hud(goal.x, goal.y)
            if view.x < x < view.right and -_GOAL_HEIGHT / 2 < y < view.bottom:
                bounce = round(4 * abs(math.sin(self._stage.seconds * 5)))
                self._hud.sprite("coop_hud/guide", x, max(y, 18) - bounce)
            else:
                tabs.append(Tab((goal.x, goal.y), colours.GOLD, icon=goal.picture, urgent=True))
        tabs += [*self._enemy_tabs(), *self._trouble_tabs(), *preview_tabs(self._stage)]
        self.tabs.place(sorted(tabs, key=lambda tab: not tab.urgent), view, obstacles)
        self.tabs.draw()
        draw_rosters(self._stage, self.tabs.placed, view, obstacles)

    @property
    def _view(self) -> Box:
        return Box(0, 0, self._hud.width, self._hud.height - strip.HEIGHT)

    @property
    def _under_siege(self) -> bool:
        keep = self._game.keep
        return keep.health > 0 and self._game.now - keep.hit_at < _ALARM_SECONDS

    def _besieges(self, enemy: Enemy) -> bool:
        return enemy.target_structure == self._game.keep.id and enemy.activity != "walk"

    def _in_view(self, x: float, y: float) -> bool:
        return self._view.holds(*self._stage.on_hud(x, y))

    def _rescue_goals(self) -> list[Goal]:
        rescue = self._game.state.rescue
        if rescue is None:
            return []
        if rescue.carrier is not None:
            return [Goal(0, 14, "ui/castle")]
        height = 26 if rescue.thief is None else 44
        return [Goal(rescue.x, rescue.y - height, self._stage.pookie("icon"))]

    def _breach_goals(self) -> list[Goal]:
        return [] if self._game.state.rescue else breaches(self._game)[:_MOST_BREACHES]

    def _trouble_tabs(self) -> Iterator[Tab]:
        state = self._game.state
        if self._under_siege and not self._in_view(0, 0):
            yield Tab((0, 0), icon="ui/castle", urgent=True)
        for toy in state.toys:
            held = state.arena.structures.get(toy.structure or 0)
            if held and self._game.now < held.hit_at + 2 and not self._in_view(held.x, held.y):
                yield Tab((held.x, held.y), icon=f"toys/{toy.kind}.icon", urgent=True)
        marked = state.arena.enemies.get(state.marked or 0)
        if marked and not self._in_view(marked.x, marked.y):
            yield Tab((marked.x, marked.y), colours.GOLD, icon=f"enemies/{marked.kind}.icon")
        for thief in state.arena.enemies.values():
            if thief.loot and not self._in_view(thief.x, thief.y):
                caption = tr("Thief!")
                yield Tab(
                    (thief.x, thief.y), colours.AMBER, icon="ui/coin", urgent=True, caption=caption
                )
        for piece in self._game.buildings():
            raided = piece.room and self._game.now < piece.hit_at + _ALARM_SECONDS
            if raided and not self._in_view(piece.x, piece.y):
                yield Tab(
                    (piece.x, piece.y), icon=icon_of(self._hud.sprites, piece.kind), urgent=True
                )
            if piece.wrapping and not self._in_view(piece.x, piece.y):
                icon = "coop_hud/gift" if piece.wrapped else "coop_hud/wrench"
                yield Tab((piece.x, piece.y), colours.AMBER, icon=icon)

    def _enemies_out_of_view(self) -> list[Enemy]:
        world = self._stage.app.world
        left, top, right, _ = world.view
        top, bottom = top + _SHOWING, world.from_hud(0, self._view.bottom)[1] + _SHOWING
        enemies = self._game.state.arena.enemies.values()
        return [each for each in enemies if not (left < each.x < right and top < each.y < bottom)]

    def _enemy_tabs(self) -> Iterator[Tab]:
        """Those that cannot be seen give away only their path, until few are left."""
        camera, under_siege = self._stage.app.world.camera, self._under_siege
        stragglers = self._game.state.schedule.enemies_left <= _STRAGGLERS
        seen: dict[int, list[Enemy]] = defaultdict(list)
        heard: dict[int, Enemy] = {}
        for enemy in self._enemies_out_of_view():
            angle = math.atan2(enemy.y - camera.y, enemy.x - camera.x)
            sector = round(angle / math.tau * _SECTORS) % _SECTORS
            plain = not enemy.veiled and enemy.activity != "hide"
            if stragglers or plain or (under_siege and self._besieges(enemy)):
                seen[sector].append(enemy)
            elif enemy.waypoint:
                heard[sector] = enemy
        for _, crowd in sorted(seen.items()):
            x, y = (
                sum(axis) / len(crowd) for axis in zip(*((e.x, e.y) for e in crowd), strict=True)
            )
            hitting = under_siege and any(map(self._besieges, crowd))
            caption = tr("Hitting the keep!") if hitting else ""
            yield Tab((x, y), count=len(crowd), urgent=hitting, caption=caption)
        for sector, enemy in sorted(heard.items()):
            if sector not in seen:
                yield Tab((enemy.x, enemy.y), colours.DUSK)
