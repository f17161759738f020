"""The controls of a replay that is being watched: its timeline, its speed, and skipping."""

import time
from functools import partial
from typing import Any

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.gui.screen import Screen
from snowcastle.gui.skin import SNOWY, Skin
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, widest_width, wrapped
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.engine.game import TICK, TICKS_PER_SECOND
from snowcastle.runs.metadata import options_of
from snowcastle.runs.playback import Playback
from snowcastle.runs.replay import playback_of
from snowcastle.storage import notices, replay_folder
from snowcastle.storage.files import UnusableFile
from snowcastle.system.input import Press
from snowcastle.system.input.devices import STEPS

SKIP_SECONDS = 30
_SPEEDS = (1, 2, 4, 8)
_SKIP_STEPS = SKIP_SECONDS * TICKS_PER_SECOND
_SKIPPING_SECONDS_A_FRAME = 0.08
_PANEL_WIDTH = 380
_PANEL_DROP = 70  # under the castle and the heroes, and over the tray
_PANEL_SECONDS = 4
"""The panel soon goes, since every corner of a play screen has its use."""


class ReplayControls:
    def __init__(self, app: App, playback: Playback[Any]) -> None:
        self._app, self._playback = app, playback
        self._used_at, self._mouse = app.time, app.hud.mouse

    def handle(self, press: Press) -> bool:
        """True for an arrow or the d-pad. Other keys stay with the mode, for its camera."""
        self._used_at = self._app.time
        if press.nav not in STEPS or press.key not in (
            None,
            self._app.inputs.steering_key(press.nav),
        ):
            return False
        across, down = press.step
        if across:
            self._skip_to(self._playback.step + across * _SKIP_STEPS)
        elif not press.repeat:
            place = _SPEEDS.index(self._playback.speed) - down
            self._set_speed(max(0, min(place, len(_SPEEDS) - 1)))
        return True

    def draw(self) -> None:
        app, hud, playback = self._app, self._app.hud, self._playback
        hud.rect(0, 0, hud.width + 1, 2, colours.INK)
        hud.rect(0, 0, round(hud.width * playback.step / max(1, playback.steps)), 2, colours.GOLD)
        if hud.mouse != self._mouse:
            self._used_at, self._mouse = app.time, hud.mouse
        warning = other_rules_warning() if playback.source.other_rules else ""
        lines = len(wrapped(warning, _PANEL_WIDTH - 16)) if warning else 0
        box = hud.middle(_PANEL_WIDTH, 38 + lines * LINE_HEIGHT["body"])
        box = box._replace(y=hud.height // 2 + _PANEL_DROP)
        if app.time - self._used_at > _PANEL_SECONDS and not (hud.mouse and box.holds(*hud.mouse)):
            return
        hud.hotspot(box)
        widgets.panel(hud, box, colours.GOLD, snow=False)
        left = box.x + 16 + hud.text(tr("Replay"), box.x + 8, box.y + 7, colours.CREAM, "big")
        speed = Box(box.right - 34, box.y + 4, 28, 14)
        next_speed = (_SPEEDS.index(playback.speed) + 1) % len(_SPEEDS)
        widgets.button(hud, speed, f"{playback.speed}×", partial(self._set_speed, next_speed))
        timeline = Box(left, box.y + 8, speed.x - 8 - left, 5)
        bar = _draw_timeline(hud, timeline, playback.step, playback.steps)
        hud.hotspot(bar.inset(-5), partial(self._skip_to_mouse, bar))
        hints = [
            _skip_hint(app),
            (app.inputs.nav_prompt("up_down"), tr("Speed")),
            (app.inputs.nav_prompt("pause"), tr("Pause or leave")),
        ]
        widgets.hint_row(hud, hints, box.centre[0], box.y + 22)
        middle, y = box.centre[0], box.y + 37
        hud.paragraph(warning, middle, y, _PANEL_WIDTH - 16, colours.AMBER, align="centre")

    def _set_speed(self, place: int) -> None:
        self._playback.speed = _SPEEDS[place]
        self._app.audio.play("menu_move")

    def _skip_to_mouse(self, bar: Box) -> None:
        if mouse := self._app.hud.mouse:
            self._skip_to(round((mouse[0] - bar.x) / bar.width * self._playback.steps))

    def _skip_to(self, step: int) -> None:
        self._app.show(SkipScreen(self._app, self._playback, step))


class SkipScreen(Screen):
    """Plays a replay unseen up to a step, and then opens the mode's screen anew on that state.

    Going back starts from the beginning, since a copy of the physics would not play on alike.
    """

    def __init__(self, app: App, playback: Playback[Any], step: int) -> None:
        super().__init__(app)
        self._playback, self._goal = playback, 0
        self._aim_at(step)

    def on_press(self, press: Press) -> None:
        if across := press.step[0]:
            self._aim_at(self._goal + across * _SKIP_STEPS)
        elif press.nav == "back" or press.action == "pause":
            self._goal = self._playback.step

    def update(self, seconds: float) -> None:
        playback = self._playback
        deadline = time.perf_counter() + _SKIPPING_SECONDS_A_FRAME
        while playback.step < self._goal and not playback.ended and time.perf_counter() < deadline:
            playback.tick()
        if playback.fault and not self.overlays:
            self.open(end_dialog(self.app, playback))
        elif not playback.fault and playback.step >= self._goal:
            self.app.play(playback, options_of(playback.source.replay.about))

    def draw(self) -> None:
        hud, playback = self.app.hud, self._playback
        hud.rect(0, 0, hud.width + 1, hud.height + 1, colours.INK)
        if self.overlays:
            return
        box = hud.middle(_PANEL_WIDTH, 66)
        widgets.panel(hud, box, colours.GOLD)
        title = tr("Skipping to {time}").format(time=clock(self._goal * TICK))
        hud.text(title, box.centre[0], box.y + 15, colours.CREAM, "big", "centre")
        timeline = Box(box.x + 14, box.y + 32, box.width - 28, 5)
        bar = _draw_timeline(hud, timeline, playback.step, playback.steps)
        hud.rect(
            bar.x + bar.width * self._goal // max(1, playback.steps), bar.y - 3, 1, 11, colours.SNOW
        )
        hints = [_skip_hint(self.app), (self.app.inputs.nav_prompt("back"), tr("Watch from here"))]
        widgets.hint_row(hud, hints, box.centre[0], box.y + 47)

    def _aim_at(self, step: int) -> None:
        self._goal = max(0, min(step, self._playback.steps))
        if self._goal < self._playback.step:
            speed = self._playback.speed
            self._playback = playback_of(self._playback.source)
            self._playback.speed = speed


def other_rules_warning() -> str:
    return tr("Recorded under older rules, so it may now play out differently.")


def keep_items(playback: Playback[Any]) -> list[Item]:
    """The line for a menu, if the replay would otherwise make room for newer ones."""
    source = playback.source

    def keep() -> None:
        try:
            source.path = replay_folder.keep(source.path)
        except UnusableFile as error:
            notices.post(str(error))

    if replay_folder.is_recent(source.path):
        return [Item(tr("Keep this replay"), keep, note=tr("Newer ones will never replace it."))]
    kept = Item(tr("Kept"), refusal=tr("Newer ones will never replace it."))
    return [kept] if replay_folder.is_kept(source.path) else []


def end_dialog(app: App, playback: Playback[Any], skin: Skin = SNOWY) -> Dialog:
    message = ""
    if playback.fault:
        message = tr("It cannot be played any further.")
    elif playback.source.other_rules:
        message = other_rules_warning()
    elif not playback.ended_as_recorded:
        message = tr("It played out differently from when it was recorded.")
    if playback.fault and playback.source.other_rules:
        message = f"{other_rules_warning()} {message}"

    def items() -> list[Item]:
        again = Item(tr("Watch again"), lambda: app.show(SkipScreen(app, playback, 0)))
        return [Item(tr("Leave"), app.open_launcher), again, *keep_items(playback)]

    return Dialog(app, tr("End of the replay"), items, message, can_close=False, skin=skin)


def _skip_hint(app: App) -> widgets.Hint:
    return app.inputs.nav_prompt("choose"), tr("Skip {seconds} s").format(seconds=SKIP_SECONDS)


def _draw_timeline(hud: Hud, box: Box, step: int, steps: int) -> Box:
    """A bar with the time after it. Returns the bar."""
    length = clock(steps * TICK)
    bar = box._replace(width=box.width - widest_width(f"{length} / {length}") - 10)
    widgets.bar(hud, bar, step / max(1, steps), colours.GOLD)
    hud.text(f"{clock(step * TICK)} / {length}", box.right, box.y, colours.MIST, align="right")
    return bar
