"""The way through co-op: join, choose a level on the map, play it, and come back to the map."""

import random

from snowcastle.gui.app import App
from snowcastle.gui.seating import devices_for
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.coop import new_run
from snowcastle.runs.options import RunOptions
from snowcastle.runs.playback import Playback
from snowcastle.runs.run import Run
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.system.input import Device
from snowcastle.ui.coop.campaign.map_screen import CampaignMap
from snowcastle.ui.coop.couple.join import JoinScreen
from snowcastle.ui.coop.play.screen import PlayScreen


def open_menu(app: App, seated: dict[int, Device] | None = None) -> None:
    app.show(JoinScreen(app, lambda devices: _open_map(app, devices), seated))


def play(app: App, run: Run[CoopGame], options: RunOptions) -> None:
    seats = [] if isinstance(run, Playback) else [seat for seat in SEATS if seat not in run.bots]
    _play(app, run, options, devices_for(app, run, seats))


def _open_map(app: App, devices: dict[int, Device]) -> None:
    def start(level: str, difficulty: Difficulty) -> None:
        seed = random.randrange(1_000_000)
        options = RunOptions("coop", seed, difficulty, level, cheats=app.cheats)
        try:
            run = new_run(options)
        except UnusableFile as error:  # a player's own level may have changed since it was listed
            notices.post(str(error))
        else:
            _play(app, run, options, devices).ask_for_jobs()

    app.show(CampaignMap(app, start, lambda: open_menu(app, devices)))


def _play(
    app: App, run: Run[CoopGame], options: RunOptions, devices: dict[int, Device]
) -> PlayScreen:
    screen = PlayScreen(app, run, options, devices, lambda seated: _open_map(app, seated))
    app.show(screen)
    return screen
