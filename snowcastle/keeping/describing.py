"""Between a run with its options, and what a file says of it."""

import copy
from datetime import datetime
from pathlib import Path
from typing import Any

from snowcastle.runner import Run
from snowcastle.setups import RunOptions, setup_of
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.saved_runs import About


def describe(run: Run[Any], options: RunOptions) -> About:
    return About(
        mode=options.mode,
        saved_at=datetime.now().astimezone().replace(microsecond=0),
        title=setup_of(options.mode).title_of(run.game.state),
        seed=options.seed,
        difficulty=options.difficulty,
        # A file name that is not valid text could not be written to a text file.
        level=options.level and options.level.encode(errors="replace").decode(),
        teams=options.teams,
        wave=run.game.wave,
        seconds=round(run.game.seconds, 1),
        bots={seat: bot.name for seat, bot in run.bots.items()},
    )


def options_of(about: About) -> RunOptions:
    return RunOptions(about.mode, about.seed, about.difficulty, about.level, teams=about.teams)


def revive(mode: str, state: object, bots: dict[int, str], path: Path) -> Run[Any]:
    """A run from a stored state. Players may edit their files, so a copy is tried first."""
    setup = setup_of(mode)
    try:
        setup.resume(copy.deepcopy(state), bots).tick()
    except Exception as error:
        cause = f"{error} is unknown" if isinstance(error, KeyError) else error
        raise UnusableFile(path, f"holds a run that cannot be played: {cause}.") from None
    return setup.resume(state, bots)
