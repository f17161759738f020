"""What a window needs on every system: its place among the monitors, and full screen on its own."""

from typing import Any, cast

import pyglet
from pyglet.display.base import Screen

from snowcastle.storage.window_placement import Placement

_TITLE_AND_TASK_BARS, _SIDE_BORDERS = 80, 16


class DesktopWindow(pyglet.window.Window):  # type: ignore[misc]
    """Places and sizes are in the system's units: points on macOS, and pixels elsewhere."""

    DPI_SCALING: Any = "real"
    REPORTS_KEY_PLACES = False
    """Whether a key's symbol names its place on QWERTY, rather than the letter printed on it."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        # Importing arcade sets "stretch", which blurs pixel art and grows a scaled window.
        pyglet.options.dpi_scaling = self.DPI_SCALING
        # The game sorts its own sprites, and software OpenGL is slower with a depth buffer.
        config.depth_size = config.stencil_size = 0
        self._has_moved = self._monitors_changed = True
        super().__init__(config=config, **options)
        self.placement = self._present_placement()
        """Where it last was as an ordinary window."""
        self.monitor: Screen = self.screen
        self.refresh_rate = 60.0

    def get_window_size(self) -> tuple[int, int]:
        width, height = self.get_size()
        return width, height

    def place(self, placement: Placement) -> None:
        """Keeps it on a monitor, in case the one that it was on has gone or shrunk."""
        monitor = self._monitor_nearest(*placement.centre)
        width, height = min(placement.width, monitor.width), min(placement.height, monitor.height)
        if _gap(monitor, *placement.centre) or placement.y < monitor.y:
            x, y = (monitor.width - width) // 2, (monitor.height - height) // 2
            placement = Placement(monitor.x + x, monitor.y + y, width, height)
        self.set_size(width, height)
        self.set_location(placement.x, placement.y)
        self.placement = Placement(placement.x, placement.y, width, height)
        self._adopt(monitor)

    def switch_full_screen(self, on: bool) -> None:
        """pyglet would always use the monitor that the window was opened on, as it was then."""
        if on:
            self._adopt(self._monitor_nearest(*self.placement.centre))
            self.set_fullscreen(True, self.monitor)
        else:
            placement = self.placement
            self.set_fullscreen(False, width=placement.width, height=placement.height)
            self.place(placement)

    def follow_monitors(self) -> bool:
        """Call it between events. True if full screen had to be set up anew.

        Listing the monitors can take many frames, so it waits for a sign that something changed.
        """
        has_moved, changed = self._has_moved, self._monitors_changed
        self._has_moved = self._monitors_changed = False
        if not (has_moved or changed):
            return False
        now = self._present_placement()
        if not self.fullscreen:
            self.placement = now
        if changed or _gap(self.monitor, *now.centre):
            # When a monitor's resolution drops, the old centre may lie on its neighbour.
            self._adopt(self._own_monitor_if_resized() or self._monitor_nearest(*now.centre))
        if not self.fullscreen or _bounds(self.monitor) == _bounds(self.screen):
            return False
        monitor = self.monitor
        self.set_fullscreen(False)
        self.set_fullscreen(True, monitor)
        return True

    def note_move(self) -> None:
        self._has_moved = True

    def note_monitor_change(self) -> None:
        self._monitors_changed = True

    def forget_held_keys(self) -> None:
        """For a system that would otherwise miss the next press of a key released elsewhere."""

    def printed_on(self, symbol: int) -> str | None:
        """What the layout in use prints at that key's place, if the system can tell."""
        return None

    def run_event_loop(self) -> None:
        pyglet.app.run(None)

    def _present_placement(self) -> Placement:
        x, y = self.get_location()
        return Placement(x, y, *self.get_window_size())

    def _adopt(self, monitor: Screen) -> None:
        self.monitor, mode = monitor, monitor.get_mode()
        self.refresh_rate = min(240, max(60, (mode and mode.rate) or 0))

    def _own_monitor_if_resized(self) -> Screen | None:
        for monitor in self.display.get_screens() if self.fullscreen else ():
            is_own = monitor.get_display_id() == self.screen.get_display_id()
            if is_own and monitor.width and _bounds(monitor) != _bounds(self.screen):
                return cast(Screen, monitor)
        return None

    def _monitor_nearest(self, x: int, y: int) -> Screen:
        monitors: list[Screen] = [each for each in self.display.get_screens() if each.width]
        return min(monitors, key=lambda each: _gap(each, x, y), default=self.screen)


# The system is about to end the program, and will not wait for the event loop.
DesktopWindow.register_event_type("on_terminate")


def comfortable_size(art_width: int, art_height: int, monitor: Screen) -> tuple[int, int]:
    """The largest whole multiple of the art that fits. A small monitor is simply filled."""
    room = monitor.height - _TITLE_AND_TASK_BARS
    if monitor.width < 2 * art_width or monitor.height < 2 * art_height:
        return min(monitor.width, 2 * art_width), max(art_height, min(room, 2 * art_height))
    scale = max(2, _scale_in_a_frame(art_width, art_height, monitor))
    return art_width * scale, art_height * scale


def needs_full_screen(art_width: int, art_height: int, monitor: Screen) -> bool:
    """The art fits at twice its size, but not in a frame: the system would shrink that window."""
    fits = monitor.width >= 2 * art_width and monitor.height >= 2 * art_height
    return fits and _scale_in_a_frame(art_width, art_height, monitor) < 2


def _scale_in_a_frame(art_width: int, art_height: int, monitor: Screen) -> int:
    width, height = monitor.width - _SIDE_BORDERS, monitor.height - _TITLE_AND_TASK_BARS
    return int(min(width // art_width, height // art_height))


def _bounds(monitor: Screen) -> tuple[int, int, int, int]:
    return monitor.x, monitor.y, monitor.width, monitor.height


def _gap(monitor: Screen, x: int, y: int) -> int:
    """How far a point is from the monitor: 0 on it."""
    left, top, width, height = _bounds(monitor)
    return max(left - x, x - left - width, 0) + max(top - y, y - top - height, 0)
