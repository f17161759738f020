"""Placing, selling and repairing the pieces of the castle."""

import math

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import CELL, Box, Cell, centre_of
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.messages import (
    Build,
    Built,
    CannonUpgraded,
    RepairAll,
    Repaired,
    Sell,
    Sold,
    UpgradeCannon,
)
from snowcastle.rules.coop.state import Cannon
from snowcastle.rules.coop.world import CoopWorld

_SQUEEZE = 3.0
"""A hero whose centre is further than this from a new piece is nudged aside by it."""


def grounds(world: CoopWorld, stage: str | None = None) -> Box:
    """Where pieces can be built, now or at another stage of the keep."""
    stage = world.state.keep_stage if stage is None else stage
    across, down = world.content.shop.keep[stage].grounds
    return Box(-across * CELL, -down * CELL, across * CELL, down * CELL).grown(CELL / 2)


def kind_refusal(world: CoopWorld, seat: int, name: str) -> str | None:
    """Why it cannot be built anywhere."""
    kind = world.content.shop.buildings.get(name)
    if kind is None:
        return "There is no such building."
    if kind.limit and sum(each.kind == name for each in world.buildings()) >= kind.limit:
        return f"The castle has room for only {kind.limit}."
    return economy.price_refusal(world, seat, kind)


def site_refusal(world: CoopWorld, name: str, cell: Cell) -> str | None:
    """Why the ground itself will not take it."""
    kinds, (x, y) = world.content.shop.buildings, centre_of(cell)
    if not world.arena.terrain.field.contains(x, y):
        return "That is outside the clearing."
    if world.keep.box.contains(x, y):
        return "The keep stands here."
    if cell in world.arena.blocked_cells:
        return "Something is in the way."
    if world.arena.terrain.is_ice(x, y):
        return "Nothing can be built on ice."
    if cell in world.arena.terrain.bridges:
        return "Nothing can be built on a bridge."
    there = world.building_at(cell)
    if there and (kinds[name].role, kinds[there.kind].role) != ("cannon", "perch"):
        return "Something is built here already."
    return None


def build_refusal(world: CoopWorld, command: Build) -> str | None:
    if reason := kind_refusal(world, command.seat, command.kind):
        return reason
    x, y = centre_of(command.cell)
    if not grounds(world).contains(x, y):
        return "That is outside the castle's grounds."
    if reason := site_refusal(world, command.kind, command.cell):
        return reason
    if world.content.shop.buildings[command.kind].blocks == "all":
        room, state = Box(x, y, x, y).grown(CELL / 2 + _SQUEEZE), world.state
        if any(room.contains(hero.x, hero.y) for hero in state.arena.heroes.values()):
            return "Someone is standing here."
        if state.giant and room.contains(state.giant.x, state.giant.y):
            return "The giant snowball is in the way."
    return None


def build(world: CoopWorld, command: Build) -> None:
    piece = place(world, command.kind, command.cell)
    piece.built_at = world.now
    economy.pay(world, command.seat, piece.kind, world.content.shop.buildings[piece.kind], piece.id)
    world.state.stats.pieces_built += 1
    world.report_event(Built(command.seat, piece.id, piece.kind, piece.x, piece.y))


def place(world: CoopWorld, name: str, cell: Cell) -> Structure:
    kind, perch = world.content.shop.buildings[name], world.building_at(cell)
    x, y = centre_of(cell)
    piece = Structure(
        id=world.arena.new_id(),
        kind=name,
        x=x,
        y=y,
        health=kind.health,
        max_health=kind.health,
        height=kind.height,
        blocks="none" if perch else kind.blocks,
        defence=kind.role in ("cannon", "radar", "trap"),
    )
    world.arena.add_structure(piece)
    if kind.role == "cannon":
        outwards = math.atan2(y, x)
        world.state.cannons[piece.id] = Cannon(outwards, perch=perch.id if perch else None)
    elif kind.trap:
        world.state.traps_ready_at[piece.id] = 0.0
    return piece


