"""The running program: one window, one screen at a time, and the services that screens share."""

import dataclasses
import gc
import math
from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.window import key

from snowcastle.gui.layers import Layer, LayerStack
from snowcastle.gui.mouse import Mouse
from snowcastle.gui.notice import Notice
from snowcastle.render.hud import Hud
from snowcastle.render.renderer import FrameSnapshot, Renderer
from snowcastle.render.sprites import Sprites
from snowcastle.render.text_cache import TextCache
from snowcastle.render.transition import TRANSITION_SECONDS, Transition
from snowcastle.render.world_canvas import DAYLIGHT, WorldCanvas
from snowcastle.runs.options import RunOptions
from snowcastle.storage import backlog
from snowcastle.storage.settings import Settings, settings_file
from snowcastle.system.audio import Audio
from snowcastle.system.input import Inputs, Pad, Press
from snowcastle.system.keep_awake import KeepAwake
from snowcastle.system.language import use_language
from snowcastle.system.window import GameWindow

LONGEST_FRAME_SECONDS = 0.1
"""A stall counts as no more than this, so that it never fast-forwards the game."""
_LONGEST_TRANSITION_FRAME = 1 / 30
"""Or the time that a screen takes to load would skip half of the transition."""
_RESTING_RATE, _SECONDS_UNTIL_REST = 10, 2
_RESTING_POLL_SECONDS = 1 / 30
SECONDS_UNTIL_DOZE, _DOZING_SECONDS = 10, 1
"""A pause that is left alone for this long is drawn only once a second."""
_SECONDS_AWAKE_AFTER_PAD = 300


