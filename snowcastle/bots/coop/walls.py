"""Fits a planned courtyard to the real ground, and draws its walls a line at a time."""

from collections.abc import Collection

from snowcastle.rules.arena.terrain import Cell, centre_of
from snowcastle.rules.coop.bot_plans import CourtyardPlan
from snowcastle.rules.coop.castle import sites
from snowcastle.rules.coop.castle.layout import sides_of
from snowcastle.rules.coop.game import CoopGame


def fits(game: CoopGame, plan: CourtyardPlan) -> bool:
    return all(sites.grounds(game).contains(*centre_of(corner)) for corner in plan.corners)


def missing_walls(game: CoopGame, plan: CourtyardPlan, gaps: Collection[Cell] = ()) -> list[Cell]:
    """Round ice or a tree, the wall steps inwards. Water and cliffs need none."""
    (left, top), (right, bottom) = plan.corners
    layout, wall = game.layout, game.content.bots.wall
    closed = {*layout.walls, *game.arena.terrain.barrier_cells, *game.keep.box.cells(), *gaps}
    closed |= layout.heaps.keys()
    inside = {(x, y) for x in range(left + 1, right) for y in range(top + 1, bottom)}
    inside -= game.arena.terrain.barrier_cells
    while True:
        edge = {side for cell in inside for side in sides_of(cell)} - inside - closed
        if not (awkward := [cell for cell in edge if sites.refusal(game, wall, cell)]):
            break
        inside -= {side for cell in awkward for side in sides_of(cell)}
    corners = {(x, y) for x in (left, right) for y in (top, bottom)} - closed
    neat = (cell for cell in corners if not edge.isdisjoint(sides_of(cell)))
    return sorted({*edge, *(cell for cell in neat if not sites.refusal(game, wall, cell))})


def first_line(cells: list[Cell]) -> tuple[Cell, Cell]:
    """The ends of the longer straight run that starts at the first cell."""
    start, ends = cells[0], []
    for across, down in ((1, 0), (0, 1)):
        end = start
        while (end[0] + across, end[1] + down) in cells:
            end = end[0] + across, end[1] + down
        ends.append(end)
    return start, max(ends, key=sum)
