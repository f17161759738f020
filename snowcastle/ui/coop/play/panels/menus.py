"""Keeps what each player has open, and the tag under each card that opens it."""

from dataclasses import replace
from functools import partial

from snowcastle.rules.coop.messages import Built, GiftGiven, LevelWon, WaveLost, WaveRetried
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.hud.hero_cards import card_box
from snowcastle.ui.coop.play.panels.gifts import GiftChoice
from snowcastle.ui.coop.play.panels.placement import Cursor, Placement
from snowcastle.ui.coop.play.panels.seat_panel import INNER, TOP, WIDTH, SeatPanel
from snowcastle.ui.coop.play.panels.shop import Bookmark, Shop
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.ui.kit.hud import Box
from snowcastle.ui.kit.input import Action, Press
from snowcastle.ui.kit.input.devices import Nav

_CHEER_SECONDS = 2.0
_UNWRAPPING_SECONDS = 6.0
_MEANINGS: dict[Action | None, Nav] = {"use": "confirm", "menu": "back"}


class Menus:
    def __init__(self, stage: Stage) -> None:
        self.open: dict[int, SeatPanel] = {}
        self._stage, self._game = stage, stage.game
        self._bookmarks = {seat: Bookmark() for seat in SEATS}
        self._just_used: set[int] = set()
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
            case WaveCleared():
                self.open.clear()
                self._gifts_due_at = self._stage.seconds + _CHEER_SECONDS
            case GiftGiven(seat, perk):
                self._received[1 - seat] = perk, _UNWRAPPING_SECONDS
            case Built(seat, _, kind) if isinstance(self.open.get(seat), Placement):
                # Walls and traps come in rows. After anything else, the player wants to walk on.
                if self._game.content.shop.buildings[kind].role not in ("barrier", "trap"):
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
                if self._game.state.players[seat].gift_choices and seat not in self.open:
                    self._open_for(seat)

    def draw(self) -> None:
        for seat in SEATS:
            if seat in self.open:
                self.open[seat].draw()
                continue
            self._draw_tag(seat)
            if seat in self._received:
                self._draw_received(seat, self._received[seat][0])

    def _open_for(self, seat: int) -> None:
        stage, show = self._stage, partial(self.show, seat)
        stage.app.audio.play("menu_open")
        if self._game.state.players[seat].gift_choices and self._game.in_grace:
            show(GiftChoice(stage, seat, show))
        else:
            show(Shop(stage, seat, show, self._bookmarks[seat]))

    def _draw_tag(self, seat: int) -> None:
        stage, hud, player = self._stage, self._stage.app.hud, self._game.state.players[seat]
        ink = colours.FROST
        if device := stage.devices.get(seat):
            words = "Build and buy" if self._game.in_grace else "Swap weapon"
            if not self._game.in_grace and len(player.weapons) == 1:
                return
            if player.gift_choices and self._game.in_grace:
                words, ink = f"Gift for {stage.name(1 - seat)}", colours.GOLD
            hint = device.prompt("menu"), words
        elif stage.devices:
            spare = [each for each in stage.app.inputs.devices if stage.seat_of(each) is None]
            hint = spare[-1].prompt("use"), "Take over from the bot"
        else:
            return
        card, width = card_box(hud, seat), widgets.hint_width(hud, hint) + 6
        tag = Box(card.right - width if seat else card.x, card.bottom + 3, width, 15)
        lit = device is not None and hud.hotspot(tag, partial(self._open_for, seat))
        widgets.rounded(hud, tag, colours.INDIGO if lit else colours.NIGHT, 0.85)
        widgets.hint(hud, hint, tag.x + 2, tag.y + 2, ink)

    def _draw_received(self, seat: int, name: str) -> None:
        stage, hud, perk = self._stage, self._stage.app.hud, self._game.content.perks[name]
        height = 36 + len(wrapped(perk.blurb, INNER)) * LINE_HEIGHT["body"]
        box = Box(hud.width - 5 - WIDTH if seat else 5, TOP + 18, WIDTH, height)
        widgets.panel(hud, box, colours.GOLD)
        widgets.rounded(hud, Box(box.x + 5, box.y + 8, 20, 20), colours.DUSK)
        hud.centred(icon_of(hud.sprites, name), box.x + 15, box.y + 18)
        hud.text(f"From {stage.name(1 - seat)} ♥", box.x + 29, box.y + 10, colours.BLUSH)
        hud.text(
            shortened(perk.title, INNER - 24, "body"), box.x + 29, box.y + 19, colours.CREAM, "body"
        )
        hud.paragraph(perk.blurb, box.x + 5, box.y + 33, INNER, colours.FROST)
