"""Whether a map can be played on: the keep has room, and every enemy can reach it."""

from collections.abc import Mapping

from snowcastle.rules.arena.terrain import CELL, Box, Cell, Point, Terrain, cell_at, centre_of
from snowcastle.rules.coop.maps import Approach

KEEP_AND_DOORSTEP = {*Box(-48, -24, 48, 24).cells(), *Box(-24, 48, 24, 72).cells()}


def check_keep(terrain: Terrain) -> None:
    """Raises a ValueError that says what is wrong, as the other checks do."""
    if not all(terrain.field.contains(*centre_of(cell), -CELL / 2) for cell in KEEP_AND_DOORSTEP):
        raise ValueError("the keep is too near the edge. Leave 3 cells beside it and 4 below")
    if KEEP_AND_DOORSTEP & (terrain.blocked_cells() | terrain.bridges):
        raise ValueError(
            "the keep needs open ground: 2 cells to each side of the K, 1 above and 3 below"
        )


def check_ways_in(terrain: Terrain, approaches: Mapping[str, Approach]) -> None:
    if not approaches:
        raise ValueError("enemies have no way in. Leave open ground on an edge")
    reached = reachable(terrain)
    for name, approach in approaches.items():
        for spot in (approach.start, approach.entry):
            if terrain.is_barrier(*spot):
                raise ValueError(f'the way in "{name[:40]}" needs open ground out to its edge')
            if reached.isdisjoint(_cells_round(terrain, spot)):
                raise ValueError(
                    f'the keep cannot be reached from "{name[:40]}". Leave a gap or add a bridge'
                )


def reachable(terrain: Terrain) -> set[Cell]:
    """The cells from which the keep can be walked to."""
    open_cells = set(terrain.world.cells()) - terrain.blocked_cells()
    reached, frontier = {(0, 0)}, [(0, 0)]
    while frontier:
        x, y = frontier.pop()
        beside = ({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & open_cells) - reached
        reached |= beside
        frontier += beside
    return reached


def _cells_round(terrain: Terrain, spot: Point) -> set[Cell]:
    """A place beside a tree or a house can be reached, though its own cell counts as blocked."""
    beside_a_post = any(post.contains(*spot, CELL * 1.5) for post in terrain.posts)
    return set(Box(*spot, *spot).grown(CELL * 2).cells()) if beside_a_post else {cell_at(*spot)}
