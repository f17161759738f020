"""Fits a loaded run to today's content, and finds what no run of any version could hold."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from snowcastle.rules.content_names import Tables
from snowcastle.rules.defender.attacks import ATTACKS
from snowcastle.rules.defender.board import Board
from snowcastle.rules.defender.content import ORES, Content
from snowcastle.rules.defender.hexes import CASTLE, EDGES
from snowcastle.rules.defender.roads import node_of
from snowcastle.rules.defender.shapes import CASTLE_EDGE, HUB, MOST_SLOTS
from snowcastle.rules.defender.state import CASTLE_PIECE, SOURCES, DefenderState, Origin

MOST_TILES = 5_000
MOST_ENEMIES = 50_000
MOST_WAVES = 10_000
_FASTEST = 10_000
_FASTEST_PACE = 10
_MOST_SIEGES = 1_000
_MOST_TOWERS_BUILT = 10**6


def content_names(content: Content) -> Tables:
    return {
        "enemy": content.enemies,
        "tower": content.towers,
        "attack": ATTACKS,
        "piece": {*content.all_pieces, CASTLE_PIECE},
        "branch": content.branches,
        "tower or branch": content.all_towers,
        "terrain": content.terrain,
        "relic": content.relics,
        "siege": content.sieges,
        "objective": content.objectives,
        "upgrade": content.shop,
        "Lab upgrade": content.for_sale,
    }


def clamp(content: Content, state: DefenderState) -> None:
    """Brings within today's limits what other numbers allowed."""
    rules = content.rules
    state.enemy_names += [name for name in content.enemies if name not in state.enemy_names]
    for levels, table in ((state.lab, content.for_sale), (state.upgrades, content.shop)):
        levels.update({name: min(level, table[name].max_level) for name, level in levels.items()})
    for tower in state.towers:
        tower.level = min(tower.level, len(rules.levels))
        tower.stars = min(tower.stars, rules.stars.most)
    state.rank = min(state.rank, len(content.ranks) - 1)
    state.origins = {
        tag: replace(origin, zone=origin.zone and min(origin.zone, len(rules.zones)))
        for tag, origin in state.origins.items()
    }
    state.lives = min(state.lives, state.max_lives)
    state.zone = min(state.zone, len(rules.zones))
    state.boss_zone = min(state.boss_zone, len(rules.zones))
    if state.mode == "continuous":
        # The next pulse schedules its spawns from here, so it must lie in that pulse's first gap.
        start = state.schedule.waves_started * rules.continuous.pulse_seconds
        gap = rules.continuous.first_interval / min(1, rules.difficulties[state.difficulty].enemies)
        state.next_spawn_seconds = min(max(state.next_spawn_seconds, start), start + gap)


def findings(content: Content, state: DefenderState) -> Iterator[tuple[str, bool]]:
    """Each part of the state, and whether it is possible. A check may rely on those before it.

    No check may depend on a number in the content: that is for `clamp`.
    """
    yield "ore", set(state.ore) == set(ORES) and min(state.ore.values()) >= 0
    yield "gold or lives", min(state.gold, state.lives) >= 0
    yield "zone", 1 <= state.boss_zone <= state.zone
    yield "upgrade level", min([0, *state.lab.values(), *state.upgrades.values()]) == 0
    waves = state.schedule.waves_started
    yield "wave", 0 <= waves <= MOST_WAVES and state.schedule.enemies_left <= MOST_ENEMIES
    yield (
        "number of tiles",
        1 < len({tile.at for tile in state.tiles}) == len(state.tiles) <= MOST_TILES,
    )
    castle = state.tiles[0]
    gates = CASTLE_EDGE in castle.edges and set(castle.edges) <= set(EDGES)
    yield "castle", (castle.at, castle.piece) == (CASTLE, CASTLE_PIECE) and gates
    for tile in state.tiles[1:]:
        piece = content.all_pieces.get(tile.piece)
        yield (
            "tile",
            bool(piece and tile.edges in piece.layouts and tile.overpass == piece.overpass),
        )
    yield "rank", state.rank >= 0
    yield "relic", len(set(state.relics + state.offer)) == len(state.relics + state.offer)
    yield "dealt tile", set(state.dealt) <= content.rare_pieces.keys()
    old_road = [each.at for each in state.terrain if content.terrain[each.kind].old_road]
    steps = (
        one.steps_to(other) == 1 and other.ring > one.ring
        for one, other in pairwise([CASTLE, *old_road])
    )
    yield "old road", all(steps) and not any(tile.at in old_road for tile in state.tiles)
    yield from _towers(content, state)
    yield from _sieges(state)
    board = Board(state.tiles)
    yield "road", board.is_whole
    yield from _spawns(state, board)
    yield from _horde(state, board)


