"""Lays out a new map's mountains, lakes, hills and ruins, with every ore and ruin in reach."""

from collections import deque
from collections.abc import Collection, Iterable

from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import CASTLE, Hex, hexes_within, neighbours
from snowcastle.rules.defender.seeded_dice import dice_for
from snowcastle.rules.defender.state import Feature


def generate(
    content: Content,
    seed: int,
    road: Collection[Hex],
    road_end: Hex,
    ore: Collection[Hex],
    sieges: bool,
) -> list[Feature]:
    """`road_end` is the empty hex that the first road runs into."""
    rim = content.rules.zones[-1].last_ring + 2
    land = set(hexes_within(rim)).difference(road)
    taken = {*road, *ore, road_end, *neighbours(road_end)}
    old_road = _old_road(content, seed, taken, road) if sieges else []
    way_out = [at for end in old_road[-1:] for at in neighbours(end) if at.ring > end.ring]
    kinds = _scatter(content, seed, {*taken, *old_road, *way_out}, rim)
    obstacles = {at for at, kind in kinds.items() if content.terrain[kind].in_the_way}
    ruins = [at for at, kind in kinds.items() if content.terrain[kind].relic]
    for at in _obstacles_on_way(
        [*ore, *ruins, *way_out], road_end, land - set(old_road), obstacles
    ):
        del kinds[at]
    for name in (name for name, terrain in content.terrain.items() if terrain.old_road):
        kinds |= dict.fromkeys(old_road, name)
    return [Feature(at, kind) for at, kind in kinds.items()]


def _old_road(content: Content, seed: int, taken: set[Hex], road: Collection[Hex]) -> list[Hex]:
    """From beside the castle straight outwards, around the ore, and clear of the first road."""
    gate, dice = content.rules.sieges.gate, dice_for(seed, "old road")
    # Were the two roads to touch, they would shut in the ground between them.
    barred = taken | {near for at in road if at != CASTLE for near in neighbours(at)}
    for edge in gate.edges:
        paths = [[start] for start in [CASTLE.neighbour(edge)] if start not in barred]
        for _ in range(gate.tiles):
            paths = [
                [*path, at]
                for path in paths
                for at in neighbours(path[-1])
                if at.ring > path[-1].ring and at not in barred
            ]
        if paths:
            return dice.pick(paths)
    return []


def _scatter(content: Content, seed: int, taken: set[Hex], rim: int) -> dict[Hex, str]:
    dice, kinds = dice_for(seed, "terrain"), dict[Hex, str]()
    land = [(at, at.ring) for at in hexes_within(rim - 1) if at not in taken]
    zones = {ring: content.zone_of(ring) for ring in range(rim)}
    for name, terrain in content.terrain.items():
        allowed = {
            at: zones[ring] for at, ring in land if ring >= terrain.first_ring and at not in kinds
        }
        for zone, clusters in enumerate(terrain.clusters, 1):
            band = [at for at, its_zone in allowed.items() if its_zone == zone]
            for _ in range(clusters):
                edge = [at for at in band if at not in kinds]
                cluster: list[Hex] = []
                for _ in range(dice.whole(*terrain.size)):
                    if edge:
                        cluster.append(dice.pick(edge))
                        kinds[cluster[-1]] = name
                        beside = (near for at in cluster for near in neighbours(at))
                        edge = [at for at in beside if at in allowed and at not in kinds]
    return kinds


def _obstacles_on_way(
    goals: Iterable[Hex], start: Hex, land: set[Hex], obstacles: set[Hex]
) -> set[Hex]:
    """On the way to each goal that crosses the fewest, found by a 0-1 breadth-first search."""
    came_from, waiting = {start: start}, deque([start])
    while waiting:
        at = waiting.popleft()
        for near in neighbours(at):
            if near in land and near not in came_from:
                came_from[near] = at
                (waiting.append if near in obstacles else waiting.appendleft)(near)
    crossed = set()
    for at in goals:
        while at in came_from and at not in crossed:
            crossed.add(at)
            at = came_from[at]
    return crossed & obstacles
