"""Where everything that moves is, as arrays for drawing.

`lag` is the fraction of a tick that has passed since the last one, for smooth motion.
"""

from dataclasses import dataclass
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.content import Attack
from snowcastle.rules.defender.world import World
from snowcastle.rules.engine.game import TICK

ATTACKS: tuple[Attack, ...] = get_args(Attack)


@dataclass(frozen=True)
class EnemyPicture:
    id: Wholes
    kind: Wholes
    """An index into the state's `enemy_names`."""
    source: Wholes
    x: Floats
    y: Floats
    heading: Floats
    """In radians clockwise from east."""
    to_castle: Floats
    health: Floats
    full_health: Floats
    slowed: NDArray[np.bool_]
    burning: NDArray[np.bool_]
    hit_at: Wholes


@dataclass(frozen=True)
class ShotPicture:
    attack: Wholes
    """An index into `ATTACKS`."""
    x: Floats
    y: Floats
    heading: Floats
    progress: Floats
    """From 0 at the tower to 1 at the target."""


def enemies(world: World, lag: float = 0) -> EnemyPicture:
    horde, roads = world.state.horde, world.board.roads
    left = np.maximum(0, horde.left - horde.speed * horde.pace * (lag * TICK))
    places, headings = roads.locate(horde.lane, left)
    return EnemyPicture(
        horde.id,
        horde.kind,
        horde.source,
        places.real,
        places.imag,
        np.angle(headings),
        roads.to_castle(horde.lane, left),
        horde.health,
        horde.full_health,
        horde.pace < 1,
        horde.burn > 0,
        horde.hit_at,
    )


def shots(world: World, lag: float = 0) -> ShotPicture:
    rows = [
        (ATTACKS.index(shot.attack), *shot.start, *shot.end, shot.fired_at, shot.lands_at)
        for shot in world.state.shots
    ]
    attack, x, y, end_x, end_y, fired_at, lands_at = np.array(rows, float).reshape(-1, 7).T
    progress = (world.state.tick + lag - fired_at) / (lands_at - fired_at)
    dx, dy = end_x - x, end_y - y
    return ShotPicture(
        attack.astype(np.int64), x + dx * progress, y + dy * progress, np.arctan2(dy, dx), progress
    )
