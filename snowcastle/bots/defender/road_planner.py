"""Plans one long road: towards ore and energy, within a ring, and never into a corner."""

from collections.abc import Collection, Iterable

from snowcastle.rules.defender.hexes import EDGES, Hex, hexes_within, opposite
from snowcastle.rules.defender.messages import PlacePiece
from snowcastle.rules.defender.shapes import HUB
from snowcastle.rules.defender.world import DefenderWorld

_FAR = 99
_ENERGY_DETOUR = 1
"""Energy is worth a visit if it is this many steps nearer than the nearest ore."""


def next_pieces(world: DefenderWorld, last_ring: int) -> list[PlacePiece]:
    """The equally good ways to lay the next piece at the end of the longest open road."""
    ends = [point for point in world.board.spawn_points if point.edge != HUB]
    if not ends:
        return []
    end = max(ends, key=lambda point: point.length)
    at, way_in = end.at.neighbour(end.edge), opposite(end.edge)
    rim = max(last_ring, at.ring, *(tile.at.ring for tile in world.state.tiles)) + 1
    empty = set(hexes_within(rim)).difference(world.board.index, [at])
    not_walled_in = _steps_from([spot for spot in empty if spot.ring == rim], empty)
    allowed = {spot for spot in not_walled_in if spot.ring <= last_ring}
    to_ore = _steps_from(world.patches, allowed)
    to_energy = _steps_from(world.state.energized, allowed)

    def cost(edge: int) -> tuple[bool, int]:
        ahead = at.neighbour(edge)
        steps = min(to_ore.get(ahead, _FAR), to_energy.get(ahead, _FAR) + _ENERGY_DETOUR)
        return ahead not in allowed, steps

    exits = [edge for edge in EDGES if at.neighbour(edge) in not_walled_in]
    least = min(map(cost, exits), default=None)
    layouts = [tuple(sorted((way_in, edge))) for edge in exits if cost(edge) == least]
    return [
        PlacePiece(name, at, edges)
        for name, piece in world.content.pieces.items()
        for edges in layouts
        if piece.has_slots and edges in piece.layouts
    ]


def _steps_from(goals: Iterable[Hex], ground: Collection[Hex]) -> dict[Hex, int]:
    steps = {goal: 0 for goal in goals if goal in ground}
    queue = list(steps)
    for at in queue:
        for beside in map(at.neighbour, EDGES):
            if beside in ground and beside not in steps:
                steps[beside] = steps[at] + 1
                queue.append(beside)
    return steps
