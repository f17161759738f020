"""Finds what no real run could contain, so that an edited save is refused at once and by name."""

import math
from collections.abc import Iterator

from snowcastle.rules.defender.content import ORES, Content
from snowcastle.rules.defender.hexes import CASTLE
from snowcastle.rules.defender.shapes import CASTLE_EDGE
from snowcastle.rules.defender.state import CASTLE_PIECE, SOURCES, DefenderState, Tile
from snowcastle.rules.defender.world import DefenderWorld

MOST_TILES = 5_000
MOST_ENEMIES = 50_000
MOST_WAVES = 10_000
_FASTEST = 10_000
_MOST_TOWERS_BUILT = 10**6


def first_fault(content: Content, state: DefenderState) -> str | None:
    """The name of the first part of the state that is impossible."""
    return next((part for part, sound in _findings(content, state) if not sound), None)


def _findings(content: Content, state: DefenderState) -> Iterator[tuple[str, bool]]:
    """In order: each check may rely on those before it."""
    yield "enemy_names", set(state.enemy_names) <= content.enemies.keys()
    yield "objective", state.objective in (None, *content.objectives)
    yield "ore", set(state.ore) == set(ORES) and min(state.ore.values()) >= 0
    yield "gold or lives", min(state.gold, state.lives) >= 0
    yield "zone", 1 <= state.boss_zone <= state.zone <= len(content.rules.zones)
    for levels, table in ((state.lab, content.lab), (state.upgrades, content.shop)):
        for name, level in levels.items():
            yield "upgrade level", name in table and 0 <= level <= table[name].max_level
    waves = state.schedule.waves_started
    yield "wave", 0 <= waves <= MOST_WAVES and state.schedule.enemies_left <= MOST_ENEMIES
    if state.mode == "continuous":
        yield (
            "spawn clock",
            state.next_spawn_seconds >= waves * content.rules.continuous.pulse_seconds,
        )
    yield (
        "number of tiles",
        1 < len({tile.at for tile in state.tiles}) == len(state.tiles) <= MOST_TILES,
    )
    yield (
        "castle",
        state.tiles[0] == Tile(CASTLE, CASTLE_PIECE, (CASTLE_EDGE,), kills=state.tiles[0].kills),
    )
    for tile in state.tiles[1:]:
        yield (
            "tile",
            tile.piece in content.pieces and tile.edges in content.pieces[tile.piece].layouts,
        )
    yield "tower count", state.tally.towers_built <= _MOST_TOWERS_BUILT
    laid = {tile.at for tile in state.tiles[1:]}
    for tower in state.towers:
        known = tower.kind in content.towers and 1 <= tower.level <= len(content.rules.levels)
        yield "tower", known and tower.at in laid and tower.slot in (0, 1)
    yield "tower id", all(0 < tower.id <= state.tally.towers_built for tower in state.towers)
    yield (
        "shot",
        all(shot.kind in content.towers and shot.fired_at < shot.lands_at for shot in state.shots),
    )
    try:
        board = DefenderWorld(content, state).board
    except KeyError:  # a tile that no road leads to has no distance from the castle
        yield "road", False
        return
    yield "road", bool(board.spawn_points)
    horde, lengths = state.horde, {lane: board.roads.length(lane) for lane in board.roads.lines}
    for lane, left in zip(horde.lane.tolist(), horde.left.tolist(), strict=True):
        yield "enemy's place", 0 < left <= lengths.get(lane, 0)
    for column, most in (
        (horde.kind, len(state.enemy_names) - 1),
        (horde.source, len(SOURCES) - 1),
        (horde.speed, _FASTEST),
        (horde.pace, 1),
        (horde.health, math.inf),
        (horde.burnt_by, state.tally.towers_built),
        (state.fires.tower, state.tally.towers_built),
    ):
        yield "horde", bool(((column >= 0) & (column <= most)).all())
