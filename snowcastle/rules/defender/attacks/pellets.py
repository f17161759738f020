"""A fan of pellets, each of which stops in the nearest body on its line."""

import cmath
import math

from snowcastle.rules.defender.attacks.base import (
    Attack,
    Volleys,
    flight_ticks,
    launch,
    shoot_at,
)
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.world import Post


def _fire(fight: CombatStep, volleys: Volleys) -> None:
    for post, rows in volleys:
        _scatter(fight, post, rows)


def _scatter(fight: CombatStep, post: Post, rows: list[int]) -> None:
    """The middle pellet goes straight at the target."""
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
                shoot_at(fight, post, row, stats.damage, aside=line * seen.real - offset)
                break
        else:
            flight = flight_ticks(post, stats.range)
            launch(fight, post, post.place + line * stats.range, flight, 0, target=0)


ATTACK = Attack(_fire)
