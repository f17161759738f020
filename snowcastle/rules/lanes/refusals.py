"""The one legality check, shared by the rules, the menus and the bots."""

import math

from snowcastle.rules.arena import heroes
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.lanes import market, warm_up
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import (
    Aim,
    Buy,
    Command,
    Join,
    LayMine,
    Leave,
    PickTeam,
    SetReady,
    ThrowCapsule,
)
from snowcastle.rules.lanes.state import Player
from snowcastle.rules.refusal import Refusal, refuse


def refusal(match: Match, command: Command) -> Refusal | None:
    state = match.state
    if state.winner is not None:
        return refuse("match_over")
    if not 0 <= command.seat < len(state.players):
        return refuse("no_such_seat")
    player = state.players[command.seat]
    match command:
        case Steer():
            return refuse("bad_input") if heroes.input_refusal(command.input) else None
        case Join():
            return _join_fault(match, player)
        case Leave() | SetReady() | PickTeam() if not player.person:
            return refuse("bots_seat")
        case SetReady() if not state.warming_up:
            return refuse("match_begun")
        case PickTeam() if not state.is_picking_teams:
            return refuse("match_begun")
        case PickTeam(team=team) if not 0 <= team < len(state.teams):
            return refuse("no_such_team")
        case PickTeam(team=team):
            return warm_up.pick_fault(match, player, team)
        case Buy():
            return _absence(match, player) or market.refusal(match, command)
        case Aim():
            return _absence(match, player) or market.aim_refusal(match, command)
        case LayMine():
            return _absence(match, player) or _mine_fault(match, player)
        case ThrowCapsule():
            return _absence(match, player) or _capsule_fault(match, player)
    return None


def _join_fault(match: Match, player: Player) -> Refusal | None:
    most = match.content.rules.layouts.most_people
    if player.person:
        return refuse("seat_taken")
    if sum(other.person for other in match.state.players) >= most:
        return refuse("too_many_people", most=most)
    return None


def _absence(match: Match, player: Player) -> Refusal | None:
    if not match.state.teams[player.team].alive:
        return refuse("knocked_out")
    return None if match.state.hero(player).standing else refuse("respawning")


def _capsule_fault(match: Match, player: Player) -> Refusal | None:
    if not player.kit.capsules:
        return refuse("no_capsules")
    lane = match.content.strip.lane_at(match.state.hero(player).x)
    wait = match.state.teams[player.team].freezable_at.get(lane, 0.0) - match.state.now
    return refuse("lane_resting", seconds=math.ceil(wait)) if wait > 0 else None


def _mine_fault(match: Match, player: Player) -> Refusal | None:
    if not player.kit.mines:
        return refuse("no_mines")
    if match.state.hero(player).y < match.content.strip.sentry_line:
        return refuse("behind_sentries")
    return None
