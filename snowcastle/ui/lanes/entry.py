"""The ways into Lane Wars."""

from collections.abc import Sequence
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.seating import devices_for
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.messages import PickTeam
from snowcastle.runs.lanes import start
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.match_screen import MatchScreen
from snowcastle.ui.lanes.setup_screen import SetupScreen


def open_menu(app: App, lineup: Lineup | None = None) -> None:
    app.show(SetupScreen(app, lineup or Lineup(), partial(_begin, app)))


def play(app: App, run: Run[LanesGame], options: RunOptions) -> None:
    people = [player.seat for player in run.game.state.players if player.seat not in run.bots]
    _show(app, run, options, Lineup(devices=list(devices_for(app, run, people).values())))


def _begin(app: App, lineup: Lineup, sides: Sequence[int] = ()) -> None:
    """In a rematch, `sides` gives each person the team that they had."""
    options = lineup.options(app.cheats)
    run = start(options, len(lineup.devices))
    for seat, team in enumerate(sides):
        run.send(PickTeam(seat, team))
    _show(app, run, options, lineup)


def _show(app: App, run: Run[LanesGame], options: RunOptions, lineup: Lineup) -> None:
    app.show(MatchScreen(app, run, options, lineup, partial(_begin, app), partial(open_menu, app)))
