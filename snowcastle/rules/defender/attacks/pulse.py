"""A pulse that slows every walker in range."""

from snowcastle.rules.defender.attacks.base import (
    Attack,
    Volleys,
)
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.world import ticks


def _fire(fight: CombatStep, volleys: Volleys) -> None:
    horde = fight.horde
    for post, rows in volleys:
        until = fight.tick + ticks(post.stats.effect_seconds)
        for row in rows:
            horde.pace[row] = min(horde.pace.item(row), post.stats.kind.slow_to)
            horde.slowed_until[row] = max(horde.slowed_until.item(row), until)


ATTACK = Attack(_fire)
