"""Chooses what is worth pointing out: goals, trouble at the castle, and enemies out of sight."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from snowcastle.gui.tutorial import Goal
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.arena.state import Enemy
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.edge_signs import Sign, draw_signposts, enemy_picture
from snowcastle.ui.coop.play.hud.offscreen_indicators import OffscreenIndicators
from snowcastle.ui.coop.play.hud.readouts import Readouts

_SECTORS = 12
_STRAGGLERS = 3
_ALARM_SECONDS, _WARNING_EVERY_SECONDS = 3.5, 10.0
_UNDER_THE_READOUTS = 34


class Markers:
    def __init__(self, stage: PlayContext, readouts: Readouts) -> None:
        self._stage, self._hud, self._game = stage, stage.app.hud, stage.game
        self._readouts = readouts
        self._warned_at = -math.inf

    def update(self) -> None:
        stage = self._stage
        if not self._under_siege or stage.seconds < self._warned_at + _WARNING_EVERY_SECONDS:
            return
        if besieger := next(filter(self._besieges, self._enemies_out_of_view()), None):
            self._warned_at = stage.seconds
            stage.sound("warning", besieger.x)

    def draw(self, rim: OffscreenIndicators, lesson_goals: Sequence[Goal]) -> None:
        room, signs = rim.room, []
        for each in filter(None, (self._rescue_goal(), *lesson_goals)):
            x, y = self._stage.on_hud(each.x, each.y)
            # A goal floats over its subject, which is in plain view while the goal is still above.
            if room.x < x < room.right and 0 < y < room.bottom:
                bounce = round(4 * abs(math.sin(self._stage.seconds * 5)))
                self._hud.sprite("coop_hud/guide", x, max(y, _UNDER_THE_READOUTS + 12) - bounce)
            else:
                signs.append(Sign((each.x, each.y), each.picture, colours.GOLD, urgent=True))
        signs += sorted(
            [*self._enemy_signs(), *self._trouble_signs(room)], key=lambda sign: not sign.urgent
        )
        draw_signposts(self._stage, rim, signs)

    @property
    def _under_siege(self) -> bool:
        keep = self._game.keep
        return keep.health > 0 and self._game.now - keep.hit_at < _ALARM_SECONDS

    def _besieges(self, enemy: Enemy) -> bool:
        return enemy.target_structure == self._game.keep.id and enemy.activity != "walk"

    def _in_view(self, x: float, y: float) -> bool:
        return Box(0, 0, self._hud.width, self._hud.height).holds(*self._stage.on_hud(x, y))

    def _rescue_goal(self) -> Goal | None:
        rescue = self._game.state.rescue
        if rescue is None:
            return None
        if rescue.carrier is not None:
            return Goal(0, 14, "ui/castle")
        height = 26 if rescue.thief is None else 44
        return Goal(rescue.x, rescue.y - height, self._stage.pookie("icon"))

    def _trouble_signs(self, room: Box) -> Iterator[Sign]:
        state = self._game.state
        if self._under_siege and not room.holds(*self._stage.on_hud(0, 0)):
            yield Sign((0, 0), "ui/castle", colours.RED, urgent=True)
        marked = state.arena.enemies.get(state.marked or 0)
        if marked and not self._in_view(marked.x, marked.y):
            yield Sign((marked.x, marked.y), enemy_picture(marked.kind), colours.GOLD, urgent=True)
        for piece in self._game.buildings():
            if piece.wrapping and not self._in_view(piece.x, piece.y):
                icon = "coop_hud/gift" if piece.wrapped else "coop_hud/wrench"
                yield Sign((piece.x, piece.y), icon, colours.AMBER)

    def _enemies_out_of_view(self) -> list[Enemy]:
        """The read-outs along the top hide an enemy as well as the screen's edge does."""
        world = self._stage.app.world
        left, _, right, bottom = world.view
        top = world.from_hud(0, _UNDER_THE_READOUTS)[1]
        enemies = self._game.state.arena.enemies.values()
        unseen = [
            each for each in enemies if not (left < each.x < right and top < each.y < bottom + 8)
        ]
        if not (unseen and (notch := self._readouts.notch)):
            return unseen
        # Feet at the very top have their body off the screen.
        gap = Box(notch.x, _UNDER_THE_READOUTS / 2, notch.width, notch.height)
        return [each for each in unseen if not gap.holds(*world.to_hud(each.x, each.y))]

    def _enemy_signs(self) -> Iterator[Sign]:
        """Those still in the forest give away only their path, until few are left."""
        camera, under_siege = self._stage.app.world.camera, self._under_siege
        stragglers = self._game.state.schedule.enemies_left <= _STRAGGLERS
        seen: dict[int, list[Enemy]] = defaultdict(list)
        heard: dict[int, Point] = {}
        for enemy in self._enemies_out_of_view():
            angle = math.atan2(enemy.y - camera.y, enemy.x - camera.x)
            sector = round(angle / math.tau * _SECTORS) % _SECTORS
            plain = not enemy.veiled and enemy.activity != "hide"
            inside = plain and self._game.arena.terrain.field.contains(enemy.x, enemy.y, margin=30)
            if stragglers or inside or (under_siege and self._besieges(enemy)):
                seen[sector].append(enemy)
            elif enemy.waypoint:
                heard[sector] = enemy.waypoint
        for crowd in seen.values():
            besiegers = list(filter(self._besieges, crowd)) if under_siege else []
            worst = max(besiegers or crowd, key=lambda enemy: enemy.max_health)
            yield Sign(
                (worst.x, worst.y - 8),
                enemy_picture(worst.kind),
                colours.RED,
                len(crowd),
                urgent=bool(besiegers),
                caption="Hitting the castle!" if besiegers else "",
                leader=(crowd[0].x, crowd[0].y),
            )
        for sector, place in heard.items():
            if sector not in seen and not self._in_view(*place):
                yield Sign(place, "effects/alert", colours.LILAC)
