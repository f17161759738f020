"""Every wave is sighted, pays income, and then sends each team's army down its rivals' lanes."""

from snowcastle.rules.arena.messages import EnemySpilled
from snowcastle.rules.engine.game import TICK
from snowcastle.rules.engine.schedule import EnemyDue, GraceEnded
from snowcastle.rules.engine.waves import EnemyGroup, Subwave, Wave
from snowcastle.rules.lanes import armies, forecast
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import CreepArrived, CreepsOnSale, IncomePaid, WaveSighted
from snowcastle.rules.lanes.routes import Route
from snowcastle.rules.lanes.state import Team, WaveRecord


def advance(match: Match) -> None:
    state = match.state
    wave = state.schedule.waves_started + 1
    wait = armies.starts_at(match, wave) - state.match_seconds - TICK / 2
    if state.waves_sighted < wave and wait <= match.content.rules.waves.sighted_seconds:
        _sight_wave(match, wave)
    if wait <= 0:
        _start_wave(match, wave)
    for event in state.schedule.advance(TICK):
        if isinstance(event, EnemyDue):
            _spawn(match, event)
        elif not isinstance(event, GraceEnded):
            match.events.append(event)


def spawn_summoned(match: Match, team: Team, summoned: EnemySpilled) -> None:
    """As tough as its parent. A parent that fell on the same tick leaves none."""
    if parent := team.arena.enemies.get(summoned.parent):
        factor = parent.max_health / match.content.creeps[parent.kind].health
        child, at = match.state.schedule.add_offspring(parent.id), (summoned.x, summoned.y)
        match.arenas[team.number].spawn(
            child, summoned.enemy, at, toughness=factor, strength=factor, source="boss"
        )


def _sight_wave(match: Match, wave: int) -> None:
    match.state.waves_sighted = wave
    for team in match.state.teams:
        team.marching_aims = dict(team.aims)
    match.events.append(WaveSighted(wave))


def _start_wave(match: Match, wave: int) -> None:
    state, creeps = match.state, match.content.creeps
    living = [team for team in state.teams if team.alive]
    groups = []
    for team in living:
        own = _groups(match, team, wave)
        worth = sum(creeps[group.enemy].price * group.total for group in own)
        team.last_wave, team.this_wave = (
            team.this_wave,
            WaveRecord(worth, forecast.load(match, team)),
        )
        groups += own
    match.events.append(state.schedule.start(Wave([Subwave(groups)])))
    for team in living:
        for player in state.members(team):
            gold = armies.wave_pay(match, player)
            player.gold += gold
            match.events.append(IncomePaid(player.seat, team.number, gold))
    since, now = armies.starts_at(match, wave - 1), armies.starts_at(match, wave)
    if new := tuple(kind for kind, creep in creeps.items() if since < creep.on_sale_from <= now):
        match.events.append(CreepsOnSale(new))


def _groups(match: Match, team: Team, wave: int) -> list[EnemyGroup]:
    spread, groups = match.content.rules.waves.spread_seconds, []
    for lane, share in armies.by_lane(match, team, wave):
        gap = spread / share.count
        groups.append(
            EnemyGroup(
                share.enemy,
                share.count,
                cooldown=(gap / 2, gap),
                delay_seconds=match.state.dice.between(0, min(gap, spread / 4)),
                tag=Route(team.number, lane, share.sender).key,
            )
        )
    return groups


def _spawn(match: Match, due: EnemyDue) -> None:
    number, lane, sender = match.routes[due.tag]
    if not match.state.teams[number].alive:
        match.state.schedule.remove(due.id)
        return
    arena, strip = match.arenas[number], match.content.strip
    x = strip.lanes[lane] + arena.state.dice.between(-1, 1) * strip.lane_half_width
    factor = armies.strength(match, sender, due.wave, due.enemy)
    arena.spawn(due.id, due.enemy, (x, 0.0), toughness=factor, strength=factor)
    match.events.append(CreepArrived(due.id, due.enemy, number, lane, sender))
