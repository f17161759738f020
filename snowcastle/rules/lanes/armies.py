"""What a team's army earns, and how it is dealt among its rivals and their lanes."""

import math
from dataclasses import dataclass

from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import Player, Team


@dataclass(frozen=True, slots=True)
class ArmyShare:
    """Enemies of one kind that come for one team in one wave. Free ones have no sender."""

    enemy: str
    count: int
    sender: int | None = None


def creep_income(match: Match, team: Team) -> int:
    """What the team's army earns each wave, for its members to share."""
    return sum(match.content.creeps[kind].income * count for kind, count in team.army.items())


def wave_income(match: Match, team: Team) -> int:
    """What each member is paid at the start of a wave, before any handicap."""
    return match.content.rules.base_income + creep_income(match, team) // match.state.team_size


def wave_pay(match: Match, player: Player) -> int:
    return round(wave_income(match, match.state.teams[player.team]) * match.handicap_factor(player))


def starts_at(match: Match, wave: int) -> float:
    """Seconds into the match."""
    return wave * match.content.rules.waves.every_seconds


def shares(match: Match, team: Team, wave: int) -> list[ArmyShare]:
    """Who comes for the team in that wave, if nobody buys any more."""
    state, creeps = match.state, match.content.creeps
    biters = [
        kind
        for kind, creep in creeps.items()
        if creep.family == "biter" and creep.on_sale_from <= starts_at(match, wave)
    ]
    coming = [ArmyShare(max(biters, key=lambda kind: creeps[kind].price), state.team_size)]
    for sender in state.rivals(team) if team.alive else ():
        # Counting on from the sender shares out the odd ones fairly when armies are alike.
        order = sorted(
            (rival.number for rival in state.rivals(sender)),
            key=lambda number: (number - sender.number) % len(state.teams),
        )
        dealt = wave
        for kind in creeps:
            count = sender.army.get(kind, 0)
            if share := _deal(count, order.index(team.number), len(order), dealt):
                coming.append(ArmyShare(kind, share, sender.number))
            dealt += count
    return coming


def by_lane(match: Match, team: Team, wave: int) -> list[tuple[int, ArmyShare]]:
    """Each part of the wave with its lane. It holds only once the wave has been sighted."""
    lanes, parts, dealt = len(match.content.strip.lanes), [], wave
    for share in shares(match, team, wave):
        aims = {} if share.sender is None else match.state.teams[share.sender].marching_aims
        if share.enemy in aims:
            parts.append((aims[share.enemy], share))
            continue
        for lane in range(lanes):
            if count := _deal(share.count, lane, lanes, dealt):
                parts.append((lane, ArmyShare(share.enemy, count, share.sender)))
        dealt += share.count
    return parts


def strength(match: Match, sender: int | None, wave: int, enemy: str = "") -> float:
    """Multiplies an enemy's health and damage. Its kind matters once its sender has aimed it."""
    waves = match.content.rules.waves
    if sender is not None:
        team = match.state.teams[sender]
        aimed = waves.aimed_strength if enemy in team.marching_aims else 1
        return match.tome_factor(team, "menace") * aimed
    late = (starts_at(match, wave) - waves.free_growth_from) / waves.every_seconds
    return math.pow(waves.free_growth, max(0.0, late))


def _deal(count: int, place: int, places: int, dealt: int) -> int:
    """How many of `count` cards fall to one place, when `dealt` have gone round already."""
    return count // places + ((place - dealt) % places < count % places)
