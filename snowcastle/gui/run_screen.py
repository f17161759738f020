"""What every mode's play screen shares: the clock, pausing, saving and lost gamepads."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.gui.screen import Screen
from snowcastle.gui.skin import SNOWY, Skin
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.rules.engine.game import TICK, Game
from snowcastle.runs.autosave import Autosave
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.replay import keep_recent_replay, write_replay
from snowcastle.runs.run import Playback, Run
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.safe_files import everything_is_saved
from snowcastle.system.input import Device, Pad, Press

G = TypeVar("G", bound=Game)

_SHORTEST_REPLAY_SECONDS = 10
_REPLAY_LABEL_DROP = 89  # under the castle and the heroes, and over the tray
_REPLAY_LABEL_SECONDS = 2.5
_SURPRISE_SECONDS = 1
"""A partner in mid-fight goes on pressing for a moment, and must not choose anything by it."""


class RunScreen(Screen, Generic[G]):
    skin: Skin = SNOWY
    """Of the pause menu and the other dialogs that it opens."""
    notice_top = 46  # under the read-outs

    def __init__(self, app: App, run: Run[G], options: RunOptions) -> None:
        super().__init__(app)
        self.run, self.game, self.options = run, run.game, options
        self.speed = 1
        """Ticks for each sixtieth of a second. At 0 only waiting commands make a tick."""
        self.devices: dict[int, Device] = {}
        """Who steers which seat. A seat whose pad is unplugged waits for another device."""
        self._owed = 0.0
        self._finished = False
        self.autosave = None if self.watching else Autosave(run, options)
        if not isinstance(run, Playback):
            run.record()
        app.sprites.enlarge_first_page()

    @property
    def watching(self) -> bool:
        """Bots or a recording are playing, so nothing counts towards the player's progress."""
        return bool(self.options.bots) or isinstance(self.run, Playback)

    @property
    def is_over(self) -> bool:
        """Nothing is left to resume. A mode that lets a loss be retried says so here."""
        return self.game.outcome is not None

    @property
    def paused(self) -> bool:
        return any(overlay.pauses for overlay in self.overlays)

    @property
    def resting(self) -> bool:
        return self.paused

    @property
    def lag(self) -> float:
        """Seconds to draw behind the state (position - velocity * lag), for smooth motion."""
        return TICK - self._owed

    def steer(self) -> None:
        """Called before each frame's ticks: send what the players' devices say."""

    def on_events(self, events: Sequence[object]) -> None:
        """Called after each tick, for one-off effects and sounds."""

    def animate(self, seconds: float) -> None:
        """Called after each frame's ticks, unless the run is paused."""

    def on_finished(self) -> None:
        """The run has an outcome: store any progress and show the ending.

        A run resumed after a crash may get here again, so storing must be safe to repeat.
        """

    def pause_items(self) -> list[Item]:
        """The mode's own lines in the pause menu."""
        return []

    def lost_pad_items(self) -> list[Item]:
        """The mode's own ways to go on without an unplugged pad."""
        return []

    def pause(self) -> None:
        if not self.paused and not self._finished:
            self.app.audio.play("pause")
            self.open(PauseMenu(self))
            if self.autosave:
                self.autosave.start()
                self.autosave.hand_over()

    def on_press(self, press: Press) -> None:
        if press.action == "pause":
            self.pause()

    def on_pads_changed(self, pad: Pad) -> None:
        if not pad.connected and not self.devices and self.app.inputs.using_pad:
            self.pause()

    def update(self, seconds: float) -> None:
        away = self.app.minimised or not self.app.focused
        if away and self.app.settings.pause_on_focus_loss and not self.watching:
            self.pause()
        if self.lost_seats() and not self._finished and not isinstance(self.top, LostPad):
            self.open(LostPad(self))
        if not self.paused:
            self.steer()
            self._owed += 0 if self._finished else seconds * self.speed
        ticks, self._owed = divmod(self._owed, TICK)
        halted = self.paused or self.speed == 0 or self._finished
        if halted:
            # Commands from a menu, such as a retry, must not wait for the clock to run again.
            ticks = int(self.run.has_waiting and (self._finished or not self.paused))
        for _ in range(int(ticks)):
            self.on_events(self.run.tick())
            if self.game.outcome or self.paused:
                break
        if not self.paused:
            self.animate(seconds)
        was_finished, self._finished = self._finished, self.game.outcome is not None
        if self._finished and not was_finished:
            self._finish()
        elif self.autosave and not self._finished:
            self.autosave.update(0 if self.paused else seconds)
        elif isinstance(self.run, Playback) and self.run.ended and not self.overlays:
            leave = Item("Leave", self.app.open_launcher)
            self.open(
                Dialog(self.app, "End of the replay", [leave], can_close=False, skin=self.skin)
            )

    def on_draw(self) -> None:
        super().on_draw()
        if isinstance(self.run, Playback) and not self.overlays:
            self._draw_replay_bar(self.run.progress)

    def _draw_replay_bar(self, progress: float) -> None:
        """The label soon goes, since every corner of a play screen has its use."""
        hud = self.app.hud
        hud.rect(0, 0, hud.width + 1, 2, colours.INK)
        hud.rect(0, 0, round(hud.width * progress), 2, colours.GOLD)
        if self.age < _REPLAY_LABEL_SECONDS:
            hint = self.app.inputs.nav_prompt("pause"), "Pause or leave"
            width = text_width("Replay", "big") + widgets.hint_width(hud, hint) + 20
            box = hud.middle(width, 19)._replace(y=hud.height // 2 + _REPLAY_LABEL_DROP)
            widgets.panel(hud, box, colours.GOLD, snow=False)
            title_width = hud.text("Replay", box.x + 6, box.y + 6, colours.CREAM, "big")
            widgets.hint(hud, hint, box.x + title_width + 14, box.y + 4)

    def leave(self) -> None:
        if self.autosave and not (self._finished and self.is_over):
            self.autosave.close()
        try:
            if self.options.record:
                write_replay(self.run, self.options, self.options.record)
            elif self.autosave and self.game.seconds >= _SHORTEST_REPLAY_SECONDS:
                keep_recent_replay(self.run, self.options)
        except UnusableFile as error:
            notices.post(str(error))

    def _finish(self) -> None:
        # Saved first and deleted last: a crash in between leaves a run that can still be paid.
        if self.autosave:
            self.autosave.save_now()
        self.on_finished()
        if self.autosave and self.is_over and everything_is_saved():
            self.autosave.discard()

    def leave_item(self) -> Item:
        saves = self.autosave and self.autosave.has_something_to_keep
        return Item("Save and leave" if saves else "Leave", self.app.open_launcher)

    def lost_seats(self) -> list[int]:
        return [seat for seat, device in self.devices.items() if not device.connected]


class PauseMenu(Dialog):
    def __init__(self, screen: RunScreen[G]) -> None:
        app = screen.app

        def items() -> list[Item]:
            return [
                Item("Resume", self.close),
                *screen.pause_items(),
                Item("Almanac", lambda: app.open_almanac(MODE_PACKAGES[screen.options.mode])),
                Item("Settings", app.open_settings),
                screen.leave_item(),
            ]

        super().__init__(app, "Paused", items, skin=screen.skin)


class LostPad(Dialog):
    """Holds the game until the seat has a device again: the same pad, another, or spare keys."""

    def __init__(self, screen: RunScreen[G]) -> None:
        inputs = screen.app.inputs
        halves = (inputs.left_keys, inputs.right_keys)
        keys = [half.prompt("use").label for half in halves if half not in screen.devices.values()]
        message = "Plug it back in and press A"
        message += f", or press {' or '.join(keys)} to take over on the keyboard." if keys else "."
        items = [*screen.lost_pad_items(), screen.leave_item()]
        super().__init__(
            screen.app, "Gamepad unplugged", items, message, can_close=False, skin=screen.skin
        )
        self._screen = screen

    def on_press(self, press: Press) -> None:
        screen, lost = self._screen, self._screen.lost_seats()
        free = press.device if press.device not in screen.devices.values() else None
        if lost and free and (press.action in ("use", "throw") or press.button in ("a", "start")):
            screen.devices[lost[0]] = free
            self.app.audio.play("join")
        elif press.device is None or self.age > _SURPRISE_SECONDS:
            super().on_press(press)

    def update(self, seconds: float) -> None:
        if not self._screen.lost_seats():
            self.close()
