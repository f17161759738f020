"""Perks that the players pick for each other, and all else that shapes a hero's figures."""

from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.coop.messages import GiftGiven, GiveGift
from snowcastle.rules.coop.state import SEATS
from snowcastle.rules.coop.world import CoopWorld


def offer(world: CoopWorld) -> None:
    """New choices for both. A gift that nobody picked is not lost: the first choice is given."""
    for seat in SEATS:
        player = world.state.players[seat]
        if player.gift_choices:
            give(world, GiveGift(seat, player.gift_choices[0]))
        owned = world.state.players[1 - seat].perks
        fresh = [name for name in world.content.perks if name not in owned]
        player.gift_choices = world.state.dice.shuffled(fresh)[: world.rules.gifts_offered]


def refusal(world: CoopWorld, command: GiveGift) -> str | None:
    offered = command.perk in world.state.players[command.seat].gift_choices
    return None if offered else "That gift is not on offer."


def give(world: CoopWorld, command: GiveGift) -> None:
    world.state.players[command.seat].gift_choices = []
    world.state.players[1 - command.seat].perks.append(command.perk)
    refit(world, 1 - command.seat)
    world.report_event(GiftGiven(command.seat, command.perk))


def refit(world: CoopWorld, seat: int) -> None:
    """Works the hero's figures out afresh from perks, shovel, assists and the glow of a hug."""
    hero, player, assists = world.hero(seat), world.state.players[seat], world.state.assists[seat]
    hero.boosts = Boosts()
    for name in player.perks:
        _add(hero.boosts, world.content.perks[name].boosts)
    if world.now < player.glow_until:
        hero.boosts.speed *= world.rules.together.glow_speed
    pockets = world.content.shop.shovels[player.shovel].pockets
    hero.max_snow = pockets + round(world.modifier(seat, "pockets"))
    world.state.snow += max(0, hero.snow - hero.max_snow)
    hero.snow = min(hero.snow, hero.max_snow)
    hero.auto_throw = assists.auto_throw
    most = world.content.arena.heroes.health + assists.extra_hearts * world.rules.heart
    if most != hero.max_health:
        hero.health, hero.max_health = hero.health / hero.max_health * most, most


def _add(total: Boosts, more: Boosts) -> None:
    total.damage *= more.damage
    total.speed *= more.speed
    total.recharge *= more.recharge
    total.reach *= more.reach
    total.knockback *= more.knockback
    total.balls += more.balls
    total.pierce += more.pierce
    total.splash += more.splash
    total.chill_seconds += more.chill_seconds
