"""Lays out a new map's mountains, lakes, hills and ruins, with every ore and ruin in reach."""

from collections import deque
from collections.abc import Collection, Iterable

from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.hexes import Hex, hexes_within, neighbours
from snowcastle.rules.defender.seeded_dice import dice_for
from snowcastle.rules.defender.state import Feature


def generate(
    content: Content, seed: int, road: Collection[Hex], road_end: Hex, ore: Collection[Hex]
) -> list[Feature]:
    """`road_end` is the empty hex that the first road runs into."""
    rim = content.rules.zones[-1].last_ring + 2
    kinds = _scatter(content, seed, {*road, *ore, road_end, *neighbours(road_end)}, rim)
    obstacles = {at for at, kind in kinds.items() if content.terrain[kind].in_the_way}
    ruins = [at for at, kind in kinds.items() if content.terrain[kind].relic]
    land = set(hexes_within(rim)).difference(road)
    for at in _obstacles_on_way([*ore, *ruins], road_end, land, obstacles):
        del kinds[at]
    return [Feature(at, kind) for at, kind in kinds.items()]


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
        while at != start and at not in crossed:
            crossed.add(at)
            at = came_from[at]
    return crossed & obstacles
