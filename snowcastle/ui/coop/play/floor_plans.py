"""Where rooms would fit, and a good place for a first courtyard."""

from collections.abc import Set
from itertools import product

from snowcastle.rules.arena.terrain import Cell
from snowcastle.rules.coop.castle import placing, sites
from snowcastle.rules.coop.castle.layout import footprint
from snowcastle.rules.coop.game import CoopGame

_MARGINS = sorted(product((3, 4, 2), (2, 3, 1)), key=lambda each: abs(each[1] - 2))
"""Cells from the keep to the wall, across and down. The first leaves a walk all round it."""


def room_slots(game: CoopGame, ground: Set[Cell]) -> list[Cell]:
    """The corners of as many rooms as that ground could take besides those on it."""
    room = next(kind for kind in game.content.shop.buildings.values() if kind.room)
    stacks, icy = game.layout.stacks, game.arena.icy_cells
    free = {cell for cell in ground if cell not in stacks and cell not in icy}
    free -= game.arena.blocked_cells
    rooms = {each.id for cell in ground for each in stacks.get(cell, ()) if each.room}
    slots = []
    for corner in sorted(free):
        if free.issuperset(cells := footprint(room, corner)):
            free.difference_update(cells)
            slots.append(corner)
    return slots[: max(0, game.rules.castle.rooms_per_courtyard - len(rooms))]


def first_courtyard(game: CoopGame, kind: str) -> tuple[Cell, Cell] | None:
    """The corners of a ring of that piece round the keep, with space for a room inside."""
    columns, rows = zip(*game.keep.box.cells(), strict=True)
    for across, down in _MARGINS:
        one = min(columns) - across, min(rows) - down
        other = max(columns) + across, max(rows) + down
        if any(sites.refusal(game, kind, corner) for corner in (one, other)):
            continue
        ring = {cell for cell in placing.outline(one, other) if not sites.refusal(game, kind, cell)}
        if any(
            room_slots(game, yard) for yard in game.layout.regions_inside(game.layout.walls | ring)
        ):
            return one, other
    return None
