"""Direct attacks on a rival: charged by kills at the front, and fired from the market."""

from snowcastle.rules.lanes import armies
from snowcastle.rules.lanes.content import Blow
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import BlowCharged, BlowFired
from snowcastle.rules.lanes.state import Hazard, Player, Team


def is_at_the_front(match: Match, player: Player) -> bool:
    hero = match.state.hero(player)
    return hero.standing and hero.y <= match.content.strip.front_line


def charge_rate(match: Match, team: Team) -> float:
    """1 for the leader, and more the further that a team trails in hearth or income."""
    blows, income = match.content.blows, armies.wave_income(match, team)
    trail = 0.0
    for rival in match.state.rivals(team):
        hearth_gap = (rival.hearth.health - team.hearth.health) / team.hearth.max_health
        trail = max(trail, hearth_gap, 1 - income / armies.wave_income(match, rival))
    return 1 + (blows.trailing_rate - 1) * min(1, trail / blows.full_trail)


def charge(match: Match, killer: Player, creep: str) -> None:
    team, blows = match.state.teams[killer.team], match.content.blows
    if team.charge < 1 and is_at_the_front(match, killer):
        share = match.content.creeps[creep].price / max(
            team.this_wave.worth, blows.least_wave_worth
        )
        team.charge = min(
            1.0, team.charge + share / blows.waves_a_charge * charge_rate(match, team)
        )
        if team.charge == 1:
            match.events.append(BlowCharged(team.number))


def target_of(match: Match, team: Team) -> Team:
    """The rival that leads."""
    return max(
        match.state.rivals(team),
        key=lambda rival: (rival.hearth.health, armies.creep_income(match, rival)),
    )


def fire(match: Match, player: Player, name: str) -> None:
    state, blow = match.state, match.content.blows.kinds[name]
    team = state.teams[player.team]
    target, lane = target_of(match, team), None
    if blow.hits_a_lane:
        lane = team.aims[name] if name in team.aims else _best_lane(match, team, target, blow)
    starts_at = state.now + blow.warning_seconds
    target.hazards.append(
        Hazard(
            blow=name,
            lane=lane,
            starts_at=starts_at,
            ends_at=starts_at + blow.seconds,
            next_pulse_at=starts_at,
        )
    )
    team.charge = 0.0
    player.stats.blows += 1
    match.events.append(BlowFired(player.seat, team.number, name, target.number, lane))


def _best_lane(match: Match, team: Team, target: Team, blow: Blow) -> int:
    """A storm goes where most heroes are, and ice where most of the enemies are or will be."""
    strip, creeps = match.content.strip, match.content.creeps
    weights = [0.0] * len(strip.lanes)
    if blow.effect == "storm":
        for hero in target.arena.heroes.values():
            weights[strip.lane_at(hero.x)] += 1
    else:
        for enemy in target.arena.enemies.values():
            weights[strip.lane_at(enemy.x)] += enemy.health
        for kind, count in team.army.items():
            if kind in team.aims:
                weights[team.aims[kind]] += creeps[kind].health * count
    return weights.index(max(weights))
