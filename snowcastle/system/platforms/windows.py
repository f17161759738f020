"""The window on Windows."""

import ctypes
import threading
from typing import Any

import pyglet
from pyglet.libs.win32 import _dwmapi, _kernel32, _user32, constants
from pyglet.window import key
from pyglet.window.win32 import Win32EventHandler, keymap

from snowcastle.system.platforms.desktop import DesktopWindow

# pyglet knows this key only where it prints an equals sign, and not as a German or Spanish plus.
keymap[constants.VK_OEM_PLUS] = key.EQUAL

_ConsoleHandler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
_CTRL_CLOSE_EVENT = 2
_SECONDS_TO_SAVE = 4.5
"""Windows ends the program 5 s after its console is closed."""


class WindowsWindow(DesktopWindow):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._has_closed = threading.Event()
        self._console_handler = _ConsoleHandler(self._on_console_event)
        _kernel32.SetConsoleCtrlHandler(self._console_handler, True)

    def flip(self) -> None:
        """Outside full screen, pyglet turns vsync off and waits for nothing in its place."""
        super().flip()
        if self.vsync and not self.fullscreen:
            _dwmapi.DwmFlush()

    def draw(self, dt: float) -> None:
        """pyglet calls it beside our own frames during a drag, and would flip an undrawn buffer."""

    def printed_on(self, symbol: int) -> str | None:
        if symbol != key.EQUAL:
            return None
        printed = _user32.MapVirtualKeyW(constants.VK_OEM_PLUS, constants.MAPVK_VK_TO_CHAR)
        return "+" if printed == ord("+") else None

    def close(self) -> None:
        self._has_closed.set()
        _kernel32.SetConsoleCtrlHandler(self._console_handler, False)
        super().close()

    def _on_console_event(self, kind: int) -> bool:
        """On a thread of Windows' making. The program ends as soon as this returns."""
        if kind < _CTRL_CLOSE_EVENT:  # Ctrl+C and Ctrl+Break become Python's signals
            return False
        pyglet.app.platform_event_loop.post_event(self, "on_terminate")
        self._has_closed.wait(_SECONDS_TO_SAVE)
        return True

    @Win32EventHandler(constants.WM_ENDSESSION)
    def _event_end_session(self, message: int, is_ending: int, reason: int) -> int:
        if is_ending:  # or else another program has called the shutdown off
            self.dispatch_event("on_terminate")
        return 0

    @Win32EventHandler(constants.WM_DISPLAYCHANGE)
    def _event_display_change(self, message: int, depth: int, size: int) -> None:
        self.note_monitor_change()
