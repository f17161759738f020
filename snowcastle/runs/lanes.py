"""Puts a Lane Wars match together, and moves seats between people and bots."""

from collections.abc import Sequence
from typing import get_args

from snowcastle.bots.lanes import BOT_NAMES, new_bot
from snowcastle.rules.engine.game import Difficulty
from snowcastle.rules.lanes import validation
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.layouts import Seat, deal_seats, legal_layouts, new_state
from snowcastle.rules.lanes.messages import Command, Join, Leave, MatchStarted
from snowcastle.rules.lanes.state import LanesState
from snowcastle.runs.options import BadOption, RunOptions, bots_for_seats
from snowcastle.runs.run import Run
from snowcastle.storage.lanes_content import load_content

STATE = LanesState
COMMANDS: tuple[type, ...] = get_args(Command)
VALIDATION = validation

BOT_BY_DIFFICULTY: dict[Difficulty, str] = {"cosy": "novice", "normal": "safe", "hard": "skilled"}


class LanesRun(Run[LanesGame]):
    def tick(self) -> Sequence[object]:
        events = super().tick()
        if not self.touched and MatchStarted() in events:
            self.touched = len(self.bots) < len(self.game.state.players)
        return events

    def send(self, command: object) -> None:
        """The first warm-up holds nothing that is worth saving."""
        super().send(command)
        self.touched = not self.game.state.is_picking_teams


def new_run(options: RunOptions) -> Run[LanesGame]:
    return start(options, sides=() if options.bots else (0,))


def start(
    options: RunOptions, sides: Sequence[int] = (0,), handicaps: Sequence[int] = ()
) -> Run[LanesGame]:
    """People take the first seats. `sides` has the team of each, and `handicaps` their levels.

    Unless they are named, the difficulty picks the bots.
    """
    content, (teams, _) = load_content().at_length(options.length), options.teams
    _check(content, options, len(sides))
    asked = options.bots or (BOT_BY_DIFFICULTY[options.difficulty],)
    by_team = bots_for_seats(asked, teams, BOT_NAMES)
    seats = deal_seats(options.teams, sides)
    if options.handicap:
        handicaps = [options.handicap[seat.team] for seat in seats]
    for number, level in enumerate(handicaps):
        seats[number] = seats[number]._replace(handicap=level)
    bots = {number: by_team[seat.team] for number, seat in enumerate(seats) if not seat.person}
    return resume(new_state(content, seats, options.seed), bots)


def next_round(run: Run[LanesGame]) -> Run[LanesGame]:
    """The same players on the same teams, with the score so far."""
    state = run.game.state
    seats = [Seat(each.team, each.seat not in run.bots, each.handicap) for each in state.players]
    score = [team.rounds_won for team in state.teams]
    following = resume(
        new_state(run.game.content, seats, state.seed + 1, score),
        {seat: bot.name for seat, bot in run.bots.items()},
    )
    following.touched = any(seat.person for seat in seats)
    return following


def resume(state: LanesState, bots: dict[int, str]) -> Run[LanesGame]:
    game = LanesGame(load_content().at_length(state.length), state)
    return LanesRun(game, {seat: new_bot(name, game, seat) for seat, name in bots.items()})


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


def _check(content: LanesContent, options: RunOptions, people: int) -> None:
    limits, (teams, size) = content.rules.layouts, options.teams
    if options.level is not None:
        raise BadOption("Lane Wars has no levels: leave out --level.")
    if options.teams not in legal_layouts(content):
        raise BadOption(
            f"Lane Wars takes 2 to {len(limits.team_names)} teams of 1 to {limits.most_members},"
            f" with {limits.most_seats} players at most, not {teams}x{size}."
        )
    if people > (room := min(limits.most_people, teams * size)):
        raise BadOption(f"{teams}x{size} has room for {room} people, not {people}.")
    if len(options.handicap) not in (0, teams):
        raise BadOption(
            f"--handicap takes one level for each of the {teams} teams,"
            f" not {len(options.handicap)}."
        )
    most = content.rules.handicap.levels
    for level in options.handicap:
        if not 0 <= level <= most:
            raise BadOption(f"--handicap takes levels from 0 to {most}, not {level}.")
