"""The three stalls: what is on offer, who may buy it, and buying. All is free in the warm-up."""

from dataclasses import dataclass

from snowcastle.rules.lanes import hero_stats, shop_items
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import Bought, Buy
from snowcastle.rules.lanes.shop_items import ShopItem
from snowcastle.rules.lanes.strip import Stall


@dataclass(frozen=True, slots=True)
class Offer:
    ware: str
    title: str
    price: int
    effect: str
    owned: int
    """Enemies in the army, the tier or level reached, or how many are carried."""
    most: int | None
    sold_out: bool
    income: int
    """What the team earns from it each wave."""
    payback_seconds: float | None
    on_sale_from: float
    command: Buy
    refusal: str | None


def stock(content: LanesContent, stall: Stall) -> dict[str, type[ShopItem]]:
    """In the order of the stall's rows."""
    if stall == "creeps":
        return dict.fromkeys(content.creeps, shop_items.Recruit)
    if stall == "tomes":
        return dict.fromkeys(content.tomes.kinds, shop_items.NextTome)
    return {
        "weapon": shop_items.NextWeapon,
        "armour": shop_items.NextArmour,
        "repair_pack": shop_items.RepairPack,
        **dict.fromkeys(content.items.ammunition, shop_items.AmmunitionBox),
        "capsule": shop_items.FreezeCapsule,
        "mine": shop_items.LandMine,
    }


def shop_item_of(match: Match, order: Buy) -> ShopItem:
    kind = stock(match.content, order.stall)[order.ware]
    return kind(match, match.state.players[order.seat], order.ware)


def offers(match: Match, seat: int, stall: Stall) -> list[Offer]:
    return [_offer(match, Buy(seat, stall, name)) for name in stock(match.content, stall)]


def in_market(match: Match, seat: int) -> bool:
    player = match.state.players[seat]
    hero, team = match.state.hero(player), match.state.teams[player.team]
    return team.alive and hero.standing and match.content.strip.market.contains(hero.x, hero.y)


def refusal(match: Match, order: Buy) -> str | None:
    player = match.state.players[order.seat]
    if order.ware not in stock(match.content, order.stall):
        return "That stall sells no such thing."
    if not in_market(match, order.seat):
        return "Walk to the stalls to buy."
    ware = shop_item_of(match, order)
    if fault := ware.fault():
        return fault
    if not match.state.warming_up and player.gold < ware.price:
        return f"You need {ware.price - player.gold} more gold."
    return None


def buy(match: Match, order: Buy) -> None:
    ware = shop_item_of(match, order)
    player, price = ware.player, 0 if match.state.warming_up else ware.price
    player.gold -= price
    if order.stall == "creeps":
        player.stats.spent_on_creeps += price
    elif order.stall == "items":
        player.stats.spent_on_items += price
    else:
        player.stats.spent_on_tomes += price
    ware.hand_over()
    for member in match.state.members(ware.team):
        hero_stats.fit(match, member)
    match.events.append(Bought(player.seat, player.team, order.stall, ware.name, ware.title, price))


def _offer(match: Match, order: Buy) -> Offer:
    ware = shop_item_of(match, order)
    enemy = ware.row if isinstance(ware, shop_items.Recruit) else None
    income, every = enemy.income if enemy else 0, match.content.rules.waves.every_seconds
    return Offer(
        ware=ware.name,
        title=ware.title,
        price=ware.price,
        effect=ware.effect(),
        owned=ware.owned,
        most=ware.most,
        sold_out=ware.sold_out,
        income=income,
        payback_seconds=ware.price / income * every if income else None,
        on_sale_from=enemy.on_sale_from if enemy else 0.0,
        command=order,
        refusal=refusal(match, order),
    )
