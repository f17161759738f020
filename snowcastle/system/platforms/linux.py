"""The window on X11, and on Wayland through XWayland."""

import ctypes
from typing import Any

from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window.xlib import XlibEventHandler

from snowcastle.system.platforms.desktop import DesktopWindow

# pyglet crashes on a fractional Xft.dpi, such as 115.2. The game counts in real pixels anyway.
XlibScreen.get_dpi = lambda self: 96  # type: ignore[method-assign]

# X11 numbers keys by their place. Each row is its first key code and the keys that follow it.
_ROWS = {
    10: "_1 _2 _3 _4 _5 _6 _7 _8 _9 _0 MINUS EQUAL",
    24: "Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT",
    38: "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE",
    51: "BACKSLASH Z X C V B N M COMMA PERIOD SLASH",
    79: "NUM_7 NUM_8 NUM_9 NUM_SUBTRACT NUM_4 NUM_5 NUM_6 NUM_ADD NUM_1 NUM_2 NUM_3 NUM_0",
}
_SYMBOLS = {
    first + offset: getattr(key, name)
    for first, row in _ROWS.items()
    for offset, name in enumerate(row.split())
}
_SYMBOLS[23] = key.TAB  # with Shift it is another symbol, and would never be released
_KEY_CODES = {symbol: code for code, symbol in _SYMBOLS.items()}
_SPECIAL_CAPS = {ord("ß"): "ẞ", 0xFE50: "`", 0xFE51: "´", 0xFE52: "^"}
"""The capital of ß would be SS, and X11 gives the accent keys symbols of their own."""
_FULL_SCREEN_KEYS = key.F11, key.ENTER


class LinuxWindow(DesktopWindow):
    REPORTS_KEY_PLACES = True
    pressed_keys: set[int]

    def forget_held_keys(self) -> None:
        """X11 sends no release after focus is lost, and pyglet would swallow the next press.

        A full-screen key that really is down stays so, or its repeats would switch back and forth.
        """
        keymap = (ctypes.c_char * 32)()
        xlib.XQueryKeymap(self._x_display, keymap)
        down = int.from_bytes(keymap.raw, "little")
        self.pressed_keys = {
            symbol
            for symbol in self.pressed_keys.intersection(_FULL_SCREEN_KEYS)
            if down >> xlib.XKeysymToKeycode(self._x_display, symbol) & 1
        }

    def printed_on(self, symbol: int) -> str | None:
        if symbol not in _KEY_CODES:
            return None
        printed = xlib.XKeycodeToKeysym(self._x_display, _KEY_CODES[symbol], 0)
        if printed in _SPECIAL_CAPS:
            return _SPECIAL_CAPS[printed]
        return chr(printed).upper() if 32 < printed < 256 else None  # those symbols are Latin-1

    def _map(self) -> None:
        """Unless it is told that the place is meant, a window manager picks its own monitor."""
        if self.fullscreen:
            hints = xlib.XSizeHints(flags=xlib.USPosition, x=self.screen.x, y=self.screen.y)
            xlib.XSetWMNormalHints(self._x_display, self._window, ctypes.byref(hints))
        super()._map()

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """pyglet has no public way to ask for key codes. The typed text is left as it was."""
        text, symbol = super()._event_text_symbol(event)
        return text, _SYMBOLS.get(event.xkey.keycode, symbol)

    @XlibEventHandler(xlib.ConfigureNotify)
    def _event_configurenotify(self, event: Any) -> None:
        """In full screen, where pyglet ignores it, it means that the monitor has changed."""
        super()._event_configurenotify(event)
        if self.fullscreen:
            self.note_monitor_change()
