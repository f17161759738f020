"""Arcade's window, which times the frames and passes events on to the app."""

import dataclasses
from collections.abc import Callable
from typing import Any, Protocol

import arcade
import pyglet
from PIL.Image import Image

from snowcastle.storage.window_placement import placement_file
from snowcastle.system.platforms import NativeWindow
from snowcastle.system.platforms.desktop import comfortable_size, needs_full_screen


class MouseListener(Protocol):
    def moved(self, x: int, y: int, /) -> None: ...
    def dragged(self, x: int, y: int, dx: int, dy: int, buttons: int, /) -> None: ...
    def pressed(self, x: int, y: int, button: int, /) -> None: ...
    def released(self, x: int, y: int, button: int, /) -> None: ...
    def scrolled(self, steps: float, /) -> None: ...


class WindowListener(Protocol):
    minimised: bool

    @property
    def mouse(self) -> MouseListener: ...
    def frame(self, seconds: float) -> None: ...
    def key_pressed(self, symbol: int, modifiers: int) -> None: ...
    def key_released(self, symbol: int) -> None: ...
    def text_typed(self, text: str) -> None: ...
    def set_focus(self, focused: bool) -> None: ...
    def quit(self) -> None: ...
    def save_and_quit(self) -> None: ...


class GameWindow(arcade.Window, NativeWindow):
    app: WindowListener | None = None
    is_cramped = False
    """It has never been opened before, and its monitor has no room for its frame."""
    _is_looping = False
    _error: Exception | None = None

    def __init__(
        self, size: tuple[int, int] | None, vsync: bool, minimum_size: tuple[int, int], icon: Image
    ) -> None:
        """With no `size`, it opens where it was last closed."""
        self._remembers = size is None
        stored = placement_file().load() if self._remembers else None
        if stored:
            size = max(stored.width, minimum_size[0]), max(stored.height, minimum_size[1])
            stored = dataclasses.replace(stored, width=size[0], height=size[1])
        elif size is None:
            monitor = pyglet.display.get_display().get_default_screen()
            size = comfortable_size(*minimum_size, monitor)
            self.is_cramped = needs_full_screen(*minimum_size, monitor)
        super().__init__(
            *size,
            title="Snowcastle",
            resizable=True,
            antialiasing=False,
            vsync=vsync,
            enable_polling=False,
        )
        self._smallest = minimum_size
        top_down = -4 * icon.width
        self._game_icon = pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), top_down)
        self._apply_hints()
        if stored:
            self.place(stored)

    def match_monitor(self, full_screen: bool) -> bool:
        """True if the system's window was made anew, which loses the releases of held keys."""
        if full_screen == self.fullscreen:
            if (self.app and self.app.minimised) or not self.follow_monitors():
                return False
        else:
            self.switch_full_screen(full_screen)
        self._apply_hints()
        return True

    def remember_placement(self) -> None:
        if self._remembers:
            placement_file().update(lambda _: self.placement)

    def set_update_rate(self, rate: float) -> None:
        """Our frame takes the place of Arcade's, whose fixed updates would replay a stall."""
        pyglet.clock.unschedule(self._frame)
        pyglet.clock.schedule_interval(self._frame, rate)

    def run(self, view: arcade.View | None = None) -> None:
        """Until the app quits. An exception in a frame or an event ends it, and is raised here."""
        self._is_looping = True
        try:
            self.run_event_loop()
        finally:
            error, self._error, self._is_looping = self._error, None, False
        if error:
            raise error

    def dispatch_event(self, *event: Any) -> None:
        self._guarded(super().dispatch_event, *event)

    def close(self) -> None:
        if self.closed:  # pyglet closes it again when it is collected, which would unset the next
            return
        pyglet.clock.unschedule(self._frame)
        super().close()

    def _frame(self, seconds: float) -> None:
        if self.app and not self._error:
            self._guarded(self.app.frame, seconds)

    def _guarded(self, handler: Callable[..., object], *arguments: Any) -> None:
        """Windows and macOS call us through ctypes, which would print an exception and go on."""
        try:
            handler(*arguments)
        except Exception as error:
            if not self._is_looping:
                raise
            self._error = self._error or error
            pyglet.app.exit()

    def _apply_hints(self) -> None:
        """X11 forgets the minimum size and the icon whenever it switches to or from full screen."""
        if not self.fullscreen:
            self.set_minimum_size(*self._smallest)
        self.set_icon(self._game_icon)

    def on_move(self, x: int, y: int) -> None:
        self.note_move()

    def on_resize(self, width: int, height: int) -> None:
        self.note_move()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if self.app and symbol is not None:  # macOS has no symbol for some letters
            self.app.key_pressed(symbol, modifiers)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if self.app and symbol is not None:
            self.app.key_released(symbol)

    def on_text(self, text: str) -> None:
        if self.app and text.isprintable():
            self.app.text_typed(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self.app:
            self.app.mouse.moved(x, y)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if self.app:
            self.app.mouse.dragged(x, y, dx, dy, buttons)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self.app:
            self.app.mouse.pressed(x, y, button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self.app:
            self.app.mouse.released(x, y, button)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if self.app:
            self.app.mouse.scrolled(scroll_y)

    def on_activate(self) -> None:
        if self.app:
            self.app.set_focus(True)

    def on_deactivate(self) -> None:
        if self.app:
            self.app.set_focus(False)

    def on_show(self) -> None:
        if self.app:
            self.app.minimised = False

    def on_hide(self) -> None:
        if self.app:
            self.app.minimised = True

    def on_close(self) -> None:
        if self.app:
            self.app.quit()

    def on_terminate(self) -> None:
        if self.app:
            self.app.save_and_quit()
