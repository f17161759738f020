"""Puts together a Tower Defender run, Continuous or Battlefield."""

import secrets
from datetime import date
from typing import get_args

from snowcastle.bots import Bot
from snowcastle.bots.defender import BOTS
from snowcastle.rules.defender import relics, validation
from snowcastle.rules.defender.game import DefenderGame
from snowcastle.rules.defender.initial_state import new_state
from snowcastle.rules.defender.lab import Holdings
from snowcastle.rules.defender.messages import Command
from snowcastle.rules.defender.state import DefenderState, Mode
from snowcastle.runs.options import BadOption, RunOptions, bots_for_seats
from snowcastle.runs.run import Run
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.profile import load_profile

STATE = DefenderState
COMMANDS = get_args(Command)
VALIDATION = validation


def new_run(options: RunOptions) -> Run[DefenderGame]:
    """Without `--profile`, a person plays from their own profile and a bot from a fresh one."""
    fresh = options.bots and options.profile is None
    return start_run(options, Holdings() if fresh else load_profile(options.profile))


def start_run(
    options: RunOptions,
    holdings: Holdings,
    objective: str | None = None,
    guided: bool = False,
    day: date | None = None,
) -> Run[DefenderGame]:
    """With a `day`, the run is on that day's seed, and opens with a choice of relics."""
    if options.level is not None:
        raise BadOption("Tower Defender has no levels: you build the map. Use --seed instead.")
    names = bots_for_seats(options.bots, 1, tuple(BOTS))
    mode: Mode = "battlefield" if options.mode == "battlefield" else "continuous"
    rank = options.rank if mode == "continuous" else 0
    _check_rank(rank, None if names or options.cheats else holdings.rank)
    seed = seed_of_the_day(day) if day else options.seed
    state = new_state(load_content(), mode, seed, options.difficulty, holdings.lab, objective, rank)
    state.run_id = "" if names else secrets.token_hex(8)
    state.cheats = options.cheats
    state.guided = state.advised = guided
    run = resume(state, dict(enumerate(names)), options.escape_at)
    if day:
        state.day = day.isoformat()
        relics.earn(run.game.world)
    return run


def seed_of_the_day(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def _check_rank(rank: int, highest_open: int | None) -> None:
    ranks = load_content().ranks
    if not 0 <= rank < len(ranks):
        raise BadOption(f"--rank goes from 0 to {len(ranks) - 1}.")
    if highest_open is not None and rank > highest_open:
        goal = ranks[highest_open].goal
        raise BadOption(
            f"Rank {rank} is not open yet. Survive {goal} sieges at rank {highest_open} "
            f"to open rank {highest_open + 1}."
        )


def resume(
    state: DefenderState, bots: dict[int, str], escape_at: float = RunOptions.escape_at
) -> Run[DefenderGame]:
    game = DefenderGame(load_content(), state)
    seated: dict[int, Bot] = {seat: BOTS[name](game, escape_at) for seat, name in bots.items()}
    return Run(game, seated)


def title_of(state: DefenderState) -> str:
    return state.mode.title()


def winning_seats(state: DefenderState) -> tuple[int, ...]:
    return ()


def check_bundled() -> None:
    load_content()
