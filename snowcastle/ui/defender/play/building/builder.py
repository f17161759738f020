"""Turns the mouse, the keys and the pad into building: picking cards, placing them, and panels."""

import math

from snowcastle.gui.app import App
from snowcastle.gui.mouse import LEFT, RIGHT
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import CASTLE, edge_midpoint
from snowcastle.rules.defender.messages import PlacePiece
from snowcastle.system.input import Press
from snowcastle.ui.defender.board.projection import hex_under, middle_of, shows, within
from snowcastle.ui.defender.play import cards, controls, wording
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.panels import Order, Panel, panel_for
from snowcastle.ui.defender.play.building.planner import Planner
from snowcastle.ui.defender.play.camera import BoardCamera
from snowcastle.ui.defender.play.cards import Card
from snowcastle.ui.defender.play.controls import Intent
from snowcastle.ui.defender.play.hud.notices import Notices

_DRAG_SLACK = 4
"""HUD pixels that the mouse may slip during a click."""
_NOTE_SECONDS = 4
"""A cursor always rests somewhere, so its note and its route must not hide the fight for ever."""


class Builder:
    def __init__(
        self, app: App, game: DefenderGame, camera: BoardCamera, notices: Notices, order: Order
    ) -> None:
        self._app, self._game, self._order = app, game, order
        self._camera, self._notices = camera, notices
        self.planner = Planner(game.world)
        self._panel: Panel | None = None
        self.mouse = None if app.inputs.using_pad else app.hud.mouse
        """Where it is on the HUD; None while the keys or the pad have the cursor."""
        self._grabbed: Card | None = None
        self._regrabbed = False
        self._pressed: int | None = None
        self._slipped = 0.0
        self._stirred_at = -math.inf

    @property
    def panel(self) -> Panel | None:
        if self._panel and self._panel.done:
            self._panel = None
        return self._panel

    @property
    def pointing_at_board(self) -> bool:
        return self.mouse is None or self._app.hud.hotspot_at(*self.mouse) is None

    @property
    def focus(self) -> tuple[float, float]:
        """The pixel of the board that the player is attending to."""
        return self._app.world.from_hud(*self.mouse) if self.mouse else self.planner.place

    def update(self) -> None:
        if self.mouse and not self.panel:
            self.planner.point_at(*self.focus)

    def keep_cursor_in_view(self) -> None:
        """After a pan, the keys' cursor comes along."""
        canvas = self._app.world
        if not self.mouse and not self.panel and not shows(canvas.view, *self.planner.place, -40):
            self.planner.at, self.planner.slot = hex_under(canvas.camera.x, canvas.camera.y), None

    def put_everything_down(self) -> None:
        self._panel = self._grabbed = self._pressed = None
        self.planner.pick(None)

    def go_home(self) -> None:
        self._panel, self.planner.at, self.planner.slot = None, CASTLE, None
        self._camera.look_at(*middle_of(CASTLE))

    def pick(self, card: Card) -> None:
        if cards.is_locked(self._game.world, card):
            self._notices.refuse(f"Unlock the {card.title} tower in the Lab first.")
            return
        self._app.audio.play("card_pick")
        self._panel = None
        replacing = self.planner.holds_piece
        self.planner.pick(card)
        if self.mouse is None:
            self.planner.jump_to_use(card, replacing)
            self._camera.follow(*self.planner.place)

    def grab(self, card: Card) -> None:
        """The mouse went down on a card: a drag, or the first click of two."""
        self._grabbed, self._regrabbed = card, self.planner.held == card
        self.pick(card)

    def open_tab(self, title: str) -> None:
        self._app.audio.play("menu_move")
        self.planner.pick(None)
        self.planner.tab = title

    def turn(self, way: int = 1) -> None:
        if self.planner.turn(way):
            self._app.audio.play("tile_turn")
        elif self.planner.holds_piece:
            self._notices.refuse("It fits only one way here.")

    def on_press(self, press: Press, intent: Intent | None) -> bool:
        """True when the press was for building."""
        planner, self._stirred_at = self.planner, self._app.time
        if press.button:
            self.mouse = None
        every = (card for tab in planner.hand.values() for card in tab)
        hotkey = controls.hotkey_of(self._app.inputs, press)
        hotkeyed = next((card for card in every if hotkey and card.key == hotkey), None)
        if any(press.step):
            self._move(press)
        elif hotkeyed:
            self.pick(hotkeyed)
        elif intent in ("previous_card", "next_card"):
            self.pick(planner.next_card(1 if intent == "next_card" else -1))
        elif intent in ("previous_tab", "next_tab"):
            self.pick(planner.first_card_of_next_tab(1 if intent == "next_tab" else -1))
        elif intent == "turn":
            self.turn()
        elif intent is None and press.nav == "confirm":
            self._confirm(press)
        else:
            return intent is None and press.nav == "back" and self._step_back()
        return True

    def on_hover(self, x: float, y: float) -> None:
        self.mouse, self._stirred_at = (x, y), self._app.time

    def on_click(self, button: int) -> None:
        self.update()
        if button == LEFT:
            self._grabbed = None  # its release went to a menu that opened in mid-drag
        if button == RIGHT and self._grabbed:
            self.turn()
        elif button == LEFT and self.planner.held:
            self._play(self.planner.held)
        else:
            self._pressed, self._slipped = button, 0

    def on_drag(self, across: float, down: float) -> None:
        if self._pressed is not None:
            self._slipped += abs(across) + abs(down)
            if self._slipped > _DRAG_SLACK:
                self._camera.pan(-across, -down)

    def on_release(self, button: int) -> None:
        if button == LEFT and self._grabbed:
            self._drop(self._grabbed)
        elif button == self._pressed and self._slipped <= _DRAG_SLACK:
            if button == RIGHT:
                self._step_back()
            elif button == LEFT:
                self._panel = None
                self.update()
                self._open_panel()
        self._pressed = None

    def draw(self, marks: Marks) -> wording.Lines:
        """Returns what to say about the place under the cursor."""
        held = self.planner.held
        if held:
            marks.draw_places_for(held, self.planner)
        if self.panel or not self.pointing_at_board:
            return []
        if held:
            return marks.draw_ghost(self.planner, held)
        marks.draw_cursor(self.planner, by_keys=self.mouse is None)
        if self._app.time - self._stirred_at > _NOTE_SECONDS:
            return []
        return marks.explain(self.planner, self.focus if self.mouse else None)

    def _move(self, press: Press) -> None:
        planner, self.mouse = self.planner, None
        if self.panel:
            self.panel.chooser.handle(press)
            return
        if planner.held and planner.held.kind == "tower" and planner.slot is None:
            planner.jump_to_use(planner.held)
        else:
            before = planner.at, planner.slot
            if not planner.step(press.step) or not self._camera.reaches(*planner.place):
                planner.at, planner.slot = before
                return
        self._app.audio.play("menu_move", volume=0.5)
        self._camera.follow(*planner.place)

    def _confirm(self, press: Press) -> None:
        planner, world = self.planner, self._game.world
        if self.panel:
            self.panel.chooser.handle(press)
        elif planner.held:
            self._play(planner.held)
        elif planner.slot is None and world.slot_count(planner.at):
            self._app.audio.play("menu_move")
            self.mouse = None
            planner.enter_slots()
        elif world.board.tile(planner.at):
            self._open_panel()
        else:
            self.pick(planner.hand["Paths"][0])

    def _step_back(self) -> bool:
        planner = self.planner
        if self.panel:
            self._panel = None
        elif planner.held:
            planner.pick(None)
        elif planner.slot is not None and self.mouse is None:
            planner.slot = None
        else:
            return False
        self._app.audio.play("menu_back")
        return True

    def _drop(self, card: Card) -> None:
        self._grabbed = None
        self.update()
        if self.planner.held == card and self.pointing_at_board:
            self._play(card)
        elif self._regrabbed:
            self._step_back()

    def _play(self, card: Card) -> None:
        command = self.planner.command(card)
        if self._order(command):
            if isinstance(command, PlacePiece):
                self._follow_road_ends(command)
            self.planner.pick(None)

    def _follow_road_ends(self, piece: PlacePiece) -> None:
        """Enemies will come in there, and the next piece goes there."""
        for edge in piece.edges:
            if not self._game.world.board.tile(piece.at.neighbour(edge)):
                self._camera.follow(*within(piece.at, edge_midpoint(edge)))
        self._camera.follow(*middle_of(piece.at))

    def _open_panel(self) -> None:
        self._panel = panel_for(self._app, self._game, self.planner, self._order)
        if self.panel:
            self._app.audio.play("menu_open")
