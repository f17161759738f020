"""Builds each wave for the shared schedule, and places the enemies that come due.

A group's tag is its source, then whatever numbers say where it enters.
"""

from collections.abc import Sequence

from snowcastle.rules.defender import enemies
from snowcastle.rules.defender.content import Brood
from snowcastle.rules.defender.enemies import Arrival, Build
from snowcastle.rules.defender.messages import LureSpent
from snowcastle.rules.defender.roads import node_of
from snowcastle.rules.defender.shapes import HUB
from snowcastle.rules.defender.state import Source, Tile
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine import EnemyDue, EnemyGroup, Subwave, Wave


def start_next(world: DefenderWorld) -> None:
    state = world.state
    number = state.schedule.waves_started + 1
    wave = _pulse(world, number) if world.continuous else battle(world, number)
    state.boss_zone = state.zone
    state.purchases.clear()
    for tile in _unsprung_lures(world).values():
        tile.lured_left = _size(world.rules.lure, number)
    world.events.append(state.schedule.start(wave))


def battle(world: DefenderWorld, number: int) -> Wave:
    """Battlefield's wave of this number on the present board."""
    rules = world.rules.battlefield
    stages: dict[int, list[EnemyGroup]] = {1: side_groups(world, number)}
    for name, kind in world.content.enemies.items():
        if (ranks := kind.ranks) and number >= ranks.first_wave:
            count = ranks.count + ranks.more * ((number - ranks.first_wave) // ranks.every_waves)
            stages.setdefault(ranks.subwave, []).extend(
                EnemyGroup(
                    name,
                    int(count * world.difficulty.enemies),
                    ranks.gap_seconds,
                    tag=f"wave {world.board.index[point.at]} {point.edge}",
                )
                for point in world.board.spawn_points
            )
    subwaves = [Subwave(stages[stage], rules.subwave_wait_seconds) for stage in sorted(stages)]
    return Wave(subwaves, grace_seconds=rules.pause_seconds + rules.build_seconds)


def side_groups(world: DefenderWorld, number: int) -> list[EnemyGroup]:
    """What the player has called upon this wave: lured goblins, camps' bursts and bosses."""
    state, rules = world.state, world.rules
    groups = [_burst(rules.lure, number, f"lure {index}") for index in _unsprung_lures(world)]
    groups += [
        _burst(rules.camp, number, f"camp {index}")
        for index, tile in enumerate(state.tiles)
        if (piece := world.content.pieces.get(tile.piece)) and piece.camp
    ]
    unguarded = range(state.boss_zone + 1, state.zone + 1)
    return groups + [EnemyGroup(rules.boss, 1, tag=f"boss {zone}") for zone in unguarded]


def spawn_interval(world: DefenderWorld, seconds: float) -> float:
    rules = world.rules.continuous
    fall = (rules.first_interval - rules.least_interval) * seconds / rules.ramp_seconds
    return max(rules.least_interval, rules.first_interval - fall) / world.difficulty.enemies


def chances(world: DefenderWorld, seconds: float) -> dict[str, float]:
    """How a Continuous spawn at this moment is shared among the kinds."""
    shares = {
        name: kind.chance
        for name, kind in world.content.enemies.items()
        if kind.chance and seconds >= kind.after_seconds
    }
    return shares | {world.rules.continuous.enemy: 1 - sum(shares.values())}


def build_for(
    world: DefenderWorld, enemy: str, tag: str, wave: int, seconds: float
) -> tuple[Build, Source]:
    match tag.split():
        case ["boss", zone]:
            return enemies.boss_build(world, int(zone), wave, seconds), "boss"
        case ["lure", _]:
            return enemies.build_of(world, enemy, wave, seconds, world.rules.lure), "lure"
        case ["camp", _]:
            return enemies.build_of(world, enemy, wave, seconds, world.rules.camp), "camp"
    return enemies.build_of(world, enemy, wave, seconds), "wave"


def spawn(world: DefenderWorld, due: Sequence[EnemyDue]) -> None:
    enemies.admit(world, [_arrival(world, enemy) for enemy in due])


def _pulse(world: DefenderWorld, number: int) -> Wave:
    """Continuous has one spawn clock; each pulse schedules the next stretch of it."""
    state, length = world.state, world.rules.continuous.pulse_seconds
    groups = side_groups(world, number)
    while (moment := state.next_spawn_seconds) < number * length:
        delay = moment - (number - 1) * length
        groups.append(EnemyGroup(_roll_kind(world, moment), 1, delay_seconds=delay, tag="wave"))
        state.next_spawn_seconds += spawn_interval(world, moment)
    return Wave([Subwave(groups)])


def _roll_kind(world: DefenderWorld, seconds: float) -> str:
    roll = world.state.dice.fraction()
    for name, share in chances(world, seconds).items():
        if (roll := roll - share) < 0:
            return name
    return world.rules.continuous.enemy


def _arrival(world: DefenderWorld, due: EnemyDue) -> Arrival:
    build, source = build_for(world, due.enemy, due.tag, due.wave, world.seconds)
    tiles, points = world.state.tiles, world.board.spawn_points
    match due.tag.split():
        case ["wave", index, edge]:
            node = node_of(tiles[int(index)].at, int(edge))
        case ["lure" | "camp", index]:
            node = node_of(tiles[int(index)].at, HUB)
            if source == "lure":
                _draw_from_lure(world, tiles[int(index)])
        case ["boss", _]:
            node = max(points, key=lambda point: point.length).node
        case _:
            node = world.state.dice.pick(points).node
    return enemies.arrival_at(world, node, due.id, build, source)


def _draw_from_lure(world: DefenderWorld, tile: Tile) -> None:
    tile.lured_left -= 1
    if not tile.lured_left:
        tile.lure = False
        world.events.append(LureSpent(tile.at))


def _unsprung_lures(world: DefenderWorld) -> dict[int, Tile]:
    tiles = enumerate(world.state.tiles)
    return {index: tile for index, tile in tiles if tile.lure and not tile.lured_left}


def _size(brood: Brood, wave: int) -> int:
    return brood.count + brood.count_per_wave * wave


def _burst(brood: Brood, wave: int, tag: str) -> EnemyGroup:
    return EnemyGroup(brood.enemy, _size(brood, wave), (brood.gap_seconds,) * 2, tag=tag)
