"""What every player can see of a match. Nothing here changes it."""

from collections import Counter
from dataclasses import dataclass

from snowcastle.rules.lanes import waves
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import Team


@dataclass(frozen=True, slots=True)
class Standing:
    team: int
    name: str
    alive: bool
    hearth: float
    """From 0 to 1."""
    income: int
    """What each member is paid a wave."""
    army: dict[str, int]
    """Every kind of creep, in the market's order."""


@dataclass(frozen=True, slots=True)
class Incoming:
    """A team's next wave, if nobody buys any more."""

    enemies: dict[str, int]
    health: float


def standings(match: Match) -> list[Standing]:
    return [
        Standing(
            team=team.number,
            name=match.name_of(team.number),
            alive=team.alive,
            hearth=team.hearth.health / team.hearth.max_health,
            income=waves.wave_income(match, team),
            army={kind: team.army.get(kind, 0) for kind in match.content.creeps},
        )
        for team in match.state.teams
    ]


def ranking(match: Match) -> list[Team]:
    """The winner first, and then the longer that a team lasted the earlier."""
    return sorted(match.state.teams, key=lambda team: (team.alive, team.out_at or 0), reverse=True)


def incoming(match: Match, team: Team) -> Incoming:
    wave = match.state.schedule.waves_started + 1
    enemies: Counter[str] = Counter()
    health = 0.0
    for each in waves.contingents(match, team, wave) if team.alive else ():
        enemies[each.enemy] += each.count
        plain = match.content.arena.enemies[each.enemy].health
        health += plain * each.count * waves.might(match, each.sender, wave)
    return Incoming(dict(enemies), health)


def next_wave_in(match: Match) -> float:
    state = match.state
    return waves.starts_at(match, state.schedule.waves_started + 1) - state.match_seconds


def warm_up_left(match: Match) -> float:
    state = match.state
    return max(0.0, state.warm_up_ends_at - state.now) if state.warming_up else 0.0
