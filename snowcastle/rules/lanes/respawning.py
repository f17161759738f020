"""The sentries, dying and coming back."""

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes import hero_stats
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import HeroDied, HeroRespawned, SentryFired, SentryWarned
from snowcastle.rules.lanes.state import Player

_SPAWN_SPACING = 22.0


def watch(match: Match, player: Player) -> None:
    state, strip = match.state, match.content.strip
    hero = state.hero(player)
    if player.respawn_at is not None:
        if state.has_reached(player.respawn_at):
            respawn(match, player)
            match.events.append(HeroRespawned(player.seat, player.team))
    elif hero.y < strip.sentry_line and state.teams[player.team].alive:
        _face_sentries(match, player)
    else:
        player.zap_at = None


def respawn_seconds(match: Match, player: Player) -> float:
    """How long the player's next death will last."""
    rules = match.content.rules
    return rules.respawn_seconds + rules.respawn_seconds_a_death * player.stats.deaths


def die(match: Match, player: Player) -> None:
    hero, wait = match.state.hero(player), respawn_seconds(match, player)
    match.arenas[player.team].withdraw_hero(hero)
    player.stats.deaths += 1
    player.respawn_at, player.zap_at = match.state.now + wait, None
    match.events.append(HeroDied(player.seat, player.team, hero.x, hero.y, wait))


def respawn(match: Match, player: Player, at: Point | None = None) -> None:
    hero = match.state.hero(player)
    hero_stats.fit(match, player)
    hero.health = hero.max_health
    player.respawn_at = player.zap_at = None
    match.arenas[player.team].return_hero(hero, at or respawn_point(match, player))


def respawn_point(match: Match, player: Player) -> Point:
    members = match.state.members(match.state.teams[player.team])
    x, y = match.content.strip.respawn
    return x + (members.index(player) - (len(members) - 1) / 2) * _SPAWN_SPACING, y


def _face_sentries(match: Match, player: Player) -> None:
    if player.zap_at is None:
        player.zap_at = match.state.now + match.content.rules.sentry_warning_seconds
        match.events.append(SentryWarned(player.seat, player.team))
    elif match.state.has_reached(player.zap_at):
        hero = match.state.hero(player)
        match.events.append(SentryFired(player.seat, player.team, hero.x, hero.y))
        combat.down_hero(match.arenas[player.team], hero)
