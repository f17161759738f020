"""The one legality check, shared by the rules, the menus and the bots."""

import math

from snowcastle.rules.arena import heroes
from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.lanes import market, warm_up
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import (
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


def refusal(match: Match, command: Command) -> str | None:
    state = match.state
    if state.winner is not None:
        return "The match is over."
    if not 0 <= command.seat < len(state.players):
        return "There is no such seat."
    player = state.players[command.seat]
    match command:
        case Steer():
            return heroes.input_refusal(command.input)
        case Join():
            return _join_fault(match, player)
        case Leave() | SetReady() | PickTeam() if not player.person:
            return "A bot has this seat."
        case SetReady() | PickTeam() if not state.warming_up:
            return "The match has begun."
        case PickTeam(team=team) if not 0 <= team < len(state.teams):
            return "There is no such team."
        case PickTeam(team=team):
            return warm_up.pick_fault(match, player, team)
        case Buy():
            return _absence(match, player) or market.refusal(match, command)
        case LayMine():
            return _absence(match, player) or _mine_fault(match, player)
        case ThrowCapsule():
            return _absence(match, player) or _capsule_fault(match, player)
    return None


def _join_fault(match: Match, player: Player) -> str | None:
    most = match.content.rules.layouts.most_people
    if player.person:
        return "Someone has this seat."
    if sum(other.person for other in match.state.players) >= most:
        return f"{most} people can play at most."
    return None


def _absence(match: Match, player: Player) -> str | None:
    if not match.state.teams[player.team].alive:
        return "Your hearth is out."
    return None if match.state.hero(player).standing else "Wait until you are back."


def _capsule_fault(match: Match, player: Player) -> str | None:
    if not player.kit.capsules:
        return "No capsules."
    lane = match.content.strip.lane_at(match.state.hero(player).x)
    wait = match.state.teams[player.team].freezable_at.get(lane, 0.0) - match.state.now
    return f"This lane can freeze again in {math.ceil(wait)} s." if wait > 0 else None


def _mine_fault(match: Match, player: Player) -> str | None:
    if not player.kit.mines:
        return "No mines."
    if match.state.hero(player).y < match.content.strip.sentry_line:
        return "Not behind the sentries."
    return None
