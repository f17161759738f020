"""A pulse that slows every walker in range."""

import cmath
import math
from collections.abc import Sequence

import numpy as np

from snowcastle.rules.defender.attacks.base import Attack, Volleys, fire_at_targets, flight_ticks, impact, launch, shoot_at
from snowcastle.rules.defender.combat_step import CombatStep, ranked
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import LightningStruck, ShotLanded
from snowcastle.rules.defender.state import Shot
from snowcastle.rules.defender.world import Post, ticks


def _fire(fight: CombatStep, volleys: Volleys) -> None:
    horde = fight.horde
    for post, rows in volleys:
        until = fight.tick + ticks(post.stats.effect_seconds)
        for row in rows:
            horde.pace[row] = min(horde.pace.item(row), post.stats.kind.slow_to)
            horde.slowed_until[row] = max(horde.slowed_until.item(row), until)


ATTACK = Attack(_fire)
