"""Opens the mode's screens. They all lead to each other, and do so through `Routes`."""

import random
from functools import partial

from snowcastle.gui.app import App
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.runs.defender import start_run
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.profile import load_profile
from snowcastle.ui.defender.menus.home import Home
from snowcastle.ui.defender.menus.lab import Lab
from snowcastle.ui.defender.play.screen import PlayScreen
from snowcastle.ui.defender.routes import SEED_DIGITS, Routes, RunChoice


def open_home(app: App) -> None:
    app.show(Home(app, _routes(app)))


def open_lab(app: App) -> None:
    app.show(Lab(app, _routes(app)))


def start(app: App, choice: RunChoice) -> None:
    """A new run with the player's Lab."""
    seed = random.randrange(1, 10**SEED_DIGITS) if choice.seed is None else choice.seed
    options = RunOptions(choice.mode, seed, choice.difficulty, cheats=app.cheats, rank=choice.rank)
    profile = load_profile()
    guided = not profile.guide_done and choice.day is None
    run = start_run(options, profile, choice.objective, guided, day=choice.day)
    play(app, run, options)


def play(app: App, run: Run[DefenderGame], options: RunOptions) -> None:
    app.show(PlayScreen(app, run, options, _routes(app)))


def _routes(app: App) -> Routes:
    return Routes(partial(open_home, app), partial(open_lab, app), partial(start, app))
