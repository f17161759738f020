"""The ways from one of the mode's screens to another.

The screens all lead to each other, so each is imported only when it is entered.
"""

import random

from snowcastle.gui.app import App
from snowcastle.rules.defender.state import Mode
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.defender import start_run
from snowcastle.runs.options import RunOptions
from snowcastle.storage.profile import load_profile

SEED_DIGITS = 6


def open_home(app: App) -> None:
    from snowcastle.ui.defender.menus.home import Home

    app.show(Home(app))


def open_lab(app: App) -> None:
    from snowcastle.ui.defender.menus.lab import Lab

    app.show(Lab(app))


def start(
    app: App, mode: Mode, difficulty: Difficulty, objective: str | None, seed: int | None = None
) -> None:
    """A new run with the player's Lab. Without a seed, it gets a random one."""
    from snowcastle.ui.defender.play.screen import PlayScreen

    seed = random.randrange(1, 10**SEED_DIGITS) if seed is None else seed
    options, profile = RunOptions(mode, seed, difficulty, cheats=app.cheats), load_profile()
    run = start_run(options, profile, objective, guided=not profile.guide_done)
    app.show(PlayScreen(app, run, options))
