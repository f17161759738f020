"""Binds places on the keyboard, not letters, so that controls keep their shape on any layout."""

import sys
from typing import Any

from pyglet.window import key

from snowcastle.i18n import N_, tr
from snowcastle.storage.settings import Layout

# X11 numbers keys by their place. Each row is its first key code and the keys that follow it.
_X11_ROWS = {
    10: "_1 _2 _3 _4 _5 _6 _7 _8 _9 _0 MINUS EQUAL",
    24: "Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT",
    38: "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE",
    51: "BACKSLASH Z X C V B N M COMMA PERIOD SLASH",
    79: "NUM_7 NUM_8 NUM_9 NUM_SUBTRACT NUM_4 NUM_5 NUM_6 NUM_ADD NUM_1 NUM_2 NUM_3 NUM_0",
}
_X11_SYMBOLS = {
    first + offset: getattr(key, name)
    for first, row in _X11_ROWS.items()
    for offset, name in enumerate(row.split())
}
_X11_SYMBOLS[23] = key.TAB  # with Shift it is another symbol, and would never be released

# What a layout prints at a place, where that differs from QWERTY. Russian keyboards print both.
_PRINTED: dict[Layout, dict[str, str]] = {
    "azerty": {"q": "a", "w": "z", "a": "q", "z": "w", "semicolon": "m", "m": "comma"},
    "qwertz": {"y": "z", "z": "y"},
}
_SAME_KEY = {"return": "enter", "num_enter": "enter"}
_SIGNS = {
    **{"up": "↑", "down": "↓", "left": "←", "right": "→"},
    **{"comma": ",", "period": ".", "slash": "/", "semicolon": ";", "apostrophe": "'"},
    **{"backslash": "\\", "bracketleft": "[", "bracketright": "]", "minus": "-", "equal": "="},
}
_WORDS = {
    "enter": N_("Enter"),
    "escape": N_("Esc"),
    "space": N_("Space"),
    "tab": N_("Tab"),
    "pageup": N_("PgUp"),
    "pagedown": N_("PgDn"),
    "delete": N_("Del"),
    "insert": N_("Ins"),
    "lshift": N_("L Shift"),
    "rshift": N_("R Shift"),
    "lctrl": N_("L Ctrl"),
    "rctrl": N_("R Ctrl"),
}


class KeyPlaces:
    def __init__(self, window: Any) -> None:
        self.layout: Layout = "auto"
        self._window = window
        self._by_key_code = sys.platform == "linux"
        if self._by_key_code:
            _report_places(window)

    def place_of(self, symbol: int) -> str:
        name = key.symbol_string(symbol).lower().removeprefix("_")
        name = _SAME_KEY.get(name, name)
        if self._by_key_code:
            return name
        printed = _PRINTED.get(self.layout, {})
        return next((place for place, letter in printed.items() if letter == name), name)

    def label(self, place: str) -> str:
        if self.layout == "auto" and self._by_key_code and (live := self._live_label(place)):
            return live
        name = _PRINTED.get(self.layout, {}).get(place, place)
        if name in _WORDS:
            return tr(_WORDS[name])
        return _SIGNS.get(name) or name.replace("num_", "Num ").upper()

    def forget_held(self) -> None:
        """X11 sends no release after focus is lost, and pyglet would swallow the next press."""
        if self._by_key_code:
            self._window.pressed_keys.clear()

    def _live_label(self, place: str) -> str | None:
        from pyglet.libs.x11 import xlib

        symbol = getattr(key, place.upper(), None)
        for key_code, at_place in _X11_SYMBOLS.items():
            if at_place == symbol:
                printed = xlib.XKeycodeToKeysym(self._window._x_display, key_code, 0)
                # X11's symbols below 256 are Latin-1.
                return chr(printed).upper() if 32 < printed < 256 else None
        return None


def _report_places(window: Any) -> None:
    """pyglet has no public way to ask for key codes. The typed text is left as it was."""
    translate = window._event_text_symbol

    def by_place(event: Any) -> tuple[str | None, int]:
        text, symbol = translate(event)
        return text, _X11_SYMBOLS.get(event.xkey.keycode, symbol)

    window._event_text_symbol = by_place
