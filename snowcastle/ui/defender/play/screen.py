"""A run of Tower Defender in the window."""

from collections.abc import Callable, Sequence
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.dialog import confirm
from snowcastle.gui.menu import Item
from snowcastle.gui.run_screen import RunScreen
from snowcastle.rules.defender import messages
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.engine.game import TICK
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.profile import bank_run, is_banked, load_profile, update_profile
from snowcastle.system.input import Press
from snowcastle.system.input.devices import STEPS
from snowcastle.ui.defender import navigation, style
from snowcastle.ui.defender.board.scene import Scene
from snowcastle.ui.defender.play import controls, wording
from snowcastle.ui.defender.play.announcer import Announcer
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.camera import CLOSE, FAR, NORMAL, BoardCamera
from snowcastle.ui.defender.play.controls import Intent
from snowcastle.ui.defender.play.hud import buttons, layout, readouts
from snowcastle.ui.defender.play.hud.guide import Guide
from snowcastle.ui.defender.play.hud.minimap import BoardMinimap
from snowcastle.ui.defender.play.hud.notices import Notices
from snowcastle.ui.defender.play.pages.briefing import Briefing
from snowcastle.ui.defender.play.pages.ending import Ending, Way
from snowcastle.ui.defender.play.pages.help import Help
from snowcastle.ui.defender.play.pages.shop import Shop
from snowcastle.ui.defender.refusals import why_not

_PAN_SPEED = 380
_SHOP_CURTAIN_SECONDS, _END_CURTAIN_SECONDS = 1.2, 2.2
"""How long the board stays in view before the shop or the ending covers it."""


