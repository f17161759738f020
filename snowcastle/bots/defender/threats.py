"""A player's rule of thumb: which roads must kill how much health a second."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from snowcastle.rules.defender import forecast, sieges, waves
from snowcastle.rules.defender.abilities.shortcut import Shortcut
from snowcastle.rules.defender.content import EnemyKind
from snowcastle.rules.defender.enemies import Spawn
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.roads import Node
from snowcastle.rules.defender.state import SOURCES, Origin, Siege
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import TICKS_PER_SECOND

_AIR_MARGIN = 1.5
_BATTLE_SECONDS = 10
"""Roughly how long a Battlefield wave keeps one tower busy, plus half a second a wave."""
_SIEGE_CROWDING = 2.0
"""A siege comes in a crowd, so that towers hit more of it than of ordinary traffic."""
_HIDDEN_HEALTH = {"cargo": 1.75, "split": 2.2, "armour": 1.3, "burrow": 1.5, "heal": 2, "stun": 2}
"""How much more an enemy with each ability takes to kill than its health suggests."""
_LAST_STRETCH, _SECONDS_IN_RANGE = 250, 2
_FORESIGHT = 0.8
"""A siege that is only guessed at counts for this much of one that has been announced."""


@dataclass(frozen=True, slots=True)
class Threat:
    road: tuple[Hex, ...]
    """The tiles whose towers can answer it, from where it enters."""
    air: bool
    """Only the towers that hit flyers count."""
    health: float
    """Each second."""
    from_end: bool
    """It enters at a spawn point, so a longer road helps."""
    wards: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class _Flow:
    kind: EnemyKind
    health: float
    """Each second."""
    origin: Origin


def ahead(world: DefenderWorld) -> list[Threat]:
    """From the next wave and the next sieges, whatever towers stand."""
    ordinary = list(_next_wave(world))
    threats = list(_along_roads(world, ordinary))
    for siege, share in _sieges_ahead(world):
        threats += _along_roads(world, [*ordinary, *_siege(world, siege, share)])
    return threats


def leakers(world: DefenderWorld) -> list[Threat]:
    """Ordinary enemies that have got past most of the towers, reckoned coarsely."""
    horde, board = world.state.horde, world.board
    near = board.roads.to_castle(horde.lane, horde.left) < min(
        _LAST_STRETCH, max(point.length for point in board.spawn_points) / 2
    )
    rows = (near & (horde.source != SOURCES.index("siege"))).nonzero()[0]
    found = []
    for air in (False, True) if len(rows) else ():
        if len(own := rows[world.flies[horde.kind[rows]] == air]):
            last = own[board.roads.to_castle(horde.lane[own], horde.left[own]).argmax()]
            road = tuple(
                tile.at for tile in board.tiles_from(board.roads.end_of[horde.lane.item(last)])
            )
            health = 2.0 ** round(math.log2(horde.health[own].sum() / _SECONDS_IN_RANGE))
            found += [Threat(road, air, health, False)] if road else []
    return found


def _next_wave(world: DefenderWorld) -> Iterator[_Flow]:
    preview = forecast.next_wave(world)
    pulse = world.rules.continuous.pulse_seconds
    seconds = pulse if world.continuous else _BATTLE_SECONDS + preview.wave / 2
    for group in preview.incoming:
        kind = world.content.enemies[group.build.enemy]
        flock = 2 if kind.flies and not world.continuous else 1
        health = _to_kill(kind, group.build.health) * group.count * flock / seconds
        yield _Flow(kind, health, Origin(group.source))


def _sieges_ahead(world: DefenderWorld) -> Iterator[tuple[Siege, float]]:
    """Those under way or announced, and a guess that tunnels and flyers will follow."""
    known = world.state.sieges
    yield from ((siege, 1) for siege in (known.current, known.coming) if siege)
    if known.survived:
        number = len(known.names) + (not known.coming)
        flying = (name for name in world.content.sieges if _has_shortcut(world, name))
        for name in (next(iter(world.content.sieges)), next(flying, None)):
            if name:
                yield sieges.plan(world, number, name), _FORESIGHT


def _has_shortcut(world: DefenderWorld, siege: str) -> bool:
    return any(
        _shortcut(world.content.enemies[name]) for name in world.content.sieges[siege].enemies
    )


def _shortcut(kind: EnemyKind) -> Shortcut | None:
    return next((each for each in kind.abilities.values() if isinstance(each, Shortcut)), None)


def _siege(world: DefenderWorld, siege: Siege, share: float) -> Iterator[_Flow]:
    spawns: list[Spawn] = sieges.spawns(world, siege)
    begins = siege.starts_at / TICKS_PER_SECOND
    for spawn in spawns:
        kind = world.content.enemies[spawn.enemy]
        health = waves.build_for(world, spawn.enemy, spawn.origin, world.wave, begins).health
        seconds = world.rules.sieges.spawn_seconds * (1 if _shortcut(kind) else _SIEGE_CROWDING)
        yield _Flow(kind, _to_kill(kind, health) * spawn.count * share / seconds, spawn.origin)


def _to_kill(kind: EnemyKind, health: float) -> float:
    return health * max((_HIDDEN_HEALTH.get(name, 1) for name in kind.abilities), default=1)


def _along_roads(world: DefenderWorld, flows: Iterable[_Flow]) -> Iterator[Threat]:
    """A road must also kill all that joins it further in."""
    loads: dict[tuple[tuple[Hex, ...], bool], float] = defaultdict(float)
    wards: set[str] = set()
    roads: dict[Node, tuple[Hex, ...]] = {}
    for flow in flows:
        wards.update(name for ability in flow.kind.abilities.values() for name in ability.immune_to)
        nodes = _ways_in(world, flow.origin)
        for node in nodes:
            if node not in roads:
                roads[node] = tuple(tile.at for tile in world.board.tiles_from(node))
            shortcut = _shortcut(flow.kind)
            road = roads[node][-shortcut.tiles :] if shortcut else roads[node]
            loads[road, False] += flow.health / len(nodes)
            if flow.kind.flies:
                loads[road, True] += flow.health / len(nodes) * _AIR_MARGIN
    ends = {point.at for point in world.board.spawn_points}
    for road, air in loads:
        health = sum(
            load for (other, in_air), load in loads.items() if in_air == air and other[0] in road
        )
        # The towers at the far end never see what tunnels in behind them.
        health = loads[road, air] if road[0] in ends else health
        yield Threat(road, air, health, road[0] in ends, frozenset(() if air else wards))


def _ways_in(world: DefenderWorld, origin: Origin) -> list[Node]:
    node = sieges.entry_node(world, origin)
    return [point.node for point in world.board.spawn_points] if node is None else [node]
