"""The stalls as places: who stands there, healing, and taking off gift wrap."""

from snowcastle.rules.arena import combat
from snowcastle.rules.arena.state import Structure
from snowcastle.rules.engine.game import TICK
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import StallUnwrapped
from snowcastle.rules.lanes.state import Player
from snowcastle.rules.lanes.strip import Strip

_HALF_WIDTH, _HALF_DEPTH = 18.0, 10.0


def structures(strip: Strip) -> dict[int, Structure]:
    """They stand on the field's edge, where enemies can reach them. Their ids are negative."""
    stalls = (
        Structure(
            id=~index,
            kind=stall,
            x=x,
            y=strip.field.bottom,
            half_width=_HALF_WIDTH,
            half_depth=_HALF_DEPTH,
            health=1,
            max_health=1,
            blocks="none",
            defence=True,
        )
        for index, (stall, (x, _)) in enumerate(strip.stalls.items())
    )
    return {stall.id: stall for stall in stalls}


def in_market(match: Match, seat: int) -> bool:
    player = match.state.players[seat]
    team = match.state.teams[player.team]
    hero = team.arena.heroes[seat]
    return match.content.strip.market.contains(hero.x, hero.y) and team.alive and hero.standing


def is_under_attack(match: Match, player: Player) -> bool:
    """The stalls then heal nobody."""
    team, yard_line = match.state.teams[player.team], match.content.strip.yard_line
    hurt_at = max(team.hearth.hit_at, match.state.hero(player).hit_at)
    if match.state.now - hurt_at < match.content.rules.stalls.calm_seconds:
        return True
    return any(enemy.y > yard_line for enemy in team.arena.enemies.values())


def serve(match: Match, player: Player) -> None:
    """Called for every player on every tick, before the arenas step."""
    if not in_market(match, player.seat):
        player.shopping = False
        return
    hero, rules = match.state.hero(player), match.content.rules.stalls
    if player.shopping:
        hero.ready_at = max(hero.ready_at, match.state.now + 2 * TICK)
    if hero.health < hero.max_health and not is_under_attack(match, player):
        combat.heal_hero(hero, hero.max_health * rules.healing * TICK)
    for stall in match.state.teams[player.team].arena.structures.values():
        if stall.wrapped and stall.kind == match.content.strip.stall_near(hero.x):
            stall.wrapping = max(0.0, stall.wrapping - TICK / rules.unwrap_seconds)
            if stall.wrapping == 0:
                stall.wrapped = False
                match.events.append(StallUnwrapped(player.team, stall.kind))
