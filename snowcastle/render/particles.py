"""Short-lived decorations. They have dice of their own and never touch the rules."""

import math
import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from snowcastle.render.canvas import OVERHEAD, Canvas
from snowcastle.render.colours import WHITE, Colour
from snowcastle.render.font import Font
from snowcastle.render.sprites import Animation

MAX_SPECKS, MAX_PUFFS, MAX_LABELS = 1200, 300, 40

# A speck is a row: its box at birth, these columns, and its colour.
_SPEED_X, _SPEED_Y, _GRAVITY, _BORN, _DIES, _RED = range(4, 10)
_SPECK_COLUMNS = _RED + 3
_LABEL_SECONDS = 0.9


@dataclass(slots=True)
class _Puff:
    animation: Animation
    x: float
    y: float
    velocity: tuple[float, float]
    born: float
    life: float
    flip: bool
    tint: Colour
    depth: float
    glow: float


@dataclass(slots=True)
class _Label:
    text: str
    x: float
    y: float
    colour: Colour
    font: Font
    born: float


class Particles:
    """When there are too many, the oldest go first."""

    def __init__(self) -> None:
        self._now = 0.0
        self._dice = random.Random()
        self._specks = np.zeros((0, _SPECK_COLUMNS))
        self._new_specks: list[float] = []
        self._puffs: deque[_Puff] = deque(maxlen=MAX_PUFFS)
        self._labels: deque[_Label] = deque(maxlen=MAX_LABELS)

    def burst(
        self,
        x: float,
        y: float,
        colours: Sequence[Colour],
        count: int = 8,
        speed: float = 60,
        *,
        lift: float = 30,
        gravity: float = 220,
        life: float = 0.45,
    ) -> None:
        """Specks of one or two pixels that fly apart."""
        chance = self._dice.random
        for _ in range(count):
            turn, pace, luck = chance() * math.tau, chance(), chance()
            across = math.cos(turn) * speed * (0.3 + 0.7 * pace)
            down = math.sin(turn) * speed * (0.2 + 0.5 * pace) - lift
            size, dies = 1 + (luck > 0.4), self._now + life * (0.6 + 0.6 * luck)
            self._new_specks += x, y, size, size, across, down, gravity, self._now, dies
            self._new_specks += colours[int(chance() * len(colours))]

    def puff(
        self,
        animation: Animation,
        x: float,
        y: float,
        *,
        velocity: tuple[float, float] = (0, 0),
        life: float | None = None,
        flip: bool = False,
        tint: Colour = WHITE,
        depth: float = OVERHEAD,
        glow: float = 1,
    ) -> None:
        """Plays an animation once. Given a longer `life`, it holds its last frame and fades."""
        lasts = life or animation.seconds
        self._puffs.append(
            _Puff(animation, x, y, velocity, self._now, lasts, flip, tint, depth, glow)
        )

    def label(self, text: str, x: float, y: float, colour: Colour, font: Font = "big") -> None:
        """A number or a word that hops up and vanishes."""
        self._labels.append(_Label(text, x, y, colour, font, self._now))

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._gather_specks()
        alive = [puff for puff in self._puffs if self._now - puff.born < puff.life]
        self._puffs = deque(alive, maxlen=MAX_PUFFS)
        while self._labels and self._now - self._labels[0].born > _LABEL_SECONDS:
            self._labels.popleft()

    def draw(self, canvas: Canvas) -> None:
        if self._new_specks:
            self._gather_specks()
        if len(specks := self._specks):
            boxes, ages = specks[:, :_SPEED_X].copy(), self._now - specks[:, _BORN]
            boxes[:, 0] += specks[:, _SPEED_X] * ages
            boxes[:, 1] += (specks[:, _SPEED_Y] + specks[:, _GRAVITY] * ages / 2) * ages
            canvas.rects(boxes, specks[:, _RED:])
        for puff in self._puffs:
            age = self._now - puff.born
            lingers = puff.life > puff.animation.seconds
            canvas.sprite(
                puff.animation.at(age, loop=False),
                puff.x + puff.velocity[0] * age,
                puff.y + puff.velocity[1] * age,
                flip=puff.flip,
                tint=puff.tint,
                alpha=min(1, 3 * (1 - age / puff.life)) if lingers else 1,
                glow=puff.glow,
                depth=puff.depth,
            )
        for label in self._labels:
            rise = 14 * (1 - (1 - (self._now - label.born) / _LABEL_SECONDS) ** 3)
            y = label.y - rise
            canvas.label(label.text, label.x, y, label.colour, label.font)

    def _gather_specks(self) -> None:
        specks = self._specks
        if self._new_specks:
            new = np.array(self._new_specks).reshape(-1, _SPECK_COLUMNS)
            specks = np.concatenate([specks, new])
            self._new_specks.clear()
        if len(specks):
            self._specks = specks[specks[:, _DIES] > self._now][-MAX_SPECKS:]