def _towers(content: Content, state: DefenderState) -> Iterator[tuple[str, bool]]:
    yield "tower count", state.tally.towers_built <= _MOST_TOWERS_BUILT
    ground = {*(tile.at for tile in state.tiles[1:]), *state.energized}
    for tower in state.towers:
        placed = tower.at in ground and 0 <= tower.slot < MOST_SLOTS
        branched = tower.branch in (None, *content.branches_of(tower.kind))
        yield "tower", tower.level >= 1 and tower.stars >= 0 and placed and branched
    yield "tower", len({(tower.at, tower.slot) for tower in state.towers}) == len(state.towers)
    yield "tower id", all(0 < tower.id <= state.tally.towers_built for tower in state.towers)
    yield "shot", all(shot.fired_at < shot.lands_at for shot in state.shots)


def _sieges(state: DefenderState) -> Iterator[tuple[str, bool]]:
    sieges, laid = state.sieges, {tile.at for tile in state.tiles[1:]}
    yield "siege", 0 <= sieges.survived <= len(sieges.names) <= _MOST_SIEGES
    for siege in filter(None, (sieges.coming, sieges.current)):
        yield "siege", 1 <= siege.number <= len(sieges.names) and laid.issuperset(siege.places)
        yield "siege", siege.breach != "gate" or len(siege.gates) == 1


def _spawns(state: DefenderState, board: Board) -> Iterator[tuple[str, bool]]:
    for running in state.schedule.running:
        for group in (group for part in running.wave.subwaves for group in part.groups):
            if not group.finished:
                origin = state.origins.get(group.tag)
                yield "spawn", origin is not None and _can_enter(origin, board)


def _can_enter(origin: Origin, board: Board) -> bool:
    on_road = origin.at is None or (
        0 <= origin.edge <= HUB
        and origin.at in board.index
        and node_of(origin.at, origin.edge) in board.roads.ways
    )
    return on_road and origin.strength > 0 and (origin.zone is None or origin.zone >= 1)


def _horde(state: DefenderState, board: Board) -> Iterator[tuple[str, bool]]:
    horde, roads = state.horde, board.roads
    lengths = {
        lane: roads.length(lane) for lane, end in roads.end_of.items() if end in roads.distance
    }
    for lane, left, bearing in zip(
        horde.lane.tolist(), horde.left.tolist(), horde.bearing.tolist(), strict=True
    ):
        yield (
            "enemy's place",
            lane in lengths and left > 0 and (left <= lengths[lane] or bearing > 0),
        )
    for column, most in (
        (horde.kind, len(state.enemy_names) - 1),
        (horde.source, len(SOURCES) - 1),
        (horde.speed, _FASTEST),
        (horde.pace, _FASTEST_PACE),
        (horde.health, math.inf),
        (horde.armour, math.inf),
        (horde.mark, math.inf),
        (horde.burnt_by, state.tally.towers_built),
        (state.fires.tower, state.tally.towers_built),
    ):
        yield "horde", bool(((column >= 0) & (column <= most)).all())
