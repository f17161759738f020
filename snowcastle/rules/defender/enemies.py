"""Enemies arriving, walking, reaching the castle and dying."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from snowcastle.rules.defender import ore, positions, relics
from snowcastle.rules.defender.content import ORES, Brood
from snowcastle.rules.defender.hexes import Point, as_point
from snowcastle.rules.defender.messages import CastleHit, EnemyKilled, EnemySpawned
from snowcastle.rules.defender.roads import GATE_NODE, LANES_A_TILE, Node
from snowcastle.rules.defender.shapes import Places
from snowcastle.rules.defender.state import SOURCES, Origin, Source
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import TICK

_OFFSPRING_SPACING = 1.2


@dataclass(frozen=True, slots=True)
class Spawn:
    """Enemies of one kind that a wave will bring from one place."""

    enemy: str
    count: int
    origin: Origin
    gap_seconds: tuple[float, float] = (0, 0)
    delay_seconds: float = 0
    subwave: int = 1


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
    bearing: float = 0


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


def scaled_like(world: DefenderWorld, row: int, enemy: str) -> Build:
    """An enemy that has grown from its table as much as this living one has from its own."""
    horde = world.state.horde
    parent, kind = world.enemy_kinds[horde.kind.item(row)], world.content.enemies[enemy]
    return Build(
        enemy,
        health=kind.health * horde.full_health.item(row) / parent.health,
        speed=kind.speed * horde.speed.item(row) / parent.speed,
        gold=build_of(world, enemy, world.wave, world.seconds).gold,
    )


def arrival_at(
    world: DefenderWorld, node: Node, enemy_id: int, build: Build, source: Source
) -> Arrival:
    lane = _choose_way(world, node)
    return Arrival(enemy_id, build, source, lane, world.board.roads.length(lane))


def offspring(
    world: DefenderWorld, row: int, build: Build, count: int, source: Source
) -> list[Arrival]:
    """Enemies that appear in a row around a living one."""
    horde, schedule = world.state.horde, world.state.schedule
    lane, parent, bearing = horde.lane.item(row), horde.id.item(row), horde.bearing.item(row)
    in_a_row = horde.left[row] + _OFFSPRING_SPACING * (np.arange(count) - count // 2)
    furthest = max(world.board.roads.length(lane), horde.left.item(row))
    return [
        Arrival(schedule.add_offspring(parent), build, source, lane, left, bearing)
        for left in in_a_row.clip(TICK, furthest).tolist()
    ]


def admit(world: DefenderWorld, arrivals: Sequence[Arrival]) -> None:
    state, first = world.state, len(world.state.horde)
    state.horde.extend(
        [
            {
                "id": arrival.id,
                "kind": state.enemy_names.index(arrival.build.enemy),
                "source": SOURCES.index(arrival.source),
                "lane": arrival.lane,
                "left": arrival.left,
                "bearing": arrival.bearing,
                "speed": arrival.build.speed,
                "health": arrival.build.health,
                "full_health": arrival.build.health,
                "gold": arrival.build.gold,
                "pace": 1,
                "born_at": state.tick,
            }
            for arrival in arrivals
        ]
    )
    for row, arrival in enumerate(arrivals, first):
        build, place = arrival.build, positions.place(world, row)
        kind = world.content.enemies[build.enemy]
        state.tiles[arrival.lane // LANES_A_TILE].walked_at = state.tick
        for ability in kind.abilities.values():
            ability.on_spawn(world, row, place)
        family, point = kind.counts_as or build.enemy, as_point(place)
        world.events.append(
            EnemySpawned(
                arrival.id, family, build.health, build.speed, arrival.source, point, build.enemy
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


def advance(world: DefenderWorld, row: int, distance: float) -> None:
    """Moves one enemy on at once, but never into the castle."""
    world.state.horde.left[row] -= distance
    if not _walk_on(world, row):
        world.state.horde.left[row] = TICK


def bury(world: DefenderWorld, rows: Sequence[int], places: Places) -> None:
    """Pays for the dead, takes them off the road, and lets out whatever they leave behind."""
    horde = world.state.horde
    left_behind: list[Arrival] = []
    for row in rows:
        _pay_for(world, row, as_point(complex(places[row])))
        for ability in world.enemy_kinds[horde.kind[row]].abilities.values():
            left_behind += ability.on_death(world, row)
        world.state.schedule.remove(int(horde.id[row]))
    horde.keep(horde.health > 0)
    if left_behind:
        admit(world, left_behind)


def _choose_way(world: DefenderWorld, node: Node) -> int:
    ways = world.board.roads.ways[node]
    return ways[0] if len(ways) == 1 else world.state.dice.pick(ways)


def _walk_on(world: DefenderWorld, row: int) -> bool:
    """False when the lane that it has finished was the last."""
    state, horde, roads = world.state, world.state.horde, world.board.roads
    while horde.left[row] <= 0:
        node = roads.end_of[int(horde.lane[row])]
        if node == GATE_NODE:
            return False
        horde.lane[row] = lane = _choose_way(world, node)
        horde.left[row] += roads.length(lane)
        state.tiles[lane // LANES_A_TILE].walked_at = state.tick
    return True


def _hit_castle(world: DefenderWorld, row: int) -> None:
    state = world.state
    enemy_id, name = int(state.horde.id[row]), state.enemy_names[state.horde.kind[row]]
    state.schedule.remove(enemy_id)
    state.lives = max(0, state.lives - 1)
    state.tally.leaks[name] = state.tally.leaks.get(name, 0) + 1
    family = world.content.enemies[name].counts_as or name
    world.events.append(CastleHit(enemy_id, family, state.lives, name))


def _pay_for(world: DefenderWorld, row: int, place: Point) -> None:
    state, horde = world.state, world.state.horde
    name, tile = state.enemy_names[horde.kind[row]], state.tiles[horde.lane[row] // LANES_A_TILE]
    kind, piece = world.content.enemies[name], world.piece_at(tile.at)
    gold = round(horde.gold.item(row) * (piece.gold if piece else 1))
    state.gold += gold
    state.tally.gold += gold
    state.tally.kills += 1
    state.tally.bosses += kind.boss
    tile.kills += 1
    world.events.append(EnemyKilled(int(horde.id[row]), kind.counts_as or name, place, gold, name))
    for each in ORES if kind.ore else ():
        ore.gain(world, each, kind.ore, place)
    if SOURCES[horde.source.item(row)] == "boss":
        relics.earn(world)
