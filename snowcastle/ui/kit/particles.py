"""Short-lived decorations. They have dice of their own and never touch the rules."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from snowcastle.ui.kit.canvas import OVERHEAD, Canvas
from snowcastle.ui.kit.colours import INK, WHITE, Colour
from snowcastle.ui.kit.font import Font
from snowcastle.ui.kit.sprites import Animation

MAX_SPECKS, MAX_PUFFS, MAX_LABELS = 1200, 300, 40

_X, _Y, _SPEED_X, _SPEED_Y, _GRAVITY, _LIFE, _SIZE, _RED = range(8)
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
        self._dice = np.random.default_rng()
        self._specks = np.zeros((MAX_SPECKS, _RED + 3), np.float32)
        self._next_speck = 0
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
        turn, pace, luck, hue = self._dice.random((4, count))
        specks = np.empty((count, _RED + 3), np.float32)
        specks[:, _X], specks[:, _Y], specks[:, _GRAVITY] = x, y, gravity
        specks[:, _SPEED_X] = np.cos(turn * 2 * np.pi) * speed * (0.3 + 0.7 * pace)
        specks[:, _SPEED_Y] = np.sin(turn * 2 * np.pi) * speed * (0.2 + 0.5 * pace) - lift
        specks[:, _LIFE], specks[:, _SIZE] = life * (0.6 + 0.6 * luck), 1 + (luck > 0.4)
        specks[:, _RED:] = np.array(colours)[(hue * len(colours)).astype(int)]
        self._specks[(self._next_speck + np.arange(count)) % MAX_SPECKS] = specks
        self._next_speck += count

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
        specks = self._specks
        specks[:, _LIFE] -= seconds
        moving = seconds * (specks[:, _LIFE] > 0)
        specks[:, _SPEED_Y] += specks[:, _GRAVITY] * moving
        specks[:, _X : _Y + 1] += specks[:, _SPEED_X : _SPEED_Y + 1] * moving[:, None]
        alive = (puff for puff in self._puffs if self._now - puff.born < puff.life)
        self._puffs = deque(alive, maxlen=MAX_PUFFS)
        while self._labels and self._now - self._labels[0].born > _LABEL_SECONDS:
            self._labels.popleft()

    def draw(self, canvas: Canvas) -> None:
        specks = self._specks[self._specks[:, _LIFE] > 0]
        canvas.rects(specks[:, [_X, _Y, _SIZE, _SIZE]], specks[:, _RED:])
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
            canvas.text(label.text, label.x, y, label.colour, label.font, "centre", outline=INK)
