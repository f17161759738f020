"""Taking pieces down, and what they fetch."""

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import cell_at
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.castle import pieces
from snowcastle.rules.coop.messages import Sell, Sold
from snowcastle.rules.coop.state import Receipt, Replaced
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse

CLOCKWORK, BRANCH = "auto_cannon", "branch"
"""The items on the receipts for a tower's two upgrades."""


def refusal(world: CoopWorld, command: Sell) -> Refusal | None:
    state = world.state
    if (heap := state.rubble.get(command.structure)) is not None:
        if world.content.shop.buildings[heap.kind].coins:
            return refuse("rubble")
    elif world.bought_piece(command.structure) is None:
        return refuse("no_piece")
    towers = [*state.towers.values(), *(each.tower for each in state.rubble.values())]
    if any(tower and tower.perch == command.structure for tower in towers):
        return refuse("tower_on_top")
    if command.undo and (piece := world.bought_piece(command.structure)):
        coins, snow = undo_refund(world, piece)
        return economy.price_refusal(world, command.seat, -coins, -snow)
    return None if world.in_grace else economy.ONLY_IN_GRACE


def resale(world: CoopWorld, piece: Structure) -> tuple[int, int]:
    """Coins and snow: in full for what was bought in this grace period, else a share."""
    kind, tower = world.kind_of(piece), world.state.towers.get(piece.id)
    parts = {piece.kind: (kind.coins, kind.snow)}
    if tower and kind.tower and tower.automatic:
        parts[CLOCKWORK] = kind.tower.clockwork_coins, 0
    if tower and kind.tower and tower.branch:
        parts[BRANCH] = kind.tower.branches[tower.branch].coins, 0
    worn = world.rules.economy.resale_share * piece.health / piece.max_health
    refunds = {item: (int(worn * coins), int(worn * snow)) for item, (coins, snow) in parts.items()}
    for receipt in world.state.receipts:
        if receipt.structure == piece.id:
            refunds[receipt.item] = receipt.coins, receipt.snow
    return sum(coins for coins, _ in refunds.values()), sum(snow for _, snow in refunds.values())


def sell(world: CoopWorld, command: Sell) -> None:
    if heap := world.state.rubble.get(command.structure):
        pieces.clear_rubble(world, [cell_at(heap.x, heap.y)])
        world.report_event(Sold(command.seat, heap.kind, heap.x, heap.y))
        return
    piece = world.state.arena.structures[command.structure]
    old = replaced_by(world, piece) if command.undo else None
    take_back(world, command.seat, piece)
    if old:
        _put_back(world, command.seat, old)
    world.report_event(Sold(command.seat, piece.kind, piece.x, piece.y))


def replaced_by(world: CoopWorld, piece: Structure) -> Replaced | None:
    """What undoing it would put back. Nothing, once it has been moved off that cell."""
    receipt = _receipt_of(world, piece)
    old = receipt.replaced if receipt else None
    return old if old and old.cell == cell_at(piece.x, piece.y) else None


def undo_refund(world: CoopWorld, piece: Structure) -> tuple[int, int]:
    (coins, snow), old = resale(world, piece), replaced_by(world, piece)
    return (coins - old.coins, snow - old.snow) if old else (coins, snow)


def make_way(world: CoopWorld, seat: int, piece: Structure) -> Replaced:
    cell, receipt = cell_at(piece.x, piece.y), _receipt_of(world, piece)
    buyer = receipt.seat if receipt else None
    old = Replaced(piece.kind, cell, piece.health, piece.built_at, *resale(world, piece), buyer)
    take_back(world, seat, piece)
    return old


def take_back(world: CoopWorld, seat: int, piece: Structure) -> None:
    state = world.state
    economy.pay_back(world, seat, *resale(world, piece))
    if _receipt_of(world, piece):
        state.stats.pieces_built -= 1
    state.receipts = [receipt for receipt in state.receipts if receipt.structure != piece.id]
    pieces.remove(world, piece)


def _put_back(world: CoopWorld, seat: int, old: Replaced) -> None:
    state, piece = world.state, pieces.place(world, old.kind, old.cell)
    piece.health, piece.built_at = old.health, old.built_at
    state.coins -= old.coins
    economy.spend_snow(world, seat, old.snow)
    if old.bought_by is not None:
        state.receipts.append(Receipt(old.kind, old.bought_by, old.coins, old.snow, piece.id))
        state.stats.pieces_built += 1


def _receipt_of(world: CoopWorld, piece: Structure) -> Receipt | None:
    """For the piece itself, and not for an upgrade."""
    its_own = (each for each in world.state.receipts if each.structure == piece.id)
    return next((each for each in its_own if each.item == piece.kind), None)
