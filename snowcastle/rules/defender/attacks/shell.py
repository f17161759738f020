"""A lobbed shot that hurts every walker in its blast."""

from collections.abc import Sequence

from snowcastle.rules.defender.attacks.base import (
    Attack,
    fire_at_targets,
    impact,
    stats_behind,
)
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import ShotLanded
from snowcastle.rules.defender.state import Shot


def _explode(fight: CombatStep, shells: Sequence[Shot]) -> None:
    centres = [impact(fight, shell) for shell in shells]
    towers = [stats_behind(fight, shell) for shell in shells]
    radii = [stats.radius for stats in towers]
    blasts, rows, _ = fight.living_within(centres, radii, [stats.blind_to for stats in towers])
    hits = [0] * len(shells)
    # Sorted, as a large crowd's order among equals depends on the processor.
    for blast, row in sorted(zip(blasts.tolist(), rows.tolist(), strict=True)):
        fight.hit(row, shells[blast].damage, shells[blast].tower)
        hits[blast] += 1
    fight.world.events += [
        ShotLanded("shell", as_point(centre), radius, count)
        for centre, radius, count in zip(centres, radii, hits, strict=True)
    ]


ATTACK = Attack(fire_at_targets, _explode)
