"""Works a hero's figures out from their job, gifts, shovel, assists and passing buffs."""

from snowcastle.rules.arena.state import Boosts
from snowcastle.rules.coop.state import Buff
from snowcastle.rules.coop.world import CoopWorld


def refit(world: CoopWorld, seat: int) -> None:
    hero, player, assists = world.hero(seat), world.state.players[seat], world.state.assists[seat]
    hero.boosts = Boosts(damage=world.upgraded("hero_damage"))
    add_boosts(hero.boosts, world.content.jobs[player.job].boosts)
    for name in player.perks:
        add_boosts(hero.boosts, world.content.perks[name].boosts)
    for each in player.buffs.values():
        add_boosts(hero.boosts, each.boosts)
    if world.now < player.glow_until:
        hero.boosts.speed *= world.rules.together.glow_speed
    pockets = world.content.shop.shovels[player.shovel].pockets
    hero.max_snow = pockets + round(world.modifier(seat, "pockets"))
    world.state.snow += max(0, hero.snow - hero.max_snow)
    hero.snow = min(hero.snow, hero.max_snow)
    hero.auto_throw = assists.auto_throw
    hearts = assists.extra_hearts + world.modifier(seat, "hearts")
    most = world.content.arena.heroes.health + hearts * world.rules.heart
    if most != hero.max_health:
        hero.health, hero.max_health = hero.health / hero.max_health * most, most


def buff(
    world: CoopWorld, seat: int, name: str, seconds: float, damage: float = 1, recharge: float = 1
) -> None:
    """It replaces an earlier buff of the same name."""
    boosts = Boosts(damage=damage, recharge=recharge)
    world.state.players[seat].buffs[name] = Buff(boosts, world.now + seconds)
    refit(world, seat)


def drop_spent_buffs(world: CoopWorld, seat: int) -> None:
    player = world.state.players[seat]
    if any(each.until <= world.now for each in player.buffs.values()):
        player.buffs = {name: x for name, x in player.buffs.items() if x.until > world.now}
        refit(world, seat)


def add_boosts(total: Boosts, more: Boosts) -> None:
    total.damage *= more.damage
    total.speed *= more.speed
    total.recharge *= more.recharge
    total.reach *= more.reach
    total.knockback *= more.knockback
    total.grip *= more.grip
    total.balls += more.balls
    total.pierce += more.pierce
    total.splash += more.splash
    total.chill_seconds += more.chill_seconds
