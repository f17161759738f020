"""Draws snowballs in flight, each with a streak behind it and a shadow below."""

import functools
from collections.abc import Mapping

from snowcastle.rules.arena.state import ArenaState, Snowball
from snowcastle.ui.arena import marks
from snowcastle.ui.kit.canvas import MARKS, OVERHEAD, Canvas
from snowcastle.ui.kit.colours import CRIMSON, FROST, PURPLE, Colour, lighter

# How long ago the ball passed each dab of its streak, and the dab's size.
_STREAK = ((0.015, 3), (0.028, 3), (0.04, 2), (0.052, 2), (0.066, 1), (0.084, 1))
_LEAVING_SECONDS = 0.08
_BALLS = ((2.4, "effects/pellet"), (4.4, "effects/snowball"))
_SPECIAL_BALLS = {"heart_shell": "effects/heart_big"}


def draw_snowballs(
    canvas: Canvas, state: ArenaState, lag: float, colours: Mapping[int, Colour]
) -> None:
    for ball in state.snowballs.values():
        now = state.now - lag
        x, y = marks.place(ball, lag)
        colour = FROST if ball.seat is None else lighter(colours[ball.seat])
        if ball.hostile:
            colour = PURPLE
            left = ball.lands_at - now
            landing = x + ball.vx * left, y + ball.vy * left
            canvas.ring(*landing, 7, 4, CRIMSON, depth=MARKS + 2)
        streak_seconds = now - ball.thrown_at - _LEAVING_SECONDS / 2
        for ago, size in _STREAK:
            if ago < streak_seconds:
                dab_x, dab_y = x - ball.vx * ago, y - ball.vy * ago - ball.height(now - ago)
                canvas.rect(dab_x - size // 2, dab_y - size // 2, size, size, colour, 1 - ago * 5)
        marks.shadow(canvas, x, y, ball.radius)
        # A ball thrown away from us leaves from behind its thrower, and then clears everything.
        depth = y if now - ball.thrown_at < _LEAVING_SECONDS else OVERHEAD + 1
        canvas.sprite(_picture(ball), x, y - ball.height(now), glow=1, depth=depth)


def _picture(ball: Snowball) -> str:
    if ball.hostile:
        return "effects/snowball_foe"
    return _SPECIAL_BALLS.get(ball.weapon) or _by_size(ball.radius)


@functools.lru_cache(64)
def _by_size(radius: float) -> str:
    return next((name for most, name in _BALLS if radius <= most), "effects/snowball_big")