def forget(world: CoopWorld, structure_id: int) -> None:
    """Drops what co-op kept about a structure that has left the arena."""
    world.state.cannons.pop(structure_id, None)
    world.state.traps_ready_at.pop(structure_id, None)


def sell_refusal(world: CoopWorld, command: Sell) -> str | None:
    state = world.state
    if command.structure not in state.arena.structures or command.structure == state.arena.goal:
        return "There is nothing to take down here."
    if any(cannon.perch == command.structure for cannon in state.cannons.values()):
        return "Take the cannon down first."
    return None if world.in_grace else economy.ONLY_IN_GRACE


def resale(world: CoopWorld, piece: Structure) -> tuple[int, int]:
    """Coins and snow: in full for what was bought in this grace period, else a share."""
    shop = world.content.shop
    parts = {piece.kind: (shop.buildings[piece.kind].coins, shop.buildings[piece.kind].snow)}
    if (cannon := world.state.cannons.get(piece.id)) and cannon.automatic:
        parts["auto_cannon"] = shop.auto_cannon.coins, shop.auto_cannon.snow
    fresh = {receipt.item for receipt in world.state.receipts if receipt.structure == piece.id}
    worn = world.rules.economy.resale_share * piece.health / piece.max_health
    shares = [(1 if item in fresh else worn, price) for item, price in parts.items()]
    return (
        sum(int(share * coins) for share, (coins, _) in shares),
        sum(int(share * snow) for share, (_, snow) in shares),
    )


def sell(world: CoopWorld, command: Sell) -> None:
    state = world.state
    piece = state.arena.structures[command.structure]
    economy.pay_back(world, command.seat, *resale(world, piece))
    if any(each.structure == piece.id and each.item == piece.kind for each in state.receipts):
        state.stats.pieces_built -= 1
    state.receipts = [receipt for receipt in state.receipts if receipt.structure != piece.id]
    world.arena.remove_structure(piece)
    forget(world, piece.id)
    world.report_event(Sold(command.seat, piece.kind, piece.x, piece.y))


def upgrade_refusal(world: CoopWorld, command: UpgradeCannon) -> str | None:
    cannon = world.state.cannons.get(command.structure)
    if cannon is None:
        return "Build a cannon first."
    if cannon.automatic:
        return "It already fires by itself."
    return economy.price_refusal(world, command.seat, world.content.shop.auto_cannon)


def upgrade(world: CoopWorld, command: UpgradeCannon) -> None:
    economy.pay(
        world, command.seat, "auto_cannon", world.content.shop.auto_cannon, command.structure
    )
    world.state.cannons[command.structure].automatic = True
    world.report_event(CannonUpgraded(command.seat, command.structure))


def repair_cost(world: CoopWorld) -> int:
    """The snow that would mend everything."""
    return sum(_snow_to_mend(world, each) for each in world.state.arena.structures.values())


def repair_all_refusal(world: CoopWorld, command: RepairAll) -> str | None:
    if not world.in_grace:
        return economy.ONLY_IN_GRACE
    if not repair_cost(world):
        return "Nothing is damaged."
    return None if economy.snow_at_hand(world, command.seat) else "Dig some snow first."


def repair_all(world: CoopWorld, command: RepairAll) -> None:
    """As far as the snow goes, starting with the keep."""
    for structure in world.state.arena.structures.values():
        mend(world, command.seat, structure, economy.snow_at_hand(world, command.seat))


def mend(world: CoopWorld, seat: int, structure: Structure, most_snow: int) -> None:
    if snow := min(most_snow, _snow_to_mend(world, structure)):
        economy.spend_snow(world, seat, snow)
        before = structure.health
        mended = before + snow * world.rules.work.health_per_snow
        structure.health = min(structure.max_health, mended)
        world.report_event(Repaired(seat, structure.id, structure.health - before))


def _snow_to_mend(world: CoopWorld, structure: Structure) -> int:
    return math.ceil((structure.max_health - structure.health) / world.rules.work.health_per_snow)
