"""Puts the program together: the window, the launcher and its overlays."""

from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.render.hud import MIN_HEIGHT, MIN_WIDTH
from snowcastle.render.sprites import cut_out
from snowcastle.system.window import GameWindow
from snowcastle.ui.launcher import Launcher
from snowcastle.ui.modes import play
from snowcastle.ui.settings import SettingsMenu


def create_app(
    size: tuple[int, int] | None = None,
    *,
    cheats: bool = False,
    vsync: bool = True,
    language: str | None = None,
) -> App:
    window = GameWindow(size, vsync, (MIN_WIDTH, MIN_HEIGHT), cut_out("title/icon"))
    return App(window, Launcher, SettingsMenu, _almanac, play, cheats, language)


def _almanac(app: App, package: str | None) -> Overlay:
    from snowcastle.ui.almanac.book import Almanac  # the first frame does not wait for it

    app.sprites.enlarge_first_page()
    return Almanac(app, package)
