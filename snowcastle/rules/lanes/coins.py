"""Bounties: gold drops where an enemy falls, is worth more near the caves, and soon melts."""

import math

from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import BountyPaid, GoldMelted
from snowcastle.rules.lanes.state import Coin, Team


def worth_factor(content: LanesContent, y: float) -> float:
    strip = content.strip
    forwardness = (strip.yard_line - y) / (strip.yard_line - strip.sentry_line)
    return 1 + (content.rules.gold.front_factor - 1) * min(1, max(0, forwardness))


def drop(match: Match, team: Team, bounty: int, x: float, y: float) -> None:
    gold = round(bounty * worth_factor(match.content, y))
    team.coins.append(Coin(x, y, gold, match.state.now + match.content.rules.gold.melt_seconds))


def sweep(match: Match, team: Team) -> None:
    """Each coin goes to the nearest hero within reach."""
    state, radius, lying = match.state, match.content.rules.gold.pickup_radius, []
    heroes = [hero for hero in team.arena.heroes.values() if hero.standing]
    for coin in team.coins:
        gaps = [(math.hypot(hero.x - coin.x, hero.y - coin.y), hero.seat) for hero in heroes]
        gap, seat = min(gaps, default=(math.inf, 0))
        if gap <= radius:
            state.players[seat].gold += coin.gold
            state.players[seat].stats.bounties += coin.gold
            match.events.append(BountyPaid(seat, team.number, coin.gold, coin.x, coin.y))
        elif state.has_reached(coin.melts_at):
            match.events.append(GoldMelted(team.number, coin.gold, coin.x, coin.y))
        else:
            lying.append(coin)
    team.coins = lying
