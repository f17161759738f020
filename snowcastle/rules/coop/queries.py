"""What a screen or a bot may want to know about a run. Nothing here changes it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from snowcastle.rules.arena.state import Creep, Structure
from snowcastle.rules.arena.terrain import CELL, Point
from snowcastle.rules.coop import building, commands, shop
from snowcastle.rules.coop.building import grounds
from snowcastle.rules.coop.content import Ware
from snowcastle.rules.coop.defences import radar_works
from snowcastle.rules.coop.love import can_hug
from snowcastle.rules.coop.messages import (
    Buy,
    Command,
    Equip,
    Refund,
    RepairAll,
    Sell,
    UpgradeCannon,
)
from snowcastle.rules.coop.use import UseOption, use_option
from snowcastle.rules.coop.waves import hearts
from snowcastle.rules.coop.world import World

__all__ = [
    "Arrival",
    "Offer",
    "UseOption",
    "boss",
    "can_hug",
    "grounds",
    "hearts",
    "offers",
    "pookie_mood",
    "preview",
    "radar_works",
    "use_option",
]

Section = Literal["build", "castle", "gear", "pets", "undo"]
Mood = Literal["calm", "cheer", "worry", "hide", "away"]

_CHEER_SECONDS = 3.0
_FLINCH_SECONDS = 1.5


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


@dataclass(frozen=True, slots=True)
class Arrival:
    approach: str
    entry: Point
    enemies: dict[str, int]


def offers(world: World, seat: int) -> list[Offer]:
    rows = [
        Offer("build", name, kind.title, kind.blurb, kind.coins, kind.snow, None, reason)
        for name, kind in world.content.shop.buildings.items()
        for reason in [building.kind_refusal(world, seat, name)]
    ]
    groups = _castle_rows(world, seat), _gear_rows(world, seat), _undo_rows(world, seat)
    for section, name, ware, command in (row for group in groups for row in group):
        price, reason = (ware.coins, ware.snow), commands.refusal(world, command)
        rows.append(Offer(section, name, ware.title, ware.blurb, *price, command, reason))
    return rows


def preview(world: World) -> list[Arrival]:
    """Who will come from where in the next wave. Empty during a wave."""
    counts: dict[str, Counter[str]] = {}
    for subwave in world.state.upcoming.subwaves if world.state.upcoming else []:
        for group in subwave.groups:
            if group.total:
                counts.setdefault(group.tag, Counter())[group.enemy] += group.total
    return [
        Arrival(name, world.approaches[name].entry, dict(each)) for name, each in counts.items()
    ]


def boss(world: World) -> Creep | None:
    """The one whose health bar to show."""
    kinds = world.content.arena.creeps
    return next((each for each in world.state.arena.creeps.values() if kinds[each.kind].boss), None)


def pookie_mood(world: World) -> Mood:
    state, keep, now = world.state, world.keep, world.now
    if state.rescue:
        return "away"
    if state.outcome == "won" or now < state.hug_ends_at + _CHEER_SECONDS / 2:
        return "cheer"
    if world.in_grace:
        return "cheer" if now < state.cleared_at + _CHEER_SECONDS else "calm"
    if now < keep.hit_at + _FLINCH_SECONDS or state.outcome == "lost":
        return "hide"
    someone_frozen = not all(hero.standing for hero in state.arena.heroes.values())
    return "worry" if someone_frozen or keep.health < keep.max_health / 2 else "calm"


_Row = tuple[Section, str, Ware, Command]


def _castle_rows(world: World, seat: int) -> list[_Row]:
    rows: list[_Row] = []
    if stage := shop.next_ware(world, seat, "keep"):
        rows.append(("castle", "keep", stage, Buy(seat, "keep")))
    cannons = world.state.cannons
    plain = [
        each for each in world.buildings() if each.id in cannons and not cannons[each.id].automatic
    ]
    nearest = min(plain, key=world.hero(seat).distance_to, default=None)
    upgrade = UpgradeCannon(seat, nearest.id if nearest else 0)
    rows.append(("castle", "auto_cannon", world.content.shop.auto_cannon, upgrade))
    blurb = "Mends the keep and every piece, as far as your snow goes."
    repair = Ware(title="Repair all", blurb=blurb, snow=building.repair_cost(world))
    return [*rows, ("castle", "repair", repair, RepairAll(seat))]


def _gear_rows(world: World, seat: int) -> list[_Row]:
    rows: list[_Row] = []
    stock, owned = world.content.shop, world.state.players[seat].weapons
    for name, ware in stock.weapons.items():
        if name not in owned:
            rows.append(("gear", name, ware, Buy(seat, name)))
        elif name != world.hero(seat).weapon:
            swap = Ware(title=f"Swap to {ware.title.lower()}", blurb=ware.blurb)
            rows.append(("gear", name, swap, Equip(seat, name)))
    for name in ("shovel", *stock.pets):
        if on_sale := shop.next_ware(world, seat, name):
            rows.append(("pets" if name in stock.pets else "gear", name, on_sale, Buy(seat, name)))
    return rows


def _undo_rows(world: World, seat: int) -> list[_Row]:
    rows: list[_Row] = []
    stock = world.content.shop
    if piece := _piece_beside(world, seat):
        coins, snow = building.resale(world, piece)
        title = f"Take down {stock.buildings[piece.kind].title.lower()}"
        blurb = "The piece next to you. All is paid back if it is new since the last wave."
        sale = Ware(title=title, blurb=blurb, coins=-coins, snow=-snow)
        rows.append(("undo", piece.kind, sale, Sell(seat, piece.id)))
    titles = {name: ware.title.lower() for name, ware in (stock.weapons | stock.pets).items()}
    for name, title in (titles | {"shovel": "shovel", "keep": "bigger keep"}).items():
        if receipt := shop.receipt_for(world, seat, name):
            price = {"coins": -receipt.coins, "snow": -receipt.snow}
            refund = Ware(title=f"Return {title}", blurb="All is paid back.", **price)
            rows.append(("undo", name, refund, Refund(seat, name)))
    return rows


def _piece_beside(world: World, seat: int) -> Structure | None:
    hero = world.hero(seat)
    near = [each for each in reversed(world.buildings()) if each.gap_to(hero) <= CELL]
    return min(near, key=hero.distance_to, default=None)
