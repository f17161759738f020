"""How hard a team's next wave will be, from its enemies, the team's gear and the last leak."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from snowcastle.rules.lanes import armies, hero_stats
from snowcastle.rules.lanes.content import CreepOffer
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import Player, Team

Rating = Literal["easy", "fair", "tough", "dire"]

_FAIR, _TOUGH, _DIRE = 0.4, 0.65, 0.9
_SMALLEST_LEAK, _DIRE_LEAK = 0.02, 0.1
"""Shares of the hearth's health. The first makes a wave tough in hindsight, and the second dire."""
_PIERCE_WORTH, _SPLASH_WORTH = 0.35, 0.06
"""What passing through one enemy, and each pixel of full splash, add to a throw in a crowd."""
_USUAL_REACH = 95.0
"""A shorter weapon loses time to walking, and a longer one covers the next lane."""


class Work(NamedTuple):
    kind: str
    number: int
    health: float
    """Of each."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """If nobody buys any more."""

    enemies: dict[str, int]
    danger: float
    """The load, or more if waves of that load have been getting through."""
    leak: float
    """The share of its health that the hearth lost to this wave or the last, whichever is more."""

    @property
    def rating(self) -> Rating:
        if self.danger >= _TOUGH:
            return "dire" if self.danger >= _DIRE else "tough"
        return "fair" if self.danger >= _FAIR else "easy"


def forecast(match: Match, team: Team) -> Forecast:
    enemies: Counter[str] = Counter()
    for share in armies.shares(match, team, match.state.schedule.waves_started + 1):
        enemies[share.enemy] += share.count
    worst = max(team.last_wave, team.this_wave, key=lambda wave: wave.leak)
    leak, danger = worst.leak / team.hearth.max_health, load(match, team)
    if leak >= _SMALLEST_LEAK:
        felt = _TOUGH + (_DIRE - _TOUGH) * (leak - _SMALLEST_LEAK) / (_DIRE_LEAK - _SMALLEST_LEAK)
        # Gear bought since then lowers the load, and the warning with it.
        danger = max(danger, _FAIR, felt * (danger / worst.load if worst.load else 1))
    return Forecast(dict(enemies), danger, leak)


def work(match: Match, team: Team) -> list[Work]:
    wave, creeps = match.state.schedule.waves_started + 1, match.content.creeps
    return [
        Work(
            share.enemy,
            share.count,
            creeps[share.enemy].health * armies.strength(match, share.sender, wave, share.enemy),
        )
        for share in armies.shares(match, team, wave)
    ]


def effort(creep: CreepOffer, weapon: str) -> float:
    """Multiplies its health. Its role costs no time against the weapon that answers it."""
    return 1 / creep.weak_to[weapon] if weapon in creep.weak_to else creep.effort


def seconds_to_kill(
    match: Match, player: Player, wave: list[Work], weapon: str | None = None, boost: float = 1.0
) -> float:
    """For one player alone, counting what each last hit wastes. `boost` multiplies their damage."""
    name = weapon or player.kit.weapon
    row, creeps = match.content.arena.weapons[name], match.content.creeps
    damage = row.damage * row.balls * hero_stats.damage_factor(match, player)
    throws = 0.0
    for kind, count, health in wave:
        hits = health * effort(creeps[kind], name) / (damage * boost)
        throws += count * (hits + 0.5 / row.balls)
    crowd = (
        1 + math.sqrt(row.pierce) * _PIERCE_WORTH + row.splash * row.splash_share * _SPLASH_WORTH
    )
    in_reach = row.reach / _USUAL_REACH
    return throws * damage / hero_stats.firepower(match, player, name) / crowd / in_reach


def load(match: Match, team: Team) -> float:
    """The share of the time between waves that the team must spend throwing."""
    wave = work(match, team)
    rate = sum(1 / seconds_to_kill(match, member, wave) for member in match.state.members(team))
    return 1 / rate / match.content.rules.waves.every_seconds
