"""The window on macOS, where windows are measured in points and Retina has four pixels to each."""

from typing import Any, ClassVar

import pyglet
from pyglet.app.cocoa import CocoaAlternateEventLoop
from pyglet.libs.darwin import cocoapy

from snowcastle.system.platforms.desktop import DesktopWindow

_TIMER_SECONDS = 0.002


class MacWindow(DesktopWindow):
    DPI_SCALING = "platform"  # with "real", full screen is a half-size window in a corner

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        _Observer.window = self

    def get_pixel_ratio(self) -> float:
        """Sizes and the mouse are in pixels already, and arcade would double the viewport again."""
        return 1.0

    def get_window_size(self) -> tuple[int, int]:
        width, height = self.get_framebuffer_size()
        return round(width / self.scale), round(height / self.scale)

    def get_location(self) -> tuple[int, int]:
        """From the top of the main monitor, as monitors are placed. pyglet uses its own one's."""
        content = self._content_rectangle()
        return int(content.origin.x), int(_main_height() - content.origin.y - content.size.height)

    def set_location(self, x: int, y: int) -> None:
        bottom = _main_height() - y - self._content_rectangle().size.height
        self._nswindow.setFrameOrigin_(cocoapy.NSPoint(x, bottom))

    def dispatch_event(self, name: str, *arguments: Any) -> None:
        if name == "on_mouse_drag":  # its place is in pixels, but its step is in points
            x, y, dx, dy, *rest = arguments
            arguments = x, y, dx * self.scale, dy * self.scale, *rest
        super().dispatch_event(name, *arguments)

    def draw(self, dt: float) -> None:
        """The timer below calls it beside our own frames, and it would flip an undrawn buffer."""

    def run_event_loop(self) -> None:
        """On some Macs pyglet's loop is a timer, which with no interval fires every 0.1 ms."""
        by_timer = isinstance(pyglet.app.event_loop, CocoaAlternateEventLoop)
        pyglet.app.run(_TIMER_SECONDS if by_timer else None)

    def _center_window(self) -> None:
        """pyglet mixes up y-up and y-down here, which shows on any monitor but the main one."""
        screen = self.screen
        x, y = (screen.width - self._width) // 2, (screen.height - self._height) // 2
        self.set_location(screen.x + x, screen.y + y)

    def _content_rectangle(self) -> Any:
        return self._nswindow.contentRectForFrameRect_(self._nswindow.frame())


def _main_height() -> float:
    return float(cocoapy.quartz.CGDisplayBounds(cocoapy.quartz.CGMainDisplayID()).size.height)


class _Observer:
    """Cmd+Q, the Dock's Quit and a shutdown all end the program without closing its window."""

    window: ClassVar[MacWindow | None] = None
    native = cocoapy.ObjCSubclass("NSObject", "SnowcastleObserver")

    @native.method("v@")
    def terminate_(self, notification: Any) -> None:
        if _Observer.window:
            _Observer.window.dispatch_event("on_terminate")

    @native.method("v@")
    def monitors_(self, notification: Any) -> None:
        if _Observer.window:
            _Observer.window.note_monitor_change()


_observer = cocoapy.ObjCClass("SnowcastleObserver").alloc().init()
for _selector, _notification in {
    "terminate:": "NSApplicationWillTerminateNotification",
    "monitors:": "NSApplicationDidChangeScreenParametersNotification",
}.items():
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        _observer, cocoapy.get_selector(_selector), cocoapy.get_NSString(_notification), None
    )
