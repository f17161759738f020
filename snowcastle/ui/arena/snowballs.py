"""Draws snowballs in flight, each with a streak behind it and a shadow below."""

import bisect
import itertools
import operator
from collections.abc import Mapping

import numpy as np

from snowcastle.rules.arena.state import ArenaState, Snowball, arc_height
from snowcastle.ui.arena import marks
from snowcastle.ui.kit.canvas import MARKS, OVERHEAD, Canvas
from snowcastle.ui.kit.colours import CRIMSON, FROST, PURPLE, Colour, lighter

# How long ago the ball passed each dab of its streak, and the dab's size.
_STREAK = ((0.015, 3), (0.028, 3), (0.04, 2), (0.052, 2), (0.066, 1), (0.084, 1))
_AGO, _SIZES = np.array([(0, 0), *_STREAK]).T[..., None]
"""A row for the ball itself, and one for each dab."""
_LEAVING_SECONDS = 0.08
_PICTURES = ("pellet", "snowball", "snowball_big", "snowball_foe", "heart_big")
_LARGEST_RADII = (2.4, 4.4)
_SPECIAL_BALLS = {"heart_shell": "heart_big"}
_flight = operator.attrgetter(
    "x", "y", "vx", "vy", "radius", "thrown_at", "lands_at", "start_height", "arc"
)


def draw_snowballs(
    canvas: Canvas, state: ArenaState, lag: float, colours: Mapping[int, Colour]
) -> None:
    if not (balls := state.snowballs.values()):
        return
    now = state.now - lag
    streaks = {None: FROST, **{seat: lighter(colour) for seat, colour in colours.items()}}
    rows = [
        (*_flight(ball), _picture(ball), *(PURPLE if ball.hostile else streaks[ball.seat]))
        for ball in balls
    ]
    table = np.fromiter(itertools.chain.from_iterable(rows), float).reshape(len(rows), -1)
    x, y, vx, vy, radius, thrown_at, lands_at, start_height, arc, pictures = table.T[:-3]
    x, y, age = np.rint(x - vx * lag), np.rint(y - vy * lag), now - thrown_at
    flown = np.minimum(1, (age - _AGO) / (lands_at - thrown_at))
    xs, ys = x - vx * _AGO, y - vy * _AGO - arc_height(start_height, arc, flown)

    dab, ball_row = np.nonzero((age - _LEAVING_SECONDS / 2 > _AGO) & (_SIZES > 0))
    size = _SIZES[dab, 0]
    boxes = np.array([xs[dab, ball_row] - size // 2, ys[dab, ball_row] - size // 2, size, size])
    canvas.rects(boxes.T, table[ball_row, -3:], 1 - _AGO[dab, 0] * 5)
    marks.shadows(canvas, x, y, radius)
    frames = [canvas.sprites[f"effects/{name}"].frames[0] for name in _PICTURES]
    # A ball thrown away from us leaves from behind its thrower, and then clears everything.
    depths = np.where(age < _LEAVING_SECONDS, y, OVERHEAD + 1)
    canvas.many(frames, pictures, x, ys[0], glow=1, depth=depths)
    for ball in balls:
        if ball.hostile:
            left = ball.lands_at - state.now
            landing = ball.x + ball.vx * left, ball.y + ball.vy * left
            canvas.ring(*landing, 7, 4, CRIMSON, depth=MARKS + 2)


def _picture(ball: Snowball) -> int:
    special = "snowball_foe" if ball.hostile else _SPECIAL_BALLS.get(ball.weapon)
    return _PICTURES.index(special) if special else bisect.bisect_left(_LARGEST_RADII, ball.radius)
