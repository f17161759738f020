"""What a rival's blow does to a strip once its warning is over. Each effect pulses."""

import math
from collections.abc import Callable

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.state import Hero
from snowcastle.rules.arena.terrain import centre_of
from snowcastle.rules.lanes.content import Blow, BlowEffect
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import BlowBegan, GoldMelted, ImpactLanded
from snowcastle.rules.lanes.state import Hazard, Impact, Team


def advance(match: Match, team: Team) -> None:
    state = match.state
    for hazard in list(team.hazards):
        blow = match.content.blows.kinds[hazard.blow]
        if hazard.impacts and state.has_reached(hazard.impacts[0].lands_at):
            _land(match, team, blow, hazard.impacts.pop(0))
        if state.has_reached(hazard.ends_at):
            if not hazard.impacts:
                team.hazards.remove(hazard)
                _glaze(match, team)
        elif state.has_reached(hazard.next_pulse_at):
            if hazard.next_pulse_at == hazard.starts_at:
                match.events.append(BlowBegan(team.number, hazard.blow))
            hazard.next_pulse_at += blow.interval_seconds
            _PULSES[blow.effect](match, team, hazard, blow)


def damage_of(match: Match, blow: Blow) -> float:
    """It grows with the waves, as armour does."""
    return blow.damage * math.pow(
        match.content.blows.damage_growth, match.state.schedule.waves_started
    )


def break_ice(match: Match, team: Team, lane: int) -> None:
    """Ends or forestalls the ice on that lane."""
    for hazard in team.hazards:
        if hazard.lane == lane and match.content.blows.kinds[hazard.blow].effect == "ice":
            hazard.ends_at = match.state.now


def _storm(match: Match, team: Team, hazard: Hazard, blow: Blow) -> None:
    """Heroes in the lane are hurt and cannot throw, and its gold blows away."""
    strip = match.content.strip
    for hero in team.arena.heroes.values():
        if strip.lane_at(hero.x) == hazard.lane:
            _hit(match, team, hero, blow)
    for coin in [coin for coin in team.coins if strip.lane_at(coin.x) == hazard.lane]:
        team.coins.remove(coin)
        match.events.append(GoldMelted(team.number, coin.gold, coin.x, coin.y))


def _volley(match: Match, team: Team, hazard: Hazard, blow: Blow) -> None:
    """Marks the ground under every hero."""
    lands_at = match.state.now + blow.fall_seconds
    heroes = team.arena.heroes.values()
    hazard.impacts += [Impact(hero.x, hero.y, lands_at) for hero in heroes if hero.standing]


def _ice(match: Match, team: Team, hazard: Hazard, blow: Blow) -> None:
    _glaze(match, team)


_PULSES: dict[BlowEffect, Callable[[Match, Team, Hazard, Blow], None]] = {
    "storm": _storm,
    "volley": _volley,
    "ice": _ice,
}


def _land(match: Match, team: Team, blow: Blow, impact: Impact) -> None:
    match.events.append(ImpactLanded(team.number, impact.x, impact.y))
    for hero in team.arena.heroes.values():
        if math.hypot(hero.x - impact.x, hero.y - impact.y) <= blow.radius:
            _hit(match, team, hero, blow)


def _hit(match: Match, team: Team, hero: Hero, blow: Blow) -> None:
    """It also stops the hero's throws until the next pulse. A slide ducks both."""
    if hero.activity != "slide":
        hero.ready_at = max(hero.ready_at, match.state.now + blow.interval_seconds * 1.1)
        combat.hurt_hero(match.arenas[team.number], hero, damage_of(match, blow))


def _glaze(match: Match, team: Team) -> None:
    """Enemies race down an icy lane, and heroes slither on it. Other lanes go back to normal."""
    arena, strip, kinds = match.arenas[team.number], match.content.strip, match.content.blows.kinds
    speeds = {
        hazard.lane: kinds[hazard.blow].enemy_speed
        for hazard in team.hazards
        if kinds[hazard.blow].effect == "ice" and match.state.has_reached(hazard.starts_at)
    }

    def speed_at(x: float, y: float) -> float:
        return speeds.get(strip.lane_at(x), 1.0) if y < strip.hearth.top else 1.0

    arena.icy_cells = {cell for cell in strip.field.cells() if speed_at(*centre_of(cell)) != 1}
    for enemy in team.arena.enemies.values():
        enemy.speed = arena.content.enemies[enemy.kind].speed * speed_at(enemy.x, enemy.y)
