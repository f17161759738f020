"""Continuous's sieges: announced, launched on top of the ordinary spawns, and survived."""

import math
from collections import Counter
from dataclasses import replace

from snowcastle.rules.defender import breaches, camps, ore, relics
from snowcastle.rules.defender.enemies import Spawn
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import SiegeAnnounced, SiegeStarted, SiegeSurvived
from snowcastle.rules.defender.roads import Node, node_of
from snowcastle.rules.defender.seeded_dice import dice_for
from snowcastle.rules.defender.shapes import CASTLE_EDGE, HUB
from snowcastle.rules.defender.state import SOURCES, Origin, Siege
from snowcastle.rules.defender.world import DefenderWorld, ticks
from snowcastle.rules.engine import Dice

_SIEGE = SOURCES.index("siege")
_OPENING_SECONDS = 0.5


def next_start(world: DefenderWorld) -> int:
    """The tick of the next siege. One that could not be announced in time is left out."""
    rules, coming = world.rules.sieges, world.state.sieges.coming
    if coming:
        return coming.starts_at
    since_first = world.state.tick + ticks(rules.warning_seconds) - ticks(rules.first_seconds)
    periods = max(0, math.ceil(since_first / ticks(rules.every_seconds)))
    return ticks(rules.first_seconds) + periods * ticks(rules.every_seconds)


def on_pulse(world: DefenderWorld) -> list[Spawn]:
    """Announces the next siege when it is time, and returns the spawns of one that starts now."""
    sieges, rules, tick = world.state.sieges, world.rules.sieges, world.state.tick
    if sieges.coming:
        sieges.coming.launched = tick >= sieges.coming.starts_at
        return spawns(world, sieges.coming) if sieges.coming.launched else []
    gate = len(sieges.names) + 1 == rules.gate.siege
    if next_start(world) - tick <= ticks(
        rules.gate.warning_seconds if gate else rules.warning_seconds
    ):
        _announce(world)
    return []


def update(world: DefenderWorld) -> None:
    """A siege is survived when its last enemy is gone, or when it has been held off for long."""
    state, sieges = world.state, world.state.sieges
    # Only after the tick of its launch, so that leaving on the stroke of the minute is in time.
    begins = sieges.coming and sieges.coming.launched and state.tick > sieges.coming.starts_at
    if sieges.current:
        age, rules = state.tick - sieges.current.starts_at, world.rules.sieges
        beaten = age > ticks(rules.spawn_seconds) and not enemies_left(world)
        if begins or beaten or age >= ticks(rules.longest_seconds):
            _survive(world, sieges.current)
    if begins and sieges.coming:
        sieges.current, sieges.coming, sieges.sealed_gate = sieges.coming, None, None
        world.events.append(SiegeStarted(sieges.current.number, sieges.current.name))


def enemies_left(world: DefenderWorld) -> int:
    """Alive or still to come."""
    state = world.state
    tags = {tag for tag, origin in state.origins.items() if origin.source == "siege"}
    return int((state.horde.source == _SIEGE).sum()) + sum(
        group.total - group.spawned
        for running in (state.schedule.running if tags else ())
        for subwave in running.wave.subwaves
        for group in subwave.groups
        if group.tag in tags
    )


def strength_now(world: DefenderWorld) -> float:
    """What the latest siege multiplied each enemy's health by."""
    rules, number = world.rules.sieges, max(1, world.state.sieges.survived)
    return rules.strength_of(number) / rules.size_of(number)


def toughness(world: DefenderWorld, origin: Origin) -> float:
    """What its walk multiplies the health of a siege's enemy by."""
    node = entry_node(world, origin)
    if node is None or not world.continuous:
        return 1
    return world.rules.sieges.long_walk.toughness(world.board.roads.distance[node])


def entry_node(world: DefenderWorld, origin: Origin) -> Node | None:
    """None if it may come to any spawn point."""
    if origin.at is not None:
        return node_of(origin.at, origin.edge)
    if origin.gate is not None and origin.gate in world.board.far_ends:
        return node_of(*world.board.far_ends[origin.gate])
    return None


def breach_places(world: DefenderWorld, siege: Siege) -> list[Hex]:
    """A gate's siege comes from the end of that road, however far the players have taken it."""
    gate = breaches.second_gate(world) if siege.breach == "gate" else None
    return siege.places if gate is None else [world.board.far_ends[gate][0]]