class PlayScreen(RunScreen[DefenderGame]):
    music = "defender"
    skin = style.SKIN

    def __init__(self, app: App, run: Run[DefenderGame], options: RunOptions) -> None:
        super().__init__(app, run, options)
        world = self.game.world
        self.bank = load_profile().bank
        self.scene = Scene(app.world, world, "run")
        self.camera = BoardCamera(app.world, world)
        self.notices = Notices(app, world)
        self.announcer = Announcer(app, world, self.notices)
        self.builder = Builder(app, self.game, self.camera, self.notices, self.order)
        self.marks = Marks(app.world, self.game)
        self.minimap = BoardMinimap(app, world, self.camera)
        self.guide = Guide(app, world)
        self._records: list[str] = []
        self._paid_before = False
        self._resume_speed = 1
        self._transition = self._wheel = 0.0
        self.camera.aim()

    @property
    def leave_word(self) -> str:
        return "Escape" if self.game.world.continuous else "Exit Run"

    @property
    def _shop(self) -> Shop | None:
        return next((each for each in self.overlays if isinstance(each, Shop)), None)

    def order(self, command: Command) -> bool:
        """Sends a command if it is legal, and says why not if it is not."""
        refusal = "You are only watching." if self.watching else why_not(self.game, command)
        if refusal:
            self.notices.refuse(refusal)
        else:
            self.run.send(command)
        return refusal is None

    def set_speed(self, speed: int) -> None:
        self.app.audio.play("menu_move" if speed else "pause")
        self.speed, self._resume_speed = speed, speed or self._resume_speed

    def zoom_to(self, zoom: int, about_middle: bool = False) -> None:
        camera = self.app.world.camera
        if self.camera.zoom_to(zoom, (camera.x, camera.y) if about_middle else self.builder.focus):
            self.app.audio.play("menu_move")

    def open_shop(self) -> None:
        self.app.audio.play("menu_open")
        self.builder.put_everything_down()
        self.open(Shop(self))

    def ask_to_leave(self) -> None:
        if refusal := why_not(self.game, messages.Leave()):
            self.notices.refuse(refusal)
            return
        message = wording.about_leaving(self.game.world)
        leave = partial(self.order, messages.Leave())
        self.app.audio.play("menu_open")
        confirm(self.app, f"{self.leave_word}?", message, self.leave_word, leave, self.skin)

    def pause_items(self) -> list[Item]:
        pages = [
            Item(
                "Briefing",
                partial(self._obey, "briefing"),
                note="The next wave, the goal and your ore.",
            ),
            Item("Controls", partial(self._obey, "help"), note="For mouse, keyboard and gamepad."),
        ]
        if self.watching:
            return pages

        def item(
            label: str, note: str, command: Command, act: Callable[[], object] | None = None
        ) -> Item:
            def choose() -> None:
                self.overlays.pop()
                (act or partial(self.order, command))()

            return Item(label, choose, refusal=why_not(self.game, command), note=note)

        skip = item("Skip guide", "It will not come back.", messages.SkipGuide(), self.skip_guide)
        return [
            item(
                self.leave_word,
                "End the run and bank its ore.",
                messages.Leave(),
                self.ask_to_leave,
            ),
            item("Upgrade all", wording.about_upgrade_all(self.game.world), messages.UpgradeAll()),
            item("Undo", wording.about_undo(self.game.world), messages.Undo()),
            *[skip] * self.game.state.advised,
            *pages,
        ]

    def steer(self) -> None:
        if self.speed == 0 and self.run.has_waiting:
            self.run.send(messages.Hold())

    def on_events(self, events: Sequence[object]) -> None:
        self.scene.on_events(events)
        for event in events:
            self.announcer.on_event(event)
            self.guide.on_event(event)
            if isinstance(event, messages.GuideEnded) and not self.builder.planner.held:
                self.builder.planner.tab = "Paths"

    def animate(self, seconds: float) -> None:
        state = self.game.state
        if not self.overlays:
            self._pan(seconds)
            self.builder.update()
        self.camera.covered_width = self._shop.covered_width if self._shop else 0
        self.camera.update(seconds)
        self.scene.update(seconds)
        self.announcer.update(seconds)
        self.guide.advise(seconds, self.announcer.weak_in_the_air)
        self.marks.now += seconds
        shopping = state.phase == "shop" and not self.watching
        self._transition = self._transition + seconds if state.outcome or shopping else 0
        wait = _END_CURTAIN_SECONDS if state.outcome else _SHOP_CURTAIN_SECONDS
        if self._transition > wait and not self.overlays:
            self._show_ending() if state.outcome else self.open_shop()
        if not state.outcome:
            self.app.audio.music("boss" if self.scene.boss_is_out else "defender")

    def on_finished(self) -> None:
        self.overlays.clear()
        self.builder.put_everything_down()
        self._transition = 0
        if not self.watching:
            self._paid_before = is_banked(self.game.state.run_id)
            self._records = bank_run(self.game.state)
        self.camera.zoom = max(self.camera.zoom, NORMAL)
        self.builder.go_home()
        if self.game.outcome == "lost":
            self.app.world.shake(6)
            self.app.audio.play("crumble")
        else:
            self.app.audio.play("escape")
        self.app.audio.music("defeat" if self.game.outcome == "lost" else "victory")

    def on_press(self, press: Press) -> None:
        if self.game.outcome:
            if press.nav == "confirm" and self._transition > _SHOP_CURTAIN_SECONDS:
                self._show_ending()
            return
        steers_view = (
            press.device is controls.panning_keys(self.app.inputs) and press.action in STEPS
        )
        if steers_view and not self.builder.panel:
            return
        intent = controls.intent_of(self.app.inputs, press, self.builder.planner.holds_piece)
        if self.builder.on_press(press, intent):
            return
        if intent:
            self._obey(intent)
        else:
            super().on_press(press)

    def on_hover(self, x: float, y: float) -> None:
        self.builder.on_hover(x, y)

    def on_click(self, x: float, y: float, button: int) -> None:
        self.builder.mouse, self.minimap.grabbed = (x, y), False
        if not self.game.outcome:
            self.builder.on_click(button)

    def on_drag(self, dx: float, dy: float, buttons: int) -> None:
        if self.minimap.grabbed:
            self.minimap.steer()
        else:
            self.builder.on_drag(dx, dy)

    def on_release(self, x: float, y: float, button: int) -> None:
        self.minimap.grabbed = False
        self.builder.on_release(button)

    def on_wheel(self, steps: float) -> None:
        # A touchpad sends many small steps.
        self._wheel += steps
        if abs(self._wheel) >= 1:
            way, self._wheel = (1 if self._wheel > 0 else -1), 0
            if self.builder.planner.holds_piece:
                self.builder.turn(-way)
            else:
                self.zoom_to(self.camera.zoom + way)

    def draw(self) -> None:
        self.camera.aim()
        part_of_tick = 0 if self.game.clock_stopped else 1 - self.lag / TICK
        held = self.paused or self.speed == 0
        self.scene.draw(part_of_tick, far=self.camera.zoom == FAR, held=held)
        if not self.game.outcome and not self._shop:
            layout.draw(self)
        elif not self.overlays:
            readouts.draw_lives_and_gold(self.app.hud, self.game.world, self.age)

    def _obey(self, intent: Intent) -> None:
        zoom = self.camera.zoom
        match intent:
            case "start_wave" if not self.game.world.continuous:
                self.order(messages.StartWave())
            case "shop":
                self.open_shop()
            case "hold":
                self.set_speed(0 if self.speed else self._resume_speed)
            case "speed":
                self.set_speed(self.speed % buttons.SPEEDS[-1] + 1)
            case "zoom_out" | "zoom_in":
                self.zoom_to(zoom + (1 if intent == "zoom_in" else -1))
            case "zoom":
                self.zoom_to(CLOSE if zoom == FAR else zoom - 1)
            case "home":
                self.builder.go_home()
            case "undo":
                self.builder.put_everything_down()
                self.order(messages.Undo())
            case "briefing":
                self.app.audio.play("menu_open")
                self.open(Briefing(self.app, self.game.world))
            case "help":
                self.app.audio.play("menu_open")
                self.open(Help(self.app))
            case "cheat" if self.game.state.cheats:
                self.order(messages.OpenEscape())

    def _pan(self, seconds: float) -> None:
        inputs = self.app.inputs
        pushes = [pad.aim for pad in inputs.pads if pad.aim]
        if not self.builder.panel and any(keys := controls.panning_keys(inputs).move):
            pushes.append(keys)
        for across, down in pushes:
            self.camera.pan(across * _PAN_SPEED * seconds, down * _PAN_SPEED * seconds)
            self.builder.keep_cursor_in_view()

    def skip_guide(self) -> None:
        if self.order(messages.SkipGuide()):
            update_profile(lambda profile: setattr(profile, "guide_done", True))

    def _show_ending(self) -> None:
        app, state = self.app, self.game.state
        again = partial(navigation.start, app, state.mode, state.difficulty, state.objective)
        ways: list[Way] = [
            ("Lab", partial(navigation.open_lab, app)),
            ("New run", again),
            ("Play this seed again", partial(again, state.seed)),
            ("Menu", partial(navigation.open_home, app)),
        ]
        self.open(Ending(app, self.game.world, self._records, ways, self._paid_before))
