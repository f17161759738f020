"""A small menu that one player has open while the run goes on."""

from dataclasses import replace

from snowcastle.gui import widgets
from snowcastle.render.font import LINE_HEIGHT, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.defender.messages import Command
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board.projection import ACROSS
from snowcastle.ui.defender.chooser import Chooser, Option
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.planner import Planner
from snowcastle.ui.defender.play.controls import Action, Controls
from snowcastle.ui.defender.play.session import Session

TILE_REACH = 22
"""Units from the middle of a hex that keep a panel off it."""
_TOP, _HAND_ROOM = 52, 70


class Panel:
    """It belongs to the place where the cursor was when it opened, and the cursor stays there."""

    def __init__(self, session: Session, planner: Planner) -> None:
        self.session, self.planner = session, planner
        self.app, self.world = session.app, session.world
        self.at, self.slot = planner.at, planner.slot
        self.chooser = Chooser(self.app, self.options)
        self.finished = False
        self._opened_on = self.subject()
        self.corner = (0.0, 0.0)

    @property
    def done(self) -> bool:
        return self.finished or self.subject() != self._opened_on

    @property
    def box(self) -> Box:
        """It grows upwards if it must, to stay clear of the hand."""
        (x, y), (width, height) = self.corner, self.size
        return Box(x, max(2, min(y, self.app.hud.height - _HAND_ROOM - height)), width, height)

    @property
    def size(self) -> tuple[int, int]:
        raise NotImplementedError

    @property
    def reach(self) -> float:
        """Units around the cursor that it should leave in sight."""
        return TILE_REACH

    def options(self) -> list[Option]:
        raise NotImplementedError

    def draw(self, marks: Marks) -> None:
        """All but its frame and its options."""

    def subject(self) -> object:
        """It closes when this changes, as when its tile or its tower is taken back or replaced."""
        tile = self.world.board.tile(self.at)
        tower = None if self.slot is None else self.world.tower_at(self.at, self.slot)
        return tile and (tile.piece, tile.edges), tower and tower.id

    def update(self, controls: Controls) -> None:
        """For one that reads a stick."""

    def handle(self, press: Press, action: Action | None) -> None:
        self.chooser.handle(replace(press, nav="confirm") if action == "select" else press)

    def finish_with(self, command: Command) -> None:
        self.finished = self.session.order(command)

    def place(self, keep_clear: list[Box]) -> None:
        """Once, so that it stays under the mouse. The first box to keep clear counts most."""
        own = self._around_cursor(8)
        choices = [style.on_screen(self.app.hud, box) for box in self.possible_boxes()]

        best = min(choices, key=lambda box: [box.overlaps(other) for other in [own, *keep_clear]])
        self.corner = best.x, best.y

    def possible_boxes(self) -> list[Box]:
        """Beside the cursor, the roomier side first, and then against the screen's sides."""
        hud, (width, height), clear = self.app.hud, self.size, self._around_cursor(self.reach)
        beside = [clear.right, clear.x - width][:: 1 if clear.centre[0] < hud.width / 2 else -1]
        lowest = hud.height - height - _HAND_ROOM
        level = max(_TOP, min(clear.centre[1] - height / 2, lowest))
        lefts = [*beside, 3, hud.width - width - 3]
        return [Box(x, y, width, height) for x in lefts for y in (level, lowest, _TOP)]

    def show(self, marks: Marks, clickable: bool, in_company: bool) -> None:
        self.draw_frame(in_company)
        self.draw(marks)
        self.chooser.draw_options(clickable)

    def draw_frame(self, in_company: bool) -> None:
        hud, box, player = self.app.hud, self.box, self.planner.player
        style.plaque(hud, box)
        if in_company:
            widgets.border(hud, box, style.PLAYER_COLOURS[player])
            style.badge(hud, player, box.x + 2, box.y + 1)

    def draw_note(self, room: int) -> None:
        """The chosen option's, in the middle of the last `room` pixels."""
        option, box = self.chooser.current, self.box
        width = int(box.width) - 14
        height = len(wrapped(option.refusal or option.note, width)) * LINE_HEIGHT["body"]
        self.chooser.draw_note(box.centre[0], box.bottom - 1 - (room + height) // 2, width)

    def _around_cursor(self, units: float) -> Box:
        canvas = self.app.world
        x, y = canvas.to_hud(*self.planner.place)
        gap = units * ACROSS * canvas.camera.scale / self.app.hud.scale + 8
        return Box(x - gap, y - gap, 2 * gap, 2 * gap)
