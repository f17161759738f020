"""The launcher's and the command line's way into Tower Defender."""

from typing import Any

from snowcastle.gui.app import App
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.ui.defender import navigation


def open_menu(app: App) -> None:
    navigation.open_home(app)


def play(app: App, run: Run[Any], options: RunOptions) -> None:
    navigation.play(app, run, options)
