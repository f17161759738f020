"""Towers choosing their targets, and each kind of attack leaving its tower."""

import cmath
import math
from collections.abc import Sequence

import numpy as np

from snowcastle.rules.defender.combat_step import BEAT, CombatStep, ranked
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import LightningStruck, TowerFired
from snowcastle.rules.defender.state import TARGETINGS, Shot
from snowcastle.rules.defender.world import Post, ticks
from snowcastle.rules.engine.game import TICK, TICKS_PER_SECOND

_FLYERS_FIRST = 1e12
_ROUNDING = 1e-6


def fire_towers(fight: CombatStep) -> None:
    now = fight.tick + _ROUNDING
    ready = [post for post in fight.world.posts.values() if post.tower.ready_at <= now]
    chains = []
    for index, rows in _sightings(fight, ready).items():
        post = ready[index]
        _announce(fight, post, rows[0])
        match post.stats.kind.attack:
            case "lightning":
                chains.append((post, rows[:1]))
            case "pulse":
                _chill(fight, post, rows)
            case "pellets":
                _scatter(fight, post, rows)
            case _:
                _volley(fight, post, rows)
    _strike(fight, chains)


def _sightings(fight: CombatStep, posts: Sequence[Post]) -> dict[int, list[int]]:
    """For each post with enemies in range, their rows in the order that it would shoot them."""
    if not posts:
        return {}
    circles, rows, distances = fight.living_within(
        [post.place for post in posts],
        [post.stats.range for post in posts],
        [post.stats.kind.hits_flyers for post in posts],
    )
    if not len(rows):
        return {}
    horde = fight.horde
    to_go = fight.world.board.roads.to_castle(horde.lane[rows], horde.left[rows])
    orders = np.array([TARGETINGS.index(post.tower.targeting) for post in posts])
    scores = orders[circles].choose([to_go, -to_go, distances, -horde.health[rows]])
    return ranked(circles, rows, scores - _FLYERS_FIRST * fight.flying[rows])


def _announce(fight: CombatStep, post: Post, row: int) -> None:
    tower, stats = post.tower, post.stats
    # A busy tower carries the part of a beat that it waited, so that its rate is exact.
    busy = tower.ready_at > fight.tick - BEAT + _ROUNDING
    tower.ready_at = (tower.ready_at if busy else fight.tick) + stats.interval_seconds / TICK
    tower.fired_at = fight.tick
    tower.facing = cmath.phase(fight.places.item(row) - post.place)
    fight.world.events.append(
        TowerFired(tower.id, tower.kind, stats.kind.attack, post.point, tower.facing, stats.range)
    )


def _volley(fight: CombatStep, post: Post, rows: list[int]) -> None:
    """Extra shots are weaker, and go to the next targets in line while there are any."""
    for shot in range(post.stats.count):
        damage = post.stats.damage * (post.stats.kind.falloff if shot else 1)
        _shoot_at(fight, post, rows[shot % len(rows)], damage)


def _shoot_at(fight: CombatStep, post: Post, row: int, damage: float, aside: complex = 0) -> None:
    horde, place = fight.horde, fight.places.item(row)
    flight = _flight_ticks(post, abs(place - post.place))
    heading = fight.world.board.roads.heading(horde.lane.item(row), horde.left.item(row))
    lead = heading * horde.speed.item(row) * horde.pace.item(row) * flight * TICK
    _launch(fight, post, place + lead + aside, flight, damage, horde.id.item(row))


def _scatter(fight: CombatStep, post: Post, rows: list[int]) -> None:
    """Each pellet of the fan stops in the nearest body on its line. One always flies true."""
    stats, kinds = post.stats, fight.world.enemy_kinds
    bodies = sorted(
        (
            (fight.places.item(row) - post.place, kinds[fight.horde.kind.item(row)].radius, row)
            for row in rows
        ),
        key=lambda body: abs(body[0]),
    )
    gap = math.radians(stats.kind.spread_degrees) / max(1, stats.count - 1)
    for pellet in range(stats.count):
        line = cmath.rect(1, post.tower.facing + gap * (pellet - stats.count // 2))
        for offset, radius, row in bodies:
            seen = offset / line
            if seen.real > 0 and abs(seen.imag) <= radius:
                _shoot_at(fight, post, row, stats.damage, aside=line * seen.real - offset)
                break
        else:
            flight = _flight_ticks(post, stats.range)
            _launch(fight, post, post.place + line * stats.range, flight, 0, target=0)


def _flight_ticks(post: Post, distance: float) -> int:
    return BEAT * max(1, round(distance / post.stats.kind.shot_speed * TICKS_PER_SECOND / BEAT))


def _launch(
    fight: CombatStep, post: Post, end: complex, flight: int, damage: float, target: int
) -> None:
    fight.world.state.shots.append(
        Shot(
            post.stats.kind.attack,
            post.tower.kind,
            post.tower.id,
            post.point,
            as_point(end),
            fight.tick,
            fight.tick + flight,
            damage,
            target,
        )
    )


def _chill(fight: CombatStep, post: Post, rows: list[int]) -> None:
    horde = fight.horde
    until = fight.tick + ticks(post.stats.effect_seconds)
    for row in rows:
        horde.pace[row] = min(horde.pace.item(row), post.stats.kind.slow_to)
        horde.slowed_until[row] = max(horde.slowed_until.item(row), until)


def _strike(fight: CombatStep, chains: list[tuple[Post, list[int]]]) -> None:
    """All chains of lightning take each hop together, to the nearest enemy not yet in them."""
    growing = chains
    while growing := [(post, rows) for post, rows in growing if len(rows) < post.stats.count]:
        nearby = ranked(
            *fight.living_within(
                [fight.places.item(rows[-1]) for _, rows in growing],
                [post.stats.kind.radius for post, _ in growing],
                [post.stats.kind.hits_flyers for post, _ in growing],
            )
        )
        hopped = []
        for index, (post, rows) in enumerate(growing):
            if fresh := [row for row in nearby.get(index, ()) if row not in rows]:
                rows.append(fresh[0])
                hopped.append((post, rows))
        growing = hopped
    for post, rows in chains:
        for bounce, row in enumerate(rows):
            fight.hurt(row, post.stats.damage * post.stats.kind.falloff**bounce, post.tower.id)
        places = (post.point, *(as_point(fight.places.item(row)) for row in rows))
        ids = tuple(fight.horde.id.item(row) for row in rows)
        fight.world.events.append(LightningStruck(post.tower.id, places, ids))
