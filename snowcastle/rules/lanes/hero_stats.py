"""Turns a player's kit and their team's tomes into the numbers of their hero."""

from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import Player


def fit(match: Match, player: Player) -> None:
    """Called whenever either changes."""
    items, kit = match.content.items, player.kit
    team, hero = match.state.teams[player.team], match.state.hero(player)
    full = items.armour[kit.armour].health * match.tome_factor(team, "health")
    hero.health, hero.max_health = full * hero.health / hero.max_health, full
    hero.weapon = items.weapons[kit.weapon].weapon
    hero.boosts = boosts = Boosts(
        damage=match.tome_factor(team, "damage"),
        speed=match.tome_factor(team, "speed"),
        recharge=match.tome_factor(team, "recharge"),
    )
    for name in kit.ammunition:
        ammunition = items.ammunition[name]
        boosts.damage *= ammunition.damage
        boosts.pierce += ammunition.pierce
        boosts.chill_seconds += ammunition.chill_seconds
    if not team.alive:
        hero.weapon, hero.boosts = match.content.rules.harmless_weapon, Boosts()


def use_ammunition(match: Match, player: Player) -> None:
    if carried := player.kit.ammunition:
        player.kit.ammunition = {name: left - 1 for name, left in carried.items() if left > 1}
        if len(player.kit.ammunition) < len(carried):
            fit(match, player)


def firepower(match: Match, player: Player, tier: int | None = None) -> float:
    """Damage a second to one enemy with plain snow, from the weapon in hand or of that tier."""
    team = match.state.teams[player.team]
    name = match.content.items.weapons[player.kit.weapon if tier is None else tier].weapon
    weapon = match.content.arena.weapons[name]
    tomes = match.tome_factor(team, "damage") * match.tome_factor(team, "recharge")
    return weapon.damage * weapon.balls / weapon.cooldown * tomes
