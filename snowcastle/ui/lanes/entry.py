"""The ways into Lane Wars."""

from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.seating import devices_for
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.runs.lanes import start
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.ui.lanes.lineup import Lineup
from snowcastle.ui.lanes.match_screen import Exits, MatchScreen
from snowcastle.ui.lanes.setup_screen import SetupScreen


def open_menu(app: App, lineup: Lineup | None = None) -> None:
    app.show(SetupScreen(app, lineup or Lineup.remembered(), partial(_begin, app)))


def play(app: App, run: Run[LanesGame], options: RunOptions) -> None:
    people = [player.seat for player in run.game.state.players if player.seat not in run.bots]
    _show(app, run, options, Lineup(devices=list(devices_for(app, run, people).values())))


def _begin(app: App, lineup: Lineup) -> None:
    options, people = lineup.options(app.cheats), [seat for seat in lineup.seats() if seat.person]
    run = start(options, [seat.team for seat in people], [seat.handicap for seat in people])
    _show(app, run, options, lineup)


def _show(app: App, run: Run[LanesGame], options: RunOptions, lineup: Lineup) -> None:
    exits = Exits(partial(_show, app), partial(_begin, app), partial(open_menu, app))
    app.show(MatchScreen(app, run, options, lineup, exits))
