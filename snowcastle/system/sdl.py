"""SDL, which reads the gamepads and plays the sound beside Arcade's window.

Loading it takes 0.2 s, so it is imported only after the launcher's first frame.
"""

import warnings
from collections.abc import Iterator
from typing import Any

with warnings.catch_warnings(action="ignore"):  # it announces where it found its libraries
    import sdl2
    from sdl2 import sdlmixer

__all__ = ["sdl2", "sdlmixer", "take_events"]

_HINTS = {
    b"SDL_APP_NAME": b"Snowcastle",
    # SDL has no window of its own, and would think that the game never has the focus.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # Windows' message loop is pyglet's, so SDL needs one of its own to see pads come and go.
    b"SDL_JOYSTICK_THREAD": b"1",
    # The community's mappings name buttons by position, so SDL's own must too.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",
    # Without these, PlayStation pads do not rumble over Bluetooth.
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": b"1",
    b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": b"1",
}
for _name, _value in _HINTS.items():
    sdl2.SDL_SetHint(_name, _value)


def take_events(first_type: int, last_type: int) -> Iterator[Any]:
    """Removes the events of these types from SDL's queue, oldest first."""
    event = sdl2.SDL_Event()
    while sdl2.SDL_PeepEvents(event, 1, sdl2.SDL_GETEVENT, first_type, last_type) > 0:
        yield event
        event = sdl2.SDL_Event()
