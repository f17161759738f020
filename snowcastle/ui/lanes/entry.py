"""The ways into Lane Wars."""

from collections.abc import Sequence
from functools import partial

from snowcastle.gui.app import App
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import PickTeam
from snowcastle.runs.lanes import start
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.system.input import Action, Device, Prompt
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.match_screen import MatchScreen
from snowcastle.ui.lanes.setup_screen import SetupScreen


class MissingPad(Device):
    """Holds a person's seat in a resumed match, and makes the screen ask for another pad."""

    def __init__(self) -> None:
        super().__init__("Missing gamepad")
        self.connected = False

    def prompt(self, action: Action) -> Prompt:
        return Prompt("?")


def open_menu(app: App, lineup: Lineup | None = None) -> None:
    app.show(SetupScreen(app, lineup or Lineup(), partial(_begin, app)))


def play(app: App, run: Run[LanesGame], options: RunOptions) -> None:
    people = len(run.game.state.players) - len(run.bots)
    devices = app.inputs.default_devices(people)
    missing = [MissingPad() for _ in range(people - len(devices))]
    _show(app, run, options, Lineup(devices=[*devices, *missing]))


def _begin(app: App, lineup: Lineup, sides: Sequence[int] = ()) -> None:
    """In a rematch, `sides` gives each person the team that they had."""
    options = lineup.options(app.cheats)
    run = start(options, len(lineup.devices))
    for seat, team in enumerate(sides):
        run.send(PickTeam(seat, team))
    _show(app, run, options, lineup)


def _show(app: App, run: Run[LanesGame], options: RunOptions, lineup: Lineup) -> None:
    app.show(MatchScreen(app, run, options, lineup, partial(_begin, app), partial(open_menu, app)))
