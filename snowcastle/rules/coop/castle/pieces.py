"""Puts pieces into the arena and takes them out, with what co-op keeps about each."""

import math
from collections.abc import Collection

from snowcastle.rules.arena.state import Enemy, Mover, Structure
from snowcastle.rules.arena.terrain import CELL, Cell, Point, cell_at, centre_of
from snowcastle.rules.coop.castle.layout import middle_of
from snowcastle.rules.coop.state import Tower
from snowcastle.rules.coop.world import CoopWorld

_STEPS = sorted(
    ((across, down) for across in range(-8, 9) for down in range(-8, 9)),
    key=lambda step: math.hypot(*step),
)


def place(world: CoopWorld, name: str, corner: Cell, piece_id: int | None = None) -> Structure:
    """For nothing, and in place of a piece that it may replace."""
    kind = world.content.shop.buildings[name]
    if (old := world.building_at(corner)) and world.kind_of(old).replaceable:
        remove(world, old)
    x, y = middle_of(kind, corner)
    piece = Structure(
        id=piece_id or world.arena.new_id(),
        kind=name,
        x=x,
        y=y,
        health=kind.health,
        max_health=kind.health,
        half_width=kind.size * CELL / 2,
        half_depth=kind.size * CELL / 2,
        height=kind.height,
        defence=kind.wrappable,
        room=kind.room,
        bait=kind.bait,
    )
    if kind.tower:
        world.state.towers[piece.id] = Tower(aim=math.atan2(y, x))
    set_down(world, piece)
    return piece


def set_down(world: CoopWorld, piece: Structure) -> None:
    """Where its `x` and `y` say, on a turret if one is there. Whoever is in the way steps aside."""
    below, tower = world.building_at(cell_at(piece.x, piece.y)), world.state.towers.get(piece.id)
    piece.blocks = world.kind_of(piece).blocks
    if tower:
        tower.perch = below.id if below else None
        piece.blocks = "none" if below else piece.blocks
    world.arena.add_structure(piece)
    for mover in _in_the_way(world, piece):
        world.arena.physics.place(mover, *free_spot(world, (mover.x, mover.y)))


def remove(world: CoopWorld, piece: Structure) -> None:
    world.arena.remove_structure(piece)
    forget(world, piece.id)


def forget(world: CoopWorld, piece_id: int) -> None:
    """Drops what co-op kept about a piece that has left the arena."""
    world.state.towers.pop(piece_id, None)
    world.state.ready_at.pop(piece_id, None)


def clear_rubble(world: CoopWorld, cells: Collection[Cell]) -> None:
    heaps = world.layout.heaps
    for heap_id in {heap_id for cell in cells for heap_id in heaps.get(cell, ())}:
        del world.state.rubble[heap_id]
        world.arena.layout_version += 1


def is_free(world: CoopWorld, cell: Cell) -> bool:
    """A hero can stand on it."""
    arena = world.arena
    taken = cell in arena.barriers or cell in arena.blocked_cells
    return not taken and arena.terrain.field.contains(*centre_of(cell), margin=-CELL / 4)


def is_clear(world: CoopWorld, cell: Cell) -> bool:
    """Not even a trap lies on it."""
    return is_free(world, cell) and world.building_at(cell) is None


def free_spot(world: CoopWorld, near: Point) -> Point:
    column, row = cell_at(*near)
    cells = ((column + across, row + down) for across, down in _STEPS)
    free = [centre_of(cell) for cell in cells if is_free(world, cell)][:8]
    if not free:
        return world.arena.open_ground_near(near)
    return min(free, key=lambda spot: math.dist(spot, near))


def _in_the_way(world: CoopWorld, piece: Structure) -> list[Mover]:
    state, movers = world.state, list[Mover]()
    if piece.blocks != "none":
        movers += state.arena.enemies.values()
    if piece.blocks == "all":
        movers += [hero for hero in state.arena.heroes.values() if hero.chore != "ride"]
        movers += [*state.pets.values(), *filter(None, [state.giant])]
    box = piece.box
    return [
        each
        for each in movers
        if box.contains(each.x, each.y)
        and not (isinstance(each, Enemy) and each.altitude != "ground")
    ]
