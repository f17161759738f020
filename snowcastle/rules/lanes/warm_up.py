"""Before the match: dummies to try gear on, mats that pick a team, and the start."""

import math

from snowcastle.rules.arena import snowballs
from snowcastle.rules.engine.game import TICK
from snowcastle.rules.lanes import hero_stats, respawning
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import MatchStarted, Refused, TeamChanged
from snowcastle.rules.lanes.state import Player, PlayerStats, Team
from snowcastle.rules.refusal import Refusal, refuse


def advance(match: Match) -> None:
    state = match.state
    people = [player for player in state.players if player.person]
    all_ready = bool(people) and all(player.ready for player in people)
    if all_ready or state.has_reached(state.warm_up_ends_at):
        _start_match(match)
        return
    for player in people if state.is_picking_teams else ():
        _watch_mats(match, player)
    for team in state.teams:
        for dummy_id, due in list(team.dummies_due.items()):
            if state.has_reached(due):
                del team.dummies_due[dummy_id]
                _stand_dummy(match, team, dummy_id)


def set_out_dummies(match: Match) -> None:
    """Their ids are negative, so that they never clash with those of the waves."""
    each = len(match.content.strip.dummies)
    for team in match.state.teams:
        for index in range(each):
            _stand_dummy(match, team, ~(team.number * each + index))


def knock_down_dummy(match: Match, team: Team, dummy_id: int) -> None:
    team.dummies_due[dummy_id] = match.state.now + match.content.rules.warm_up.dummy_rest_seconds


def mat_under(match: Match, player: Player) -> int | None:
    """The team whose mat the player stands on."""
    strip, hero = match.content.strip, match.state.hero(player)
    for team, mat in enumerate(strip.mats[len(match.state.teams)]):
        if hero.present and math.dist(mat, (hero.x, hero.y)) <= strip.mat_radius:
            return team
    return None


def pick_fault(match: Match, player: Player, team: int) -> Refusal | None:
    members = match.state.members(match.state.teams[team])
    if team != player.team and all(member.picked_team for member in members):
        return refuse("team_full", team=team)
    return None


def pick_team(match: Match, player: Player, team: int) -> None:
    if team != player.team:
        members = match.state.members(match.state.teams[team])
        undecided = [member for member in members if not member.picked_team]
        _swap(match, player, min(undecided, key=lambda member: member.person))
    else:
        match.events.append(TeamChanged(player.seat, team))
    player.picked_team = True


def _stand_dummy(match: Match, team: Team, dummy_id: int) -> None:
    spots, kind = match.content.strip.dummies, match.content.rules.warm_up.dummy
    match.arenas[team.number].spawn(dummy_id, kind, spots[~dummy_id % len(spots)], source="dummy")


def _watch_mats(match: Match, player: Player) -> None:
    team = mat_under(match, player)
    if team is None or (player.picked_team and team == player.team):
        player.on_mat_since = None
    elif player.on_mat_since is None:
        player.on_mat_since = match.state.now
    else:
        due = player.on_mat_since + match.content.rules.warm_up.mat_seconds
        if match.state.has_reached(due) and not match.state.has_reached(due + TICK):
            if fault := pick_fault(match, player, team):
                match.events.append(Refused(player.seat, fault))
            else:
                pick_team(match, player, team)


def _swap(match: Match, player: Player, other: Player) -> None:
    """The first keeps their spot, on the other strip. The second arrives at the stalls."""
    hero = match.state.hero(player)
    for mover, team in ((player, other.team), (other, player.team)):
        match.arenas[mover.team].send_hero(match.state.hero(mover), match.arenas[team])
        mover.team = team
        match.events.append(TeamChanged(mover.seat, team))
    respawning.respawn(match, player, (hero.x, hero.y) if hero.health else None)
    respawning.respawn(match, other)


def _start_match(match: Match) -> None:
    """Takes back all that was tried for free."""
    state = match.state
    for team, arena in zip(state.teams, match.arenas, strict=True):
        team.tomes, team.mines, team.dummies_due = {}, [], {}
        team.frozen_until, team.freezable_at = {}, {}
        for dummy in list(arena.state.enemies.values()):
            arena.remove_enemy(dummy)
        for ball in list(arena.state.snowballs.values()):
            snowballs.burst(arena, ball)
    for player in state.players:
        player.kit = hero_stats.starting_kit(match.content.items)
        player.stats, player.on_mat_since = PlayerStats(), None
        player.gold = match.content.rules.starting_gold
        respawning.respawn(match, player)
    state.started_tick = state.ticks
    match.events.append(MatchStarted())
