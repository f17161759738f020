"""Builds each wave for the shared schedule, and places the enemies that come due."""

from collections.abc import Sequence
from dataclasses import dataclass

from snowcastle.rules.defender import enemies
from snowcastle.rules.defender.content import Brood
from snowcastle.rules.defender.enemies import Arrival, Build
from snowcastle.rules.defender.messages import LureSpent
from snowcastle.rules.defender.roads import node_of
from snowcastle.rules.defender.state import Origin, Tile
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine import EnemyDue, EnemyGroup, Subwave, Wave


@dataclass(frozen=True, slots=True)
class Spawn:
    """Enemies of one kind that a wave will bring from one place."""

    enemy: str
    count: int
    origin: Origin
    gap_seconds: tuple[float, float] = (0, 0)
    delay_seconds: float = 0
    subwave: int = 1


def start_next(world: DefenderWorld) -> None:
    state = world.state
    number = state.schedule.waves_started + 1
    spawns = _pulse_spawns(world, number) if world.continuous else battle_spawns(world, number)
    state.boss_zone = state.zone
    state.purchases.clear()
    for tile in _unsprung_lures(world):
        tile.lured_left = _size(world.rules.lure, number)
    world.events.append(state.schedule.start(_as_wave(world, number, spawns)))


def battle_spawns(world: DefenderWorld, number: int) -> list[Spawn]:
    """Battlefield's wave of this number on the present board."""
    spawns = side_spawns(world, number)
    for name, kind in world.content.enemies.items():
        if (muster := kind.battlefield) and number >= muster.first_wave:
            steps = (number - muster.first_wave) // muster.every_waves
            count = int((muster.count + muster.more * steps) * world.difficulty.enemies)
            spawns += [
                Spawn(
                    name,
                    count,
                    Origin("wave", point.at, point.edge),
                    muster.gap_seconds,
                    subwave=muster.subwave,
                )
                for point in world.board.spawn_points
            ]
    return spawns


def side_spawns(world: DefenderWorld, number: int) -> list[Spawn]:
    """What the player has brought on this wave: lured goblins, camps' bursts and bosses."""
    state, rules = world.state, world.rules
    spawns = [
        _burst(rules.lure, number, Origin("lure", tile.at)) for tile in _unsprung_lures(world)
    ]
    spawns += [
        _burst(rules.camp, number, Origin("camp", tile.at))
        for tile in state.tiles
        if (piece := world.content.pieces.get(tile.piece)) and piece.camp
    ]
    unguarded = range(state.boss_zone + 1, state.zone + 1)
    return spawns + [Spawn(rules.boss, 1, Origin("boss", zone=zone)) for zone in unguarded]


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


def build_for(world: DefenderWorld, enemy: str, origin: Origin, wave: int, seconds: float) -> Build:
    if origin.zone is not None:
        return enemies.boss_build(world, origin.zone, wave, seconds)
    brood = {"lure": world.rules.lure, "camp": world.rules.camp}.get(origin.source)
    return enemies.build_of(world, enemy, wave, seconds, brood)


def spawn(world: DefenderWorld, due: Sequence[EnemyDue]) -> None:
    enemies.admit(world, [_arrival(world, enemy) for enemy in due])


def _as_wave(world: DefenderWorld, number: int, spawns: Sequence[Spawn]) -> Wave:
    """The schedule hands back a group's tag with each enemy, and the tag leads to its origin."""
    state, stages = world.state, dict[int, list[EnemyGroup]]()
    in_use = {
        group.tag
        for running in state.schedule.running
        for subwave in running.wave.subwaves
        for group in subwave.groups
    }
    tags: dict[Origin, str] = {}
    for each in spawns:
        tag = tags.setdefault(each.origin, f"{number}.{len(tags)}")
        group = EnemyGroup(each.enemy, each.count, each.gap_seconds, 0, each.delay_seconds, tag)
        stages.setdefault(each.subwave, []).append(group)
    state.origins = {tag: origin for tag, origin in state.origins.items() if tag in in_use}
    state.origins |= {tag: origin for origin, tag in tags.items()}
    if world.continuous:
        return Wave([Subwave(stages.get(1, []))])
    rules = world.rules.battlefield
    subwaves = [Subwave(stages[stage], rules.subwave_wait_seconds) for stage in sorted(stages)]
    return Wave(subwaves, grace_seconds=rules.pause_seconds + rules.build_seconds)


def _pulse_spawns(world: DefenderWorld, number: int) -> list[Spawn]:
    """Continuous has one spawn clock; each pulse schedules the next stretch of it."""
    state, length = world.state, world.rules.continuous.pulse_seconds
    spawns = side_spawns(world, number)
    while (moment := state.next_spawn_seconds) < number * length:
        delay = moment - (number - 1) * length
        spawns.append(Spawn(_roll_kind(world, moment), 1, Origin("wave"), delay_seconds=delay))
        state.next_spawn_seconds += spawn_interval(world, moment)
    return spawns


def _roll_kind(world: DefenderWorld, seconds: float) -> str:
    roll = world.state.dice.fraction()
    for name, share in chances(world, seconds).items():
        if (roll := roll - share) < 0:
            return name
    return world.rules.continuous.enemy


def _arrival(world: DefenderWorld, due: EnemyDue) -> Arrival:
    origin, points = world.state.origins[due.tag], world.board.spawn_points
    if origin.at is not None:
        node = node_of(origin.at, origin.edge)
        if origin.source == "lure":
            _draw_from_lure(world, world.board.tiles[world.board.index[origin.at]])
    elif origin.source == "boss":
        node = max(points, key=lambda point: point.length).node
    else:
        node = world.state.dice.pick(points).node
    build = build_for(world, due.enemy, origin, due.wave, world.seconds)
    return enemies.arrival_at(world, node, due.id, build, origin.source)


def _draw_from_lure(world: DefenderWorld, tile: Tile) -> None:
    tile.lured_left -= 1
    if not tile.lured_left:
        tile.lure = False
        world.events.append(LureSpent(tile.at))


def _unsprung_lures(world: DefenderWorld) -> list[Tile]:
    return [tile for tile in world.state.tiles if tile.lure and not tile.lured_left]


def _size(brood: Brood, wave: int) -> int:
    return brood.count + brood.count_per_wave * wave


def _burst(brood: Brood, wave: int, origin: Origin) -> Spawn:
    return Spawn(brood.enemy, _size(brood, wave), origin, (brood.gap_seconds,) * 2)
