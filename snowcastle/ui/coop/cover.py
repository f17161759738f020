"""Tall things turn see-through while somebody stands behind them."""

import numpy as np

from snowcastle.rules.arena.state import ArenaState
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.kit.sprites import Frame

SEE_THROUGH = 0.45
_FADE_PIXELS = 8


def feet_in_play(arena: ArenaState) -> np.ndarray:
    """Rows of x and y. Enemies that are still on their way in, or unseen, give nothing away."""
    creeps = [creep for creep in arena.creeps.values() if not (creep.waypoint or creep.veiled)]
    return np.reshape([(each.x, each.y) for each in (*arena.heroes.values(), *creeps)], (-1, 2))


def opacity(frame: Frame, at: Point, feet: np.ndarray) -> float:
    """For a picture anchored at `at`. It fades as someone walks further behind it."""
    across, behind = np.abs(feet[:, 0] - at[0]), at[1] - feet[:, 1]
    inside = np.minimum(
        frame.anchor_x - 4 - across, np.minimum(behind - 2, frame.anchor_y * 0.7 - behind)
    )
    hidden: float = min(1, inside.max(initial=0) / _FADE_PIXELS)
    return 1 - (1 - SEE_THROUGH) * hidden
