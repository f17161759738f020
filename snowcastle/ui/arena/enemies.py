"""Draws the enemies. There can be hundreds, so all that they share is worked out in columns."""

import math
import struct
from collections.abc import Collection, Mapping

import numpy as np

from snowcastle.render.colours import WHITE, Colour
from snowcastle.render.loops import Loops
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.state import ArenaState, Enemy
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.arena import marks, status_icons
from snowcastle.ui.arena.enemy_sprites import (
    HURT_SECONDS,
    OUT_OF_STEP,
    OUTFIT_ORDER,
    OUTFITS,
    RAISING,
    EnemySprites,
    wind_up_progress,
)
from snowcastle.ui.arena.hero_sprites import SUFFIXES, suffix_numbers, suffix_of

# An enemy keeps the way it is turned until it clearly heads the other way, or it would flicker.
_TURN = 0.2
_REMEMBERED_IDS = 4096
_OUTFIT_ORDER = np.array(OUTFIT_ORDER)
_RIME = 0.2
_LEAP_HEIGHT = 38
_OVER_THE_WALLS = 60
"""Added to the depth of whatever is in the air."""
_NEVER_PLAIN = {"shielded", "flies", "steals"}
_ABOVE_THE_PANELS = 8
"""A health bar this near the top of the view would peep over a panel that hides its owner."""
_PLAIN_POSES = {"walk": "move", "idle": "idle", "strike": "attack", "wind_up": "windup"}
"""What most of a crowd is doing, with no sign or tint."""
_IDLE, _STRIKE, _WIND_UP = range(1, 4)
_LOOPING = -1.0
_DRAWN, _DRAWN_RAISED = -1, -2
"""In place of a plain pose. The second has its fists over its head."""
_pack = struct.Struct("8d").pack
"""Id, kind, plain pose, x, y, facing, share of health, and seconds into the pose."""
_pack_frost = struct.Struct("8d").pack
"""The enemy's row, who frosted it, their colour, and the enemy's tint."""


