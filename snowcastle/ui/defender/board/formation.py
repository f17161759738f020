"""Spreads a crowd across the road, for the eye alone: the rules keep everyone on its middle line.

Each enemy shuffles away from whatever overlaps it on the screen, and drifts back when it has room.
In a crush there is no room for all, so some fall into the background and leave the rest whole.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from snowcastle.rules.defender.columns import Floats, Wholes, no_floats, no_wholes
from snowcastle.rules.defender.enemy_arrays import EnemyArrays
from snowcastle.rules.defender.shapes import Places
from snowcastle.rules.defender.spatial_index import SpatialIndex
from snowcastle.ui.defender.board.projection import pixels

_PUSH, _HOMING, _LONGEST_STEP = 0.25, 0.035, 1.2
_STEP_TICKS, _MOST_AT_A_STEP = 6, 120
_HORDE = 700
"""So many cannot all have room, and steps come less often."""
_LONG_UNSEEN_TICKS, _SETTLING_STEPS = 30, 40
_FUNNEL = 1.5
"""Pixels of leash for each unit still to go, so that all meet at the gate."""
_CRUSHED, _CLEAR = 0.62, 0.72
"""Shares of its room. Nearer than the first it falls back, until it has the second."""
_FADE = 0.25
_HUDDLE = 0.45
"""The share of its leash that one in the background loses, so that the rest surround it."""
_GOLDEN_ANGLE, _STAGGER = 2.4, 0.25


class Build(NamedTuple):
    """Of one kind of enemy, in pixels."""

    room: float
    """It gives way to anything nearer than this."""
    chest_height: float
    leash: float
    """The furthest that it is drawn from where the rules have it."""
    falls_back: bool = False


class Formation:
    def __init__(self) -> None:
        self._builds: Sequence[Build] = ()
        self._ids = no_wholes()
        self._offsets: Places = np.zeros(0, complex)
        self.shade = no_floats()
        """Of each, from 0 in the foreground to 1 in the background."""
        self._stepped_at = self._steps = 0

    def offsets(
        self, enemies: EnemyArrays, builds: Sequence[Build], obstacles: Places, tick: int
    ) -> Places:
        """How many pixels from its place each is drawn. With new `builds` they settle afresh."""
        if builds != self._builds:
            self._builds, self._stepped_at = builds, tick - _LONG_UNSEEN_TICKS
            self._rooms, self._chest_heights, self._leashes, self._falls_back = np.array(
                builds, float
            ).T
            self.shade.fill(0)
        self._call_the_roll(enemies.id, enemies.kind)
        waited = tick - self._stepped_at
        if waited >= _STEP_TICKS * (1 if len(enemies.id) < _HORDE else 3):
            self._stepped_at = tick
            x, y = pixels(enemies.x, enemies.y)
            chests = x + 1j * (y - self._chest_heights[enemies.kind])
            for _ in range(_SETTLING_STEPS if waited >= _LONG_UNSEEN_TICKS else 1):
                self._shuffle(enemies, chests, obstacles)
        return self._offsets

    def _call_the_roll(self, ids: Wholes, kinds: Wholes) -> None:
        """Ids only ever rise, so the newcomers are the last."""
        if len(ids) == len(self._ids) and ids[-1] == self._ids[-1]:
            return
        rows = self._ids.searchsorted(ids)
        stayers = rows[rows < len(self._ids)]
        new = slice(len(stayers), None)
        starts = self._homes(ids[new], kinds[new])
        self._ids, self._offsets = ids, np.concatenate([self._offsets[stayers], starts])
        self.shade = np.concatenate([self.shade[stayers], np.zeros(len(starts))])

    def _homes(self, ids: Wholes, kinds: Wholes) -> Places:
        """Each keeps a little to one side, so that a file staggers instead of squeezing up."""
        homes: Places = np.exp(1j * _GOLDEN_ANGLE * ids) * self._leashes[kinds] * _STAGGER
        return homes

    def _shuffle(self, enemies: EnemyArrays, chests: Places, obstacles: Places) -> None:
        """A horde takes turns, so that a step costs little however large it grows."""
        turns = math.ceil(len(chests) / _MOST_AT_A_STEP)
        self._steps += 1
        movers = slice(self._steps % turns, None, turns)
        kinds, offsets = enemies.kind[movers], self._offsets[movers]
        own, rooms = chests[movers] + offsets, self._rooms[kinds]
        crowd = SpatialIndex(np.concatenate([chests + self._offsets, obstacles]))
        mover, other, distances = crowd.within(own, rooms)
        strengths = _PUSH * (rooms[mover] / np.maximum(distances, 0.01) - 1)
        steps = _HOMING * (self._homes(enemies.id[movers], kinds) - offsets)
        np.add.at(steps, mover, (own[mover] - crowd.places[other]) * strengths)
        leashes = np.minimum(self._leashes[kinds], enemies.to_castle[movers] * _FUNNEL)
        leashes *= 1 - _HUDDLE * self.shade[movers]
        self._offsets[movers] = _at_most(offsets + _at_most(steps, _LONGEST_STEP), leashes)
        rows = np.arange(len(chests))[movers]
        self._give_way(enemies.kind, rows, rows[mover], other, distances / rooms[mover])

    def _give_way(
        self, kinds: Wholes, movers: Wholes, one: Wholes, other: Wholes, gaps: Floats
    ) -> None:
        """Of each pair of a kind that is too close, the younger falls back."""
        close = (other < one) & (gaps < np.where(self.shade[one] > 0, _CLEAR, _CRUSHED))
        one, other = one[close], other[close]
        crushed = np.zeros(len(kinds))
        crushed[one[(kinds[one] == kinds[other]) & (self.shade[other] < 0.5)]] = 1
        wanted = crushed[movers] * self._falls_back[kinds[movers]]
        self.shade[movers] += np.clip(wanted - self.shade[movers], -_FADE, _FADE)


def _at_most(vectors: Places, length: float | Floats) -> Places:
    shortened: Places = vectors * np.minimum(1, length / np.maximum(abs(vectors), 0.01))
    return shortened
