"""The operating system's window. It only passes events on to the app."""

from typing import Any, Protocol

import arcade
import pyglet
from PIL.Image import Image

# Importing arcade sets "stretch", which blurs pixel art and grows the window on scaled displays.
pyglet.options.dpi_scaling = "real"


class _WithoutDepth(pyglet.window.Window):  # type: ignore[misc]
    """Sits between arcade and pyglet, and drops the buffers that would slow software OpenGL."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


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


class GameWindow(arcade.Window, _WithoutDepth):
    app: WindowListener | None = None

    def __init__(
        self, size: tuple[int, int] | None, vsync: bool, minimum_size: tuple[int, int], icon: Image
    ) -> None:
        super().__init__(
            *(size or _comfortable_size(*minimum_size)),
            title="Snowcastle",
            resizable=True,
            antialiasing=False,
            vsync=vsync,
            enable_polling=False,
        )
        self._smallest = minimum_size
        top_down = -4 * icon.width
        self._game_icon = pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), top_down)
        self.apply_hints()

    def apply_hints(self) -> None:
        """X11 forgets the minimum size and the icon whenever it switches to or from full screen."""
        if not self.fullscreen:
            self.set_minimum_size(*self._smallest)
        self.set_icon(self._game_icon)

    @property
    def refresh_rate(self) -> float:
        mode = self.screen.get_mode()
        return min(240, max(60, (mode and mode.rate) or 0))

    def close(self) -> None:
        if self.closed:  # pyglet closes it again when it is collected, which would unset the next
            return
        # arcade leaves this on the clock, and with it the window and all that it showed.
        pyglet.clock.unschedule(self._dispatch_frame)
        super().close()

    def _dispatch_frame(self, delta_time: float) -> None:
        # Replaces arcade's, whose fixed updates would replay a stall at high speed.
        if self.app:
            self.app.frame(delta_time)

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


def _comfortable_size(width: int, height: int) -> tuple[int, int]:
    """The largest whole multiple of the art that leaves room for a title bar and a task bar."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = max(2, min(screen.width // width, (screen.height - 80) // height))
    return width * scale, height * scale