class EnemyRenderer:
    def __init__(self, world: WorldCanvas, enemy_art: Mapping[str, EnemySprites]) -> None:
        self._world = world
        self._enemy_art = enemy_art
        self._mirrored = bytearray(_REMEMBERED_IDS)
        self._rows: list[bytes] = []
        self._frosts: list[bytes] = []
        self._now = 0.0
        self._lamps: dict[int, Point] = {}
        """Where each enemy's light is until the next beat."""
        self._beat = 0
        self._numbers = {kind: number for number, kind in enumerate(enemy_art)}
        self._heights = np.array([art.height for art in enemy_art.values()])
        self._raised_heights = np.array([art.raised_height for art in enemy_art.values()])
        self._radii = np.array([art.rules.radius for art in enemy_art.values()])
        # A boss's health is on the HUD.
        self._shows_health = np.array([not art.rules.boss for art in enemy_art.values()])
        numbered = {activity: number for number, activity in enumerate(_PLAIN_POSES)}
        self._plain_poses = {
            kind: {}
            if art.rules.traits & _NEVER_PLAIN or art.rules.boss or art.rules.light
            else numbered | ({"wind_up": _DRAWN} if art.hits_hard else {})
            for kind, art in enemy_art.items()
        }

        self._loops = Loops(
            [
                poses[pose + suffix]
                for art in enemy_art.values()
                for poses in art.outfits
                for pose in _PLAIN_POSES.values()
                for suffix in SUFFIXES
            ]
        )

    def is_mirrored(self, enemy_id: int) -> bool:
        return bool(self._mirrored[enemy_id % _REMEMBERED_IDS])

    def gather(
        self,
        state: ArenaState,
        lag: float,
        colours: Mapping[int, Colour],
        laden: Collection[int],
        shift: float,
    ) -> None:
        """Draws those that need work of their own, and leaves the rest for `draw`."""
        self._now = now = state.now - lag
        if self._beat != self._world.beat:
            self._lamps, self._beat = {}, self._world.beat
        numbers, plain_poses, rows = self._numbers, self._plain_poses, self._rows
        unhurt_since = now - HURT_SECONDS
        for enemy in state.enemies.values():
            x, y = enemy.x - enemy.vx * lag, enemy.y - enemy.vy * lag
            pose = plain_poses[enemy.kind].get(enemy.activity, _DRAWN)
            seat = enemy.frosted_by if enemy.frosted_until > now else None
            frost, seconds = None if seat is None else colours[seat], _LOOPING
            if (
                pose < 0
                or enemy.hit_at > unhurt_since
                or enemy.chilled_until > now
                or enemy.hurried_until > now
                or enemy.exposure != 1
                or enemy.veiled
                or enemy.id in laden
            ):
                at = self._draw_busy(enemy, (round(x), round(y)), now, frost, enemy.id in laden)
                if not at:
                    continue
                (x, y), pose = at, _DRAWN
                if enemy.activity == "wind_up" and self._enemy_art[enemy.kind].hits_hard:
                    pose = _DRAWN_RAISED
            elif pose >= _STRIKE:
                (x, y), pose, seconds = self._mid_blow(enemy, (x, y), now)
            if frost:
                self._frosts.append(
                    _pack_frost(len(rows), seat, *frost, *status_icons.frosted(frost))
                )
            health = enemy.health / enemy.max_health
            kind = numbers[enemy.kind]
            rows.append(_pack(enemy.id, kind, pose, x + shift, y, enemy.facing, health, seconds))

    def draw(self) -> None:
        if not self._rows:
            return
        columns = _columns_of(self._rows)
        kinds, (xs, ys) = columns[1].astype(int), np.rint(columns[3:5])
        facings, health, seconds = columns[5:]
        is_raised = columns[2] == _DRAWN_RAISED
        tops = ys - 3 - np.where(is_raised, self._raised_heights[kinds], self._heights[kinds])
        tints = None
        if self._frosts:
            frosts = _columns_of(self._frosts)
            rows, tints = frosts[0].astype(int), np.full((len(xs), 3), WHITE)
            tints[rows] = frosts[5:].T
            places, radii = np.array([xs, ys, tops])[:, rows], self._radii[kinds[rows]]
            status_icons.draw_frost(self._world, places, radii, frosts[1], frosts[2:5].T)
        self._draw_marks(kinds, xs, ys, tops, health)

        plain = np.flatnonzero(columns[2] >= 0)
        (ids, kinds, poses), facings = columns[:3, plain].astype(int), facings[plain]
        turned, slots = np.frombuffer(self._mirrored, bool), ids % _REMEMBERED_IDS
        headings = np.cos(facings)
        turned[slots] = mirrored = np.where(np.abs(headings) > _TURN, headings < 0, turned[slots])
        outfits = kinds * OUTFITS + _OUTFIT_ORDER[ids % len(_OUTFIT_ORDER)]
        loops = (outfits * len(_PLAIN_POSES) + poses) * len(SUFFIXES) + suffix_numbers(facings)
        seconds = np.where(poses < _STRIKE, self._now + ids * OUT_OF_STEP, seconds[plain])
        frames = self._loops.at(seconds, loops)
        tints = None if tints is None else tints[plain]
        self._world.many(
            self._loops.frame_table,
            frames,
            xs[plain],
            ys[plain],
            flip=mirrored,
            tint=tints,
            glow=1,
        )

    def _mid_blow(self, enemy: Enemy, at: Point, now: float) -> tuple[Point, int, float]:
        """Its place, its plain pose, and the seconds into that, which stop short of looping."""
        art, spent = self._enemy_art[enemy.kind], now - enemy.since
        if enemy.activity == "wind_up":
            part = min(0.999, wind_up_progress(enemy, now) / RAISING)
            return at, _WIND_UP, art.poses["windup"].seconds * part
        if spent >= art.poses["attack"].seconds:
            return at, _IDLE, _LOOPING
        return _lunged(enemy, art, at, now), _STRIKE, max(0, spent)

    def _draw_marks(
        self,
        kinds: np.ndarray,
        xs: marks.Column,
        ys: marks.Column,
        tops: marks.Column,
        health: marks.Column,
    ) -> None:
        heights = self._heights[kinds]
        marks.shadows(self._world, xs, ys, np.maximum(6, heights * 0.36))
        in_view = tops > self._world.from_hud(0, _ABOVE_THE_PANELS)[1]
        if len(hurt := np.flatnonzero((health < 1) & self._shows_health[kinds] & in_view)):
            widths = np.maximum(12, heights[hurt] // 2)
            marks.health_bars(self._world, xs[hurt], tops[hurt], widths, health[hurt])

    def _draw_busy(
        self, enemy: Enemy, at: Point, now: float, frost: Colour | None, laden: bool
    ) -> Point | None:
        """Returns where it stands, unless it is out of sight."""
        world, art, slot = self._world, self._enemy_art[enemy.kind], enemy.id % _REMEMBERED_IDS
        if art.rules.boss and (end_on := suffix_of(enemy.facing)):
            self._mirrored[slot] = end_on == "_up"  # which keeps his cane in the same hand
        elif abs(heading := math.cos(enemy.facing)) > _TURN:
            self._mirrored[slot] = heading < 0
        if enemy.activity == "strike":
            at = _lunged(enemy, art, at, now)
        (x, y), mirrored = at, bool(self._mirrored[slot])
        if enemy.veiled:
            status_icons.glinting_eyes(world, x, y - art.height * 0.55, now + enemy.id)
            return None
        frame = art.frame(enemy, now, laden)
        if enemy.activity == "hide":
            world.sprite(frame, x, y, flip=mirrored)
            return None
        tint = status_icons.adorn(world, enemy, art, at, now, frost)
        flash = marks.flash(now - enemy.hit_at) * art.flinch
        if enemy.activity == "frozen":
            flash = max(flash, _RIME)
        depth = y + _OVER_THE_WALLS * (enemy.altitude == "air")
        if enemy.altitude == "air" and enemy.activity == "rush":
            y -= round(_LEAP_HEIGHT * math.sin(math.pi * wind_up_progress(enemy, now)))
        world.sprite(frame, x, y, flip=mirrored, tint=tint, flash=flash, glow=1, depth=depth)
        if art.rules.light:
            world.lamp(*self._lamps.setdefault(enemy.id, (x, at[1] - 8)), art.rules.light)
        return at


def _columns_of(rows: list[bytes]) -> np.ndarray:
    """Empties the list."""
    columns = np.frombuffer(b"".join(rows)).reshape(len(rows), -1).T
    rows.clear()
    return columns


def _lunged(enemy: Enemy, art: EnemySprites, at: Point, now: float) -> Point:
    """A blow reaches further than an arm, so the enemy leaps in with it and steps back."""
    part = (now - enemy.since) / art.poses["attack"].seconds
    if "ranged" in art.rules.traits or enemy.blow_at is None or not 0 < part < 1:
        return at
    leap = art.rules.reach * 0.7 * min(part * 5, (1 - part) * 1.6, 1)
    across, down = math.cos(enemy.facing) * leap, math.sin(enemy.facing) * leap
    return at[0] + round(across), at[1] + round(down)
