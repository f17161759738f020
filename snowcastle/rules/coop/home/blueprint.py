"""A castle as a list of what stands where, with no prices or damage: raising it, and reading it."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import MaxLen

from snowcastle.rules.arena.terrain import Cell
from snowcastle.rules.content_names import NameOf
from snowcastle.rules.coop import economy, pets, shop
from snowcastle.rules.coop.castle import pieces, placing, sites
from snowcastle.rules.coop.castle.layout import corner_of
from snowcastle.rules.coop.content import rank
from snowcastle.rules.coop.level import MOST_BUILDINGS
from snowcastle.rules.coop.messages import Buy, UpgradeTower
from snowcastle.rules.coop.state import SEATS, BranchName, PetName
from snowcastle.rules.coop.towers import upgrades
from snowcastle.rules.coop.world import CoopWorld

_ONLY_DARK = ("needs_courtyard", "courtyard_breached", "courtyard_full")
"""A room stays where it is when the walls round it are taken down."""


@dataclass(frozen=True, slots=True)
class Piece:
    kind: Annotated[str, NameOf("structure")]
    cell: Cell
    clockwork: bool = False
    branch: BranchName | None = None


@dataclass(frozen=True, slots=True)
class Blueprint:
    keep: Annotated[str, NameOf("keep stage")] | None = None
    pieces: Annotated[tuple[Piece, ...], MaxLen(MOST_BUILDINGS)] = ()
    pets: tuple[PetName, ...] = ()


def blueprint_of(world: CoopWorld) -> Blueprint:
    state, standing = world.state, []
    for each in world.buildings():
        if (kind := world.kind_of(each)).group:
            tower = state.towers.get(each.id)
            upgraded = (tower.automatic, tower.branch) if tower else (False, None)
            standing.append(Piece(each.kind, corner_of(kind, each), *upgraded))
    lent = {player.job_pet for player in state.players.values()}
    adopted = tuple(name for name in state.pets if name not in lent)
    return Blueprint(state.keep_stage, tuple(standing), adopted)


def raise_castle(world: CoopWorld, plan: Blueprint) -> list[Piece]:
    """Buys it all, whatever the purse holds. Returns the pieces that cannot stand any more."""
    stock, left_out = world.content.shop, []
    for _ in range(rank(stock.keep, plan.keep) if plan.keep and plan.keep in stock.keep else 0):
        shop.buy(world, Buy(0, "keep"))
    # Towers come last, since one may stand on a turret that was built after it.
    towers = {name for name, kind in stock.buildings.items() if kind.tower}
    for piece in sorted(plan.pieces, key=lambda each: each.kind in towers):
        if _can_stand(world, piece):
            _raise_piece(world, piece)
        else:
            left_out.append(piece)
    for number, name in enumerate(name for name in stock.pets if name in plan.pets):
        pets.adopt(world, name, SEATS[number % len(SEATS)])
        economy.pay(world, 0, name, stock.pets[name].coins, 0)
    world.arena.enclosed = set(world.layout.enclosed)
    world.arena.take_events()
    return left_out


def _can_stand(world: CoopWorld, piece: Piece) -> bool:
    kind = world.content.shop.buildings.get(piece.kind)
    if kind is None or kind.group is None:
        return False
    reason = sites.ground_refusal(world, piece.kind, piece.cell)
    return reason is None or reason.code in _ONLY_DARK


def _raise_piece(world: CoopWorld, piece: Piece) -> None:
    coins = placing.price_of(world, piece.kind)
    built = pieces.place(world, piece.kind, piece.cell)
    economy.pay(world, 0, piece.kind, coins, 0, built.id)
    if (tower := world.kind_of(built).tower) and (piece.clockwork or piece.branch):
        upgrades.upgrade(world, UpgradeTower(0, built.id))
        if piece.branch in tower.branches:
            upgrades.upgrade(world, UpgradeTower(0, built.id, piece.branch))
