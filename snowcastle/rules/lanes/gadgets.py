"""Land mines, freeze capsules and repair packs at work."""

from snowcastle.rules.arena import combat, status_effects
from snowcastle.rules.engine.game import TICK
from snowcastle.rules.lanes import hazards, hero_stats
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import LaneFrozen, MineExploded, MineLaid
from snowcastle.rules.lanes.state import Mine, Player, Team

_TICKS_BETWEEN_SWEEPS = 6


def advance(match: Match, team: Team) -> None:
    if team.mending:
        _mend(match, team)
    if match.state.ticks % _TICKS_BETWEEN_SWEEPS == 0:
        if team.mines:
            _trip_mines(match, team)
        if team.frozen_until:
            _freeze_lanes(match, team)


def lay_mine(match: Match, player: Player) -> None:
    hero = match.state.hero(player)
    armed_at = match.state.now + match.content.items.mine.arming_seconds
    player.kit.mines -= 1
    match.state.teams[player.team].mines.append(Mine(player.seat, hero.x, hero.y, armed_at))
    match.events.append(MineLaid(player.seat, player.team, hero.x, hero.y))


def throw_capsule(match: Match, player: Player) -> None:
    team, capsule = match.state.teams[player.team], match.content.items.capsule
    lane = match.content.strip.lane_at(match.state.hero(player).x)
    player.kit.capsules -= 1
    team.frozen_until[lane] = match.state.now + capsule.freeze_seconds
    team.freezable_at[lane] = team.frozen_until[lane] + capsule.rest_seconds
    hazards.break_ice(match, team, lane)
    _freeze_lanes(match, team)
    match.events.append(LaneFrozen(player.seat, player.team, lane, capsule.freeze_seconds))


def _mend(match: Match, team: Team) -> None:
    hearth = team.hearth
    health = min(team.mending, match.content.items.repair_pack.health_a_second * TICK)
    team.mending -= health
    hearth.health = min(hearth.max_health, hearth.health + health)


def _trip_mines(match: Match, team: Team) -> None:
    arena, kind = match.arenas[team.number], match.content.items.mine
    for mine in list(team.mines):
        underfoot = arena.enemies_within(mine.x, mine.y, kind.trigger_radius)
        if match.state.has_reached(mine.armed_at) and any(map(arena.can_aim_at, underfoot)):
            team.mines.remove(mine)
            x, y, radius = mine.x, mine.y, kind.blast_radius
            match.events.append(MineExploded(mine.seat, team.number, x, y, radius))
            damage = hero_stats.mine_damage(match, match.state.players[mine.seat])
            combat.blast(arena, x, y, radius, damage, "mine", mine.seat, kind.knockback)


def _freeze_lanes(match: Match, team: Team) -> None:
    """Enemies that walk into a frozen lane freeze too."""
    arena, state = match.arenas[team.number], match.state
    team.frozen_until = {
        lane: until for lane, until in team.frozen_until.items() if not state.has_reached(until)
    }
    for enemy in arena.state.enemies.values():
        until = team.frozen_until.get(match.content.strip.lane_at(enemy.x))
        if until is not None and not arena.is_sheltered(enemy):
            status_effects.stun(arena, enemy, "frozen", until - arena.state.now)
