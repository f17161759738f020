"""The launcher's and the command line's way into Tower Defender."""

from typing import Any

from snowcastle.runner import Run
from snowcastle.setups import RunOptions
from snowcastle.ui.defender import routes
from snowcastle.ui.defender.play.screen import PlayScreen
from snowcastle.ui.kit.app import App


def open_menu(app: App) -> None:
    routes.open_home(app)


def play(app: App, run: Run[Any], options: RunOptions) -> None:
    app.show(PlayScreen(app, run, options))
