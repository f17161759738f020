"""Puts together a Tower Defender run, Continuous or Battlefield."""

import secrets
from typing import get_args

from snowcastle.bots import Bot
from snowcastle.bots.defender import BOTS
from snowcastle.rules.defender import validation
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
    options: RunOptions, holdings: Holdings, objective: str | None = None, guided: bool = False
) -> Run[DefenderGame]:
    if options.level is not None:
        raise BadOption("Tower Defender has no levels: you build the map. Use --seed instead.")
    names = bots_for_seats(options.bots, 1, tuple(BOTS))
    mode: Mode = "battlefield" if options.mode == "battlefield" else "continuous"
    state = new_state(
        load_content(), mode, options.seed, options.difficulty, holdings.lab, objective
    )
    state.run_id = "" if names else secrets.token_hex(8)
    state.cheats = options.cheats
    state.guided = state.advised = guided
    return resume(state, dict(enumerate(names)), options.escape_at)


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
