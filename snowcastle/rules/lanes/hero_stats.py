"""Turns a player's kit and their team's tomes into the numbers of their hero."""

from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.lanes.content import Items
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.state import Kit, Player


def starting_kit(items: Items) -> Kit:
    return Kit(next(iter(items.weapons)), next(iter(items.mittens)), next(iter(items.armour)))


def fit(match: Match, player: Player) -> None:
    """Called whenever either changes."""
    items, kit = match.content.items, player.kit
    team, hero = match.state.teams[player.team], match.state.hero(player)
    full = items.armour[kit.armour].health * health_factor(match, player)
    hero.health, hero.max_health = full * hero.health / hero.max_health, full
    hero.weapon = kit.weapon
    hero.boosts = boosts = Boosts(
        damage=damage_factor(match, player),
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


def health_factor(match: Match, player: Player) -> float:
    tome = match.tome_factor(match.state.teams[player.team], "health")
    return tome * match.handicap_factor(player)


def damage_factor(match: Match, player: Player) -> float:
    tome = match.tome_factor(match.state.teams[player.team], "damage")
    mittens = match.content.items.mittens[player.kit.mittens].damage
    return mittens * tome * match.handicap_factor(player)


def firepower(match: Match, player: Player, weapon: str | None = None) -> float:
    """Damage a second to one enemy with plain snow, from the weapon in hand or the one named."""
    row = match.content.arena.weapons[weapon or player.kit.weapon]
    rate = match.tome_factor(match.state.teams[player.team], "recharge") / row.cooldown
    return row.damage * row.balls * rate * damage_factor(match, player)


def mine_damage(match: Match, player: Player) -> float:
    return match.content.items.mine.damage * damage_factor(match, player)
