"""Builds each wave for the shared schedule, and places the enemies that come due."""

from collections.abc import Sequence
from dataclasses import replace

from snowcastle.rules.defender import camps, enemies, sieges
from snowcastle.rules.defender.content import Muster
from snowcastle.rules.defender.enemies import Arrival, Build, Spawn
from snowcastle.rules.defender.messages import FinaleStarted, LureSpent
from snowcastle.rules.defender.roads import Node
from snowcastle.rules.defender.state import Origin, Tile
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine import EnemyDue, EnemyGroup, Subwave, Wave


def start_next(world: DefenderWorld) -> None:
    state = world.state
    number = state.schedule.waves_started + 1
    spawns = _pulse_spawns(world, number) if world.continuous else battle_spawns(world, number)
    state.boss_zone = state.zone
    state.purchases.clear()
    for tile in _unsprung_lures(world):
        tile.lured_left = world.rules.lure.size(number)
    world.events.append(state.schedule.start(_as_wave(world, number, spawns)))
    camps.grow(world)
    if not world.continuous and number == world.rules.battlefield.victory_wave:
        world.events.append(FinaleStarted())


def battle_spawns(world: DefenderWorld, number: int) -> list[Spawn]:
    """Battlefield's wave of this number on the present board."""
    rules, spawns = world.rules.battlefield, side_spawns(world, number)
    siege = Origin("siege", strength=_battle_strength(world, number) * camps.siege_health(world))
    for name, kind in world.content.enemies.items():
        if (muster := kind.battlefield) and (count := _mustered(world, muster, number)):
            origin = siege if muster.siege else Origin("wave")
            spawns += [
                Spawn(
                    name,
                    count,
                    replace(origin, at=point.at, edge=point.edge),
                    muster.gap_seconds,
                    subwave=muster.subwave,
                )
                for point in world.board.spawn_points
            ]
    if number == rules.victory_wave:
        end = max(world.board.spawn_points, key=lambda point: point.length)
        origin, last = (
            replace(siege, at=end.at, edge=end.edge),
            max(each.subwave for each in spawns),
        )
        gaps = rules.finale_gap_seconds
        spawns += [
            Spawn(name, count, origin, gaps, subwave=last) for name, count in rules.finale.items()
        ]
    return spawns


def side_spawns(world: DefenderWorld, number: int) -> list[Spawn]:
    """What the players have brought on this wave: lured goblins, camps' bursts and bosses."""
    state, lure = world.state, world.rules.lure
    spawns = [
        Spawn(lure.enemy, lure.size(number), Origin("lure", tile.at), lure.gaps)
        for tile in _unsprung_lures(world)
    ]
    strength = sieges.strength_now(world) if world.continuous else _battle_strength(world, number)
    spawns += camps.spawns(world, number, strength)
    for zone in range(state.boss_zone + 1, state.zone + 1):
        if boss := world.rules.zones[zone - 1].boss:
            spawns.append(Spawn(boss, 1, Origin("boss", zone=zone)))
    return spawns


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
    rules = world.rules
    brood = {"lure": rules.lure, "camp": rules.camp, "raid": rules.war_camp.raid}.get(origin.source)
    build = enemies.build_of(world, enemy, wave, seconds, brood)
    health = build.health * origin.strength ** world.content.enemies[enemy].siege_growth
    if origin.zone is not None:
        # A boss has the health of the zone that it guards, even if the road has since gone further.
        health *= rules.zones[origin.zone - 1].health / rules.zones[world.state.zone - 1].health
    speed = build.speed
    if origin.source == "siege":
        health *= sieges.toughness(world, origin)
        speed *= world.factor("siege_speed")
    return Build(enemy, health, speed, build.gold)


def spawn(world: DefenderWorld, due: Sequence[EnemyDue]) -> None:
    enemies.admit(world, [_arrival(world, enemy) for enemy in due])


def _mustered(world: DefenderWorld, muster: Muster, wave: int) -> int:
    since = wave - muster.first_wave
    if since < 0 or since % muster.comes_every:
        return 0
    return int(
        (muster.count + muster.more * (since // muster.every_waves)) * world.difficulty.enemies
    )


def _battle_strength(world: DefenderWorld, wave: int) -> float:
    rules = world.rules.battlefield
    return rules.siege_growth ** max(0, wave - rules.first_siege_wave)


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
    spawns = side_spawns(world, number) + sieges.on_pulse(world)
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
    origin = world.state.origins[due.tag]
    if origin.source == "lure" and origin.at is not None:
        _draw_from_lure(world, world.board.tiles[world.board.index[origin.at]])
    build = build_for(world, due.enemy, origin, due.wave, world.seconds)
    node = _way_in(world, origin, world.content.enemies[due.enemy].boss)
    return enemies.arrival_at(world, node, due.id, build, origin.source)


def _way_in(world: DefenderWorld, origin: Origin, boss: bool) -> Node:
    if (node := sieges.entry_node(world, origin)) is not None:
        return node
    if boss:
        return max(world.entrances, key=lambda point: point.length).node
    return world.state.dice.pick(world.entrances).node


def _draw_from_lure(world: DefenderWorld, tile: Tile) -> None:
    tile.lured_left -= 1
    if not tile.lured_left:
        tile.lure = False
        world.events.append(LureSpent(tile.at))


def _unsprung_lures(world: DefenderWorld) -> list[Tile]:
    return [tile for tile in world.state.tiles if tile.lure and not tile.lured_left]
