"""Where the horde stands.

An enemy with more distance left than its lane is long is off the road, heading straight for the
start of that lane. Its bearing says from which side.
"""

import cmath
import math

import numpy as np

from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.shapes import Places
from snowcastle.rules.defender.world import DefenderWorld


def places(world: DefenderWorld, left: Floats | None = None) -> Places:
    horde = world.state.horde
    on_road, rows, beyond = _split(world, horde.left if left is None else left)
    found = world.board.roads.locate(horde.lane, on_road)
    if len(rows):
        found[rows] += beyond * np.exp(1j * horde.bearing[rows])
    return found


def place(world: DefenderWorld, row: int) -> complex:
    """The same for one enemy, which is far quicker without arrays."""
    horde, roads = world.state.horde, world.board.roads
    lane, left = horde.lane.item(row), horde.left.item(row)
    beyond = max(0, left - roads.length(lane))
    return roads.place(lane, left - beyond) + cmath.rect(beyond, horde.bearing.item(row))


def headings(world: DefenderWorld, left: Floats) -> Places:
    horde = world.state.horde
    on_road, rows, _ = _split(world, left)
    found = world.board.roads.headings(horde.lane, on_road)
    found[rows] = -np.exp(1j * horde.bearing[rows])
    return found


def heading(world: DefenderWorld, row: int) -> complex:
    horde, roads = world.state.horde, world.board.roads
    lane, left = horde.lane.item(row), horde.left.item(row)
    if left > roads.lengths.item(lane):
        return cmath.rect(-1, horde.bearing.item(row))
    return roads.heading(lane, left)


def leave_road(world: DefenderWorld, row: int, place: complex, lane: int) -> None:
    """Sends an enemy straight from `place` to the start of a lane."""
    horde, roads = world.state.horde, world.board.roads
    distance, angle = cmath.polar(place - roads.place(lane, roads.length(lane)))
    horde.lane[row], horde.left[row] = lane, roads.length(lane) + distance
    horde.bearing[row] = angle + math.tau  # never 0, which marks those that keep to the road


def _split(world: DefenderWorld, left: Floats) -> tuple[Floats, Wholes, Floats]:
    """The distance left on each lane; then the rows that are off the road, and by how much."""
    horde = world.state.horde
    rows = (horde.bearing > 0).nonzero()[0]
    if not len(rows):
        return left, rows, left[:0]
    lengths = world.board.roads.lengths.take(horde.lane[rows])
    beyond = left[rows] - lengths
    off = beyond > 0
    on_road = left.copy()
    on_road[rows[off]] = lengths[off]
    return on_road, rows[off], beyond[off]