def spawns(world: DefenderWorld, siege: Siege) -> list[Spawn]:
    rules = world.rules.sieges
    size = rules.size_of(siege.number)
    strength = rules.strength_of(siege.number) / size
    strength *= world.factor("siege_health") * camps.siege_health(world)
    size *= world.factor("siege_count") * world.difficulty.sieges
    ways_in = _ways_in(world, siege, strength)
    found = []
    for name, listed in world.content.sieges[siege.name].enemies.items():
        kind = world.content.enemies[name]
        count = listed if kind.boss else round(listed * size**kind.siege_growth)
        skips_road = any(ability.skips_road for ability in kind.abilities.values())
        counts = (
            {Origin("siege", strength=strength): count} if skips_road else _shared(count, ways_in)
        )
        for origin, number in counts.items():
            gap = (rules.spawn_seconds - _OPENING_SECONDS) / number
            found.append(Spawn(name, number, origin, (gap * 0.5, gap * 1.3), _OPENING_SECONDS))
    return found


def _ways_in(world: DefenderWorld, siege: Siege, strength: float) -> dict[Origin, float]:
    """Each with its share, and the longest walk first."""
    front = Origin("siege", strength=strength)
    if siege.breach == "gate":
        share = world.rules.sieges.gate.share
        main, second = (replace(front, gate=gate) for gate in (CASTLE_EDGE, *siege.gates))
        return {main: 1 - share, second: share}
    board = world.board
    ways = {replace(front, at=at): (at, HUB) for at in siege.places}
    ways |= {
        replace(front, gate=gate): end
        for gate, end in board.far_ends.items()
        if gate in siege.gates
    }
    ordered = sorted(ways, key=lambda way: -board.roads.distance[node_of(*ways[way])])
    return {way: 1 / len(ways) for way in ordered} or {front: 1}


def _shared(count: int, shares: dict[Origin, float]) -> Counter[Origin]:
    """Dealt one by one to whichever has the least for its share, the first among equals."""
    dealt: Counter[Origin] = Counter()
    for _ in range(count):
        dealt[min(shares, key=lambda way: (dealt[way] + 0.5) / shares[way])] += 1
    return dealt


def plan(world: DefenderWorld, number: int, name: str, shift: float = 0) -> Siege:
    """The siege as it would be announced on the present board."""
    siege, gate = Siege(number, name, next_start(world)), world.state.sieges.sealed_gate
    if gate is not None and number == world.rules.sieges.gate.siege:
        siege.breach, siege.gates = "gate", [gate]
        siege.places = breach_places(world, siege)
    else:
        siege.places, siege.gates = breaches.tunnels(world, number, shift)
        siege.breach = "tunnel" if siege.places else None
    return siege


def _announce(world: DefenderWorld) -> None:
    sieges, rules = world.state.sieges, world.rules.sieges
    number = len(sieges.names) + 1
    dice = dice_for(world.state.seed, "siege", number)
    if number == rules.gate.siege:
        breaches.open_gate(world)
    name, shift = _draw(world, dice), dice.between(-1, 1) * rules.tunnels.shift
    sieges.coming = siege = plan(world, number, name, shift)
    sieges.names.append(name)
    world.events.append(SiegeAnnounced(number, name, tuple(siege.places), siege.breach))


def _draw(world: DefenderWorld, dice: Dice) -> str:
    """Once every siege has come, those of the last tier come again, never twice running."""
    table, seen = world.content.sieges, world.state.sieges.names
    unseen = [name for name in table if name not in seen]
    tier = min(
        (table[name].tier for name in unseen), default=max(row.tier for row in table.values())
    )
    return dice.pick(
        [name for name in unseen or table if table[name].tier == tier and name not in seen[-1:]]
    )


def _survive(world: DefenderWorld, siege: Siege) -> None:
    state = world.state
    state.sieges.current = None
    state.sieges.survived += 1
    mended = min(state.max_lives, state.lives + round(world.total("lives_per_siege")))
    state.lives = max(state.lives, mended)
    bonus = sum(ore.siege_bonus(world.content, state).values())
    world.events.append(SiegeSurvived(siege.number, bonus))
    relics.earn(world)
