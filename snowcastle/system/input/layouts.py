"""Binds places on the keyboard, not letters, so that controls keep their shape on any layout."""

from pyglet.window import key

from snowcastle.i18n import N_, tr
from snowcastle.storage.settings import Layout
from snowcastle.system.platforms.desktop import DesktopWindow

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
    def __init__(self, window: DesktopWindow) -> None:
        self.layout: Layout = "auto"
        self._window = window

    def place_of(self, symbol: int) -> str:
        name = key.symbol_string(symbol).lower().removeprefix("_")
        name = _SAME_KEY.get(name, name)
        if self._window.REPORTS_KEY_PLACES:
            return name
        printed = _PRINTED.get(self.layout, {})
        return next((place for place, letter in printed.items() if letter == name), name)

    def label(self, place: str) -> str:
        symbol = getattr(key, place.upper(), 0)
        if self.layout == "auto" and (printed := self._window.printed_on(symbol)):
            return printed
        name = _PRINTED.get(self.layout, {}).get(place, place)
        if name in _WORDS:
            return tr(_WORDS[name])
        return _SIGNS.get(name) or name.replace("num_", "Num ").upper()
