"""Knock-outs, the winner, and the record that the end screen draws."""

from snowcastle.rules.arena import snowballs
from snowcastle.rules.engine.game import TICKS_PER_SECOND
from snowcastle.rules.lanes import armies, hero_stats, respawning
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import MatchWon, TeamKnockedOut
from snowcastle.rules.lanes.state import Sample, Team


def keep_history(match: Match) -> None:
    every = round(match.content.rules.sample_seconds * TICKS_PER_SECOND)
    if round(match.state.match_seconds * TICKS_PER_SECOND) % every == 0:
        for team in match.state.teams:
            if team.alive:
                _sample(match, team)


def _army_worth(match: Match, team: Team) -> int:
    return sum(match.content.creeps[kind].price * count for kind, count in team.army.items())


def settle_fallen_hearths(match: Match) -> None:
    """If the last hearths fall on one tick, the richest team wins, and then the luckiest."""
    state = match.state
    living = state.dice.shuffled([team for team in state.teams if team.alive])
    living.sort(key=lambda team: (team.hearth.health > 0, armies.creep_income(match, team)))
    *others, best = living
    for team in others:
        if team.hearth.health == 0:
            _knock_out(match, team)
    if not state.rivals(best):
        _sample(match, best)
        state.winner = best.number
        best.rounds_won += 1
        match.events.append(MatchWon(best.number))


def _knock_out(match: Match, team: Team) -> None:
    state, arena = match.state, match.arenas[team.number]
    _sample(match, team)
    team.out_at, team.mending, team.mines, team.frozen_until = state.now, 0.0, [], {}
    team.coins, team.charge = [], 0.0
    for hazard in team.hazards:
        hazard.ends_at, hazard.impacts = state.now, []
    for enemy in list(arena.state.enemies.values()):
        arena.remove_enemy(enemy)
        state.schedule.remove(enemy.id)
    for ball in list(arena.state.snowballs.values()):
        snowballs.burst(arena, ball)
    for player in state.members(team):
        hero_stats.fit(match, player)
        if player.respawn_at is not None:
            respawning.respawn(match, player)
    match.events.append(TeamKnockedOut(team.number))


def _sample(match: Match, team: Team) -> None:
    seconds = round(match.state.match_seconds, 2)
    hearth = round(team.hearth.health / team.hearth.max_health, 4)
    income, army = armies.wave_income(match, team), _army_worth(match, team)
    team.history.append(Sample(seconds, income, army, hearth))
