"""Keeps what each player has open, and the tag over each portrait that opens it."""

from dataclasses import replace
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.coop.messages import Built, GiftGiven, LevelWon, WaveLost, WaveRetried
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.system.input import Action, Press
from snowcastle.system.input.devices import Nav
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.play.hud.tags import TAG_HEIGHT, draw_tag, tag_width
from snowcastle.ui.coop.play.panels.cursor import Cursor
from snowcastle.ui.coop.play.panels.gifts import GiftChoice, draw_received
from snowcastle.ui.coop.play.panels.jobs import JobChoice
from snowcastle.ui.coop.play.panels.placement import Placement
from snowcastle.ui.coop.play.panels.seat_panel import SeatPanel
from snowcastle.ui.coop.play.panels.shop import Bookmark, Shop

_CHEER_SECONDS, _REMINDER_SECONDS = 2.0, 4.0
_UNWRAPPING_SECONDS = 6.0
_MEANINGS: dict[Action | None, Nav] = {"use": "confirm", "menu": "back"}


class Menus:
    def __init__(self, stage: PlayContext) -> None:
        self.open: dict[int, SeatPanel] = {}
        self.boxes: list[Box] = []
        """What the tags and panels covered when they were last drawn."""
        self._stage, self._game = stage, stage.game
        self._asked: set[int] = set()
        """Who has seen this wave's gifts. One who put them off finds them in the shop."""
        self._bookmarks = {seat: Bookmark() for seat in SEATS}
        self._just_used: set[int] = set()
        self._remind_until = 0.0
        """In a wave the tag soon goes, so that no fight passes under it."""
        self._gifts_due_at: float | None = None
        self._received: dict[int, tuple[str, float]] = {}
        """The gift that a seat has just been given, and until when to show it."""

    @property
    def cursors(self) -> list[Cursor]:
        return [panel for panel in self.open.values() if isinstance(panel, Cursor)]

    @property
    def mouse_cursor(self) -> Cursor | None:
        return next((cursor for cursor in reversed(self.cursors) if cursor.by_mouse), None)

    @property
    def gifts_are_coming(self) -> bool:
        return self._gifts_due_at is not None

    def is_browsing(self, seat: int) -> bool:
        """A cursor's panel is short, and leaves the edge below it to the tabs."""
        return seat in self.open and not isinstance(self.open[seat], Cursor)

    def fills_side(self, seat: int) -> bool:
        return seat in self.open or seat in self._received

    def take_busy_seats(self) -> set[int]:
        """Those with a panel open, or one that a press has closed since the last call."""
        busy, self._just_used = self.open.keys() | self._just_used, set()
        return busy

    def show(self, seat: int, panel: SeatPanel | None) -> None:
        self.open.pop(seat, None)
        if panel:
            self.open[seat] = panel

    def ask_for_jobs(self) -> None:
        for seat in self._stage.devices:
            self.show(seat, JobChoice(self._stage, seat, partial(self.show, seat)))

    def on_press(self, seat: int, press: Press) -> None:
        panel = self.open.get(seat)
        if panel and press.action == "heart" and not isinstance(panel, GiftChoice):
            panel.close()  # or holding Heart would do nothing, while the wave panel asks for it
        elif panel:
            self._just_used.add(seat)
            # The panels name Use and Menu, wherever on a pad those have been moved to.
            panel.on_press(replace(press, nav=_MEANINGS.get(press.action, press.nav)))
        elif press.action == "menu":
            self._open_for(seat)

    def on_event(self, event: object) -> None:
        match event:
            case WaveStarted() | WaveRetried() | WaveLost() | LevelWon():
                self.open.clear()
                self._gifts_due_at = None
                self._remind_until = self._stage.seconds + _REMINDER_SECONDS
            case WaveCleared():
                self._stage.drafts.clear()
                self.open.clear()
                self._asked.clear()
                self._gifts_due_at = self._stage.seconds + _CHEER_SECONDS
            case GiftGiven(seat, perk):
                self._received[1 - seat] = perk, _UNWRAPPING_SECONDS
            case Built(seat, _, kind) if isinstance(self.open.get(seat), Placement):
                # Walls and traps come in rows. After anything else, the player wants to walk on.
                if self._game.content.shop.buildings[kind].group not in ("walls", "traps"):
                    self.show(seat, None)

    def update(self, seconds: float) -> None:
        for panel in list(self.open.values()):
            panel.update(seconds)
        self._received = {
            seat: (perk, left - seconds * (not isinstance(self.open.get(seat), GiftChoice)))
            for seat, (perk, left) in self._received.items()
            if left > 0
        }
        if self._gifts_due_at is not None and self._stage.seconds >= self._gifts_due_at:
            self._gifts_due_at = None
            for seat in self._stage.devices:
                if self._gift_is_news(seat) and seat not in self.open:
                    self._open_for(seat)

    def draw(self) -> None:
        self.boxes = []
        for seat in SEATS:
            if seat in self.open:
                self.open[seat].draw()
                self.boxes.append(self.open[seat].covered)
                continue
            self._draw_tag(seat)
            if seat in self._received:
                self.boxes.append(draw_received(self._stage, seat, self._received[seat][0]))

    def _gift_is_news(self, seat: int) -> bool:
        waiting = bool(self._game.state.players[seat].gift_choices)
        return waiting and self._game.in_grace and seat not in self._asked

    def _open_for(self, seat: int) -> None:
        stage, show = self._stage, partial(self.show, seat)
        stage.app.audio.play("menu_open")
        if self._gift_is_news(seat):
            self._asked.add(seat)
            show(GiftChoice(stage, seat, show))
        else:
            show(Shop(stage, seat, show, self._bookmarks[seat]))

    def _draw_tag(self, seat: int) -> None:
        if (hint := self._tag_for(seat)) is None:
            return
        stage, hud = self._stage, self._stage.app.hud
        x = hud.width - 3 - tag_width(hud, hint) if seat else 3
        on_click = partial(self._open_for, seat) if seat in stage.devices else None
        ink = colours.GOLD if on_click and self._gift_is_news(seat) else colours.FROST
        tag = draw_tag(hud, hint, x, hud.height - strip.HEIGHT - TAG_HEIGHT - 5, on_click, ink)
        self.boxes.append(tag)
        if on_click and self._game.in_grace and self._game.state.players[seat].gift_choices:
            hop = stage.seconds % 0.8 < 0.4
            hud.centred(
                "coop_hud/gift", tag.x - 10 if seat else tag.right + 10, tag.centre[1] - hop
            )

    def _tag_for(self, seat: int) -> widgets.Hint | None:
        stage, in_grace = self._stage, self._game.in_grace
        if device := stage.devices.get(seat):
            if self._gift_is_news(seat):
                return device.prompt("menu"), tr("Gift for {name}").format(
                    name=stage.name(1 - seat)
                )
            may_swap = len(self._game.state.players[seat].weapons) > 1
            reminded = stage.seconds < self._remind_until or stage.app.hud.mouse is not None
            if in_grace or (may_swap and reminded):
                return device.prompt("menu"), tr("Build and buy") if in_grace else tr("Swap weapon")
        elif (
            stage.devices
            and in_grace
            and (spare := stage.app.inputs.invited(stage.devices.values()))
        ):
            return spare[-1].prompt("use"), tr("Take over from the bot")
        return None
