"""Puts a Lane Wars match together, and moves seats between people and bots."""

from typing import get_args

from snowcastle.bots.lanes import BOT_NAMES, new_bot
from snowcastle.rules.engine.game import Difficulty
from snowcastle.rules.lanes import validation
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.layouts import layout_fault, new_state
from snowcastle.rules.lanes.messages import Command, Join, Leave
from snowcastle.rules.lanes.state import LanesState
from snowcastle.runs.options import BadOption, RunOptions, bots_for_seats
from snowcastle.runs.run import Run
from snowcastle.storage.lanes_content import load_content

STATE = LanesState
COMMANDS: tuple[type, ...] = get_args(Command)
VALIDATION = validation

BOT_BY_DIFFICULTY: dict[Difficulty, str] = {"cosy": "novice", "normal": "safe", "hard": "skilled"}


def new_run(options: RunOptions) -> Run[LanesGame]:
    return start(options, people=0 if options.bots else 1)


def start(options: RunOptions, people: int = 1, bot: str | None = None) -> Run[LanesGame]:
    """People take the first seats. Unless they are named, the difficulty picks the bots."""
    content, (teams, size) = load_content(), options.teams
    if options.level is not None:
        raise BadOption("Lane Wars has no levels: leave out --level.")
    if fault := layout_fault(content, options.teams, people):
        raise BadOption(fault)
    asked = options.bots or (bot or BOT_BY_DIFFICULTY[options.difficulty],)
    by_team = bots_for_seats(asked, teams, BOT_NAMES)
    state = new_state(content, options.teams, people, options.seed)
    bots = {seat: by_team[state.players[seat].team] for seat in range(people, teams * size)}
    return resume(state, bots)


def resume(state: LanesState, bots: dict[int, str]) -> Run[LanesGame]:
    game = LanesGame(load_content(), state)
    return Run(game, {seat: new_bot(name, game, seat) for seat, name in bots.items()})


def seat_person(run: Run[LanesGame], seat: int | None = None) -> int | None:
    """Gives a newcomer that bot's seat, or else the first. None when there is no room."""
    state = run.game.state
    room = len(state.players) - len(run.bots) < run.game.content.rules.layouts.most_people
    if not run.bots or not room:
        return None
    if seat is None:
        seat = min(run.bots, key=lambda bot: (not state.teams[state.players[bot].team].alive, bot))
    del run.bots[seat]
    run.send(Join(seat))
    return seat


def unseat_person(run: Run[LanesGame], seat: int, bot: str = BOT_BY_DIFFICULTY["normal"]) -> None:
    run.send(Leave(seat))
    run.bots[seat] = new_bot(bot, run.game, seat)


def title_of(state: LanesState) -> str:
    return f"{len(state.teams)} teams of {state.team_size}"


def winning_seats(state: LanesState) -> tuple[int, ...]:
    return tuple(player.seat for player in state.players if player.team == state.winner)


def check_bundled() -> None:
    load_content()
