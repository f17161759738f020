"""N teams of M players: which layouts there are, who sits where, and a new round."""

from collections.abc import Sequence
from typing import NamedTuple

from snowcastle.rules.arena.state import ArenaState, Structure
from snowcastle.rules.engine.dice import Dice
from snowcastle.rules.engine.schedule import WaveSchedule
from snowcastle.rules.lanes import hero_stats, respawning, stalls, warm_up
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import LanesState, Player, Team

Layout = tuple[int, int]
"""How many teams, and how many players in each."""

_HEARTH_ID = 0


class Seat(NamedTuple):
    team: int
    person: bool = False
    handicap: int = 0


def legal_layouts(content: LanesContent) -> list[Layout]:
    limits = content.rules.layouts
    return [
        (teams, size)
        for teams in range(2, len(limits.team_names) + 1)
        for size in range(1, limits.most_members + 1)
        if teams * size <= limits.most_seats
    ]


def deal_seats(layout: Layout, wishes: Sequence[int] = ()) -> list[Seat]:
    """People take the first seats, on the teams that they wish for while those have room."""
    teams, size = layout
    seats: list[Seat] = []
    room = dict.fromkeys(range(teams), size)
    for seat in range(teams * size):
        person = seat < len(wishes)
        team = (
            wishes[seat] if person and room.get(wishes[seat]) else max(room, key=room.__getitem__)
        )
        room[team] -= 1
        seats.append(Seat(team, person))
    return seats


def new_state(
    content: LanesContent, seats: Sequence[Seat], seed: int, score: Sequence[int] = ()
) -> LanesState:
    """`score` has each team's rounds won so far. With no people, the warm-up is skipped."""
    teams, dice, timing = max(seat.team for seat in seats) + 1, Dice(seed), content.rules.warm_up
    has_people = any(seat.person for seat in seats)
    warm_up_seconds = timing.between_rounds_seconds if any(score) else timing.seconds
    state = LanesState(
        seed=seed,
        dice=dice,
        schedule=WaveSchedule(dice.fork()),
        teams=[_new_team(content, team, len(seats) // teams, dice.fork()) for team in range(teams)],
        players=[
            Player(seat=number, kit=hero_stats.starting_kit(content.items), **seat._asdict())
            for number, seat in enumerate(seats)
        ],
        warm_up_ends_at=warm_up_seconds if has_people else 0.0,
        length=content.length,
    )
    for team, rounds_won in zip(state.teams, score, strict=False):
        team.rounds_won = rounds_won
    match = Match(content, state)
    for player in state.players:
        at = respawning.respawn_point(match, player)
        match.arenas[player.team].add_hero(player.seat, at, player.kit.weapon)
        respawning.respawn(match, player)
    if has_people:
        warm_up.set_out_dummies(match)
    return state


def _new_team(content: LanesContent, number: int, size: int, dice: Dice) -> Team:
    box, health = content.strip.hearth, content.rules.hearth_health * size
    hearth = Structure(
        id=_HEARTH_ID,
        kind="hearth",
        x=(box.left + box.right) / 2,
        y=(box.top + box.bottom) / 2,
        half_width=(box.right - box.left) / 2,
        half_depth=(box.bottom - box.top) / 2,
        health=health,
        max_health=health,
    )
    structures = {hearth.id: hearth, **stalls.structures(content.strip)}
    return Team(number=number, arena=ArenaState(dice, structures=structures, goal=hearth.id))
