"""Draws every enemy in a few array operations, however many there are."""

import numpy as np
from numpy.typing import NDArray

from snowcastle.render.canvas import LABELS, OVERHEAD, SHADOWS
from snowcastle.render.quads import frame_table_of
from snowcastle.render.sprites import Sprites
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender.columns import Floats, Wholes, no_floats, no_wholes
from snowcastle.rules.defender.enemy_arrays import EnemyArrays
from snowcastle.rules.defender.shapes import Places
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.board.formation import Build, Formation
from snowcastle.ui.defender.board.projection import pixels

FACINGS, STEPS = 6, 4
FLYING_HEIGHT, CHEST_HEIGHT = 22, 5
_WALKERS_LEASH, _WAGONS_LEASH, _FLYERS_LEASH, _WIDEST_ON_FOOT = 12, 5, 20, 16
_FAR_LEASH = 1.3
"""From afar they are drawn larger, and may stray this many times as far."""
_BACKGROUND = np.array([140, 150, 125])
"""The light that is lost at the back of a crush."""
_BACK_DEPTH = SHADOWS / 2
_SHADOW_SWERVE = 0.25
_STEPS_A_UNIT, _FLAPS_A_TICK = 3.2, 0.17
_FLASH_TICKS, _FLINCH_TICKS = 4, 10
_LOOKS = ("", "_chilled", "_hurt", "_struck")
_CHILLED, _HURT, _STRUCK = range(1, 4)
_FEET_DROP = 3
"""Feet are drawn below the road's middle line, so that bodies are on it."""
_PRECEDENCE = 26
"""Bosses and flyers are drawn over the crowd and the towers that they pass."""
_FEW_AILING = 8
_BAR_TICKS, _MOST_BARS, _BAR_ROOM = 60, 10, 14


