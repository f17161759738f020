"""The other ways in that a siege may open: tunnels under the road, and a second gate."""

from collections.abc import Iterator
from dataclasses import replace

from snowcastle.rules.defender.hexes import CASTLE, Hex, neighbours, opposite
from snowcastle.rules.defender.messages import GateOpened
from snowcastle.rules.defender.roads import node_of
from snowcastle.rules.defender.shapes import CASTLE_EDGE
from snowcastle.rules.defender.state import Tile
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine import Dice


def tunnel_places(world: DefenderWorld, depth: float) -> list[Hex]:
    """One on the longest road to each gate. `depth` is a share of that road."""
    fewest, most = world.rules.sieges.tunnel.tiles
    places = []
    for end in world.board.far_ends.values():
        road = world.board.tiles_from(node_of(*end))
        tiles = round(min(most, len(road) * depth) * world.factor("tunnel_depth"))
        places.append(road[-max(fewest, tiles) :][0].at)
    return list(dict.fromkeys(places))


def second_gate(world: DefenderWorld) -> int | None:
    """Its edge, if the castle has one that a road still leads to."""
    return next((edge for edge in world.board.far_ends if edge != CASTLE_EDGE), None)


def open_gate(world: DefenderWorld, dice: Dice) -> None:
    """Lays a short road to a new gate, as far from the other roads as it can, if there is room."""
    state, rules = world.state, world.rules.sieges.gate
    castle = state.tiles[0]
    if len(castle.edges) > 1:
        return
    for edge in rules.edges:
        roads = dice.shuffled(list(_roads(world, [castle], edge)))
        roads.sort(key=lambda road: -min(road[1].steps_to(tile.at) for tile in state.tiles[1:]))
        for tiles, end in roads:
            if _has_room(world, end, {tile.at for tile in tiles}):
                opened = replace(castle, edges=tuple(sorted((*castle.edges, edge))))
                world.set_tiles([opened, *state.tiles[1:], *tiles])
                state.sieges.sealed_gate = edge
                world.events.append(GateOpened(edge, tuple(tile.at for tile in tiles)))
                return


def _roads(
    world: DefenderWorld, laid: list[Tile], way_out: int
) -> Iterator[tuple[list[Tile], Hex]]:
    """Every way to finish a road that begins at the castle, each with the hex that it runs into."""
    at, way_in = laid[-1].at.neighbour(way_out), opposite(way_out)
    if at == CASTLE or not _is_free(world, at) or any(tile.at == at for tile in laid):
        return
    if len(laid) > world.rules.sieges.gate.tiles:
        yield laid[1:], at
    elif world.content.zone_of(at.ring) <= world.state.zone:
        for piece in world.rules.starting_pieces:
            for edges in world.content.pieces[piece].layouts:
                if way_in in edges:
                    yield from _roads(world, [*laid, Tile(at, piece, edges)], sum(edges) - way_in)


def _is_free(world: DefenderWorld, at: Hex) -> bool:
    """It must not wall off the players' own road, or take a ruin or a lone tower from them."""
    terrain = world.terrain_at(at)
    spoken_for = at in world.board.frontier or world.towers_on(at) or (terrain and terrain.relic)
    return world.is_open_ground(at) and not spoken_for


def _has_room(world: DefenderWorld, start: Hex, road: set[Hex]) -> bool:
    found = [start]
    for at in found:
        if len(found) >= world.rules.sieges.gate.room:
            return True
        beside = (near for near in neighbours(at) if near not in road and near not in found)
        found += filter(world.is_open_ground, beside)
    return False
