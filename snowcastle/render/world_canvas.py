"""The canvas for the playing field, with its camera and its light."""

import functools
import math
import random
from dataclasses import dataclass
from typing import NamedTuple

from snowcastle.render.canvas import Canvas
from snowcastle.render.quads import Quads
from snowcastle.render.sprites import Sprites
from snowcastle.render.text_cache import TextCache


@dataclass
class Camera:
    x: float = 0
    y: float = 0
    """The point of the world in the middle of the window."""
    scale: float = 2
    """Window pixels to an art pixel. A fraction is drawn with sharp-bilinear filtering."""


@dataclass(frozen=True)
class Lighting:
    """Colours are multiplied by `ambient` in the middle of the view and `edge` in its corners."""

    ambient: tuple[float, float, float] = (1, 1, 1)
    edge: tuple[float, float, float] = (1, 1, 1)

    def towards(self, other: "Lighting", part: float) -> "Lighting":
        red, green, blue, *edge = (
            mine + (theirs - mine) * part
            for mine, theirs in zip(
                self.ambient + self.edge, other.ambient + other.edge, strict=True
            )
        )
        return Lighting((red, green, blue), (edge[0], edge[1], edge[2]))

    def gap_to(self, other: "Lighting") -> float:
        return math.dist(self.ambient + self.edge, other.ambient + other.edge)


DAYLIGHT = Lighting()
DUSK = Lighting(ambient=(0.86, 0.88, 0.99), edge=(0.48, 0.53, 0.77))

_SHAKE_FADE_PER_SECOND = 14
_BEATS_A_SECOND = 8


class Lamp(NamedTuple):
    x: int
    y: int
    radius_x: int
    radius_y: int
    power: float
    flicker: float


class WorldSnapshot(NamedTuple):
    quads: Quads
    lamps: tuple[Lamp, ...]
    lighting: Lighting
    may_flash: bool


class WorldCanvas(Canvas):
    """Sorted by depth. Whoever draws on it sets `camera` and `lighting` in the same frame."""

    def __init__(self, sprites: Sprites, text_cache: TextCache) -> None:
        super().__init__(sprites, text_cache)
        self.camera = Camera()
        self.lighting = DAYLIGHT
        self.lamps: list[Lamp] = []
        self.window_size = (1, 1)
        self.hud_scale = 1
        self.jolt = (0.0, 0.0)
        self.may_flash = True
        self._shake = self._seconds = 0.0

    @property
    def text_scale(self) -> int:
        """With larger text on, what makes up for a camera that has drawn back."""
        return math.ceil(self.hud_scale / self.camera.scale - 0.01) if self._larger_text else 1

    def lamp(
        self,
        x: float,
        y: float,
        radius: float,
        power: float = 0.95,
        squash: float = 1.5,
        flicker: float = 0,
    ) -> None:
        """A pool of warm light that is gone at `radius`, and `squash` times flatter than wide.

        It wavers by up to the share `flicker`. Lamps do so on a shared beat, half of them at a
        time, because the ground under one is painted again whenever it changes.
        """
        if power > 0:
            across, down = round(radius), round(radius / squash)
            self.lamps.append(Lamp(round(x), round(y), across, down, power, flicker))

    @property
    def beat(self) -> int:
        """Counts the moments at which lamps waver. One that moves should do so only then."""
        return int(self._seconds * _BEATS_A_SECOND)

    def expose(self, still: bool = False) -> WorldSnapshot:
        """Takes everything that was drawn, with the light that falls on it."""
        lamps = _flickered(tuple(self.lamps), 0 if still else self.beat)
        self.lamps.clear()
        return WorldSnapshot(self.take(), lamps, self.lighting, self.may_flash)

    def show_stage(self, width: int, height: int) -> None:
        """Fits a picture about the origin to the window, at a whole scale unless much is wasted."""
        snug = min(self.window_size[0] / width, self.window_size[1] / height)
        self.camera = Camera(scale=snug // 1 if snug % 1 < 0.1 * snug and snug > 1 else snug)

    def shake(self, pixels: float) -> None:
        self._shake = max(self._shake, pixels)

    def settle(self, seconds: float, may_shake: bool) -> None:
        self._seconds += seconds
        self._shake = max(0, self._shake - _SHAKE_FADE_PER_SECOND * seconds) * may_shake
        turn = random.uniform(0, math.tau)
        self.jolt = (round(math.cos(turn) * self._shake), round(math.sin(turn) * self._shake))

    @property
    def view(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of what the camera shows."""
        camera, (width, height) = self.camera, self.window_size
        half_width, half_height = width / camera.scale / 2, height / camera.scale / 2
        x, y = camera.x, camera.y
        return x - half_width, y - half_height, x + half_width, y + half_height

    def to_hud(self, x: float, y: float) -> tuple[float, float]:
        left, top, _, _ = self.view
        zoom = self.camera.scale / self.hud_scale
        return (x - left) * zoom, (y - top) * zoom

    def from_hud(self, x: float, y: float) -> tuple[float, float]:
        left, top, _, _ = self.view
        zoom = self.camera.scale / self.hud_scale
        return left + x / zoom, top + y / zoom

    def pan_of(self, x: float) -> float:
        """Where a sound made at x belongs between the speakers."""
        left, _, right, _ = self.view
        return 0.7 * max(-1, min(1, 2 * (x - self.camera.x) / (right - left)))


@functools.lru_cache(1)
def _flickered(lamps: tuple[Lamp, ...], beat: int) -> tuple[Lamp, ...]:
    def power(lamp: Lamp, number: int) -> float:
        last_turn = beat - (beat + number) % 2
        phase = last_turn / _BEATS_A_SECOND + lamp.x + lamp.y
        return lamp.power * (1 + lamp.flicker * math.sin(phase * 5) * math.sin(phase * 3.1))

    return tuple(
        lamp._replace(power=power(lamp, number)) if lamp.flicker else lamp
        for number, lamp in enumerate(lamps)
    )
