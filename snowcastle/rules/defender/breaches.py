"""The other ways in that a siege opens: tunnels under the road, and a second gate."""

from dataclasses import replace
from itertools import pairwise

from snowcastle.rules.defender.hexes import CASTLE, Hex, neighbours
from snowcastle.rules.defender.messages import GateOpened
from snowcastle.rules.defender.roads import node_of
from snowcastle.rules.defender.shapes import CASTLE_EDGE
from snowcastle.rules.defender.state import Tile
from snowcastle.rules.defender.world import DefenderWorld


def tunnels(world: DefenderWorld, siege: int, shift: float = 0) -> tuple[list[Hex], list[int]]:
    """Where that siege's tunnels open, and the gates whose road it also enters from the far end.

    They divide the longest road to each gate evenly, but are never more than a set number of
    tiles apart, so no length of road keeps a siege away. `shift` is a share of their spacing.
    """
    rules = world.rules.sieges.tunnels
    places, gates = [], []
    for gate, end in world.board.far_ends.items():
        road = world.board.tiles_from(node_of(*end))[::-1]
        length = min(len(road), rules.widest * (rules.count_in(siege) + 1))
        parts = min(rules.count_in(siege) + 1, max(1, length // rules.closest))
        spacing = length / parts * world.factor("tunnel_depth")
        depths = [max(rules.closest, round(spacing * (part + shift))) for part in range(1, parts)]
        if len(road) > length and rules.count_in(siege):
            depths.append(length)
        else:
            gates.append(gate)
        places += [road[depth - 1].at for depth in reversed(depths)]
    return list(dict.fromkeys(places)), gates


def second_gate(world: DefenderWorld) -> int | None:
    """Its edge, if the castle has one that a road leads to."""
    return next((edge for edge in world.board.far_ends if edge != CASTLE_EDGE), None)


def open_gate(world: DefenderWorld) -> None:
    """Turns the old road, if the map has one, into tiles. Its last hex is left for the players."""
    state, terrain = world.state, world.content.terrain
    old_road = [feature.at for feature in state.terrain if terrain[feature.kind].old_road]
    if not old_road:
        return
    state.terrain = [feature for feature in state.terrain if feature.at not in old_road]
    for at in old_road:
        del world.terrain[at]
    path = [CASTLE, *old_road]
    tiles = [
        _tile(world, at, before, after) for (before, at), (_, after) in pairwise(pairwise(path))
    ]
    edge = neighbours(CASTLE).index(old_road[0])
    castle = replace(state.tiles[0], edges=tuple(sorted((CASTLE_EDGE, edge))))
    world.set_tiles([castle, *state.tiles[1:], *tiles])
    state.sieges.sealed_gate = edge
    world.events.append(GateOpened(edge, tuple(tile.at for tile in tiles)))


def _tile(world: DefenderWorld, at: Hex, before: Hex, after: Hex) -> Tile:
    edges = tuple(sorted(map(neighbours(at).index, (before, after))))
    pieces = world.content.pieces.items()
    return Tile(at, next(name for name, piece in pieces if edges in piece.layouts), edges)
