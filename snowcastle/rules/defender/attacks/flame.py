"""A shot that sets the road on fire. Walkers in the fire burn, and go on burning for a while."""

from collections.abc import Sequence

import numpy as np

from snowcastle.rules.defender import hits
from snowcastle.rules.defender.attacks.base import (
    Attack,
    fire_at_targets,
    impact,
    stats_behind,
)
from snowcastle.rules.defender.bonuses import BURIED, FLYING
from snowcastle.rules.defender.combat_step import CombatStep
from snowcastle.rules.defender.hexes import as_point
from snowcastle.rules.defender.messages import ShotLanded
from snowcastle.rules.defender.state import Shot
from snowcastle.rules.defender.world import ticks


def _set_fires(fight: CombatStep, flames: Sequence[Shot]) -> None:
    patches = []
    for flame in flames:
        stats, place = stats_behind(fight, flame), impact(fight, flame)
        post, row = fight.world.posts.get(flame.tower), fight.row_of(flame.target)
        bonus = hits.bonus(fight.world, row, post) if post and row is not None else 1
        patches.append(
            {
                "x": place.real,
                "y": place.imag,
                "radius": stats.radius,
                "burn": flame.damage * bonus,
                "burn_ticks": ticks(stats.effect_seconds),
                "ends_at": fight.tick + ticks(stats.kind.patch_seconds),
                "tower": flame.tower,
            }
        )
        fight.world.events.append(ShotLanded("flame", as_point(place), stats.radius, 0))
    fight.world.state.fires.extend(patches)


def _ignite(fight: CombatStep) -> None:
    """A walker in a fire has its burn refreshed. Burns do not stack: the fiercest counts."""
    fires, horde = fight.world.state.fires, fight.horde
    if len(fires) and fires.ends_at.min() <= fight.tick:
        fires.keep(fires.ends_at > fight.tick)
    if not len(fires):
        return
    patches, rows, _ = fight.crowd.within(fires.x + 1j * fires.y, fires.radius)
    blind_to = FLYING | BURIED | fight.world.content.attack_bits["flame"]
    walking = ((fight.hidden_by[rows] & blind_to) == 0).nonzero()[0]
    patches, rows = patches[walking], rows[walking]
    burns = fires.burn[patches]
    np.maximum.at(horde.burn, rows, burns)
    fiercest = burns == horde.burn[rows]
    patches, rows = patches[fiercest], rows[fiercest]
    horde.burns_until[rows] = fight.tick + fires.burn_ticks[patches]
    horde.burnt_by[rows] = fires.tower[patches]


ATTACK = Attack(fire_at_targets, _set_fires, _ignite)
