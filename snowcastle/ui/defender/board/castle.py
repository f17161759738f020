"""The castle: struck at its gate, cracking and burning, falling, or cheered with fireworks."""

import math
import random

from snowcastle.render import colours
from snowcastle.render.particles import Particles
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.defender.hexes import CASTLE
from snowcastle.rules.defender.shapes import GATE
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.board.projection import within
from snowcastle.ui.defender.style import ORCHID, SALMON, STONE

FEET = within(CASTLE, (GATE[0], GATE[1] + 1))
WIDTH, HEIGHT = 72, 78

_FIRES = ((-26, -22), (20, -40), (-6, -44), (27, -18))
_EMBERS = ((-24, -17), (12, -15), (-2, -32), (21, -28))
_WIND_UP_SECONDS = 0.19
"""From the start of an attack on the gate to the frame in which its blow lands."""
_LABEL_SECONDS = 0.9
"""Blows that come quicker than this are added up in one figure."""
_BLAST_GAP, _COLLAPSE_AT, _FINALE_SECONDS = 0.09, 0.9, 1.6
_FIREWORK_GAP, _SKY = 0.13, (-75, 45, -20, 85, -50, 15)
"""Seconds between fireworks, and how far to one side each bursts in turn."""
_FIREWORKS = (colours.GOLD, colours.MINT, ORCHID, colours.ICE, SALMON)


class CastleView:
    def __init__(self, canvas: WorldCanvas, world: DefenderWorld, particles: Particles) -> None:
        self._canvas, self._world, self._particles = canvas, world, particles
        self._now = self._flash = 0.0
        self._blows_land_at: list[float] = []
        self._blows_untold, self._tell_at = 0, 0.0
        self._ended_for = self._blast_at = 0.0
        self._fireworks = 0

    def storm_gate(self, enemy: str) -> None:
        (x, y), art = FEET, icons.enemy_art(self._world.content, enemy)
        self._particles.puff(self._canvas.sprites[f"{art}_attack"], x + 3, y + 1)
        self._blows_land_at.append(self._now + _WIND_UP_SECONDS)

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._flash = max(0, self._flash - seconds * 3)
        x, y = FEET
        while self._blows_land_at and self._blows_land_at[0] <= self._now:
            del self._blows_land_at[0]
            self._flash, self._blows_untold = 0.5, self._blows_untold + 1
            self._particles.burst(x, y - 14, STONE, 16, 90)
            self._canvas.shake(3)
        if self._blows_untold and self._now >= self._tell_at:
            self._particles.label(f"-{self._blows_untold} ♥", x, y - 40, colours.RED)
            self._blows_untold, self._tell_at = 0, self._now + _LABEL_SECONDS
        if self._world.state.outcome:
            self._play_finale(seconds)

    def draw(self) -> None:
        canvas, state, (x, y), now = self._canvas, self._world.state, FEET, self._now
        damage = min(2, int(3 * (1 - state.lives / state.max_lives)))
        fallen = state.outcome == "lost" and self._ended_for >= _COLLAPSE_AT
        picture = f"defender_board/castle_{'ruin' if fallen else damage}"
        shudder = round(math.sin(now * 70) * 2 * self._flash)
        canvas.sprite(picture, x + shudder, y, now, flash=self._flash, depth=y - 4)
        for index, (across, down) in enumerate(_EMBERS if fallen else _FIRES[: damage * 2]):
            flames = "defender_board/flames"
            canvas.sprite(flames, x + across, y + down, now + index / 7, depth=y - 3)

    def _play_finale(self, seconds: float) -> None:
        before, self._ended_for = self._ended_for, self._ended_for + seconds
        lost = self._world.state.outcome == "lost"
        if lost and before < _COLLAPSE_AT <= self._ended_for:
            self._collapse()
        if not self._blast_at <= self._ended_for < (_COLLAPSE_AT if lost else _FINALE_SECONDS):
            return
        self._blast_at = self._ended_for + (_BLAST_GAP if lost else _FIREWORK_GAP)
        x, y = FEET[0] + random.randint(-30, 30), FEET[1] - random.randint(10, 55)
        if lost:
            self._flash = 0.25
            self._particles.puff(self._canvas.sprites["defender_board/burst"], x, y)
            self._particles.burst(x, y, STONE, 8, 110, life=0.7)
        else:
            self._fireworks += 1
            colour = _FIREWORKS[self._fireworks % len(_FIREWORKS)]
            x, y = x + _SKY[self._fireworks % len(_SKY)], y - 30
            self._particles.puff(self._canvas.sprites["defender_board/firework"], x, y, tint=colour)
            self._particles.burst(x, y, (colour, colours.SNOW), 12, 60, gravity=60, life=0.8)

    def _collapse(self) -> None:
        x, y = FEET
        dust = self._canvas.sprites["defender_board/dust_cloud"]
        for across, down in ((0, -56), (-20, -36), (20, -38), (0, -24), (-26, -8), (26, -8)):
            drift = (across * 0.7, -8)
            self._particles.puff(dust, x + across, y + down, velocity=drift, flip=across < 0)
        self._particles.burst(x, y - 30, (*STONE, colours.ICE), 70, 150, lift=60, life=0.9)
        self._canvas.shake(7)
