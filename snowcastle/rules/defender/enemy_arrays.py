"""Where the enemies are, as arrays for drawing.

`lag` is the fraction of a tick that has passed since the last one, for smooth motion.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from snowcastle.rules.defender import positions
from snowcastle.rules.defender.columns import Floats, Wholes
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.rules.engine.game import TICK


@dataclass(frozen=True)
class EnemyArrays:
    id: Wholes
    kind: Wholes
    """An index into the state's `enemy_names`."""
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
    burrowed: NDArray[np.bool_]
    exposed: NDArray[np.bool_]
    """Marked, so that it takes more damage."""
    armoured: NDArray[np.bool_]
    enraged: NDArray[np.bool_]
    off_road: NDArray[np.bool_]


def enemies(world: DefenderWorld, lag: float = 0) -> EnemyArrays:
    horde, roads = world.state.horde, world.board.roads
    left = np.maximum(0, horde.left - horde.speed * horde.pace * (lag * TICK))
    places = positions.places(world, left)
    return EnemyArrays(
        horde.id,
        horde.kind,
        places.real,
        places.imag,
        np.angle(positions.headings(world, left)),
        roads.to_castle(horde.lane, left),
        horde.health,
        horde.full_health,
        horde.pace < 1,
        horde.burn > 0,
        horde.hit_at,
        horde.buried_until > world.state.tick,
        horde.mark > 0,
        horde.armour > 0,
        horde.pace > 1,
        left > roads.lengths.take(horde.lane),
    )
