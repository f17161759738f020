"""The rows of a player's menu, each with its price and why it cannot be had."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import CELL
from snowcastle.rules.coop import building, commands, shop
from snowcastle.rules.coop.content import ShopItem
from snowcastle.rules.coop.messages import (
    Buy,
    Command,
    Equip,
    GiveGift,
    Refund,
    RepairAll,
    Sell,
    UpgradeCannon,
)
from snowcastle.rules.coop.world import CoopWorld

Section = Literal["build", "castle", "gear", "pets", "undo", "gift"]


@dataclass(frozen=True, slots=True)
class Offer:
    """One row of a player's menu. A negative price is paid to the players."""

    section: Section
    name: str
    title: str
    blurb: str
    coins: int
    snow: int
    command: Command | None
    """None for a building, which is placed with a ghost and then `Build`."""
    refusal: str | None


def offers(world: CoopWorld, seat: int) -> list[Offer]:
    rows = [
        Offer("build", name, kind.title, kind.blurb, kind.coins, kind.snow, None, reason)
        for name, kind in world.content.shop.buildings.items()
        for reason in [building.kind_refusal(world, seat, name)]
    ]
    groups = _castle_rows(world, seat), _gear_rows(world, seat), _undo_rows(world, seat)
    for section, name, item, command in (row for group in groups for row in group):
        price, reason = (item.coins, item.snow), commands.refusal(world, command)
        rows.append(Offer(section, name, item.title, item.blurb, *price, command, reason))
    return rows


def gift_offers(world: CoopWorld, seat: int) -> list[Offer]:
    """What this player may still pick for the partner."""
    perks = ((name, world.content.perks[name]) for name in world.state.players[seat].gift_choices)
    return [
        Offer("gift", name, perk.title, perk.blurb, 0, 0, GiveGift(seat, name), None)
        for name, perk in perks
    ]


_Row = tuple[Section, str, ShopItem, Command]


def _castle_rows(world: CoopWorld, seat: int) -> list[_Row]:
    rows: list[_Row] = []
    if stage := shop.next_item(world, seat, "keep"):
        rows.append(("castle", "keep", stage, Buy(seat, "keep")))
    cannons = world.state.cannons
    plain = [
        each for each in world.buildings() if each.id in cannons and not cannons[each.id].automatic
    ]
    nearest = min(plain, key=world.hero(seat).distance_to, default=None)
    upgrade = UpgradeCannon(seat, nearest.id if nearest else 0)
    rows.append(("castle", "auto_cannon", world.content.shop.auto_cannon, upgrade))
    blurb = "Mends the keep and every piece, as far as your snow goes."
    repair = ShopItem(title="Repair all", blurb=blurb, snow=building.repair_cost(world))
    return [*rows, ("castle", "repair", repair, RepairAll(seat))]


def _gear_rows(world: CoopWorld, seat: int) -> list[_Row]:
    rows: list[_Row] = []
    stock, owned = world.content.shop, world.state.players[seat].weapons
    for name, item in stock.weapons.items():
        if name not in owned:
            rows.append(("gear", name, item, Buy(seat, name)))
        elif name != world.hero(seat).weapon:
            swap = ShopItem(title=f"Swap to {item.title.lower()}", blurb=item.blurb)
            rows.append(("gear", name, swap, Equip(seat, name)))
    for name in ("shovel", *stock.pets):
        if on_sale := shop.next_item(world, seat, name):
            rows.append(("pets" if name in stock.pets else "gear", name, on_sale, Buy(seat, name)))
    return rows


def _undo_rows(world: CoopWorld, seat: int) -> list[_Row]:
    rows: list[_Row] = []
    stock = world.content.shop
    if piece := _piece_beside(world, seat):
        coins, snow = building.resale(world, piece)
        title = f"Take down {stock.buildings[piece.kind].title.lower()}"
        blurb = "The piece next to you. All is paid back if it is new since the last wave."
        sale = ShopItem(title=title, blurb=blurb, coins=-coins, snow=-snow)
        rows.append(("undo", piece.kind, sale, Sell(seat, piece.id)))
    titles = {name: item.title.lower() for name, item in (stock.weapons | stock.pets).items()}
    for name, title in (titles | {"shovel": "shovel", "keep": "bigger keep"}).items():
        if receipt := shop.receipt_for(world, seat, name):
            price = {"coins": -receipt.coins, "snow": -receipt.snow}
            refund = ShopItem(title=f"Return {title}", blurb="All is paid back.", **price)
            rows.append(("undo", name, refund, Refund(seat, name)))
    return rows


def _piece_beside(world: CoopWorld, seat: int) -> Structure | None:
    hero = world.hero(seat)
    near = [each for each in reversed(world.buildings()) if each.gap_to(hero) <= CELL]
    return min(near, key=hero.distance_to, default=None)
