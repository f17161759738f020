"""Tall things turn see-through while somebody stands behind them."""

from collections.abc import Iterable

import numpy as np

from snowcastle.rules.arena.state import ArenaState, Enemy, Mover

SEE_THROUGH = 0.45
_FADE_PIXELS = 8


def feet_in_play(arena: ArenaState) -> np.ndarray:
    """Rows of x and y."""
    seen = _in_plain_sight(arena, arena.enemies.values())
    xs, ys = [each.x for each in seen], [each.y for each in seen]
    return np.fromiter(xs + ys, np.float32).reshape(2, -1).T


def anyone_within(arena: ArenaState, left: float, top: float, right: float, bottom: float) -> bool:
    near = [enemy for enemy in arena.enemies.values() if left < enemy.x < right]
    seen = _in_plain_sight(arena, near)
    return any(left < each.x < right and top < each.y < bottom for each in seen)


def opacities(pictures: np.ndarray, feet: np.ndarray) -> np.ndarray:
    """For rows of x, y and the anchor's x and y. Each fades as someone walks further behind it."""
    tall = np.flatnonzero(pictures[:, 3])
    x, y, anchor_x, anchor_y = pictures[tall].astype(np.float32).T[..., None]
    across, behind = np.abs(feet[:, 0] - x), y - feet[:, 1]
    inside = np.minimum(anchor_x - 4 - across, np.minimum(behind - 2, anchor_y * 0.7 - behind))
    hidden = np.zeros(len(pictures))
    hidden[tall] = np.minimum(1, inside.max(axis=1, initial=0) / _FADE_PIXELS)
    return 1 - (1 - SEE_THROUGH) * hidden


def _in_plain_sight(arena: ArenaState, enemies: Iterable[Enemy]) -> list[Mover]:
    """With the heroes. Enemies that are still on their way in, or unseen, give nothing away."""
    seen = [enemy for enemy in enemies if not (enemy.waypoint or enemy.veiled)]
    return [*arena.heroes.values(), *seen]
