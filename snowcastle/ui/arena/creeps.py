"""Draws the creeps, and announces their big attacks."""

import math
from collections.abc import Collection, Mapping

import numpy as np

from snowcastle.rules.arena.content import CreepKind, Shield
from snowcastle.rules.arena.state import ArenaState, Creep
from snowcastle.rules.arena.terrain import Point
from snowcastle.ui.arena import marks
from snowcastle.ui.arena.foes import HURT_SECONDS, Foe, wind_up_progress
from snowcastle.ui.kit.canvas import MARKS, OVERHEAD
from snowcastle.ui.kit.colours import (
    CREAM,
    CRIMSON,
    GOLD,
    ICE,
    INK,
    RED,
    SNOW,
    WHITE,
    Colour,
    mix,
)
from snowcastle.ui.kit.world import World

_SMALLEST_WARNING = 14
_ABOUT_TO_LAND = 0.7
# A creep keeps the way it is turned until it clearly heads the other way, or it would flicker.
_TURN = 0.2
_COLD, _RIME = (150, 200, 255), 0.2
_GLOW = 0.75


class Creeps:
    def __init__(self, world: World, foes: Mapping[str, Foe]) -> None:
        self._world = world
        self._foes = foes
        self._mirrored: dict[int, bool] = {}

    def is_mirrored(self, creep_id: int) -> bool:
        return self._mirrored.get(creep_id, False)

    def draw(
        self, state: ArenaState, lag: float, colours: Mapping[int, Colour], laden: Collection[int]
    ) -> None:
        world, now = self._world, state.now - lag
        turned, self._mirrored = self._mirrored, {}
        # Shadows and health bars are gathered and drawn all at once, as there can be hundreds.
        standing: list[float] = []
        for creep in state.creeps.values():
            foe, heading = self._foes[creep.kind], math.cos(creep.facing)
            mirrored = heading < 0 if abs(heading) > _TURN else turned.get(creep.id, heading < 0)
            self._mirrored[creep.id] = mirrored
            x, y = marks.place(creep, lag)
            if _only_walks(creep, now) and not (foe.rules.shield or creep.id in laden):
                world.sprite(foe.walking(creep, now), x, y, flip=mirrored, glow=_GLOW)
            else:
                if creep.doing == "strike":
                    x, y = _lunged(creep, foe, (x, y), now)
                self._draw_busy(creep, (x, y), now, colours, creep.id in laden)
                if creep.veiled or creep.doing == "hide":
                    continue
            # A boss's health is on the HUD.
            standing += x, y, foe.height, 1 if foe.rules.boss else creep.health / creep.max_health
        if standing:
            xs, ys, heights, health = np.fromiter(standing, float).reshape(-1, 4).T
            marks.shadows(world, xs, ys, np.maximum(6, heights * 0.36))
            hurt = health < 1
            widths = np.maximum(12, heights // 2)
            marks.health_bars(world, xs[hurt], (ys - heights - 3)[hurt], widths[hurt], health[hurt])

    def _draw_busy(
        self, creep: Creep, at: Point, now: float, colours: Mapping[int, Colour], laden: bool
    ) -> None:
        world, foe, (x, y) = self._world, self._foes[creep.kind], at
        if creep.veiled:
            _glinting_eyes(world, x, y - foe.height * 0.55, now + creep.id)
            return
        frame, mirrored = foe.frame(creep, now, laden), self._mirrored[creep.id]
        if creep.doing == "hide":
            world.sprite(frame, x, y, flip=mirrored)
            return
        tint = self._adorn(creep, at, now, colours)
        flash = marks.flash(now - creep.hit_at) * foe.flinch
        if creep.doing == "frozen":
            flash = max(flash, _RIME)
        glow = _GLOW if tint is WHITE and not flash else 1
        world.sprite(frame, x, y, flip=mirrored, tint=tint, flash=flash, glow=glow)

    def _adorn(self, creep: Creep, at: Point, now: float, colours: Mapping[int, Colour]) -> Colour:
        """Draws the signs of the creep's condition, and returns the tint that goes with it."""
        world, foe, tint = self._world, self._foes[creep.kind], WHITE
        x, top = at[0], at[1] - foe.height - 3
        if foe.rules.shield:
            _shield(world, creep, foe, foe.rules.shield, at, now)
        if creep.frosted_by is not None and now < creep.frosted_until:
            frost, flake = colours[creep.frosted_by], f"effects/frost.{creep.frosted_by % 2}"
            world.sprite(flake, x, top - 7, tint=frost, glow=1, depth=OVERHEAD)
            for side in (-1, 1):
                foot = x + side * (foe.rules.radius // 2 + 3), at[1] - 4
                world.sprite(
                    "effects/ice", *foot, flip=side < 0, tint=frost, glow=1, depth=at[1] + 1
                )
            tint, top = mix(WHITE, frost, 0.22), top - 10
        if creep.doing == "frozen" or now < creep.chilled_until:
            tint = mix(tint, _COLD, 1 if creep.doing == "frozen" else 0.5)

        announcing = creep.doing == "wind_up" and foe.hits_hard
        if announcing:
            _warn(world, creep, foe.rules, now)
        if announcing or creep.doing == "spill":
            marks.badge(world, "effects/danger", x, top - 20, now * 2)
        elif creep.exposure > 1:
            marks.badge(world, "effects/mark", x, top - 8, now)
        if creep.doing == "flee":
            marks.badge(world, "effects/sweat", x + 8, top + 6, now * 2)
        elif creep.doing == "dazed":
            marks.circling_stars(world, x, top + 4, now)
        return tint


def _only_walks(creep: Creep, now: float) -> bool:
    """Most of a crowd does, and so needs none of the signs and tints."""
    return (
        creep.doing == "walk"
        and now - creep.hit_at >= HURT_SECONDS
        and now >= creep.frosted_until
        and now >= creep.chilled_until
        and creep.exposure == 1
        and not creep.veiled
    )


def _lunged(creep: Creep, foe: Foe, at: Point, now: float) -> Point:
    """A blow reaches further than an arm, so the creep leaps in with it and steps back."""
    part = (now - creep.since) / foe.poses["attack"].seconds
    if foe.rules.lob or creep.blow_at is None or not 0 < part < 1:
        return at
    leap = foe.rules.reach * 0.7 * min(part * 5, (1 - part) * 1.6, 1)
    return at[0] + round(math.cos(creep.facing) * leap), at[1] + round(
        math.sin(creep.facing) * leap
    )


def _warn(world: World, creep: Creep, kind: CreepKind, now: float) -> None:
    """The ring is exactly what the blow will reach, and it fills until the blow lands."""
    if creep.blow_at is None:
        return
    radius, part = max(kind.slam_radius, _SMALLEST_WARNING), wind_up_progress(creep, now)
    world.oval(*creep.blow_at, radius, radius, RED, 0.16, depth=MARKS + 1)
    world.oval(*creep.blow_at, radius * part, radius * part, CRIMSON, 0.45, depth=MARKS + 1)
    rim = CREAM if part > _ABOUT_TO_LAND else RED
    # Red alone is as bright as the snow at dusk, so it needs a dark edge to show without colour.
    world.ring(*creep.blow_at, radius + 1, radius + 1, INK, thickness=4, depth=MARKS + 2)
    world.ring(*creep.blow_at, radius, radius, rim, thickness=2, depth=MARKS + 2)


def _shield(world: World, creep: Creep, foe: Foe, shield: Shield, at: Point, now: float) -> None:
    """A peppermint on the guarded side, and a dotted arc that shows how far round it guards."""
    across, down = math.cos(creep.facing), math.sin(creep.facing)
    reach = foe.rules.radius + 12
    for step in range(-6, 7):
        angle = creep.facing + shield.half_angle * step / 6
        x, y = at[0] + math.cos(angle) * (reach + 6), at[1] + math.sin(angle) * reach * 0.75
        world.rect(x - 1, y - 1, 3, 2, GOLD if step % 2 else SNOW, depth=MARKS + 3)
    name = "shield_side" if abs(across) > 0.75 else "shield"
    x, y = at[0] + across * (reach + 2), at[1] + down * reach * 0.4
    hover = round(math.sin(now * 4)) - 3
    world.sprite(f"foes/{foe.name}.{name}", x, y + hover, now, glow=1, depth=y)


def _glinting_eyes(world: World, x: float, y: float, seconds: float) -> None:
    if seconds % 2.4 < 1.1:
        for eye in (-3, 2):
            world.rect(x + eye, y, 2, 1, ICE, 0.7)
