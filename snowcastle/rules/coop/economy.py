"""The shared coins and the snow, and the receipts that let a purchase be undone."""

from snowcastle.rules.coop.content import ShopItem
from snowcastle.rules.coop.messages import CoinsEarned, Earning, Restocked
from snowcastle.rules.coop.state import Receipt
from snowcastle.rules.coop.world import CoopWorld

ONLY_IN_GRACE = "Wait until this wave is over."


def earn(world: CoopWorld, coins: int, x: float, y: float, reason: Earning) -> None:
    if coins:
        world.state.coins += coins
        world.report_event(CoinsEarned(coins, x, y, reason))


def snow_at_hand(world: CoopWorld, seat: int) -> int:
    """The castle's store and what this hero carries."""
    return world.state.snow + world.hero(seat).snow


def spend_snow(world: CoopWorld, seat: int, snow: int) -> None:
    """From the store first, so that building seldom leaves a hero with nothing to throw."""
    stored = min(snow, world.state.snow)
    world.state.snow -= stored
    world.hero(seat).snow -= snow - stored


def pocket_snow(world: CoopWorld, seat: int, snow: int) -> int:
    """Fills the hero's pockets and sends the rest to the store. Returns that rest."""
    hero = world.hero(seat)
    rest = max(0, hero.snow + snow - hero.max_snow)
    hero.snow += snow - rest
    world.state.snow += rest
    return rest


def restock(world: CoopWorld, seat: int) -> None:
    """Beside the keep, a hero who has run out in a wave takes snow from the store."""
    hero, state = world.hero(seat), world.state
    run_out = hero.snow < max(1, world.content.arena.weapons[hero.weapon].snow_cost)
    if run_out and state.snow and world.keep.gap_to(hero) <= world.rules.work.store_reach:
        snow = min(state.snow, hero.max_snow - hero.snow)
        hero.snow += snow
        state.snow -= snow
        world.report_event(Restocked(seat, snow))


def price_refusal(world: CoopWorld, seat: int, item: ShopItem) -> str | None:
    if not world.in_grace:
        return ONLY_IN_GRACE
    if (short := item.coins - world.state.coins) > 0:
        return f"You need {short} more {'coin' if short == 1 else 'coins'}."
    if (short := item.snow - snow_at_hand(world, seat)) > 0:
        return f"Dig {short} more snow."
    return None


def pay(
    world: CoopWorld, seat: int, name: str, item: ShopItem, structure: int | None = None
) -> None:
    world.state.coins -= item.coins
    spend_snow(world, seat, item.snow)
    world.state.receipts.append(Receipt(name, seat, item.coins, item.snow, structure))


def pay_back(world: CoopWorld, seat: int, coins: int, snow: int) -> None:
    world.state.coins += coins
    pocket_snow(world, seat, snow)
