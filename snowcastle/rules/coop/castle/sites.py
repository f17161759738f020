"""Where a piece may stand."""

import math
from collections.abc import Collection

from snowcastle.rules.arena.terrain import CELL, Box, Cell, centre_of
from snowcastle.rules.coop.castle.layout import footprint
from snowcastle.rules.coop.shop_items import BuildingKind
from snowcastle.rules.coop.toys.base import toy_cells
from snowcastle.rules.coop.world import CoopWorld
from snowcastle.rules.refusal import Refusal, refuse

_ROOM_FOR_A_SPAWN = CELL * 1.5


def grounds(world: CoopWorld, stage: str | None = None) -> Box:
    """Where pieces can be built, now or at another stage of the keep."""
    across, down = world.content.shop.keep[stage or world.state.keep_stage].grounds
    return Box(-across * CELL, -down * CELL, across * CELL, down * CELL).grown(CELL / 2)


def refusal(
    world: CoopWorld, name: str, corner: Cell, moving: Collection[int] = ()
) -> Refusal | None:
    """Why the players cannot put it there. The pieces in `moving` count as lifted."""
    allowed = grounds(world)
    for cell in footprint(world.content.shop.buildings[name], corner):
        spot = centre_of(cell)
        if not allowed.contains(*spot):
            return refuse("outside_grounds")
        if any(math.dist(spot, way.start) < _ROOM_FOR_A_SPAWN for way in world.approaches.values()):
            return refuse("spawn_point")
    return ground_refusal(world, name, corner, moving)


def ground_refusal(
    world: CoopWorld, name: str, corner: Cell, moving: Collection[int] = ()
) -> Refusal | None:
    """Why not even a level can put it there."""
    kind = world.content.shop.buildings[name]
    cells = footprint(kind, corner)
    for cell in cells:
        if reason := _terrain_refusal(world, cell) or _occupied(world, name, cell, moving):
            return reason
    return _room_refusal(world, cells, moving) if kind.room else None


def _terrain_refusal(world: CoopWorld, cell: Cell) -> Refusal | None:
    terrain, (x, y) = world.arena.terrain, centre_of(cell)
    if not terrain.field.contains(x, y):
        return refuse("outside_clearing")
    if world.keep.box.contains(x, y):
        return refuse("on_keep")
    if cell in world.arena.blocked_cells or cell in toy_cells(world):
        return refuse("blocked")
    if cell in terrain.bridges:
        return refuse("on_bridge")
    return refuse("on_ice") if cell in world.arena.icy_cells else None


def _occupied(world: CoopWorld, name: str, cell: Cell, moving: Collection[int]) -> Refusal | None:
    kinds, layout = world.content.shop.buildings, world.layout
    if any(kinds[world.state.rubble[each].kind].coins for each in layout.heaps.get(cell, ())):
        return refuse("rubble")
    stack = [piece for piece in layout.stacks.get(cell, ()) if piece.id not in moving]
    if not stack:
        return refuse("blocked") if not moving and cell in world.arena.barriers else None
    return None if _can_go_on(kinds[name], kinds[stack[-1].kind]) else refuse("occupied")


def _can_go_on(new: BuildingKind, old: BuildingKind) -> bool:
    if old.perch:
        return new.tower is not None
    return old.replaceable and new.encloses and new is not old


def _room_refusal(world: CoopWorld, cells: list[Cell], moving: Collection[int]) -> Refusal | None:
    yard, most = world.layout.courtyard_at(cells[0]), world.rules.castle.rooms_per_courtyard
    if yard is None or not yard.cells.issuperset(cells):
        return refuse("needs_courtyard")
    if not yard.closed:
        return refuse("courtyard_breached")
    others = [room for room in yard.rooms if room not in moving]
    return refuse("courtyard_full", most=most) if len(others) >= most else None
