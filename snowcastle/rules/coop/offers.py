"""The rows of a player's menu, each with its price and why it cannot be had."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.coop import commands, shop
from snowcastle.rules.coop.castle import placing, repairs
from snowcastle.rules.coop.castle.selling import CLOCKWORK
from snowcastle.rules.coop.content import Job
from snowcastle.rules.coop.endless.upgrades import for_sale
from snowcastle.rules.coop.gift_kinds import Perk
from snowcastle.rules.coop.messages import (
    Buy,
    Command,
    Equip,
    GiveGift,
    Refund,
    RepairAll,
    SetJob,
    UpgradeTower,
)
from snowcastle.rules.coop.shop_items import Group, ShopItem
from snowcastle.rules.coop.towers import firing, upgrades
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal

Section = Literal[Group, "castle", "upgrade", "gear", "pets", "undo", "gift", "job"]


@dataclass(frozen=True, slots=True)
class Offer:
    """A negative price is paid to the players."""

    section: Section
    name: str
    item: ShopItem | Perk | Job | None
    """The table that has its words. None for Repair all."""
    coins: int
    snow: int
    command: Command | None
    """None for a building, which is placed with a ghost and then `Build`."""
    refusal: Refusal | None


def offers(world: CoopWorld, seat: int) -> list[Offer]:
    """All but gifts, jobs and towers' upgrades."""
    return [
        *_buildings(world, seat),
        *_castle(world, seat),
        *_gear(world, seat),
        *_undo(world, seat),
    ]


def upgrade_offers(world: CoopWorld, seat: int, base: Structure) -> list[Offer]:
    """A tower's clockwork, or after it the two branches."""
    tower = world.state.towers[base.id]
    items: dict[str | None, ShopItem] = {None: world.content.shop.clockwork}
    if tower.automatic:
        branches = firing.kind_of(world, base).branches
        items = {name: item for name, item in branches.items() if not tower.branch}
    return [
        _offer(world, "upgrade", name or CLOCKWORK, item, command, upgrades.price(world, command))
        for name, item in items.items()
        for command in [UpgradeTower(seat, base.id, name)]
    ]


def gift_offers(world: CoopWorld, seat: int) -> list[Offer]:
    """What this player may still pick for the partner."""
    return [
        _offer(world, "gift", name, world.content.perks[name], GiveGift(seat, name))
        for name in world.state.players[seat].gift_choices
    ]


def job_offers(world: CoopWorld, seat: int) -> list[Offer]:
    jobs = world.content.jobs
    return [_offer(world, "job", name, job, SetJob(seat, name)) for name, job in jobs.items()]


def _offer(
    world: CoopWorld,
    section: Section,
    name: str,
    item: ShopItem | Perk | Job | None,
    command: Command,
    coins: int = 0,
    snow: int = 0,
) -> Offer:
    return Offer(section, name, item, coins, snow, command, commands.refusal(world, command))


def _buildings(world: CoopWorld, seat: int) -> Iterator[Offer]:
    for name, kind in world.content.shop.buildings.items():
        if kind.group and world.is_offered(name):
            coins, reason = placing.price_of(world, name), placing.kind_refusal(world, seat, name)
            yield Offer(kind.group, name, kind, coins, kind.snow, None, reason)


def _castle(world: CoopWorld, seat: int) -> Iterator[Offer]:
    if stage := shop.next_item(world, seat, "keep"):
        yield _offer(world, "castle", "keep", stage, Buy(seat, "keep"), stage.coins, stage.snow)
    yield _offer(world, "castle", "repair", None, RepairAll(seat), 0, repairs.repair_cost(world))
    for name, upgrade in for_sale(world).items():
        yield _offer(world, "castle", name, upgrade, Buy(seat, name), upgrade.coins)


def _gear(world: CoopWorld, seat: int) -> Iterator[Offer]:
    stock = world.content.shop
    for name in (*stock.weapons, "shovel", *stock.pets):
        section: Section = "pets" if name in stock.pets else "gear"
        if item := shop.next_item(world, seat, name):
            yield _offer(world, section, name, item, Buy(seat, name), item.coins, item.snow)
        elif name in world.state.players[seat].weapons and name != world.hero(seat).weapon:
            yield _offer(world, section, name, stock.weapons[name], Equip(seat, name))


def _undo(world: CoopWorld, seat: int) -> Iterator[Offer]:
    stock, state = world.content.shop, world.state
    owned: dict[str, ShopItem] = {**stock.weapons, **stock.pets, **world.rules.endless.upgrades}
    owned["shovel"] = stock.shovels[state.players[seat].shovel]
    owned["keep"] = stock.keep[state.keep_stage]
    for name, item in owned.items():
        if paid := shop.receipt_for(world, seat, name):
            yield _offer(world, "undo", name, item, Refund(seat, name), -paid.coins, -paid.snow)
