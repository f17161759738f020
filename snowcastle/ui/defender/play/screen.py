"""A run of Tower Defender in the window."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from snowcastle.gui import seating
from snowcastle.gui.app import App
from snowcastle.gui.menu import Item
from snowcastle.gui.run_screen import RunScreen
from snowcastle.i18n import tr
from snowcastle.rules.defender import messages
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.hexes import CASTLE
from snowcastle.rules.engine import WaveStarted
from snowcastle.rules.engine.game import TICK
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.profile import bank_run, is_banked
from snowcastle.system.input import Pad, Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.board import reach, sites
from snowcastle.ui.defender.board.projection import middle_of
from snowcastle.ui.defender.board.scene import Scene
from snowcastle.ui.defender.play import actions
from snowcastle.ui.defender.play.building import key_input
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.camera import FAR, NORMAL
from snowcastle.ui.defender.play.controls import Action
from snowcastle.ui.defender.play.hud import readouts
from snowcastle.ui.defender.play.hud.layout import Layout
from snowcastle.ui.defender.play.pages.ending import Ending
from snowcastle.ui.defender.play.pages.relics import RelicChoice
from snowcastle.ui.defender.play.pages.shop import Shop
from snowcastle.ui.defender.play.session import Session
from snowcastle.ui.defender.play.sounds import Sounds
from snowcastle.ui.defender.play.team import Team
from snowcastle.ui.defender.routes import Routes

_PAN_SPEED = 380
_RELIC_SECONDS, _SHOP_SECONDS, _ENDING_SECONDS = 1.0, 1.2, 2.2
"""How long the board stays in view before each covers it."""


class PlayScreen(RunScreen[DefenderGame]):
    music = "defender"
    skin = style.SKIN

    def __init__(
        self, app: App, run: Run[DefenderGame], options: RunOptions, routes: Routes
    ) -> None:
        super().__init__(app, run, options)
        self.scene = Scene(app.world, self.game.world, "run")
        self.session = Session(self, self.perform)
        self.team = Team(self.session)
        self.layout = Layout(self.session, self.team)
        self._sounds, self._routes = Sounds(app, self.game.world), routes
        self._records: list[str] = []
        self._banked_before, self._speed_before_proposal = False, 1
        self._waited = self._hands_free_for = 0.0
        self._offer_shown: list[str] = []
        if len(run.devices) == 2 and not self.watching:
            self.team.seat(seating.devices_for(app, run, sorted(run.devices)))
        self.team.tell_the_rules()
        self.session.camera.aim()

    @property
    def _shop(self) -> Shop | None:
        return next((each for each in self.overlays if isinstance(each, Shop)), None)

    def perform(self, action: Action, player: int) -> None:
        actions.perform(self.session, self.team, action, player)

    def pause_items(self) -> list[Item]:
        player, world = self.team.last_active.number, self.game.world

        def item(label: str, note: str, action: Action, refusal: str | None = None) -> Item:
            def choose() -> None:
                if action not in ("briefing", "help"):
                    self.overlays.pop()
                self.perform(action, player)

            return Item(label, choose, refusal=refusal, note=note)

        pages = [
            item(tr("Briefing"), tr("What is coming, and your goal."), "briefing"),
            item(tr("Controls"), tr("See them all, and change them."), "help"),
        ]
        if self.watching:
            return pages
        refusal = self.session.why_not(messages.Leave(player))
        leave = item(self.session.leave_word, tr("End the run and bank its ore."), "leave", refusal)
        skip = item(tr("Skip guide"), tr("It will not come back."), "skip_guide")
        join = item(tr("Add a player"), tr("On a gamepad, half the keyboard or the mouse."), "join")
        seats = [self._drop_out_item(each.number) for each in self.team if self.team.is_pair]
        return [leave, *[skip] * world.state.advised, *(seats or [join]), *pages]

    def lost_pad_items(self) -> list[Item]:
        return [self._drop_out_item(seat, closes_menu=False) for seat in self.lost_seats()[:1]]

    def seat_card(self, seat: int) -> seating.SeatCard:
        return replace(super().seat_card(seat), colour=style.PLAYER_COLOURS[seat])

    def on_seats_changed(self) -> None:
        self.team.seat(self.devices)

    def on_pads_changed(self, pad: Pad) -> None:
        super().on_pads_changed(pad)
        if not pad.connected:
            self.team.forget(pad)

    def is_mouse_in_other_hands(self, press: Press) -> bool:
        return self.team.owner_of(press) is not self.team.mouse.builder and self.team.is_pair

    def steer(self) -> None:
        if self.speed == 0 and self.run.has_waiting:
            self.run.send(messages.Hold())

    def on_events(self, events: Sequence[object]) -> None:
        self.scene.on_events(events)
        for event in events:
            self._sounds.on_event(event)
            self.session.announcer.on_event(event)
            match event:
                case messages.GuideEnded():
                    for builder in (each for each in self.team if not each.planner.held):
                        builder.planner.tab = "paths"
                case messages.CastleHit():
                    for pad in filter(None, (each.controls.pad for each in self.team)):
                        pad.rumble()
                case messages.Proposed():  # the time to object is counted in ticks
                    self._speed_before_proposal, self.speed = self.speed, 1
                case messages.Vetoed():
                    self.speed = self._speed_before_proposal
                case WaveStarted() if not self.game.world.continuous and self.team.is_pair:
                    self.speed = max(self.speed, self._speed_before_proposal)
                    self._speed_before_proposal = 1
                case messages.RelicChosen():
                    self._offer_shown = []

    def animate(self, seconds: float) -> None:
        session, state = self.session, self.game.state
        for builder in self.team:
            builder.marks.now += seconds
            if not self.overlays:
                self._pan(builder, seconds)
                builder.update()
        session.camera.covered_width = self._shop.covered_width if self._shop else 0
        session.camera.update(seconds)
        self.scene.update(seconds)
        self._sounds.begin_frame()
        session.announcer.update(seconds)
        self.layout.guide.advise(seconds, session.announcer.weak_in_the_air)
        self._open_what_is_due(seconds)
        if not state.outcome:
            self.app.audio.music("boss" if self.scene.is_perilous else "defender")

    def on_finished(self) -> None:
        self.overlays.clear()
        for builder in self.team:
            builder.put_everything_down()
        self._waited, camera, lost = 0, self.session.camera, self.game.outcome == "lost"
        if not self.watching:
            self._banked_before = is_banked(self.game.state.run_id)
            self._records = bank_run(self.game.state)
        camera.zoom = max(camera.zoom, NORMAL)
        camera.look_at(*middle_of(CASTLE))
        self.app.world.shake(6 * lost)
        self.app.audio.play("crumble" if lost else "escape")
        self.app.audio.music("defeat" if lost else "victory")

    def on_press(self, press: Press) -> None:
        if self.game.outcome:
            if press.nav == "confirm" and self._waited > _SHOP_SECONDS:
                self._show_ending()
            return
        builder = self.team.route(press)
        action = builder.controls.action_of(press) if builder else None
        if builder is None or action is None:
            super().on_press(press)
        elif self.team.answer_proposal(builder, action) or key_input.handle(builder, press, action):
            return
        elif action == "back":
            super().on_press(press)
        else:
            self.perform(action, builder.number)

    def on_hover(self, x: float, y: float) -> None:
        self.team.mouse.on_hover(x, y)

    def on_click(self, x: float, y: float, button: int) -> None:
        self.layout.minimap.grabbed = False
        if not self.game.outcome:
            self.team.mouse.on_click(x, y, button)

    def on_drag(self, dx: float, dy: float, buttons: int) -> None:
        if self.layout.minimap.grabbed:
            self.layout.minimap.steer()
        else:
            self.team.mouse.on_drag(dx, dy)

    def on_release(self, x: float, y: float, button: int) -> None:
        self.layout.minimap.grabbed = False
        self.team.mouse.on_release(button)

    def on_wheel(self, steps: float) -> None:
        self.team.mouse.on_wheel(steps)

    def draw(self) -> None:
        session, canvas, world = self.session, self.app.world, self.game.world
        session.camera.aim()
        part_of_tick = 0 if self.game.clock_stopped else 1 - self.lag / TICK
        held = self.paused or self.speed == 0
        self.scene.draw(part_of_tick, far=session.camera.zoom == FAR, held=held)
        if self.game.outcome or self._shop:
            if not self.overlays:
                readouts.draw_lives_and_gold(self.app.hud, world, self.age)
            return
        if session.shows_reach:
            reach.draw(canvas, world, self.age)
        sites.draw_flight_lines(canvas, session.announcer.flight_lines, self.age)
        self.layout.draw(self.scene.enemies)

    def _drop_out_item(self, player: int, closes_menu: bool = True) -> Item:
        def drop_out() -> None:
            self.team.leave(player)
            if closes_menu:
                self.overlays.pop()

        label = tr("{player} drops out").format(player=self.session.name_of(player))
        return Item(label, drop_out, note=tr("The other plays on. You can drop in again."))

    def _pan(self, builder: Builder, seconds: float) -> None:
        across, down = builder.controls.pan
        if (across or down) and not builder.panel and builder.may_move_view:
            self.session.camera.pan(across * _PAN_SPEED * seconds, down * _PAN_SPEED * seconds)
            builder.bring_cursor_into_view()

    def _open_what_is_due(self, seconds: float) -> None:
        """The ending, the shop between waves, or a choice of relics once nobody is placing."""
        state, open_page = self.game.state, partial(actions.open_page, self.session, self.team)
        shopping = state.phase == "shop" and not self.watching
        self._waited = self._waited + seconds if state.outcome or shopping else 0
        is_new = state.offer not in ([], self._offer_shown) and not self.watching
        busy = any(builder.is_busy for builder in self.team) and not shopping
        self._hands_free_for = self._hands_free_for + seconds if is_new and not busy else 0
        if self.overlays:
            return
        if state.outcome:
            if self._waited > _ENDING_SECONDS:
                self._show_ending()
        elif self._hands_free_for > _RELIC_SECONDS and not self.run.has_waiting:
            self._offer_shown = list(state.offer)
            open_page(RelicChoice(self.session))
        elif self._waited > _SHOP_SECONDS and not is_new:
            for builder in self.team:
                builder.put_everything_down()
            open_page(Shop(self.session, self.team))

    def _show_ending(self) -> None:
        world = self.game.world
        self.open(Ending(self.app, world, self._records, self._banked_before, self._routes))
