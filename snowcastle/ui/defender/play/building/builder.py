"""One player's building: the card in hand, the open panel, and their share of the view."""

import math
from collections.abc import Callable
from functools import partial

from snowcastle.i18n import tr
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages, queries
from snowcastle.rules.defender.hexes import Hex, edge_midpoint
from snowcastle.rules.defender.messages import Command
from snowcastle.ui.defender.board.projection import hex_under, middle_of, within
from snowcastle.ui.defender.play import cards
from snowcastle.ui.defender.play.building.build_panel import BuildPanel
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.panel import Panel
from snowcastle.ui.defender.play.building.planner import Planner, Slot
from snowcastle.ui.defender.play.building.replace_panel import ReplacePanel
from snowcastle.ui.defender.play.building.tower_panel import TowerPanel
from snowcastle.ui.defender.play.cards import Card, Tab
from snowcastle.ui.defender.play.controls import Controls
from snowcastle.ui.defender.play.session import Session

_ACTIVE_SECONDS = 3
"""For this long after a press or a move, the view will not leave a player's cursor."""


class Builder:
    def __init__(self, session: Session, number: int, controls: Controls) -> None:
        self.session, self.number, self.controls = session, number, controls
        self.planner = Planner(session.world, number)
        self.marks = Marks(session.app.world, session.game, self.planner)
        self.partner: Builder | None = None
        self.mouse = None if controls.pad or not controls.has_mouse else session.app.hud.mouse
        """Where it is on the HUD; None while the keys or the pad have the cursor."""
        self.active_at = -math.inf
        self._panel: Panel | None = None
        self._keeps_filling: Callable[[], bool] | None = None
        self._filled: set[Slot] = set()

    @property
    def panel(self) -> Panel | None:
        if self._panel and self._panel.done:
            self._panel = None
        return self._panel

    @property
    def is_busy(self) -> bool:
        return bool(self.planner.held or self.panel)

    @property
    def is_filling(self) -> bool:
        return self._keeps_filling is not None

    @property
    def idle_seconds(self) -> float:
        return self.session.app.time - self.active_at

    @property
    def pointing_at_board(self) -> bool:
        return self.mouse is None or self.session.app.hud.hotspot_at(*self.mouse) is None

    @property
    def focus(self) -> tuple[float, float]:
        """The pixel of the board that the player is attending to."""
        return self.session.app.world.from_hud(*self.mouse) if self.mouse else self.planner.place

    @property
    def cursor_box(self) -> Box:
        """On the HUD."""
        x, y = self.session.app.world.to_hud(*self.planner.place)
        return Box(x - 16, y - 24, 32, 40)

    @property
    def may_move_view(self) -> bool:
        """The board must never slide under a partner who is placing with the mouse."""
        return not (self.partner and self.partner.mouse and self.partner.is_busy)

    def update(self) -> None:
        if panel := self.panel:
            panel.update(self.controls)
        elif self.mouse:
            self.planner.point_at(*self.focus)
        if self.planner.held and self.planner.held not in self.planner.all_cards:
            self.planner.pick(None)  # the partner has laid that rare tile
        if self._keeps_filling and not self._keeps_filling():
            self.pick_nothing()

    def reveal(self, x: float, y: float) -> bool:
        """Brings a place into view. False if that would take the view from the partner."""
        camera, partner = self.session.camera, self.partner
        if not self.may_move_view:
            return camera.shows(x, y)
        if partner and camera.frame((x, y), partner.planner.place):
            return True
        if partner and (partner.panel or partner.idle_seconds < _ACTIVE_SECONDS):
            return camera.shows(x, y)
        camera.follow(x, y)
        return True

    def bring_cursor_into_view(self) -> None:
        if not self.mouse and not self.panel and not self.session.camera.shows(*self.planner.place):
            camera = self.session.app.world.camera
            self.planner.at, self.planner.slot = hex_under(camera.x, camera.y), None

    def go_to(self, at: Hex) -> None:
        if not self.may_move_view:
            self.session.notices.refuse(tr("The view stays while your partner is placing."))
            return
        self._panel, self.planner.at, self.planner.slot = None, at, None
        self.session.camera.look_at(*middle_of(at))

    def pick(self, card: Card) -> None:
        session, planner = self.session, self.planner
        if cards.is_locked(session.world, card):
            session.order(planner.command(card))  # to have it refused in the rules' words
            return
        session.app.audio.play("card_pick")
        self._panel = self._keeps_filling = None
        replacing, before = planner.holds_piece, planner.at
        planner.pick(card)
        if self.mouse is None:
            planner.jump_to_use(card, replacing)
            if not self.reveal(*planner.place):
                planner.at, planner.slot = before, None
        elif self.partner:
            session.camera.stop()

    def pick_nothing(self) -> None:
        self._keeps_filling = None
        self.planner.pick(None)

    def put_everything_down(self) -> None:
        self._panel = None
        self.pick_nothing()

    def open_tab(self, tab: Tab) -> None:
        self.session.app.audio.play("menu_move")
        self.pick_nothing()
        self.planner.tab = tab

    def turn(self, way: int = 1) -> None:
        if self.planner.turn(way):
            self.session.app.audio.play("tile_turn")
        elif self.planner.holds_piece:
            self.session.notices.refuse(tr("It fits only one way here."))

    def toggle_stamp(self) -> None:
        planner = self.planner
        if planner.stamp:
            planner.stamp = ()
            self.session.app.audio.play("menu_back")
            return
        planner.copy_towers()
        self.session.app.audio.play("card_pick")
        if not planner.holds_piece and (piece := planner.ready_piece()):
            self.pick(piece)

    def play(self, card: Card, still_held: Callable[[], bool] | None = None) -> None:
        """A tower stays in hand, to `fill` more slots, while its button is `still_held`."""
        session, command = self.session, self.planner.command(card)
        takes_towers = card.kind == "piece" and session.world.board.tile(self.planner.at)
        if (
            takes_towers
            and session.world.towers_on(self.planner.at)
            and not session.why_not(command)
        ):
            self.open(ReplacePanel(session, self.planner, partial(self._send, command)))
        elif card.kind != "tower" or still_held is None:
            self._send(command)
        elif session.order(command):
            self._keeps_filling, self._filled = still_held, {self._slot}

    def fill(self) -> None:
        """Builds the tower in hand on the slot that a drag has reached."""
        held, world = self.planner.held, self.session.world
        if not held or not self.is_filling or self.planner.slot is None:
            return
        if self._slot not in self._filled and not world.tower_at(*self._slot):
            self._filled.add(self._slot)
            if not self.session.order(self.planner.command(held)):
                self.pick_nothing()

    def step_back(self) -> bool:
        """False when there is nothing left to close or put down."""
        planner = self.planner
        if self.panel:
            self._panel = None
        elif planner.held:
            self.pick_nothing()
        elif planner.slot is not None and self.mouse is None:
            planner.slot = None
        elif planner.stamp:
            planner.stamp = ()
        else:
            return False
        self.session.app.audio.play("menu_back")
        return True

    def open(self, panel: Panel) -> None:
        keep_clear = []
        if partner := self.partner:
            keep_clear = [partner.panel.box] if partner.panel else []
            keep_clear.append(partner.cursor_box)
            if self.mouse:
                self.session.camera.stop()
        panel.place([*keep_clear, *filter(None, [self.session.guide_box])])
        self._panel = panel
        self.session.app.audio.play("menu_open")

    def open_panel_here(self) -> None:
        """For the tower, the slot or the ore under the cursor, if there is one."""
        session, planner = self.session, self.planner
        self._panel = None
        self.update()
        if planner.slot is not None and (tower := session.world.tower_at(*self._slot)):
            self.open(TowerPanel(session, planner, tower))
        elif planner.slot is not None or planner.at in queries.mine_spots(session.world):
            self.open(BuildPanel(session, planner))

    @property
    def _slot(self) -> Slot:
        return self.planner.at, self.planner.slot or 0

    def _send(self, command: Command) -> None:
        if not self.session.order(command):
            return
        self.pick_nothing()
        if isinstance(command, messages.PlacePiece | messages.PlaceStamp):
            self._reveal_road_ends(command.at, command.edges)

    def _reveal_road_ends(self, at: Hex, edges: tuple[int, ...]) -> None:
        """Enemies will come in there, and the next piece goes there."""
        for edge in edges:
            if not self.session.world.board.tile(at.neighbour(edge)):
                self.reveal(*within(at, edge_midpoint(edge)))
        self.reveal(*middle_of(at))