class App:
    def __init__(
        self,
        window: GameWindow,
        launcher: Callable[["App"], LayerStack],
        settings_overlay: Callable[["App"], Layer],
        almanac: Callable[["App", str | None], Layer],
        play: Callable[["App", Any, RunOptions], None],
        cheats: bool = False,
        language: str | None = None,
    ) -> None:
        self.window, self.cheats = window, cheats
        self._launcher, self._settings_overlay, self._almanac = launcher, settings_overlay, almanac
        self._play = play
        self._language = language
        """From the command line. It holds until another is chosen, and is not stored."""
        stored = settings_file().load()
        self.settings = stored or Settings()
        self.sprites = Sprites(window.ctx)
        text_cache = TextCache(self.sprites)
        self.world, self.hud = WorldCanvas(self.sprites, text_cache), Hud(self.sprites, text_cache)
        self.renderer = Renderer(window.ctx, self.sprites)
        self._transition, self._notice = Transition(self.hud), Notice(self.hud)
        self.audio = Audio()
        self.inputs = Inputs(window, self.settings, self._press, self._pads_changed)
        self.mouse = Mouse(window, self.hud, self.inputs, lambda: self.screen.top, self.wake)
        self.screen = LayerStack(self.window, self.hud)
        self.time = 0.0
        self.focused, self.minimised, self.closed = True, False, False
        self._touched_at = self._shown_at = 0.0
        self._pad_pressed_at = -math.inf
        self._rate = 0.0
        self._keep_awake = KeepAwake()
        self._swept = self._connected = False
        self._waiting_snapshot: FrameSnapshot | None = None
        window.app = self
        self._apply_settings()
        if window.is_cramped and not stored:
            self.change_settings(full_screen=True)
        self._match_full_screen()
        self._fit()

    @property
    def calm(self) -> bool:
        """A menu is up, and the player wants nothing to move behind it."""
        return self.settings.calm_menus and not self.screen.is_playing

    @property
    def language(self) -> str:
        return self._language or self.settings.language

    def show(self, screen: LayerStack) -> None:
        self.screen.leave()
        self.screen = screen
        screen.age, self._swept = 0, False
        self._transition.fall()
        self.hud.begin_layer()
        self.window.show_view(screen)
        if screen.music:
            self.audio.music(screen.music)

    def open_launcher(self) -> None:
        self.screen.leave()  # first, so that the launcher finds what it saves
        self.screen = LayerStack(self.window, self.hud)
        self.show(self._launcher(self))

    def play(self, run: Any, options: RunOptions) -> None:
        """Opens the mode's screen on a run or a playback."""
        self._play(self, run, options)

    def open_settings(self) -> None:
        self.screen.open(self._settings_overlay(self))

    def open_almanac(self, package: str | None = None) -> None:
        self.screen.open(self._almanac(self, package))

    def change_settings(self, **changes: Any) -> None:
        def changed(stored: Settings | None) -> Settings:
            try:
                return dataclasses.replace(stored or self.settings, **changes)
            except ValueError:  # another window has bound the same key meanwhile
                return dataclasses.replace(self.settings, **changes)

        self.settings = settings_file().update(changed)
        if "language" in changes:
            self._language = None
        self._apply_settings()

    def connect_devices(self) -> None:
        """Starts sound and gamepads. It is slow, so the launcher shows a frame first."""
        if not self._connected:
            self._connected = True
            self.audio.connect()
            self.inputs.connect()

    def quit(self) -> None:
        """Takes effect after this frame, so that nothing draws into a closed window."""
        self.closed = True
        pyglet.app.exit()

    def save_and_quit(self) -> None:
        """Saves at once, for when the system will end the program before another frame."""
        self.screen.leave()
        self.screen = LayerStack(self.window, self.hud)
        backlog.flush()
        self.window.remember_placement()
        self.quit()

    def shut_down(self) -> None:
        try:
            self.screen.leave()
        finally:
            backlog.flush()
            self.window.remember_placement()
            self._keep_awake.close()
            self.inputs.close()
            self.audio.close()
            self.window.app = None
            self.window.close()

    def frame(self, seconds: float) -> None:
        self.window.switch_to()
        if self.time:
            self.connect_devices()
        self.inputs.poll()
        if self.screen.age and not self._swept:
            self._sweep()
        waiting, self._waiting_snapshot = self._waiting_snapshot, None
        if not self.screen.resting:
            self._touched_at = self.time
        rested = self.time - self._touched_at
        dozing = rested > SECONDS_UNTIL_DOZE and not self.screen.top.animated
        if self.minimised or (dozing and self.time - self._shown_at < _DOZING_SECONDS):
            self.update(seconds)
        else:
            self._show_frame(seconds, waiting)
        pad_in_use = self.time - self._pad_pressed_at < _SECONDS_AWAKE_AFTER_PAD
        self._keep_awake.set((self.screen.is_playing or pad_in_use) and not self.minimised)
        idle = rested > _SECONDS_UNTIL_REST
        self._pace(_RESTING_RATE if idle or self.minimised else self.window.refresh_rate)

    def update(self, seconds: float) -> None:
        changing = self.screen.age < TRANSITION_SECONDS
        seconds = min(seconds, _LONGEST_TRANSITION_FRAME if changing else LONGEST_FRAME_SECONDS)
        self.time += seconds
        self._match_full_screen()
        self._fit()
        self.screen.on_update(seconds)
        self.inputs.end_frame(seconds)
        self.world.settle(seconds, self.settings.shake)
        self.audio.update(seconds)
        self._notice.update(seconds)
        backlog.update(seconds)

    def draw(self) -> None:
        self.renderer.present(self._compose())

    def _show_frame(self, seconds: float, waiting: FrameSnapshot | None) -> None:
        """A graphics card paints one frame while the next is made. Software has to be told to."""
        if waiting:
            self.renderer.present(waiting, meanwhile=lambda: self.update(seconds))
            snapshot = self._compose()
        else:
            self.update(seconds)
            self.renderer.present(snapshot := self._compose())
        self.window.flip()
        self._shown_at = self.time
        if self.renderer.in_software:
            self._waiting_snapshot = snapshot

    def _sweep(self) -> None:
        """Collects garbage while the screen changes, so that no later collection takes frames."""
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._swept = True

    def _compose(self) -> FrameSnapshot:
        self._fit()
        self.hud.begin_layer()
        self.hud.written.clear()
        self.world.written.clear()
        self.world.lighting = DAYLIGHT
        self.world.lamps.clear()
        self.world.calm = self.hud.calm = self.calm
        self.screen.on_draw()
        self._notice.draw(self.screen.top.notice_top)
        snapshot = FrameSnapshot.of(self.world, self.hud, self.settings.high_contrast)
        return self._transition.over(snapshot, self.screen.age)

    def run(self) -> None:
        """Until the player quits. It can be called again after an exception."""
        self.wake()
        # Frames are too rare during a pause to catch a tap on a pad that has to be polled.
        pyglet.clock.schedule_interval(self._poll_while_resting, _RESTING_POLL_SECONDS)
        try:
            self.window.run()
        finally:
            pyglet.clock.unschedule(self._poll_while_resting)

    def wake(self) -> None:
        self._touched_at = self.time
        self._pace(self.window.refresh_rate)

    def set_focus(self, focused: bool) -> None:
        self.focused = focused
        self.inputs.release_all()
        self.inputs.configure(self.settings)  # the keyboard's layout may have been switched

    def key_pressed(self, symbol: int, modifiers: int) -> None:
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.change_settings(full_screen=not self.settings.full_screen)
        else:
            self.inputs.key_pressed(symbol)

    def key_released(self, symbol: int) -> None:
        self.inputs.key_released(symbol)

    def text_typed(self, text: str) -> None:
        self.screen.top.on_typed(text)

    def _poll_while_resting(self, _: float) -> None:
        if self._rate == _RESTING_RATE:
            self.inputs.sample_pads()

    def _press(self, press: Press) -> None:
        self.wake()
        if press.button:
            self._pad_pressed_at = self.time
        if not self.screen.is_mouse_in_other_hands(press):
            if press.button and self.hud.mouse is not None:
                self.window.set_mouse_visible(False)
            if press.button or press.nav:
                self.hud.mouse = None
        top = self.screen.top
        if top.typing and press.key and (len(press.key) == 1 or press.key == "space"):
            return
        if not self.screen.intercepts(press):
            top.on_press(press)

    def _pads_changed(self, pad: Pad) -> None:
        self.wake()
        for layer in (self.screen, *self.screen.overlays):
            layer.on_pads_changed(pad)

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.set_volumes(
            settings.music_volume, settings.effects_volume, settings.master_volume
        )
        self.inputs.configure(self.settings)
        self.world.may_flash = settings.flashes
        new_language = use_language(self.language)
        for canvas in (self.world, self.hud):
            canvas.use_larger_text(settings.larger_text)
            if new_language:
                canvas.forget()

    def _match_full_screen(self) -> None:
        """Not in a key's handler: X11 makes a new window, and that key would stay down for ever."""
        if self.window.match_monitor(self.settings.full_screen):
            self.inputs.release_all()

    def _fit(self) -> None:
        width, height = self.window.get_framebuffer_size()
        if (size := (max(1, width), max(1, height))) != self.hud.window_size:
            self._touched_at = self.time
        self.world.window_size = self.hud.fit(*size)
        self.world.hud_scale = self.hud.scale

    def _pace(self, rate: float) -> None:
        if rate != self._rate:
            self._rate = rate
            # A little faster than the display, so that vsync sets the beat and no frame is missed.
            self.window.set_update_rate(0.95 / rate)
