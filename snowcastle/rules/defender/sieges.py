"""Continuous's sieges: announced, launched on top of the ordinary spawns, and survived."""

import math

from snowcastle.rules.defender import breaches, camps, ore, relics
from snowcastle.rules.defender.enemies import Spawn
from snowcastle.rules.defender.hexes import Hex
from snowcastle.rules.defender.messages import SiegeAnnounced, SiegeStarted, SiegeSurvived
from snowcastle.rules.defender.seeded_dice import dice_for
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
    gate = rules.breach_of(len(sieges.names) + 1) == "gate"
    if next_start(world) - tick <= ticks(
        rules.gate.warning_seconds if gate else rules.warning_seconds
    ):
        _announce(world)
    return []


def update(world: DefenderWorld) -> None:
    """A siege is survived when its last enemy is gone, or when the next one begins."""
    state, sieges = world.state, world.state.sieges
    # Only after the tick of its launch, so that leaving on the stroke of the minute is in time.
    begins = sieges.coming and sieges.coming.launched and state.tick > sieges.coming.starts_at
    if sieges.current:
        all_out = state.tick > sieges.current.starts_at + ticks(world.rules.sieges.spawn_seconds)
        if begins or (all_out and not enemies_left(world)):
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
    front = Origin("siege", strength=strength)
    ways_in, share = _breach_origins(world, siege, strength)
    found = []
    for name, listed in world.content.sieges[siege.name].enemies.items():
        kind = world.content.enemies[name]
        count = listed if kind.boss else round(listed * size**kind.siege_growth)
        each = 0 if kind.flies or kind.boss else int(count * share / max(1, len(ways_in)))
        for origin, number in [
            (front, count - each * len(ways_in)),
            *((way, each) for way in ways_in),
        ]:
            if number:
                gap = (rules.spawn_seconds - _OPENING_SECONDS) / number
                found.append(Spawn(name, number, origin, (gap * 0.5, gap * 1.3), _OPENING_SECONDS))
    return found


def _breach_origins(
    world: DefenderWorld, siege: Siege, strength: float
) -> tuple[list[Origin], float]:
    """And the share of the walkers that they take between them."""
    rules = world.rules.sieges
    if siege.breach == "gate" and (gate := breaches.second_gate(world)) is not None:
        return [Origin("siege", gate=gate, strength=strength)], rules.gate.share
    return [Origin("siege", at, strength=strength) for at in siege.places], rules.tunnel.share


def _announce(world: DefenderWorld) -> None:
    sieges, rules = world.state.sieges, world.rules.sieges
    number = len(sieges.names) + 1
    dice = dice_for(world.state.seed, "siege", number)
    siege = Siege(number, _draw(world, dice), next_start(world))
    depth, breach = dice.between(*rules.tunnel.depth), rules.breach_of(number)
    if breach == "gate":
        breaches.open_gate(world, dice)
    if breach == "gate" and breaches.second_gate(world) is not None:
        siege.breach = "gate"
        siege.places = breach_places(world, siege)
    elif breach != "none":
        siege.breach, siege.places = "tunnel", breaches.tunnel_places(world, depth)
    sieges.names.append(siege.name)
    sieges.coming = siege
    world.events.append(SiegeAnnounced(number, siege.name, tuple(siege.places), siege.breach))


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
