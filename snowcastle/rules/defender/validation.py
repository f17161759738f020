"""Fits a loaded run to today's content, and finds what no run of any version could hold."""

import math
from collections.abc import Iterator

from snowcastle.rules.content_names import Tables
from snowcastle.rules.defender.attacks import ATTACKS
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


def content_names(content: Content) -> Tables:
    return {
        "enemy": content.enemies,
        "tower": content.towers,
        "attack": ATTACKS,
        "piece": {*content.pieces, CASTLE_PIECE},
        "objective": content.objectives,
        "upgrade": content.shop,
        "Lab upgrade": content.lab,
    }


def clamp(content: Content, state: DefenderState) -> None:
    """Brings within today's limits what other numbers allowed."""
    rules = content.rules
    state.enemy_names += [name for name in content.enemies if name not in state.enemy_names]
    for levels, table in ((state.lab, content.lab), (state.upgrades, content.shop)):
        levels.update({name: min(level, table[name].max_level) for name, level in levels.items()})
    for tower in state.towers:
        tower.level = min(tower.level, len(rules.levels))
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
        yield "tower", tower.level >= 1 and tower.at in laid and tower.slot in (0, 1)
    yield "tower id", all(0 < tower.id <= state.tally.towers_built for tower in state.towers)
    yield "shot", all(shot.fired_at < shot.lands_at for shot in state.shots)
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
