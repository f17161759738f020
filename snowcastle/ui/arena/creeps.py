"""Draws the creeps. There can be hundreds, so all that they share is worked out in columns."""

import math
import struct
from collections.abc import Collection, Mapping

import numpy as np

from snowcastle.rules.arena.state import ArenaState, Creep
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.arena import conditions, marks
from snowcastle.ui.arena.foes import HURT_SECONDS, OUT_OF_STEP, Foe
from snowcastle.ui.arena.looks import SUFFIXES, suffix_numbers
from snowcastle.ui.kit.colours import WHITE, Colour
from snowcastle.ui.kit.quads import reel_of
from snowcastle.ui.kit.world import World

# A creep keeps the way it is turned until it clearly heads the other way, or it would flicker.
_TURN = 0.2
_REMEMBERED_IDS = 4096
_RIME = 0.2
_GLOW = 0.75
_PLAIN_POSES = {"walk": "move", "idle": "idle"}
"""What most of a crowd is doing, with no sign or tint."""
_pack = struct.Struct("9d").pack


class Creeps:
    def __init__(self, world: World, foes: Mapping[str, Foe]) -> None:
        self._world = world
        self._foes = foes
        self._mirrored = np.zeros(_REMEMBERED_IDS, bool)
        self._numbers = {kind: number for number, kind in enumerate(foes)}
        self._heights = np.array([foe.height for foe in foes.values()])
        # A boss's health is on the HUD.
        self._shows_health = np.array([not foe.rules.boss for foe in foes.values()])
        self._has_shield = np.array([bool(foe.rules.shield) for foe in foes.values()])

        loops = [
            foe.poses[pose + suffix]
            for foe in foes.values()
            for pose in _PLAIN_POSES.values()
            for suffix in SUFFIXES
        ]
        self._reel = reel_of(tuple(frame for loop in loops for frame in loop.frames))
        lengths = np.array([len(loop.frames) for loop in loops])
        self._loops = np.array([lengths.cumsum() - lengths, lengths, [each.fps for each in loops]])

    def is_mirrored(self, creep_id: int) -> bool:
        return bool(self._mirrored[creep_id % _REMEMBERED_IDS])

    def draw(
        self, state: ArenaState, lag: float, colours: Mapping[int, Colour], laden: Collection[int]
    ) -> None:
        if not (creeps := list(state.creeps.values())):
            return
        now = state.now - lag
        whole, fractional = self._columns(creeps, now, laden)
        ids, kinds, poses = whole
        x, y, vx, vy, facings, health = fractional
        xs, ys = np.rint(x - vx * lag), np.rint(y - vy * lag)
        headings, slots = np.cos(facings), ids % _REMEMBERED_IDS
        mirrored = np.where(np.abs(headings) > _TURN, headings < 0, self._mirrored[slots])
        self._mirrored[slots] = mirrored

        is_plain = (poses >= 0) & ~self._has_shield[kinds]
        plain, busy = np.flatnonzero(is_plain), np.flatnonzero(~is_plain)
        loops = (kinds * len(_PLAIN_POSES) + poses) * len(SUFFIXES) + suffix_numbers(facings)
        first, length, fps = self._loops.take(loops[plain], axis=1)
        frames = first + np.floor((now + ids[plain] * OUT_OF_STEP) * fps) % length
        self._world.many(self._reel, frames, xs[plain], ys[plain], flip=mirrored[plain], glow=_GLOW)

        in_sight = np.ones(len(creeps), bool)
        for row, *at, flip in zip(
            *(column.tolist() for column in (busy, xs[busy], ys[busy], mirrored[busy])), strict=True
        ):
            creep, place = creeps[row], (at[0], at[1])
            if creep.doing == "strike":
                xs[row], ys[row] = place = _lunged(creep, self._foes[creep.kind], place, now)
            if not self._draw_busy(creep, place, flip, now, colours, creep.id in laden):
                in_sight[row] = False
        self._draw_marks(kinds[in_sight], xs[in_sight], ys[in_sight], health[in_sight])

    def _columns(
        self, creeps: list[Creep], now: float, laden: Collection[int]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Id, kind and plain pose (-1 for none); and position, velocity, facing and health."""
        numbers, unhurt_since = self._numbers, now - HURT_SECONDS
        poses = {doing: number for number, doing in enumerate(_PLAIN_POSES)}
        rows = [
            _pack(
                creep.id,
                numbers[creep.kind],
                poses.get(creep.doing, -1)
                if creep.hit_at <= unhurt_since
                and creep.frosted_until <= now
                and creep.chilled_until <= now
                and creep.exposure == 1
                and not (creep.veiled or creep.id in laden)
                else -1,
                creep.x,
                creep.y,
                creep.vx,
                creep.vy,
                creep.facing,
                creep.health / creep.max_health,
            )
            for creep in creeps
        ]
        columns = np.frombuffer(b"".join(rows)).reshape(len(rows), -1).T
        return columns[:3].astype(int), columns[3:]

    def _draw_marks(
        self, kinds: np.ndarray, xs: marks.Column, ys: marks.Column, health: marks.Column
    ) -> None:
        heights = self._heights[kinds]
        marks.shadows(self._world, xs, ys, np.maximum(6, heights * 0.36))
        if len(hurt := np.flatnonzero((health < 1) & self._shows_health[kinds])):
            heights = heights[hurt]
            widths = np.maximum(12, heights // 2)
            marks.health_bars(self._world, xs[hurt], ys[hurt] - heights - 3, widths, health[hurt])

    def _draw_busy(
        self,
        creep: Creep,
        at: Point,
        mirrored: bool,
        now: float,
        colours: Mapping[int, Colour],
        laden: bool,
    ) -> bool:
        """False if it is out of sight."""
        world, foe, (x, y) = self._world, self._foes[creep.kind], at
        if creep.veiled:
            conditions.glinting_eyes(world, x, y - foe.height * 0.55, now + creep.id)
            return False
        frame = foe.frame(creep, now, laden)
        if creep.doing == "hide":
            world.sprite(frame, x, y, flip=mirrored)
            return False
        tint = conditions.adorn(world, creep, foe, at, now, colours)
        flash = marks.flash(now - creep.hit_at) * foe.flinch
        if creep.doing == "frozen":
            flash = max(flash, _RIME)
        glow = _GLOW if tint is WHITE and not flash else 1
        world.sprite(frame, x, y, flip=mirrored, tint=tint, flash=flash, glow=glow)
        return True


def _lunged(creep: Creep, foe: Foe, at: Point, now: float) -> Point:
    """A blow reaches further than an arm, so the creep leaps in with it and steps back."""
    part = (now - creep.since) / foe.poses["attack"].seconds
    if foe.rules.lob or creep.blow_at is None or not 0 < part < 1:
        return at
    leap = foe.rules.reach * 0.7 * min(part * 5, (1 - part) * 1.6, 1)
    return at[0] + round(math.cos(creep.facing) * leap), at[1] + round(
        math.sin(creep.facing) * leap
    )
