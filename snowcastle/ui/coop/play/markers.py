"""Signs at the edge of the view: who comes next and from where, and what is out of sight."""

import math
from collections import defaultdict

from snowcastle.rules.arena.state import Creep
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.maps import CLEARING
from snowcastle.ui.coop.play.moments import Place
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.colours import Colour
from snowcastle.ui.kit.font import text_width
from snowcastle.ui.kit.hud import Box

_SECTORS = 12
_STRAGGLERS = 3
_ROW_HEIGHT = 12
_ALARM_SECONDS = 2.0


class Markers:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._hud, self._game = stage, stage.app.hud, stage.game
        self._room = Box(0, 0, 1, 1)

    def draw(self, room: Box, goal: Place | None) -> None:
        """`room` is the part of the HUD that no panel covers, and `goal` is a lesson's."""
        self._room = room
        game, state = self._game, self._game.state
        for arrival in queries.preview(game):
            self._draw_arrival(arrival)
        self._draw_enemies()
        for piece in game.buildings():
            if piece.wrapping:
                icon = "coop_hud/gift" if piece.wrapped else "coop_hud/wrench"
                self._point_out((piece.x, piece.y), icon, colours.AMBER)
        if game.now - game.keep.hit_at < _ALARM_SECONDS:
            self._point_out((0, 0), "ui/castle", colours.RED, urgent=True)
        if marked := state.arena.creeps.get(state.marked or 0):
            self._point_out((marked.x, marked.y), "friends/fox.icon", colours.GOLD, urgent=True)
        if rescue := state.rescue:
            if rescue.carrier is None:
                height = 26 if rescue.thief is None else 44
                self._guide_to((rescue.x, rescue.y - height), self._stage.pookie("icon"))
            else:
                self._guide_to((0, 14), "ui/castle")
        if goal:
            self._guide_to((goal.x, goal.y), goal.icon)

    def _guide_to(self, place: Point, icon: str) -> None:
        """A bouncing arrow over a place, or a sign that leads there."""
        if not self._point_out(place, icon, colours.GOLD, urgent=True):
            x, y = self._stage.on_hud(*place)
            bounce = round(4 * abs(math.sin(self._stage.seconds * 5)))
            self._hud.sprite("coop_hud/guide", x, y - bounce)

    def _draw_arrival(self, arrival: queries.Arrival) -> None:
        hud, met = self._hud, self._stage.old_foes.union(self._game.state.met)
        rows = [
            (enemy, f"×{count}", "" if enemy in met else " New!")
            for enemy, count in arrival.enemies.items()
        ]
        width = 22 + max(text_width(count + news) for _, count, news in rows)
        height = len(rows) * _ROW_HEIGHT + 4
        x, y, angle = self._at_edge(arrival.entry, width / 2 + 10, height / 2 + 10)
        y = self._clear_of_heroes(x, y, width // 2 + 14, height // 2 + 34)
        box = Box(x - width // 2, y - height // 2, width, height)
        widgets.panel(hud, box, colours.RED, snow=False)
        for index, (enemy, count, news) in enumerate(rows):
            top = box.y + 2 + index * _ROW_HEIGHT
            hud.centred(f"foes/{enemy}.icon", box.x + 9, top + 6)
            used = hud.text(count, box.x + 17, top + 4)
            hud.text(news, box.x + 18 + used, top + 4, colours.GOLD)
        reach = _to_border(angle, width / 2 + 6, height / 2 + 6)
        self._draw_arrow(x, y, angle, reach, colours.RED, urgent=True)

    def _clear_of_heroes(self, x: int, y: int, across: int, down: int) -> int:
        heroes = self._game.state.arena.heroes.values()
        spots = [self._stage.on_hud(hero.x, hero.y - 24) for hero in heroes]
        near = [
            int(row) for column, row in spots if abs(column - x) < across and abs(row - y) < down
        ]
        if not near:
            return y
        return max(near) + down if min(near) < self._room.centre[1] else min(near) - down

    def _draw_enemies(self) -> None:
        """Those still in the forest give away only their path, until few are left."""
        world, game = self._stage.app.world, self._game
        left, top, right, bottom = world.view
        stragglers = game.state.schedule.enemies_left <= _STRAGGLERS
        seen: dict[int, list[Creep]] = defaultdict(list)
        heard: dict[int, Point] = {}
        for creep in game.state.arena.creeps.values():
            if left < creep.x < right and top < creep.y - 8 < bottom:
                continue
            angle = math.atan2(creep.y - world.camera.y, creep.x - world.camera.x)
            sector = round(angle / math.tau * _SECTORS) % _SECTORS
            plain = not creep.veiled and creep.doing != "hide"
            if stragglers or (plain and CLEARING.contains(creep.x, creep.y, margin=30)):
                seen[sector].append(creep)
            elif creep.waypoint:
                heard[sector] = creep.waypoint
        for sector, place in heard.items():
            if sector not in seen:
                self._point_out(place, "effects/alert", colours.LILAC)
        for crowd in seen.values():
            worst = max(crowd, key=lambda creep: creep.max_health)
            icon = f"foes/{worst.kind}.icon"
            self._point_out((worst.x, worst.y - 8), icon, colours.RED, count=len(crowd))

    def _point_out(
        self, place: Point, icon: str, colour: Colour, *, count: int = 1, urgent: bool = False
    ) -> bool:
        """False, with nothing drawn, when the place is in view. If urgent, no panel may hide it."""
        hud = self._hud
        view = self._room if urgent else Box(0, 0, hud.width, hud.height)
        if view.holds(*self._stage.on_hud(*place)):
            return False
        x, y, angle = self._at_edge(place, 18, 18)
        hud.oval(x, y, 10, 10, colours.INK)
        hud.oval(x, y, 9, 9, colour)
        hud.oval(x, y, 8, 8, colours.INDIGO)
        hud.centred(icon, x, y)
        self._draw_arrow(x, y, angle, 14, colour, urgent)
        if count > 1:
            hud.text(str(count), x + 4, y + 6, outline=colours.INK)
        return True

    def _at_edge(self, place: Point, inset_x: float, inset_y: float) -> tuple[int, int, float]:
        """Where the way to a place leaves the room, or the place itself, and that way's angle."""
        (x, y), (middle_x, middle_y) = self._stage.app.world.to_hud(*place), self._room.centre
        angle = math.atan2(y - middle_y, x - middle_x)
        half = self._room.width / 2 - inset_x, self._room.height / 2 - inset_y
        reach = min(_to_border(angle, *half), math.hypot(x - middle_x, y - middle_y))
        x, y = middle_x + math.cos(angle) * reach, middle_y + math.sin(angle) * reach
        return round(x), round(y), angle

    def _draw_arrow(
        self, x: float, y: float, angle: float, reach: float, colour: Colour, urgent: bool
    ) -> None:
        frames = self._hud.sprites["coop_hud/arrow"].frames
        frame = frames[round(angle / math.tau * len(frames)) % len(frames)]
        reach += urgent * (1 + math.sin(self._stage.seconds * 6))
        x, y = x + round(math.cos(angle) * reach), y + round(math.sin(angle) * reach)
        self._hud.sprite(frame, x, y, tint=colour)


def _to_border(angle: float, half_width: float, half_height: float) -> float:
    """From a box's middle to its border."""
    return 1 / max(abs(math.cos(angle)) / half_width, abs(math.sin(angle)) / half_height)
