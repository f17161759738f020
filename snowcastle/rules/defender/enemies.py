"""Enemies arriving, walking, reaching the castle and dying."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from snowcastle.rules.defender import ore
from snowcastle.rules.defender.content import ORES, Brood
from snowcastle.rules.defender.hexes import Point, as_point
from snowcastle.rules.defender.messages import CastleHit, EnemyKilled, EnemySpawned
from snowcastle.rules.defender.roads import GATE_NODE, LANES_A_TILE, Node, Roads, node_of, start_of
from snowcastle.rules.defender.shapes import HUB, Places
from snowcastle.rules.defender.state import SOURCES, Source
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import TICK

_OFFSPRING_SPACING = 1.2


@dataclass(frozen=True, slots=True)
class Build:
    """What an enemy is made of. It is fixed when the enemy spawns."""

    enemy: str
    health: float
    speed: float
    gold: int


@dataclass(frozen=True, slots=True)
class Arrival:
    id: int
    build: Build
    source: Source
    lane: int
    left: float


def build_of(
    world: DefenderWorld, enemy: str, wave: int, seconds: float, brood: Brood | None = None
) -> Build:
    """An enemy that spawns in this wave (Battlefield) or at this moment (Continuous)."""
    kind, zone = world.content.enemies[enemy], world.rules.zones[world.state.zone - 1]
    if world.continuous:
        health = 1 + seconds / world.rules.continuous.health_seconds
        speed = 1 + seconds / world.rules.continuous.speed_seconds
    else:
        health = 1 + world.rules.battlefield.health_per_wave * (wave - 1)
        speed = 1 + world.rules.battlefield.speed_per_wave * (wave - 1)
    gold = (kind.gold + kind.gold_per_wave * (wave - 1)) * world.factor("gold")
    brood = brood or Brood(enemy, 1)
    return Build(
        enemy,
        health=kind.health * health * zone.health * brood.health,
        speed=kind.speed * speed * zone.speed * brood.speed * world.factor("enemy_speed"),
        gold=round(gold * brood.gold * world.difficulty.bounties),
    )


def boss_build(world: DefenderWorld, zone: int, wave: int, seconds: float) -> Build:
    """A boss has the health of the zone that it guards, even if the road has since gone further."""
    build, zones = build_of(world, world.rules.boss, wave, seconds), world.rules.zones
    share = zones[zone - 1].health / zones[world.state.zone - 1].health
    return replace(build, health=build.health * share)


def arrival_at(
    world: DefenderWorld, node: Node, enemy_id: int, build: Build, source: Source
) -> Arrival:
    lane = _choose_way(world, node)
    return Arrival(enemy_id, build, source, lane, world.board.roads.length(lane))


def admit(world: DefenderWorld, arrivals: Sequence[Arrival]) -> None:
    horde, names = world.state.horde, world.state.enemy_names
    first = len(horde)
    horde.extend(
        [
            {
                "id": arrival.id,
                "kind": names.index(arrival.build.enemy),
                "source": SOURCES.index(arrival.source),
                "lane": arrival.lane,
                "left": arrival.left,
                "speed": arrival.build.speed,
                "health": arrival.build.health,
                "full_health": arrival.build.health,
                "gold": arrival.build.gold,
                "pace": 1,
            }
            for arrival in arrivals
        ]
    )
    places = world.board.roads.locate(horde.lane[first:], horde.left[first:])
    for arrival, place in zip(arrivals, places.tolist(), strict=True):
        build = arrival.build
        world.events.append(
            EnemySpawned(
                arrival.id, build.enemy, build.health, build.speed, arrival.source, as_point(place)
            )
        )


def march(world: DefenderWorld) -> None:
    horde = world.state.horde
    strides = horde.speed * horde.pace
    strides *= TICK
    horde.left -= strides
    at_lane_end = (horde.left <= 0).nonzero()[0].tolist()
    at_gate = [row for row in at_lane_end if not _walk_on(world, row)]
    if at_gate:
        for row in at_gate:
            _hit_castle(world, row)
        horde.keep(horde.left > 0)


def step_onto_new_road(world: DefenderWorld, index: int, old: Roads) -> None:
    """Moves the walkers of a replaced tile to its new road, no further from the tile's end."""
    horde, roads, at = world.state.horde, world.board.roads, world.state.tiles[index].at
    for row in (horde.lane // LANES_A_TILE == index).nonzero()[0]:
        lane = int(horde.lane[row])
        ways = roads.ways.get(node_of(at, start_of(lane)), [])
        ways = [way for way in ways if way // LANES_A_TILE == index]
        ways = ways or roads.ways[node_of(at, HUB)]
        same_exit = [way for way in ways if roads.end_of[way] == old.end_of[lane]]
        horde.lane[row] = way = (same_exit or ways)[0]
        horde.left[row] = min(horde.left[row], roads.length(way))


def bury(world: DefenderWorld, rows: Sequence[int], places: Places) -> None:
    """Pays for the dead, takes them off the road, and lets out whatever they carried."""
    horde = world.state.horde
    cargo: list[Arrival] = []
    for row in rows:
        _pay_for(world, row, as_point(complex(places[row])))
        for ability in world.enemy_kinds[horde.kind[row]].abilities.values():
            cargo += ability.on_death(world, row)
        world.state.schedule.remove(int(horde.id[row]))
    horde.keep(horde.health > 0)
    if cargo:
        admit(world, cargo)


def _choose_way(world: DefenderWorld, node: Node) -> int:
    ways = world.board.roads.ways[node]
    return ways[0] if len(ways) == 1 else world.state.dice.pick(ways)


def _walk_on(world: DefenderWorld, row: int) -> bool:
    """False when the lane that it has finished was the last."""
    horde, roads = world.state.horde, world.board.roads
    while horde.left[row] <= 0:
        node = roads.end_of[int(horde.lane[row])]
        if node == GATE_NODE:
            return False
        horde.lane[row] = lane = _choose_way(world, node)
        horde.left[row] += roads.length(lane)
    return True


def _hit_castle(world: DefenderWorld, row: int) -> None:
    state = world.state
    enemy_id, name = int(state.horde.id[row]), state.enemy_names[state.horde.kind[row]]
    state.schedule.remove(enemy_id)
    state.lives = max(0, state.lives - 1)
    state.tally.leaks[name] = state.tally.leaks.get(name, 0) + 1
    world.events.append(CastleHit(enemy_id, name, state.lives))


def _pay_for(world: DefenderWorld, row: int, place: Point) -> None:
    state, horde = world.state, world.state.horde
    name, gold = state.enemy_names[horde.kind[row]], int(horde.gold[row])
    state.gold += gold
    state.tally.gold += gold
    state.tally.kills += 1
    state.tally.bosses += world.content.enemies[name].boss
    state.tiles[horde.lane[row] // LANES_A_TILE].kills += 1
    world.events.append(EnemyKilled(int(horde.id[row]), name, place, gold))
    if amount := world.content.enemies[name].ore:
        for kind in ORES:
            ore.gain(world, kind, amount, place)


def offspring(
    world: DefenderWorld, row: int, build: Build, count: int, source: Source
) -> list[Arrival]:
    """Enemies that appear in a row around a living one."""
    horde = world.state.horde
    lane, parent = int(horde.lane[row]), int(horde.id[row])
    in_a_row = horde.left[row] + _OFFSPRING_SPACING * (np.arange(count) - count // 2)
    return [
        Arrival(world.state.schedule.add_offspring(parent), build, source, lane, left)
        for left in in_a_row.clip(TICK, world.board.roads.length(lane)).tolist()
    ]
