"""Puts the program together: the window, the launcher, its overlays and the gamepads."""

import contextlib
import sys

import arcade
import pyglet
from pyglet.input.controller import add_mappings_from_string

from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.render.hud import MIN_HEIGHT, MIN_WIDTH
from snowcastle.render.sprites import cut_out
from snowcastle.system.input.hub import PadManager
from snowcastle.system.window import GameWindow
from snowcastle.ui.launcher import Launcher
from snowcastle.ui.settings import SettingsMenu

_MAPPING_PLATFORMS = {"win32": "Windows", "darwin": "Mac OS X"}


def create_app(
    size: tuple[int, int] | None = None,
    *,
    cheats: bool = False,
    vsync: bool = True,
    pads: PadManager | None = None,
) -> App:
    window = GameWindow(size, vsync, (MIN_WIDTH, MIN_HEIGHT), cut_out("title/icon"))
    app = App(window, Launcher, SettingsMenu, _almanac, cheats)
    _prefer_this_platforms_mappings()
    # Without /dev/input there is no gamepad support, and the keyboard will do.
    with contextlib.suppress(OSError):
        app.inputs.watch(pads or pyglet.input.ControllerManager())
    return app


def _almanac(app: App, package: str | None) -> Overlay:
    from snowcastle.ui.almanac.book import Almanac  # the first frame does not wait for it

    app.sprites.enlarge_first_page()
    return Almanac(app, package)


def _prefer_this_platforms_mappings() -> None:
    """arcade loads the pad mappings of all platforms, and Linux's, coming last, hide the rest."""
    if platform := _MAPPING_PLATFORMS.get(sys.platform):
        mappings = arcade.resources.resolve(":system:gamecontrollerdb.txt").read_text("utf-8")
        ours = [line for line in mappings.splitlines() if f"platform:{platform}" in line]
        add_mappings_from_string("\n".join(ours))
