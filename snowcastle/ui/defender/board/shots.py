"""Draws what is in the air, and the fires on the road."""

import math
import random
from collections import deque
from itertools import pairwise

import numpy as np

from snowcastle.render.canvas import MARKS, OVERHEAD, SHADOWS
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender.attacks import ATTACKS
from snowcastle.rules.defender.hexes import Point
from snowcastle.rules.defender.messages import LightningStruck, ShotLanded
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board.horde import HordeView
from snowcastle.ui.defender.board.projection import pixels
from snowcastle.ui.defender.board.towers import AIMS

MUZZLE_HEIGHT = 15
_ARCS = {"arrow": 4, "shell": 16, "flame": 3, "pellets": 0}
"""How high each kind of shot rises on its way."""
_ATTACKS = list(ATTACKS)
_ARC_FACTORS = np.array([4 * _ARCS.get(name, 0) for name in ATTACKS])
_BOLT_SECONDS, _BOLT_LENGTH, _BOLT_ROOM = 0.16, 9, 8

_Bolt = dict[tuple[float, float], tuple[int, float, float]]
"""The aim, x and y of its pieces. One to a cell of a grid, or in a crowd they pile into a blot."""


class ShotView:
    def __init__(self, world: DefenderWorld, horde: HordeView) -> None:
        self._world, self._horde = world, horde
        self._aloft = world.state.shots
        """As last drawn, so with those that have landed since."""
        self._now = 0.0
        self._bolts: deque[tuple[float, _Bolt]] = deque(maxlen=60)

    def update(self, seconds: float) -> None:
        self._now += seconds
        while self._bolts and self._now - self._bolts[0][0] > _BOLT_SECONDS:
            self._bolts.popleft()

    def strike(self, event: LightningStruck) -> list[tuple[float, float]]:
        """Starts a bolt, and returns where it hits each enemy."""
        x, y = pixels(*event.places[0])
        stops = [(x, y - MUZZLE_HEIGHT - 5), *map(self._chest_of, event.enemies, event.places[1:])]
        pieces: _Bolt = {}
        for (x, y), (to_x, to_y) in pairwise(stops):
            count = math.ceil(math.hypot(to_x - x, to_y - y) / _BOLT_LENGTH)
            aim = round(math.atan2(to_y - y, to_x - x) * AIMS / math.tau) % AIMS
            for part in ((index + 0.5) / count for index in range(count)):
                at_x, at_y = x + (to_x - x) * part, y + (to_y - y) * part
                pieces.setdefault((at_x // _BOLT_ROOM, at_y // _BOLT_ROOM), (aim, at_x, at_y))
        self._bolts.append((self._now, pieces))
        return stops[1:]

    def impact(self, event: ShotLanded) -> tuple[float, float]:
        """Where an arrow or a pellet is seen to strike."""
        target = next((shot.target for shot in self._aloft if shot.end == event.place), 0)
        return self._chest_of(target, event.place)

    def draw(self, canvas: WorldCanvas, part_of_tick: float) -> None:
        self._aloft = self._world.state.shots
        self._draw_fires(canvas)
        if self._world.state.shots and not self._world.state.outcome:
            self._draw_flying(canvas, part_of_tick)
        if pieces := {cell: piece for _, bolt in self._bolts for cell, piece in bolt.items()}:
            aim, x, y = np.round(list(pieces.values())).T
            frames = canvas.sprites["defender_board/bolt"].frames
            canvas.many(frames, aim + AIMS * random.randrange(2), x, y, depth=OVERHEAD)

    def _draw_fires(self, canvas: WorldCanvas) -> None:
        state = self._world.state
        # A busy Flame tower lays patch upon patch; one to a spot looks the same and costs less.
        x, y = np.round(pixels(state.fires.x, state.fires.y))
        spots, first = np.unique(x // 5 * 4097 + y // 4, return_index=True)
        frames = canvas.sprites["defender_board/fire_patch"].frames
        flicker = (state.tick // 6 + spots) % len(frames)
        canvas.many(frames, flicker, x[first], y[first], depth=MARKS + 5)

    def _draw_flying(self, canvas: WorldCanvas, part_of_tick: float) -> None:
        state = self._world.state
        rows = [
            (_ATTACKS.index(s.attack), *s.start, *s.end, s.fired_at, s.lands_at, s.target)
            for s in state.shots
        ]
        attack, x, y, to_x, to_y, fired_at, lands_at, target = np.array(rows).T
        (x, y), (to_x, to_y) = pixels(x, y), pixels(to_x, to_y)
        across, down, height = self._horde.stances(target.astype(int))
        to_x, to_y = to_x + across, to_y + down
        done = np.clip((state.tick + part_of_tick - fired_at) / (lands_at - fired_at), 0, 1)
        along = 0.25 + 0.75 * done  # from the muzzle, not from the middle of the tower
        arc = _ARC_FACTORS[attack.astype(int)]
        fall = MUZZLE_HEIGHT - height
        floor_x, floor_y = np.round(x + (to_x - x) * along), np.round(y + (to_y - y) * along)
        top = floor_y - np.round(MUZZLE_HEIGHT - fall * done + arc * done * (1 - done))
        heading = np.arctan2(to_y - y + fall - arc * (1 - 2 * done), to_x - x)
        aim = np.round(heading * AIMS / math.tau)
        for name in _ARCS:
            own = attack == _ATTACKS.index(name)
            if own.any():
                frames = canvas.sprites[f"defender_board/{name}"].frames
                canvas.many(frames, aim[own] % len(frames), floor_x[own], top[own], depth=OVERHEAD)
        lobbed = attack == _ATTACKS.index("shell")
        shadow = canvas.sprites["defender_board/shadow"].frames
        canvas.many(shadow, 0, floor_x[lobbed], floor_y[lobbed], depth=SHADOWS)

    def _chest_of(self, enemy: int, place: Point) -> tuple[float, float]:
        (x, y), (across, down, height) = pixels(*place), self._horde.stance(enemy)
        return x + across, y + down - height
