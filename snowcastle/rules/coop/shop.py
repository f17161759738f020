"""Buying weapons, shovels, pets and a bigger keep, and taking them back."""

from snowcastle.rules.coop import economy, hero_stats, pets
from snowcastle.rules.coop.castle import placing, sites
from snowcastle.rules.coop.content import next_name
from snowcastle.rules.coop.endless import upgrades
from snowcastle.rules.coop.messages import Bought, Buy, Equip, Equipped, KeepGrew, Refund, Refunded
from snowcastle.rules.coop.shop_items import KeepStage, ShopItem
from snowcastle.rules.coop.state import Receipt
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse


def next_item(world: CoopWorld, seat: int, item: str) -> ShopItem | None:
    """What buying the item would get this player, or None when there is no more of it."""
    shop, state = world.content.shop, world.state
    player = state.players[seat]
    if item == "keep":
        return next_stage(world)
    if item in world.rules.endless.upgrades:
        return upgrades.for_sale(world).get(item)
    if item == "shovel":
        better = next_name(shop.shovels, player.shovel)
        return shop.shovels[better] if better and world.is_offered(better) else None
    if item in player.weapons or item in state.pets or not world.is_offered(item):
        return None
    return shop.weapons.get(item) or shop.pets.get(item)


def next_stage(world: CoopWorld) -> KeepStage | None:
    stages = world.content.shop.keep
    return stages.get(next_name(stages, world.state.keep_stage) or "")


def buy_refusal(world: CoopWorld, command: Buy) -> Refusal | None:
    item = next_item(world, command.seat, command.item)
    if item is None:
        return refuse("not_offered")
    if isinstance(item, KeepStage) and world.state.schedule.waves_started < item.after_wave:
        return refuse("keep_waits", wave=item.after_wave)
    return economy.price_refusal(world, command.seat, item.coins, item.snow)


def buy(world: CoopWorld, command: Buy) -> None:
    seat, item = command.seat, command.item
    price, player = next_item(world, seat, item), world.state.players[seat]
    assert price
    economy.pay(world, seat, item, price.coins, price.snow)
    world.report_event(Bought(seat, item))
    if item == "keep":
        _resize_keep(world, +1)
        world.report_event(KeepGrew(world.keep_rank))
    elif item == "shovel":
        _swap_shovel(world, seat, +1)
    elif item in world.rules.endless.upgrades:
        upgrades.change_level(world, item, +1)
    elif item in world.content.shop.pets:
        pets.adopt(world, item, seat)
    else:
        player.weapons.append(item)
        world.hero(seat).weapon = item


def receipt_for(world: CoopWorld, seat: int, item: str) -> Receipt | None:
    """The keep, the pets and the upgrades belong to both, so either player may take those back."""
    shared = item in ("keep", *world.content.shop.pets, *world.rules.endless.upgrades)
    for receipt in reversed(world.state.receipts):
        if receipt.item == item and receipt.structure is None and (shared or receipt.seat == seat):
            return receipt
    return None


def refund_refusal(world: CoopWorld, command: Refund) -> Refusal | None:
    if receipt_for(world, command.seat, command.item) is None:
        return refuse("too_late_to_return")
    if command.item == "keep":
        stage = next_name(world.content.shop.keep, world.state.keep_stage, -1)
        smaller = sites.grounds(world, stage)
        assert stage
        stages, now = world.content.shop.keep, world.state.keep_stage
        # Moving is free, so an old piece could otherwise be left out there too.
        placed = [each for each in world.buildings() if each.built_at >= world.keep.built_at]
        outside = any(not smaller.contains(each.x, each.y) for each in placed)
        if outside or placing.walls_left(world) < stages[now].most_walls - stages[stage].most_walls:
            return refuse("new_grounds_in_use")
    return None


def refund(world: CoopWorld, command: Refund) -> None:
    seat, item = command.seat, command.item
    receipt, player = receipt_for(world, seat, item), world.state.players[seat]
    assert receipt
    world.state.receipts.remove(receipt)
    economy.pay_back(world, seat, receipt.coins, receipt.snow)
    world.report_event(Refunded(seat, item))
    if item == "keep":
        _resize_keep(world, -1)
    elif item == "shovel":
        _swap_shovel(world, seat, -1)
    elif item in world.rules.endless.upgrades:
        upgrades.change_level(world, item, -1)
    elif item in world.content.shop.pets:
        world.arena.physics.remove(world.state.pets.pop(item))
    else:
        player.weapons.remove(item)
        if world.hero(seat).weapon == item:
            world.hero(seat).weapon = player.weapons[0]


def equip_refusal(world: CoopWorld, command: Equip) -> Refusal | None:
    owned = command.weapon in world.state.players[command.seat].weapons
    return None if owned else refuse("not_owned")


def equip(world: CoopWorld, command: Equip) -> None:
    world.hero(command.seat).weapon = command.weapon
    world.report_event(Equipped(command.seat, command.weapon))


def _swap_shovel(world: CoopWorld, seat: int, step: int) -> None:
    player = world.state.players[seat]
    player.shovel = next_name(world.content.shop.shovels, player.shovel, step) or player.shovel
    hero_stats.refit(world, seat)


def _resize_keep(world: CoopWorld, step: int) -> None:
    keep, stage = world.keep, world.state.keep_stage
    world.state.keep_stage = next_name(world.content.shop.keep, stage, step) or stage
    health = world.content.shop.keep[world.state.keep_stage].health
    keep.health = max(1.0, keep.health + health - keep.max_health)
    keep.max_health, keep.built_at = health, world.now
