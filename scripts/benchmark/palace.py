"""The siege's castle: the widest walls, three closed courtyards, every room, tower and trap."""

import itertools

from snowcastle.rules.arena.state import Structure
from snowcastle.rules.arena.terrain import Cell
from snowcastle.rules.coop.castle import courtyards, pieces, sites
from snowcastle.rules.coop.world import CoopWorld

_DIVIDING_COLUMNS = (-4, 4)
_ROOM_CORNERS = [(x, y) for x in (-10, -7, 6, 9) for y in (-4, 3)]
_ROOM_CORNERS += [(x, y) for x in (-3, 2) for y in (-5, 3)]
_TURRET_CELLS = [(x, y) for x in (-8, -4, 8) for y in (-7, 7)]
_TURRET_CELLS += [(x, y) for x in (-12, 12) for y in (-2, 2)]


def build_palace(game: CoopWorld) -> None:
    *_, (game.state.keep_stage, largest) = game.content.shop.keep.items()
    game.keep.health = game.keep.max_health = largest.health
    kinds, (across, down) = game.content.shop.buildings, largest.grounds
    for x, y in _walls(game, across, down):
        pieces.place(game, "wall" if x and y else "gate", (x, y))
    rooms = itertools.cycle(name for name, kind in kinds.items() if kind.room)
    for corner, name in zip(_ROOM_CORNERS, rooms, strict=False):
        _place(game, name, corner)
    branches = [
        (name, branch)
        for name, kind in kinds.items()
        if kind.tower
        for branch in kind.tower.branches
    ]
    for cell, (name, branch) in zip(_TURRET_CELLS, itertools.cycle(branches)):
        _place(game, "turret", cell)
        game.state.towers[_place(game, name, cell).id].branch = branch
    for tower in game.state.towers.values():
        tower.automatic = True
    traps = itertools.cycle(
        name for name, kind in kinds.items() if kind.group == "traps" and kind.blocks == "none"
    )
    for cell in itertools.product(range(-5, 6), (1 - down, down - 1)):
        if not game.building_at(cell) and not sites.ground_refusal(game, "wall", cell):
            _place(game, next(traps), cell)
    _place(game, "radar", (-6, 0))
    courtyards.tell_arena(game)


def _walls(game: CoopWorld, across: int, down: int) -> list[Cell]:
    """The rim of the grounds, bent inwards where nothing can be built on it, and two dividers."""
    inside = {
        (x, y)
        for x, y in itertools.product(range(-across, across + 1), range(-down, down + 1))
        if (abs(x) < across and abs(y) < down) or not sites.ground_refusal(game, "wall", (x, y))
    }
    return [
        (x, y)
        for x, y in sorted(inside)
        if x in _DIVIDING_COLUMNS
        or not inside.issuperset(itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)))
    ]


def _place(game: CoopWorld, name: str, corner: Cell) -> Structure:
    if refusal := sites.ground_refusal(game, name, corner):
        raise RuntimeError(f"the siege's {name} cannot stand at {corner}: {refusal.code}")
    return pieces.place(game, name, corner)
