"""A square that a player steers over the grounds, and can stretch into a line or a rectangle."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.render.hud import Box as HudBox
from snowcastle.rules.arena.terrain import CELL, Box, Cell, Point, cell_at, centre_of
from snowcastle.rules.coop import queries
from snowcastle.rules.coop.messages import Command
from snowcastle.system.input import Press
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.seat_panel import INNER, REFUSED, SeatPanel, Show

_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.24, 0.11
_TILT = 0.45
_HINT = 14


class Card(NamedTuple):
    """What a cursor's panel says. A refusal takes the place of the advice."""

    icon: str
    title: str
    verb: str
    advice: str
    price: tuple[int, int] = (0, 0)
    refusal: str | None = None
    facts: str = ""
    switch_to: str = ""
    """What Throw would change to."""


class Cursor(SeatPanel):
    def __init__(self, stage: PlayContext, seat: int, show: Show) -> None:
        super().__init__(stage, seat, show)
        self.by_mouse = self.hud.mouse is not None
        hero = self.game.hero(seat)
        self.cell: Cell = self._within_range(cell_at(hero.x, hero.y))
        self.anchor: Cell | None = None
        """Where a rectangle was begun, or a piece was picked up."""
        self.just_done = False
        """The square was acted on a moment ago, so that it is now refused is no news."""
        self._dragging = False
        self._next_step_in = math.inf

    @property
    def focus(self) -> Sequence[Point]:
        # A camera that followed the mouse would slide the ground from under it.
        cells = () if self.by_mouse else (self.cell, self.anchor or self.cell)
        return [centre_of(cell) for cell in cells]

    def confirm(self) -> None:
        """Use, or a click."""
        raise NotImplementedError

    def switch(self) -> None:
        """Throw."""

    def on_press(self, press: Press) -> None:
        if any(press.step):
            if not press.repeat:
                self._step(*press.step)
                self._next_step_in = _FIRST_REPEAT_SECONDS
        elif press.action == "throw":
            self.switch()
        elif press.nav == "confirm":
            self.confirm()
        elif press.nav == "back":
            self.go_back()

    def go_back(self) -> None:
        if self.anchor is None:
            self.close()
        else:
            self.anchor, self._dragging = None, False
            self.stage.app.audio.play("menu_back")

    def update(self, seconds: float) -> None:
        across, down = ((axis > _TILT) - (axis < -_TILT) for axis in self.device.move)
        self._next_step_in -= seconds
        if not (across or down):
            self._next_step_in = _FIRST_REPEAT_SECONDS
        elif self._next_step_in <= 0:
            self._next_step_in = _REPEAT_SECONDS
            self._step(across, down)

    def point_at(self, x: float, y: float) -> None:
        """With the mouse."""
        self.by_mouse = True
        self.move_to(self._within_range(cell_at(x, y)))

    def press_mouse(self) -> None:
        was_anchored = self.anchor is not None
        self.confirm()
        self._dragging = self.anchor is not None and not was_anchored

    def release_mouse(self) -> None:
        """A drag does what a click at each of its ends would."""
        if self._dragging and self.cell != self.anchor:
            self.confirm()
        self._dragging = False

    def move_to(self, cell: Cell) -> None:
        if cell != self.cell:
            self.cell, self.just_done = cell, False

    def drop_anchor(self) -> None:
        self.anchor, self.just_done = self.cell, False
        self.stage.app.audio.play("menu_confirm")
        self.device.rumble(0.2, 0.05)

    def send(self, *commands: Command) -> None:
        """Those that the rules allow. With none, the anchor stays for another try."""
        if not (allowed := [each for each in commands if self.game.refusal(each) is None]):
            self.just_done = False
            self.stage.app.audio.play("menu_refuse")
            return
        for command in allowed:
            self.stage.run.send(command)
        self.anchor, self.just_done = None, True
        self.device.rumble(0.4, 0.1)

    def draw_card(self, card: Card) -> None:
        hud, refusal = self.hud, None if self.just_done else card.refusal
        advice = wrapped(refusal or card.advice, INNER)
        lines = [(line, REFUSED if refusal else colours.FROST) for line in advice]
        lines += [("", colours.FROST)] * (3 - len(lines))
        lines += [(line, colours.MINT) for line in wrapped(card.facts, INNER) if line]
        hints = _HINT * (2 + bool(card.switch_to))
        box = self.draw_frame(33 + len(lines) * LINE_HEIGHT["body"] + hints)
        hud.centred(icon_of(hud.sprites, card.icon), box.x + 13, box.y + 16)
        room = INNER - 20 - self.draw_price(*card.price, box.right - 6, box.y + 14)
        hud.text(shortened(card.title, room), box.x + 25, box.y + 14, colours.CREAM)
        for index, (line, ink) in enumerate(lines):
            hud.text(line, box.x + 5, box.y + 28 + index * LINE_HEIGHT["body"], ink, "body")
        y = box.bottom - 1 - hints
        widgets.hint(hud, (self.device.move_prompts(), tr("Steer")), box.x + 5, y)
        if card.switch_to:
            lit = hud.hotspot(HudBox(box.x, y + _HINT, box.width, _HINT - 1), self.switch)
            words = tr("Next: {piece}").format(piece=card.switch_to)
            hint = self.device.prompt("throw"), shortened(words, INNER - 24)
            widgets.hint(hud, hint, box.x + 5, y + _HINT, colours.CREAM if lit else colours.MIST)
        self.draw_footer(box, card.verb, tr("Done") if self.anchor is None else tr("Cancel"))

    def draw_pointer(self, size: int = 1) -> None:
        (x, y), colour = centre_of(self.cell), self.stage.colour(self.seat)
        pointer = f"effects/pointer.{self.seat}"
        self.stage.app.world.centred(pointer, x + (size - 1) * CELL / 2, y - CELL - 14, tint=colour)

    def reachable(self) -> Box:
        return queries.grounds(self.game).grown(-CELL / 2)

    def _step(self, across: int, down: int) -> None:
        self.by_mouse = False
        cell = self._within_range(self.next_cell(across, down))
        if cell != self.cell:
            self.stage.app.audio.play("menu_move")
            self.move_to(cell)

    def next_cell(self, across: int, down: int) -> Cell:
        return self.cell[0] + across, self.cell[1] + down

    def _within_range(self, cell: Cell) -> Cell:
        return cell_at(*self.reachable().nearest(*centre_of(cell)))
