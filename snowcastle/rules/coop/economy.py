"""The shared coins and the snow, and the receipts that let a purchase be undone."""

from snowcastle.rules.arena.messages import Thrown
from snowcastle.rules.coop.messages import CoinsEarned, Earning, Restocked
from snowcastle.rules.coop.state import Receipt, Replaced
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse

ONLY_IN_GRACE = refuse("only_in_grace")
_NEARLY_IN_REACH = 1.15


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


def price_refusal(world: CoopWorld, seat: int, coins: int, snow: int) -> Refusal | None:
    if not world.in_grace:
        return ONLY_IN_GRACE
    if (short := coins - world.state.coins) > 0:
        return refuse("coins", short=short)
    if (short := snow - snow_at_hand(world, seat)) > 0:
        return refuse("snow", short=short)
    return None


def pay(
    world: CoopWorld,
    seat: int,
    name: str,
    coins: int,
    snow: int,
    structure: int | None = None,
    replaced: Replaced | None = None,
) -> None:
    world.state.coins -= coins
    spend_snow(world, seat, snow)
    world.state.receipts.append(Receipt(name, seat, coins, snow, structure, replaced))


def return_idle_throw(world: CoopWorld, throw: Thrown, seat: int) -> None:
    """A throw with no enemy near is free, or a held button would drain the castle's store."""
    hero, weapon = world.hero(seat), world.content.arena.weapons[throw.weapon]
    reach = weapon.reach * hero.boosts.reach * _NEARLY_IN_REACH
    if weapon.snow_cost and not world.arena.enemies_within(hero.x, hero.y, reach, flyers=True):
        hero.snow = min(hero.max_snow, hero.snow + weapon.snow_cost)


def pay_back(world: CoopWorld, seat: int, coins: int, snow: int) -> None:
    world.state.coins += coins
    pocket_snow(world, seat, snow)
