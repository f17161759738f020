"""The rows on each page of a player's menu."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from snowcastle.i18n import N_, tr
from snowcastle.rules.arena.state import LONG_AGO, Structure
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.castle import selling
from snowcastle.rules.coop.game import CoopGame
from snowcastle.rules.coop.messages import Command, Sell, SetJob
from snowcastle.rules.coop.offers import Offer, gift_offers, offers
from snowcastle.rules.refusal import Refusal, refuse
from snowcastle.ui.coop.icons import shovel_name
from snowcastle.ui.coop.item_stats import facts_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.jobs import JobChoice
from snowcastle.ui.coop.play.panels.placement import Placement
from snowcastle.ui.coop.play.panels.rearranging import Relocation, Removal
from snowcastle.ui.coop.play.panels.seat_panel import SeatPanel, Show
from snowcastle.ui.coop.play.panels.upgrades import TowerPicker

Page = Literal["walls", "rooms", "towers", "gear", "pets", "castle", "gift"]

PAGES: dict[Page, tuple[str, str]] = {
    "walls": (N_("Walls and traps"), "wall"),
    "rooms": (N_("Rooms"), "bakery"),
    "towers": (N_("Towers"), "cannon"),
    "gear": (N_("Gear"), "shotgun"),
    "pets": (N_("Pets"), "bear"),
    "castle": (N_("Castle"), "keep"),
    "gift": (N_("Gift"), "gift"),
}
"""Each one's title and icon."""
_PAGE_OF: dict[str, Page] = {page: page for page in PAGES}
_PAGE_OF["traps"] = "walls"


@dataclass(frozen=True, slots=True)
class Row:
    """Choosing it sends its commands, or opens its panel."""

    title: str
    icon: str
    blurb: str
    facts: Callable[[], str] = str
    coins: int = 0
    snow: int = 0
    refusal: Refusal | None = None
    is_new: bool = False
    commands: tuple[Command, ...] = ()
    opens: Callable[[PlayContext, int, Show], SeatPanel] | None = None


def pages(stage: PlayContext, seat: int) -> dict[Page, list[Row]]:
    """Without those on which the level offers nothing."""
    game = stage.game
    rows: dict[Page, list[Row]] = {page: [] for page in PAGES}
    refunds: list[Row] = []
    for offer in (*offers(game, seat), *gift_offers(game, seat)):
        row = _offer_row(stage, seat, offer)
        (refunds if offer.section == "undo" else rows[_PAGE_OF[offer.section]]).append(row)
    if game.state.towers or rows["towers"]:
        rows["towers"].append(_upgrade_row(stage))
    rows["castle"] += [*_rearranging_rows(stage), *_undo_rows(stage, seat), *refunds]
    rows["castle"] += _job_rows(stage, seat)
    return {page: each for page, each in rows.items() if each}


def _offer_row(stage: PlayContext, seat: int, offer: Offer) -> Row:
    game, item, name = stage.game, offer.item, offer.name
    row = Row(
        tr(item.title) if item else tr("Repair all"),
        name,
        tr(item.blurb) if item else tr("Rebuilds and mends everything, as far as the snow goes."),
        partial(facts_of, game, seat, offer),
        offer.coins,
        offer.snow,
        offer.refusal,
        name in stage.new_offers and offer.coins + offer.snow > 0,
        (offer.command,) if offer.command else (),
        None if offer.command else partial(Placement, kind=name),
    )
    if name == "shovel":
        rank = game.shovel_rank(seat) + (offer.section == "gear")
        is_new = (
            offer.section == "gear" and list(game.content.shop.shovels)[rank] in stage.new_offers
        )
        row = replace(row, icon=shovel_name(rank), is_new=is_new)
    if offer.section == "undo":
        title = tr("Undo: {item}").format(item=row.title)
        row = replace(row, title=title, blurb=tr("Give it back, and be repaid in full."))
    if offer.section == "rooms" and not game.layout.courtyards:
        row = replace(row, refusal=refuse("needs_courtyard"))
    return row


def _only_if(stage: PlayContext, possible: object, code: str) -> Refusal | None:
    if not stage.game.in_grace:
        return economy.ONLY_IN_GRACE
    return None if possible else refuse(code)


def _upgrade_row(stage: PlayContext) -> Row:
    return Row(
        tr("Upgrade a tower"),
        "auto_cannon",
        tr("Clockwork makes it fire by itself. With a workshop, it can then go one of two ways."),
        refusal=_only_if(stage, stage.game.state.towers, "no_tower"),
        opens=TowerPicker,
    )


def _rearranging_rows(stage: PlayContext) -> Iterator[Row]:
    game = stage.game
    refusal = _only_if(stage, game.buildings() or game.state.rubble, "nothing_built")
    blurb = tr("Between waves, moving costs nothing.")
    yield Row(tr("Move a piece"), "shovel", blurb, refusal=refusal, opens=Relocation)
    blurb = tr("One, or a whole area. New pieces are repaid in full, and older ones in part.")
    yield Row(tr("Take pieces down"), "undo", blurb, refusal=refusal, opens=Removal)


def _undo_rows(stage: PlayContext, seat: int) -> Iterator[Row]:
    """For the piece, or the whole rectangle, that this player built last."""
    game = stage.game
    built = [
        piece
        for receipt in game.state.receipts
        if receipt.seat == seat and (piece := game.bought_piece(receipt.structure or 0))
        # Home's castle has receipts too, but was there on arrival.
        if receipt.item == piece.kind and piece.built_at > LONG_AGO
    ]
    latest = max((each.built_at for each in built), default=None)
    if last := [each for each in built if each.built_at == latest]:
        refunds = [selling.undo_refund(game, piece) for piece in last]
        commands = tuple(Sell(seat, piece.id, undo=True) for piece in last)
        title = tr(game.kind_of(last[0]).title) + (f" ×{len(last)}" if len(last) > 1 else "")
        yield Row(
            tr("Undo: {item}").format(item=title),
            last[0].kind,
            tr("Take down what you built last, and be repaid in full."),
            partial(_warning, stage.game, last),
            coins=-sum(coins for coins, _ in refunds),
            snow=-sum(snow for _, snow in refunds),
            refusal=game.refusal(commands[0]),
            commands=commands,
        )


def _warning(game: CoopGame, pieces: list[Structure]) -> str:
    gaps = {cell_at(each.x, each.y) for each in pieces if not selling.replaced_by(game, each)}
    walls = game.layout.walls - gaps
    inside = frozenset().union(*game.layout.regions_inside(walls))
    return "" if game.layout.enclosed <= inside else tr("Opens a courtyard!")


def _job_rows(stage: PlayContext, seat: int) -> Iterator[Row]:
    name = stage.game.state.players[seat].job
    if not stage.game.refusal(SetJob(seat, name)):
        job = stage.game.content.jobs[name]
        blurb = tr("Your job is {job}. It can change until the first wave.").format(
            job=tr(job.title)
        )
        yield Row(tr("Change my job"), job.icon, blurb, opens=JobChoice)
