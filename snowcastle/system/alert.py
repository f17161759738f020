"""Tells the player of a fault when the game's own window cannot."""

import sys


def alert(message: str, english: str = "") -> None:
    """A standalone build is started by its icon and has no terminal, so it shows a message box."""
    print(english or message, file=sys.stderr)
    if getattr(sys, "frozen", False):
        from snowcastle.system.sdl import sdl2

        title = b"Snowcastle"
        sdl2.SDL_ShowSimpleMessageBox(sdl2.SDL_MESSAGEBOX_ERROR, title, message.encode(), None)
