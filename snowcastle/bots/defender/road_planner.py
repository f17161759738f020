"""Plans where a road goes next: to ore, ruins and energy, and never into a corner."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from snowcastle.rules.defender.board import SpawnPoint
from snowcastle.rules.defender.hexes import EDGES, Hex, hexes_within, neighbours, opposite
from snowcastle.rules.defender.messages import PlacePiece
from snowcastle.rules.defender.world import DefenderWorld

_FAR = 99
_ENERGY_DETOUR = 1
"""Energy is worth a visit if it is this many steps nearer than the nearest ore."""


class Step(NamedTuple):
    pieces: list[PlacePiece]
    to_prize: int
    """Tiles to lay before the next ore or ruin."""


def next_pieces(world: DefenderWorld, end: SpawnPoint, last_ring: int) -> Step:
    """The equally good ways to lay the next piece at this open end, with dealt tiles first."""
    content, state = world.content, world.state
    at, way_in = end.at.neighbour(end.edge), opposite(end.edge)
    rim = max(last_ring, at.ring, *(tile.at.ring for tile in state.tiles)) + 1
    other_ends = [spot for spot in world.board.frontier if spot != at]
    empty = set(filter(world.is_open_ground, hexes_within(rim))).difference([at], other_ends)
    empty -= _kept_for_second_gate(world, rim)
    not_walled_in = _steps_from([spot for spot in empty if spot.ring == rim], empty)
    allowed = {spot for spot in not_walled_in if spot.ring <= last_ring}
    ruins = [spot for spot, name in world.terrain.items() if content.terrain[name].relic]
    to_prize = _steps_from([*world.patches, *ruins], allowed)
    to_energy = _steps_from(state.energized, allowed)
    crowding = {near for spot in other_ends for near in neighbours(spot)}

    def cost(edge: int) -> tuple[bool, bool, int, bool]:
        ahead = at.neighbour(edge)
        steps = min(to_prize.get(ahead, _FAR), to_energy.get(ahead, _FAR) + _ENERGY_DETOUR)
        return ahead not in allowed, ahead in crowding, steps, ahead not in world.terrain

    exits = [edge for edge in EDGES if at.neighbour(edge) in not_walled_in]
    least = min(map(cost, exits), default=None)
    layouts = [tuple(sorted((way_in, edge))) for edge in exits if cost(edge) == least]
    pieces = [
        PlacePiece(name, at, edges)
        for name in (*state.dealt, *content.pieces)
        for edges in layouts
        if content.all_pieces[name].has_slots and edges in content.all_pieces[name].layouts
    ]
    prize = at in world.patches or at in ruins
    return Step(pieces, 0 if prize else least[2] + 1 if least else _FAR)


def _kept_for_second_gate(world: DefenderWorld, rim: int) -> set[Hex]:
    """A strip from the end of the old road outwards, so that the first road cannot encircle it."""
    terrain = world.content.terrain
    strip = [at for at, name in world.terrain.items() if terrain[name].old_road][-1:]
    while strip and strip[-1].ring < rim:
        outwards = [at for at in neighbours(strip[-1]) if at.ring > strip[-1].ring]
        strip.append(max(outwards, key=world.is_open_ground))
    return {*strip, *(near for at in strip[:2] for near in neighbours(at))}


def _steps_from(goals: Iterable[Hex], ground: Collection[Hex]) -> dict[Hex, int]:
    steps = {goal: 0 for goal in goals if goal in ground}
    queue = list(steps)
    for at in queue:
        for beside in neighbours(at):
            if beside in ground and beside not in steps:
                steps[beside] = steps[at] + 1
                queue.append(beside)
    return steps
