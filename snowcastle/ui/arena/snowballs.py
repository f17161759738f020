"""Draws snowballs in flight, each with a streak behind it and a shadow below."""

import bisect
import math
import struct
from collections.abc import Mapping

import numpy as np

from snowcastle.render.canvas import MARKS, OVERHEAD, Canvas
from snowcastle.render.colours import FROST, INK, PURPLE, RED, Colour, lighter
from snowcastle.render.quads import frame_table_of
from snowcastle.rules.arena.ability import Danger
from snowcastle.rules.arena.content import Weapon
from snowcastle.rules.arena.state import ArenaState, Snowball, arc_height
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.status_icons import draw_danger

# How long ago the ball passed each dab of its streak, and the dab's size.
_STREAK = ((0.015, 3), (0.028, 3), (0.04, 2), (0.052, 2), (0.066, 1), (0.084, 1))
_AGO, _SIZES = np.array([(0, 0), *_STREAK]).T[..., None]
"""A row for the ball itself, and one for each dab."""
_LEAVING_SECONDS = 0.08
_PICTURES = ("pellet", "snowball", "snowball_big", "snowball_enemy")
_LARGEST_RADII = (2.4, 4.4)
_HEAVY = 3
"""A ball that does so many times its weapon's damage looks heavy."""
_pack = struct.Struct("13d").pack


class Snowballs:
    def __init__(
        self, canvas: Canvas, lobbed: Mapping[str, str], weapons: Mapping[str, Weapon]
    ) -> None:
        """`lobbed` has the picture for each kind of enemy that lobs something other than snow."""
        self._canvas = canvas
        self._lobbed = {kind: len(_PICTURES) + number for number, kind in enumerate(lobbed)}
        frames = [canvas.sprites[f"effects/{n}"].frames[0] for n in (*_PICTURES, *lobbed.values())]
        self._weapons = {name: weapon for name, weapon in weapons.items() if weapon.sprite}
        self._shots: dict[str, range] = {}
        """Where each weapon's own picture lies in the table of frames."""
        for weapon in self._weapons.values():
            for name in (weapon.sprite + ending for ending in ("", "_heavy", "_frost")):
                if name in canvas.sprites and name not in self._shots:
                    first = len(frames)
                    frames += canvas.sprites[name].frames
                    self._shots[name] = range(first, len(frames))
        self._frame_table = frame_table_of(tuple(frames))
        self._rows: list[bytes] = []

    def gather(
        self, state: ArenaState, lag: float, colours: Mapping[int, Colour], shift: float
    ) -> None:
        """Marks where hostile ones will land, and leaves the balls for `draw`."""
        now = state.now - lag
        for ball in state.snowballs.values():
            x, y = ball.x - ball.vx * lag, ball.y - ball.vy * lag
            red, green, blue = FROST if ball.seat is None else lighter(colours[ball.seat])
            if ball.hostile:
                (red, green, blue), left = PURPLE, ball.lands_at - now
                landing = x + ball.vx * left, y + ball.vy * left
                if ball.weapon in self._lobbed:
                    part = 1 - left / (ball.lands_at - ball.thrown_at)
                    draw_danger(self._canvas, Danger(landing, ball.radius + 4), part)
                else:
                    self._canvas.ring(*landing, 8, 5, INK, thickness=3, depth=MARKS + 2)
                    self._canvas.ring(*landing, 7, 4, RED, depth=MARKS + 2)
            row = _pack(
                x + shift, y, ball.vx, ball.vy, ball.radius,
                now - ball.thrown_at, ball.lands_at - ball.thrown_at, ball.start_height, ball.arc,
                self._lobbed.get(ball.weapon) or self._picture(ball), red, green, blue,
            )  # fmt: skip
            self._rows.append(row)

    def draw(self) -> None:
        if not self._rows:
            return
        table = np.frombuffer(b"".join(self._rows)).reshape(len(self._rows), -1)
        self._rows.clear()
        x, y = np.rint(table.T[:2])
        vx, vy, radius, age, flight_seconds, start_height, arc, pictures = table.T[2:-3]
        flown = np.minimum(1, (age - _AGO) / flight_seconds)
        xs, ys = x - vx * _AGO, y - vy * _AGO - arc_height(start_height, arc, flown)

        dab, ball = np.nonzero((age - _LEAVING_SECONDS / 2 > _AGO) & (_SIZES > 0))
        size = _SIZES[dab, 0]
        boxes = np.array([xs[dab, ball] - size // 2, ys[dab, ball] - size // 2, size, size])
        self._canvas.rects(boxes.T, table[ball, -3:], 1 - _AGO[dab, 0] * 5)
        marks.shadows(self._canvas, x, y, radius)
        # A ball thrown away from us leaves from behind its thrower, and then clears everything.
        depths = np.where(age < _LEAVING_SECONDS, y, OVERHEAD + 1)
        self._canvas.many(self._frame_table, pictures, x, ys[0], glow=1, depth=depths)

    def _picture(self, ball: Snowball) -> int:
        if ball.hostile:
            return _PICTURES.index("snowball_enemy")
        if not (weapon := self._weapons.get(ball.weapon)):
            return bisect.bisect_left(_LARGEST_RADII, ball.radius)
        heavy = ball.damage > _HEAVY * weapon.damage
        ending = "_heavy" if heavy else "_frost" if ball.chill_seconds else ""
        ways = self._shots.get(weapon.sprite + ending) or self._shots[weapon.sprite]
        return ways[round(math.atan2(ball.vy, ball.vx) / math.tau * len(ways)) % len(ways)]
