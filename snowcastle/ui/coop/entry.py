"""The way through co-op: join, choose a level on the map, play it, and come back to the map."""

import random
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.seating import devices_for
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.home.tables import HOME
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.coop import new_run
from snowcastle.runs.home import night_at_home
from snowcastle.runs.options import RunOptions
from snowcastle.runs.playback import Playback
from snowcastle.runs.run import Run
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.levels import ENDLESS
from snowcastle.system.input import Device
from snowcastle.ui.coop.campaign.map_screen import CampaignMap
from snowcastle.ui.coop.couple.join import JoinScreen
from snowcastle.ui.coop.endless.setup import EndlessSetup
from snowcastle.ui.coop.home.screen import HomeScreen
from snowcastle.ui.coop.play.screen import PlayScreen


def open_menu(app: App, seated: dict[int, Device] | None = None) -> None:
    app.show(JoinScreen(app, lambda devices: _open_map(app, devices), seated))


def play(app: App, run: Run[CoopGame], options: RunOptions) -> None:
    seats = [] if isinstance(run, Playback) else [seat for seat in SEATS if seat not in run.bots]
    _play(app, run, options, devices_for(app, run, seats))


def _open_map(app: App, devices: dict[int, Device]) -> None:
    def start(level: str, difficulty: Difficulty) -> None:
        if level == HOME:
            _open_home(app, devices)
            return
        seed = random.randrange(1_000_000)
        options = RunOptions("coop", seed, difficulty, level, cheats=app.cheats)
        if level == ENDLESS:
            app.screen.open(EndlessSetup(app, options, partial(_start_endless, app, devices)))
            return
        try:
            run = new_run(options)
        except UnusableFile as error:  # a player's own level may have changed since it was listed
            notices.post(str(error))
        else:
            _play(app, run, options, devices).ask_for_jobs()

    app.show(CampaignMap(app, start, lambda: open_menu(app, devices)))


def _start_endless(
    app: App, devices: dict[int, Device], run: Run[CoopGame], options: RunOptions
) -> None:
    _play(app, run, options, devices).ask_for_jobs()


def _open_home(app: App, devices: dict[int, Device]) -> None:
    to_map, back_home = partial(_open_map, app), partial(_open_home, app)
    app.show(HomeScreen(app, devices, to_map, back_home, partial(_start_night, app)))


def _start_night(app: App, devices: dict[int, Device], night: int, difficulty: Difficulty) -> None:
    options = RunOptions("coop", random.randrange(1_000_000), difficulty, HOME, cheats=app.cheats)
    _play(app, night_at_home(night, difficulty, options.seed), options, devices).ask_for_jobs()


def _play(
    app: App, run: Run[CoopGame], options: RunOptions, devices: dict[int, Device]
) -> PlayScreen:
    after = _open_home if run.game.state.home_night else _open_map
    screen = PlayScreen(app, run, options, devices, partial(after, app))
    app.show(screen)
    return screen
