"""What the three stalls offer, who may buy it, and buying. All is free in the warm-up."""

from snowcastle.rules.lanes import hero_stats, shop_items, stalls
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.match import Match
from snowcastle.rules.lanes.messages import Aim, Aimed, Bought, Buy
from snowcastle.rules.lanes.shop_items import ShopItem
from snowcastle.rules.lanes.strip import Stall
from snowcastle.rules.refusal import Refusal, refuse


def stock(content: LanesContent, stall: Stall) -> dict[str, type[ShopItem]]:
    """In the order of the stall's tiles."""
    if stall == "creeps":
        return dict.fromkeys(content.creeps, shop_items.Recruit)
    if stall == "tomes":
        return {
            **dict.fromkeys(content.tomes.kinds, shop_items.NextTome),
            **dict.fromkeys(content.blows.kinds, shop_items.BlowScroll),
        }
    _, *weapons = content.items.weapons
    return {
        "mittens": shop_items.NextMittens,
        "armour": shop_items.NextArmour,
        **dict.fromkeys(weapons, shop_items.WeaponSwap),
        "repair_pack": shop_items.RepairPack,
        **dict.fromkeys(content.items.ammunition, shop_items.AmmunitionBox),
        "capsule": shop_items.FreezeCapsule,
        "mine": shop_items.LandMine,
    }


def item_of(match: Match, order: Buy) -> ShopItem:
    return stock(match.content, order.stall)[order.ware](match, order)


def offers(match: Match, seat: int, stall: Stall) -> list[ShopItem]:
    kinds = stock(match.content, stall)
    return [kind(match, Buy(seat, stall, name)) for name, kind in kinds.items()]


def refusal(match: Match, order: Buy) -> Refusal | None:
    if order.ware not in stock(match.content, order.stall):
        return refuse("no_such_ware")
    item = item_of(match, order)
    if fault := _access_fault(match, order.seat, order.stall) or item.fault():
        return fault
    if not match.state.warming_up and item.player.gold < item.price:
        return refuse("too_dear", need=item.price - item.player.gold)
    return None


def buy(match: Match, order: Buy) -> None:
    item = item_of(match, order)
    player, price = item.player, 0 if match.state.warming_up else item.price
    player.gold -= price
    if order.stall == "creeps":
        player.stats.spent_on_creeps += price
    elif order.stall == "items":
        player.stats.spent_on_items += price
    else:
        player.stats.spent_on_tomes += price
    item.hand_over()
    hero = match.state.hero(player)
    hero.ready_at = max(hero.ready_at, match.state.now + match.content.rules.stalls.busy_seconds)
    for member in match.state.members(item.team):
        hero_stats.fit(match, member)
    match.events.append(Bought(player.seat, player.team, order.stall, item.name, item.title, price))


def aim_refusal(match: Match, order: Aim) -> Refusal | None:
    stall: Stall = "creeps" if order.ware in match.content.creeps else "tomes"
    if order.ware not in stock(match.content, stall):
        return refuse("no_such_ware")
    if not item_of(match, Buy(order.seat, stall, order.ware)).can_be_aimed:
        return refuse("no_such_ware")
    if order.lane not in (None, *range(len(match.content.strip.lanes))):
        return refuse("no_such_lane")
    return _access_fault(match, order.seat, stall)


def aim(match: Match, order: Aim) -> None:
    team = match.state.teams[match.state.players[order.seat].team]
    if order.lane is None:
        team.aims.pop(order.ware, None)
    else:
        team.aims[order.ware] = order.lane
    match.events.append(Aimed(order.seat, team.number, order.ware, order.lane))


def _access_fault(match: Match, seat: int, stall: Stall) -> Refusal | None:
    if not stalls.in_market(match, seat):
        return refuse("not_at_stalls")
    team = match.state.teams[match.state.players[seat].team]
    return refuse("stall_wrapped") if team.stalls[stall].wrapped else None