class HordeView:
    def __init__(self, sprites: Sprites, world: DefenderWorld) -> None:
        self._world = world
        self._arts = arts = [icons.enemy_art(world.content, n) for n in world.state.enemy_names]
        self._frames = [
            frame
            for size in ("", "_far")
            for look in _LOOKS
            for art in arts
            for frame in sprites[art + size + look].frames
            for _ in range(STEPS if look in _LOOKS[_HURT:] else 1)
        ]
        self._frame_table = frame_table_of(tuple(self._frames))
        self._poses = len(arts) * FACINGS * STEPS
        firsts = self._frames[: self._poses : FACINGS * STEPS]
        self._heights = np.array([frame.anchor_y + 2 for frame in firsts])
        self._bosses = np.array([kind.boss for kind in world.enemy_kinds])
        self._formation = Formation()
        self._builds = {
            far: [self._build_of(sprites, kind, far) for kind in range(len(arts))]
            for far in (False, True)
        }
        self._drawn = no_wholes(), no_floats(), no_floats(), np.zeros(0, bool)
        """Each one's id, its pixels across and down from the road's middle, and if it flies."""

    def stances(self, enemies: Wholes) -> tuple[Floats, Floats, Floats]:
        """`stance`, for many at once."""
        ids, across, down, flies = self._drawn
        if not len(ids):
            return (
                np.zeros(len(enemies)),
                np.zeros(len(enemies)),
                np.full(len(enemies), CHEST_HEIGHT),
            )
        rows = ids[:-1].searchsorted(enemies)
        found = ids[rows] == enemies
        heights = np.where(found & flies[rows], FLYING_HEIGHT, CHEST_HEIGHT)
        return across[rows] * found, down[rows] * found, heights

    def stance(self, enemy: int) -> tuple[float, float, float]:
        """As last drawn: across and down from the road's middle, and its chest's height."""
        ids, across, down, flies = self._drawn
        row = int(ids.searchsorted(enemy))
        if row == len(ids) or ids.item(row) != enemy:
            return 0, 0, CHEST_HEIGHT
        return across.item(row), down.item(row), FLYING_HEIGHT if flies[row] else CHEST_HEIGHT

    def draw(
        self,
        canvas: WorldCanvas,
        enemies: EnemyArrays,
        towers: Places,
        far: bool,
        now: float,
        held: bool,
    ) -> None:
        """They part round the `towers`. While time is `held` nobody flashes: it would not pass."""
        if not len(enemies.id):
            return
        tick, flies = self._world.state.tick, self._world.flies[enemies.kind]
        x, y = pixels(enemies.x, enemies.y)
        is_boss = self._bosses[enemies.kind]
        offsets = self._formation.offsets(enemies, self._builds[far], towers, tick)
        self._drawn = enemies.id, offsets.real, offsets.imag, flies
        since_hit = np.where(enemies.hit_at > 0, tick - enemies.hit_at, _FLINCH_TICKS)
        flinching = since_hit < _FLINCH_TICKS
        flashing = since_hit < _FLASH_TICKS * (canvas.may_flash and not held)
        stride = np.where(flies, tick * _FLAPS_A_TICK, enemies.to_castle * _STEPS_A_UNIT)
        hop, outcome = 0, self._world.state.outcome
        if outcome:  # they mark time, and jump for joy if they have won
            flinching = flashing = np.zeros_like(flinching)
            stride = stride + now * 10
            hop = np.round(abs(np.sin(now * 7 + enemies.id * 2)) * 4 * (outcome == "lost"))
        step = (np.floor(stride) + enemies.id) % STEPS
        _draw_shadows(canvas, (x + 1j * y + offsets * _SHADOW_SWERVE)[flies], step[flies])
        x, y = x + offsets.real, y + offsets.imag + _FEET_DROP
        x[flinching] -= np.cos(enemies.heading[flinching])
        y[flinching] -= np.sin(enemies.heading[flinching])
        x, y = np.round(x), np.round(y)
        facing = np.floor(enemies.heading * (3 / np.pi)) % FACINGS
        pose = (enemies.kind * FACINGS + facing) * STEPS + step
        look = np.where(flinching & ~is_boss, _HURT, 0)
        look[enemies.slowed] = _CHILLED
        look[flashing] = _STRUCK
        pose += (look + far * len(_LOOKS)) * self._poses
        depth, buried = y + _PRECEDENCE * (is_boss | flies), enemies.burrowed
        self._draw_bodies(canvas, pose, x, y - hop, depth, ~buried)
        if buried.any():
            mound = canvas.sprites["defender_enemies/mound"].frames
            canvas.many(mound, step[buried], x[buried], y[buried], depth=y[buried])
        head = y - self._heights[enemies.kind]
        self._draw_bosses(canvas, enemies, pose, x, y, size=1 + far)
        if not far and not outcome:
            self._draw_ailments(canvas, enemies, x, y, head)
            self._draw_bars(canvas, enemies, x, y, head)

    def _build_of(self, sprites: Sprites, kind: int, far: bool) -> Build:
        art = self._arts[kind]
        room, slack = sprites[art + "_far" * far].frames[0].width + 1, _FAR_LEASH if far else 1
        if self._bosses[kind]:
            return Build(room, CHEST_HEIGHT, leash=0)
        if self._world.flies[kind]:
            return Build(room, FLYING_HEIGHT, _FLYERS_LEASH * slack)
        on_foot = sprites[art].frames[0].width < _WIDEST_ON_FOOT
        leash = _WALKERS_LEASH * slack if on_foot else _WAGONS_LEASH
        return Build(room, CHEST_HEIGHT, leash, falls_back=far and on_foot)

    def _draw_bodies(
        self,
        canvas: WorldCanvas,
        pose: Floats,
        x: Floats,
        y: Floats,
        depth: Floats,
        seen: NDArray[np.bool_],
    ) -> None:
        """The shaded lie under all else: one tinted quad among the rest would slow them all."""
        shade = self._formation.shade
        lit = np.flatnonzero((shade == 0) & seen)
        canvas.many(self._frame_table, pose[lit], x[lit], y[lit], depth=depth[lit])
        dim = np.flatnonzero(shade * seen)
        tint, depth = 255 - shade[dim, None] * _BACKGROUND, depth[dim] + _BACK_DEPTH
        canvas.many(self._frame_table, pose[dim], x[dim], y[dim], tint=tint, depth=depth)

    def _draw_bars(
        self, canvas: WorldCanvas, enemies: EnemyArrays, x: Floats, y: Floats, head: Floats
    ) -> None:
        """Only for those lately hurt, and nearest the castle: more would hide the horde."""
        lately = (self._world.state.tick - enemies.hit_at < _BAR_TICKS) | enemies.burning
        hurt = lately & (enemies.health < enemies.full_health) & ~self._bosses[enemies.kind]
        left, top, right, bottom = canvas.view
        rows = np.flatnonzero(hurt & (x > left) & (x < right) & (head > top) & (head < bottom))
        rows = rows[np.argsort(enemies.to_castle[rows])[:_MOST_BARS]]
        # In a huddle they would stack into a dark slab.
        cells = x[rows] // _BAR_ROOM + 1j * (head[rows] // _BAR_ROOM)
        rows = rows[np.unique(cells, return_index=True)[1]]
        bars = canvas.sprites["defender_board/health"].frames
        steps = _steps_of(enemies.health[rows] / enemies.full_health[rows], len(bars))
        canvas.many(bars, steps, x[rows], head[rows] - 1, depth=y[rows] + 10)

    def _draw_bosses(
        self,
        canvas: WorldCanvas,
        enemies: EnemyArrays,
        pose: Floats,
        x: Floats,
        y: Floats,
        size: int,
    ) -> None:
        """A boss always has a bar, and does not shrink when the view draws back."""
        bars = canvas.sprites["defender_board/boss_health"].frames
        for boss in np.flatnonzero(self._bosses[enemies.kind]):
            if size > 1:
                frame = self._frames[int(pose[boss])]
                depth = y[boss] + _PRECEDENCE + 1
                canvas.sprite(frame, x[boss], y[boss], scale=size, depth=depth)
            left = _steps_of(enemies.health[boss] / enemies.full_health[boss], len(bars))
            top = y[boss] - (self._heights[enemies.kind[boss]] + 3) * size
            canvas.sprite(bars[int(left)], x[boss], top, scale=size, depth=LABELS)
            if enemies.enraged[boss]:
                seconds = self._world.seconds
                canvas.sprite(
                    "defender_board/flames", x[boss], top - 2, seconds, scale=2, depth=LABELS
                )

    def _draw_ailments(
        self, canvas: WorldCanvas, enemies: EnemyArrays, x: Floats, y: Floats, head: Floats
    ) -> None:
        burning, slowed = (
            _some_of(enemies.burning, enemies.id),
            _some_of(enemies.slowed, enemies.id),
        )
        flames = canvas.sprites["defender_board/flames"].frames
        flicker = (self._world.state.tick // 5 + enemies.id[burning]) % len(flames)
        canvas.many(flames, flicker, x[burning] + 3, y[burning] - 2, depth=y[burning] + 0.5)
        flake = canvas.sprites["defender_board/flake"].frames
        canvas.many(flake, 0, x[slowed] - 7, head[slowed] + 4, depth=OVERHEAD)
        if len(exposed := _some_of(enemies.exposed, enemies.id)):
            mark = canvas.sprites["defender/exposed"].frames
            canvas.many(mark, 0, x[exposed] + 7, head[exposed] + 3, depth=OVERHEAD)


def _draw_shadows(canvas: WorldCanvas, places: Places, steps: Floats) -> None:
    frames, at = canvas.sprites["defender_enemies/wing_shadow"].frames, places.round()
    canvas.many(frames, steps, at.real, at.imag, depth=SHADOWS)


def _some_of(ailing: NDArray[np.bool_], ids: Wholes) -> Wholes:
    """The rows to mark: all of a few, but only some of a crowd, which the marks would hide."""
    rows = np.flatnonzero(ailing)
    return rows if len(rows) <= _FEW_AILING else rows[ids[rows] % 3 == 0]


def _steps_of(part: Floats, steps: int) -> Floats:
    index: Floats = np.clip(np.ceil(part * steps) - 1, 0, steps - 1)
    return index
