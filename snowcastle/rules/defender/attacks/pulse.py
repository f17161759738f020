"""A pulse that slows every walker in range, and drives burrowers to the surface."""

from snowcastle.rules.defender import hits
from snowcastle.rules.defender.attacks.base import (
    Attack,
    Volleys,
)
from snowcastle.rules.defender.combat_step import CombatStep


def _fire(fight: CombatStep, volleys: Volleys) -> None:
    for post, rows in volleys:
        stats = post.stats
        for row in rows:
            hits.slow(fight.world, row, stats.kind.slow_to, stats.effect_seconds)
            fight.horde.buried_until[row] = 0
            if share := stats.hit_effects.get("marks"):
                hits.mark(fight.world, row, share, stats.effect_seconds)


ATTACK = Attack(_fire)
