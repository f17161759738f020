"""Between a run with its options, and what a file says of it."""

import contextlib
import copy
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from snowcastle.runs.modes import setup_of
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.files import UnusableFile, as_text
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
    )


def options_of(about: About) -> RunOptions:
    return RunOptions(about.mode, about.seed, about.difficulty, about.level, teams=about.teams)


def try_out(mode: str, state: object, bots: dict[int, str], path: Path) -> None:
    """Plays a tick of a copy, since players may edit their files. Raises `UnusableFile`."""
    with blaming(path):
        setup_of(mode).resume(copy.deepcopy(state), bots).tick()


@contextlib.contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns whatever the rules stumble over into a sentence about the file that held it."""
    try:
        yield
    except Exception as error:
        cause = f"{error} is unknown" if isinstance(error, KeyError) else error
        raise UnusableFile(path, f"holds a run that cannot be played: {cause}.") from None
