"""What the next wave will bring, and whether the towers can meet its flyers."""

import functools
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from snowcastle.rules.defender import sieges, waves
from snowcastle.rules.defender.abilities.shortcut import Shortcut
from snowcastle.rules.defender.board import Board, SpawnPoint
from snowcastle.rules.defender.columns import Floats
from snowcastle.rules.defender.enemies import Build, Spawn
from snowcastle.rules.defender.hexes import Hex, Point, as_point
from snowcastle.rules.defender.shapes import SAMPLE_STEP
from snowcastle.rules.defender.spatial_index import SpatialIndex
from snowcastle.rules.defender.state import Origin, Source
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import TICKS_PER_SECOND

# Shots are wasted on the dying and flyers come in bunches, so bare parity is not enough.
_AIR_MARGIN = 1.3


@dataclass(frozen=True, slots=True)
class Incoming:
    build: Build
    source: Source
    count: int
    """In Continuous, ordinary spawns are rolled, so theirs is the likeliest count."""


@dataclass(frozen=True, slots=True)
class Preview:
    wave: int
    starts_in: float | None
    """Seconds; None while no clock is running towards it."""
    incoming: list[Incoming]


@dataclass(frozen=True, slots=True)
class SiegePreview:
    number: int
    name: str
    starts_in: float
    breach: Literal["tunnel", "gate"] | None
    places: list[Hex]
    incoming: list[Incoming]
    flight: list[tuple[Point, Point]]


def next_wave(world: DefenderWorld) -> Preview:
    number = world.state.schedule.waves_started + 1
    if world.continuous:
        begins = (number - 1) * world.rules.continuous.pulse_seconds
        starts_in: float | None = begins - world.seconds
        spawns = _likely_spawns(world, begins) + waves.side_spawns(world, number)
    else:
        begins = world.seconds
        starts_in = world.state.schedule.grace_left if world.state.phase == "build" else None
        spawns = waves.battle_spawns(world, number)
    return Preview(number, starts_in, _incoming(world, spawns, number, begins))


def seconds_to_siege(world: DefenderWorld) -> float | None:
    """Whether or not it has been announced. None in Battlefield."""
    if not world.continuous:
        return None
    return max(0, sieges.next_start(world) - world.state.tick) / TICKS_PER_SECOND


def next_siege(world: DefenderWorld) -> SiegePreview | None:
    """None until one is announced."""
    siege = world.state.sieges.coming
    if siege is None:
        return None
    begins = siege.starts_at / TICKS_PER_SECOND
    wave = 1 + int(begins // world.rules.continuous.pulse_seconds)
    incoming = _one_for_each_kind(_incoming(world, sieges.spawns(world, siege), wave, begins))
    places, flight = sieges.breach_places(world, siege), flight_lines(world, incoming)
    starts_in = max(0, begins - world.seconds)
    return SiegePreview(siege.number, siege.name, starts_in, siege.breach, places, incoming, flight)


def flight_lines(world: DefenderWorld, incoming: Iterable[Incoming]) -> list[tuple[Point, Point]]:
    """From each spawn point to where those that ignore the road will join it."""
    roads, kinds = world.board.roads, {group.build.enemy for group in incoming}
    landings = [
        (point.place, ability.landing_lane(route))
        for name in sorted(kinds)
        for ability in world.content.enemies[name].abilities.values()
        if isinstance(ability, Shortcut)
        for point, route in world.board.routes.items()
    ]
    return [(start, as_point(roads.place(lane, roads.length(lane)))) for start, lane in landings]


def weak_in_the_air(world: DefenderWorld) -> bool:
    """An estimate that walks every route: ask about once a second, not every frame."""
    flocks = [
        group
        for group in next_wave(world).incoming
        if world.content.enemies[group.build.enemy].flies
    ]
    if not flocks:
        return False
    flyer, points = flocks[0].build, world.board.spawn_points
    count = flocks[0].count / len(points)
    muster = world.content.enemies[flyer.enemy].battlefield
    flock_seconds = (count - 1) * min(muster.gap_seconds) if muster else 0
    fire = _air_fire(world, flyer.speed, flock_seconds)
    return min(fire.values()) < flyer.health * count * _AIR_MARGIN


def _incoming(
    world: DefenderWorld, spawns: Iterable[Spawn], wave: int, seconds: float
) -> list[Incoming]:
    counts: Counter[tuple[Build, Source]] = Counter()
    for spawn in spawns:
        build = waves.build_for(world, spawn.enemy, spawn.origin, wave, seconds)
        counts[build, spawn.origin.source] += spawn.count
    return [Incoming(*key, count) for key, count in counts.items()]


def _one_for_each_kind(groups: Iterable[Incoming]) -> list[Incoming]:
    """With the build of its toughest."""
    kinds: dict[str, list[Incoming]] = {}
    for group in groups:
        kinds.setdefault(group.build.enemy, []).append(group)
    return [
        replace(max(own, key=lambda each: each.build.health), count=sum(each.count for each in own))
        for own in kinds.values()
    ]


def _likely_spawns(world: DefenderWorld, begins: float) -> list[Spawn]:
    length = world.rules.continuous.pulse_seconds
    total = length / waves.spawn_interval(world, begins + length / 2)
    shares = waves.chances(world, begins).items()
    return [Spawn(name, round(total * share), Origin("wave")) for name, share in reversed(shares)]


def _air_fire(world: DefenderWorld, speed: float, flock_seconds: float) -> dict[SpawnPoint, float]:
    """The damage that each route's flyers can expect. A tower is shared among its routes."""
    points = world.board.spawn_points
    posts = [post for post in world.posts.values() if post.stats.kind.hits_flyers]
    if not posts:
        return dict.fromkeys(points, 0)
    covered = _road_in_range(world.board, tuple((post.place, post.stats.range) for post in posts))
    passing = (
        world.rules.continuous.pulse_seconds
        if world.continuous
        else covered / speed + flock_seconds
    )
    busy_seconds = np.where(covered > 0, passing, 0)
    rate = np.array([post.stats.damage / post.stats.interval_seconds for post in posts])
    fire = (busy_seconds * rate / np.maximum(1, (covered > 0).sum(0))).sum(1)
    return dict(zip(points, fire.tolist(), strict=True))


@functools.lru_cache(1)
def _road_in_range(board: Board, circles: tuple[tuple[complex, float], ...]) -> Floats:
    """The length of each route (a row) that lies in each circle (a column)."""
    roads, routes = board.roads, board.routes.values()
    lanes = sorted({lane for route in routes for lane in route})
    lane_of_point = np.arange(len(lanes)).repeat([len(roads.lines[lane]) - 1 for lane in lanes])
    centres, radii = map(np.array, zip(*circles, strict=True))
    towers, seen, _ = SpatialIndex(roads.points_along(lanes)).within(centres, radii)
    by_lane = np.zeros((len(lanes), len(circles)))
    np.add.at(by_lane, (lane_of_point[seen], towers), SAMPLE_STEP)
    row_of = {lane: row for row, lane in enumerate(lanes)}
    rows = [row_of[lane] for route in routes for lane in route]
    return np.add.reduceat(by_lane[rows], np.cumsum([0, *map(len, routes)])[:-1])
