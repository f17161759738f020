"""What every player can see of a match. Nothing here changes it."""

from collections import Counter

from snowcastle.rules.lanes import armies
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import Team


def ranking(match: Match) -> list[Team]:
    """The winner first, and then the longer that a team lasted the earlier."""
    return sorted(match.state.teams, key=lambda team: (team.alive, team.out_at or 0), reverse=True)


def sighted(match: Match, team: Team) -> list[Counter[str]] | None:
    """By lane: who is about to come out of the caves. None until the wave is sighted."""
    state = match.state
    if state.waves_sighted <= state.schedule.waves_started or not team.alive:
        return None
    lanes = [Counter[str]() for _ in match.content.strip.lanes]
    for lane, share in armies.by_lane(match, team, state.waves_sighted):
        lanes[lane][share.enemy] += share.count
    return lanes


def next_wave_in(match: Match) -> float:
    state = match.state
    return armies.starts_at(match, state.schedule.waves_started + 1) - state.match_seconds


def warm_up_left(match: Match) -> float:
    state = match.state
    return max(0.0, state.warm_up_ends_at - state.now) if state.warming_up else 0.0
