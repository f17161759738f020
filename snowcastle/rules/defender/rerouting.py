"""What replacing a tile does to the enemies that are already on their way."""

from snowcastle.rules.defender import positions
from snowcastle.rules.defender.hexes import CASTLE
from snowcastle.rules.defender.messages import EnemiesTurned
from snowcastle.rules.defender.roads import LANES_A_TILE, Roads, node_of, start_of
from snowcastle.rules.defender.shapes import HUB
from snowcastle.rules.defender.state import SOURCES, Tile
from snowcastle.rules.defender.world import DefenderWorld


def replace_tile(world: DefenderWorld, tile: Tile) -> None:
    """An enemy can be sent the long way round once. After that it cuts across to the castle."""
    horde, old = world.state.horde, world.board.roads
    places, before = positions.places(world), old.to_castle(horde.lane, horde.left)
    world.set_tiles(world.board.tiles_with(tile))
    _step_onto_new_road(world, world.board.index[tile.at], old)
    roads = world.board.roads
    after = roads.to_castle(horde.lane, horde.left)
    turned = after - before > world.rules.turn_distance
    horde.turns[turned] += 1
    charging = (turned & (horde.turns > 1)).nonzero()[0].tolist()
    besieging = (horde.source == SOURCES.index("siege")) & world.continuous
    # Or a road that is short only while a siege enters would keep all of it weak.
    for row in (turned & besieging & (horde.turns == 1)).nonzero()[0].tolist():
        toughness = world.rules.sieges.long_walk.toughness
        gain = toughness(after.item(row)) / toughness(before.item(row))
        horde.health[row] *= gain
        horde.full_health[row] *= gain
    gates = [roads.ways[node_of(CASTLE, edge)][0] for edge in world.state.tiles[0].edges]
    starts = {lane: roads.place(lane, roads.length(lane)) for lane in gates}
    for row in charging:
        place = places.item(row)
        _, nearest = min((abs(start - place), lane) for lane, start in starts.items())
        positions.leave_road(world, row, place, nearest)
    if turned.any():
        world.events.append(EnemiesTurned(int(turned.sum()), len(charging)))


def forget_tile(world: DefenderWorld, index: int) -> None:
    """Takes away a tile that no enemy stands on. Lanes are numbered by their tile's index."""
    horde, tiles = world.state.horde, world.state.tiles
    horde.lane[horde.lane // LANES_A_TILE > index] -= LANES_A_TILE
    world.set_tiles(tiles[:index] + tiles[index + 1 :])


def _step_onto_new_road(world: DefenderWorld, index: int, old: Roads) -> None:
    """Moves the walkers of a replaced tile to its new road, no further from the tile's end."""
    horde, roads, at = world.state.horde, world.board.roads, world.state.tiles[index].at
    for row in (horde.lane // LANES_A_TILE == index).nonzero()[0].tolist():
        lane = horde.lane.item(row)
        ways = roads.ways.get(node_of(at, start_of(lane)), [])
        ways = [way for way in ways if way // LANES_A_TILE == index]
        ways = ways or roads.ways[node_of(at, HUB)]
        same_exit = [way for way in ways if roads.end_of[way] == old.end_of[lane]]
        horde.lane[row] = way = (same_exit or ways)[0]
        off_road = max(0, horde.left.item(row) - old.length(lane))
        horde.left[row] = min(horde.left[row] - off_road, roads.length(way)) + off_road
