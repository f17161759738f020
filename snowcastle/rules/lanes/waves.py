"""Every wave pays income, then deals each team's army out among its rivals' lanes."""

import math
from dataclasses import dataclass

from snowcastle.rules.engine.game import TICK
from snowcastle.rules.engine.schedule import EnemyDue, GraceEnded
from snowcastle.rules.engine.waves import EnemyGroup, Subwave, Wave
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import CreepArrived, CreepsOnSale, IncomePaid
from snowcastle.rules.lanes.routes import Route
from snowcastle.rules.lanes.state import Team


@dataclass(frozen=True, slots=True)
class ArmyShare:
    """Enemies of one kind that come for one team in one wave. Free ones have no sender."""

    enemy: str
    count: int
    sender: int | None = None


def advance(match: Match) -> None:
    schedule = match.state.schedule
    if match.state.match_seconds + TICK / 2 >= starts_at(match, schedule.waves_started + 1):
        _start_wave(match)
    for event in schedule.advance(TICK):
        if isinstance(event, EnemyDue):
            _spawn(match, event)
        elif not isinstance(event, GraceEnded):
            match.events.append(event)


def starts_at(match: Match, wave: int) -> float:
    """Seconds into the match."""
    return wave * match.content.rules.waves.every_seconds


def creep_income(match: Match, team: Team) -> int:
    """What the team's army earns each wave, for its members to share."""
    return sum(match.content.creeps[kind].income * count for kind, count in team.army.items())


def wave_income(match: Match, team: Team) -> int:
    """What each member is paid at the start of a wave."""
    return match.content.rules.base_income + creep_income(match, team) // match.state.team_size


def contingents(match: Match, team: Team, wave: int) -> list[ArmyShare]:
    """Who comes for the team in that wave, if nobody buys any more."""
    state, wares = match.state, match.content.creeps
    biters = [
        kind
        for kind, ware in wares.items()
        if ware.family == "biter" and ware.on_sale_from <= starts_at(match, wave)
    ]
    coming = [ArmyShare(max(biters, key=lambda kind: wares[kind].price), state.team_size)]
    for sender in state.rivals(team):
        # Counting on from the sender shares out the odd ones fairly when armies are alike.
        order = sorted(
            (rival.number for rival in state.rivals(sender)),
            key=lambda number: (number - sender.number) % len(state.teams),
        )
        dealt = wave
        for kind in wares:
            count = sender.army.get(kind, 0)
            if share := _share(count, order.index(team.number), len(order), dealt):
                coming.append(ArmyShare(kind, share, sender.number))
            dealt += count
    return coming


def might(match: Match, sender: int | None, wave: int) -> float:
    """Multiplies an enemy's health and damage."""
    if sender is not None:
        return match.tome_factor(match.state.teams[sender], "menace")
    waves = match.content.rules.waves
    late = (starts_at(match, wave) - waves.free_growth_from) / waves.every_seconds
    return math.pow(waves.free_growth, max(0.0, late))


def _share(count: int, place: int, places: int, dealt: int) -> int:
    """How many of `count` cards fall to one place, when `dealt` have gone round already."""
    return count // places + ((place - dealt) % places < count % places)


def _start_wave(match: Match) -> None:
    state = match.state
    wave = state.schedule.waves_started + 1
    living = [team for team in state.teams if team.alive]
    groups = [group for team in living for group in _groups(match, team, wave)]
    match.events.append(state.schedule.start(Wave([Subwave(groups)])))
    for team in living:
        gold = wave_income(match, team)
        for player in state.members(team):
            player.gold += gold
            match.events.append(IncomePaid(player.seat, team.number, gold))
    new = tuple(
        kind
        for kind, ware in match.content.creeps.items()
        if starts_at(match, wave - 1) < ware.on_sale_from <= starts_at(match, wave)
    )
    if new:
        match.events.append(CreepsOnSale(new))


def _groups(match: Match, team: Team, wave: int) -> list[EnemyGroup]:
    lanes, spread = len(match.content.strip.lanes), match.content.rules.waves.spread_seconds
    groups, dealt = [], wave
    for contingent in contingents(match, team, wave):
        for lane in range(lanes):
            if count := _share(contingent.count, lane, lanes, dealt):
                gap = spread / count
                groups.append(
                    EnemyGroup(
                        contingent.enemy,
                        count,
                        cooldown=(gap / 2, gap),
                        delay_seconds=match.state.dice.between(0, min(gap, spread / 4)),
                        tag=Route(team.number, lane, contingent.sender).key,
                    )
                )
        dealt += contingent.count
    return groups


def _spawn(match: Match, due: EnemyDue) -> None:
    number, lane, sender = match.routes[due.tag]
    if not match.state.teams[number].alive:
        match.state.schedule.remove(due.id)
        return
    arena, strip = match.arenas[number], match.content.strip
    x = strip.lanes[lane] + arena.state.dice.between(-1, 1) * strip.lane_half_width
    factor = might(match, sender, due.wave)
    arena.spawn(due.id, due.enemy, (x, 0.0), toughness=factor, strength=factor)
    match.events.append(CreepArrived(due.id, due.enemy, number, lane, sender))
