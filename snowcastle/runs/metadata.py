"""Between a run with its options, and what a file says of it."""

from datetime import datetime
from typing import Any

from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.files import as_text
from snowcastle.storage.saved_runs import About


def describe(run: Run[Any], options: RunOptions) -> About:
    return About(
        mode=options.mode,
        saved_at=datetime.now().astimezone().replace(microsecond=0),
        title=setup_of(options.mode).title_of(run.game.state),
        seed=options.seed,
        difficulty=options.difficulty,
        level=options.level and as_text(options.level),
        teams=options.teams,
        wave=run.game.wave,
        seconds=round(run.game.seconds, 1),
        bots={seat: bot.name for seat, bot in run.bots.items()},
        devices=dict(run.devices),
        names=dict(run.names),
        outcome=run.game.outcome,
        winners=setup_of(options.mode).winning_seats(run.game.state),
        run_id=run_id_of(run.game.state),
    )


def run_id_of(state: object) -> str:
    """Only a mode whose runs are paid has one."""
    return getattr(state, "run_id", "")


def options_of(about: About) -> RunOptions:
    return RunOptions(about.mode, about.seed, about.difficulty, about.level, teams=about.teams)
