"""What every mode's play screen shares: the clock, pausing, saving and lost gamepads."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.gui.replay_controls import ReplayControls, SkipScreen, end_dialog, keep_items
from snowcastle.gui.screen import Screen
from snowcastle.gui.seating import SeatCard, device_id
from snowcastle.gui.skin import SNOWY, Skin
from snowcastle.gui.who_is_who import WhoIsWho
from snowcastle.i18n import tr
from snowcastle.rules.engine.game import TICK, Game
from snowcastle.runs.autosave import Autosave
from snowcastle.runs.options import MODE_PACKAGES, RunOptions
from snowcastle.runs.playback import Playback
from snowcastle.runs.replay import write_recent_replay, write_replay
from snowcastle.runs.run import Run
from snowcastle.storage import backlog, notices
from snowcastle.storage.couple import load_couple
from snowcastle.storage.files import UnusableFile
from snowcastle.system.input import Device, Pad, Press

G = TypeVar("G", bound=Game)

_SHORTEST_REPLAY_SECONDS = 10
_LONGEST_LOOK_SECONDS = 60
"""A saved run that is left again sooner was only looked at, and pushes no replay out."""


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
        self._replay_controls = ReplayControls(app, run) if isinstance(run, Playback) else None
        if not isinstance(run, Playback):
            run.record()
        self._opened_at = self.game.seconds
        self._introduced = not run.resumed
        self._couple_names = [player.name for player in load_couple().players]
        self._noted_devices: dict[int, Device] | None = None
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
    def is_playing(self) -> bool:
        return not (self.paused or self._finished)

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

    def seat_card(self, seat: int) -> SeatCard:
        """How "Who is who" shows a person. Saves and replays are listed under the name."""
        names = dict(enumerate(self._couple_names))
        return SeatCard(names.get(seat) or tr("Player {number}").format(number=seat + 1))

    def on_seats_changed(self) -> None:
        """A seat in `devices` has been given another device."""

    def people(self) -> list[int]:
        """Their seats. Someone who plays alone, with any device, need not be in `devices`."""
        return sorted(self.devices) or ([] if self.watching or self.run.bots else [0])

    def pause(self) -> None:
        if not self.paused and not self._finished:
            self.app.audio.play("pause")
            self.open(PauseMenu(self))
            if self.autosave:
                self._note_seats()
                self.autosave.start()
                self.autosave.hand_over()

    def intercepts(self, press: Press) -> bool:
        controls = self._replay_controls
        return bool(controls and not self.overlays and controls.handle(press))

    def on_press(self, press: Press) -> None:
        if press.action == "pause":
            self.pause()

    def on_pads_changed(self, pad: Pad) -> None:
        if not pad.connected and not self.devices and self.app.inputs.using_pad:
            self.pause()

    def update(self, seconds: float) -> None:
        self._check_seats()
        away = self.app.minimised or not self.app.focused
        if away and self.app.settings.pause_on_focus_loss and not self.watching:
            self.pause()
        if not self.paused:
            self.steer()
            self._owed += 0 if self._finished else seconds * self.speed * self._pace
        ticks, self._owed = divmod(self._owed, TICK)
        halted = self.paused or self.speed == 0 or self._finished
        if halted:
            # Commands from a menu, such as a retry, must not wait for the clock to run again.
            ticks = int(self.run.has_waiting and (self._finished or not self.paused))
        for _ in range(int(ticks)):
            self.on_events(self.run.tick())
            if self.game.outcome or self.paused:
                break
        if isinstance(self.run, Playback) and self.run.fault:
            # Half a tick may have been played, so the state is not fit to draw.
            self.app.show(SkipScreen(self.app, self.run, self.run.step))
            return
        if not self.paused:
            self.animate(seconds)
        was_finished, self._finished = self._finished, self.game.outcome is not None
        if self._finished and not was_finished:
            self._finish()
        elif self.autosave and not self._finished:
            self.autosave.update(0 if self.paused else seconds)
        elif isinstance(self.run, Playback) and self.run.ended and not self.overlays:
            self.open(end_dialog(self.app, self.run, self.skin))

    def on_draw(self) -> None:
        super().on_draw()
        if self._replay_controls and not self.overlays:
            self._replay_controls.draw()

    def leave(self) -> None:
        self._note_seats()
        if self.autosave and not (self._finished and self.is_over):
            self.autosave.close()
        elif self.run.slot:  # its reward is still waiting for the disk
            self.run.slot.release()
        try:
            if self.options.record:
                write_replay(self.run, self.options, self.options.record)
            elif self.autosave and self._is_worth_a_replay:
                write_recent_replay(self.run, self.options)
        except UnusableFile as error:
            notices.post(str(error))

    def _finish(self) -> None:
        # Saved first and deleted last: a crash in between leaves a run that can still be paid.
        if self.autosave:
            self.autosave.save_now()
        self.on_finished()
        if self.autosave and self.is_over:
            backlog.once_progress_is_saved(self.autosave.discard)

    @property
    def _pace(self) -> float:
        return self.run.speed if isinstance(self.run, Playback) else self.app.settings.game_speed

    @property
    def _is_worth_a_replay(self) -> bool:
        played = self.game.seconds - self._opened_at
        looked = self.run.resumed and self.game.outcome is None and played < _LONGEST_LOOK_SECONDS
        return played >= _SHORTEST_REPLAY_SECONDS and not looked

    def _check_seats(self) -> None:
        self._note_seats()
        if self.game.outcome or any(isinstance(each, WhoIsWho) for each in self.overlays):
            return
        if not self._introduced or self.lost_seats():
            self.open(WhoIsWho(self, resuming=not self._introduced))
            self._introduced = True

    def _note_seats(self) -> None:
        """Tells the run who plays, for its save and its replay."""
        if self.devices != self._noted_devices:
            self._noted_devices = dict(self.devices)
            inputs, seated = self.app.inputs, self.devices.items()
            self.run.devices = {seat: device_id(inputs, device) for seat, device in seated}
            self.run.names = {seat: self.seat_card(seat).name for seat in self.people()}

    def leave_item(self) -> Item:
        saves = self.autosave and self.autosave.has_something_to_keep
        return Item(tr("Save and leave") if saves else tr("Leave"), self.app.open_launcher)

    def lost_seats(self) -> list[int]:
        return [seat for seat, device in self.devices.items() if not device.connected]


class PauseMenu(Dialog):
    def __init__(self, screen: RunScreen[G]) -> None:
        app = screen.app

        def items() -> list[Item]:
            return [
                Item(tr("Resume"), self.close),
                *screen.pause_items(),
                *(keep_items(screen.run) if isinstance(screen.run, Playback) else []),
                Item(tr("Almanac"), lambda: app.open_almanac(MODE_PACKAGES[screen.options.mode])),
                Item(tr("Settings"), app.open_settings),
                screen.leave_item(),
            ]

        super().__init__(app, tr("Paused"), items, skin=screen.skin)

    def draw(self) -> None:
        self.title = tr("Paused")  # Settings, which opens from here, may change the language
        super().draw()
