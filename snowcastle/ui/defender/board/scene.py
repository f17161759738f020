"""The whole board: drawn from the state, with events only for one-off effects."""

from collections.abc import Sequence

import numpy as np

from snowcastle.render import colours
from snowcastle.render.canvas import OVERHEAD
from snowcastle.render.particles import Particles
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender import enemy_arrays
from snowcastle.rules.defender.messages import CastleHit
from snowcastle.rules.defender.state import SOURCES
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender.board import sites
from snowcastle.ui.defender.board.castle import CastleView
from snowcastle.ui.defender.board.effects import Effects
from snowcastle.ui.defender.board.horde import HordeView
from snowcastle.ui.defender.board.shots import ShotView
from snowcastle.ui.defender.board.terrain import Terrain
from snowcastle.ui.defender.board.towers import TowerView

_FLAKES, _SNOW_FIELD = 110, (1500, 900)
_DUSK_SECONDS, _DUSK_STEPS = 0.6, 6


class Scene:
    def __init__(self, canvas: WorldCanvas, world: DefenderWorld, name: str) -> None:
        self._canvas, self._world = canvas, world
        self.terrain = Terrain(canvas, world, name)
        self._horde = HordeView(canvas.sprites, world)
        self._towers = TowerView(canvas.sprites, world)
        self._shots = ShotView(world, self._horde)
        particles = Particles()
        self._castle = CastleView(canvas, world, particles)
        self._effects = Effects(canvas, world, self._horde, self._shots, particles)
        self._dusk = float(self._is_dark)
        self._flakes = np.random.default_rng(0).random((3, _FLAKES))
        self._now = 0.0
        self.enemies = enemy_arrays.enemies(world)
        """As last drawn."""

    def on_events(self, events: Sequence[object]) -> None:
        for event in events:
            if isinstance(event, CastleHit):
                self._castle.storm_gate(event.kind)
            else:
                self._effects.on_event(event)

    def update(self, seconds: float) -> None:
        self._now += seconds
        for at in self.terrain.update(seconds):
            self._effects.tile_landed(at)
        self._towers.update(seconds)
        self._shots.update(seconds)
        self._castle.update(seconds)
        self._effects.update(seconds)
        step = seconds / _DUSK_SECONDS
        self._dusk = min(1, self._dusk + step) if self._is_dark else max(0, self._dusk - step)

    def draw(self, part_of_tick: float = 0, far: bool = False, held: bool = False) -> None:
        canvas, world, now = self._canvas, self._world, self._now
        self._effects.far = far
        self.enemies = enemy_arrays.enemies(world, part_of_tick)
        dusk = round(self._dusk * _DUSK_STEPS) / _DUSK_STEPS
        self.terrain.draw(1 if far else dusk)
        sites.draw_energy(canvas, world, now)
        self._castle.draw()
        sites.draw_ore(canvas, world, now)
        sites.draw_lures(canvas, world, now)
        sites.draw_landmarks(canvas, world, now)
        sites.draw_breaches(canvas, world, now)
        sites.draw_spawn_markers(canvas, world, now)
        self._towers.draw(canvas, self.enemies, far)
        if dusk and not far:
            self._towers.draw_lamplight(canvas, dusk)
        self._horde.draw(canvas, self.enemies, self._towers.bodies, far, now, held)
        self._shots.draw(canvas, part_of_tick)
        self._effects.draw()
        self._draw_snowfall()

    @property
    def is_perilous(self) -> bool:
        """A siege is on, or a boss is out."""
        state = self._world.state
        return bool(state.sieges.current or (state.horde.source == SOURCES.index("boss")).any())

    @property
    def _is_dark(self) -> bool:
        """Continuous has no lulls, so its dusk marks the worst of the fighting."""
        return self.is_perilous if self._world.continuous else self._world.state.phase == "fight"

    def _draw_snowfall(self) -> None:
        left, top, _, _ = self._canvas.view
        across, down, weight = self._flakes
        width, height = _SNOW_FIELD
        x = across * width + np.sin(self._now + down * 40) * 5 - self._now * 4
        y = down * height + self._now * (8 + weight * 10)
        size = 1 + (weight > 0.8)
        boxes = np.column_stack([left + (x - left) % width, top + (y - top) % height, size, size])
        self._canvas.rects(np.round(boxes), colours.FROST, 0.7, depth=OVERHEAD)
