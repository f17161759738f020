"""Rockets over the castle, for as long as a win is being celebrated."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from snowcastle.render import colours
from snowcastle.render.canvas import OVERHEAD
from snowcastle.render.colours import Colour
from snowcastle.render.world_canvas import WorldCanvas
from snowcastle.rules.arena.terrain import Point

_EVERY_SECONDS, _CLIMB_SECONDS, _BLOOM_SECONDS = 0.45, 0.5, 1.4
_FADING, _FAINTEST = 0.9, 0.25
"""Each bang is softer than the last, as the couple may watch for as long as they like."""
_COLOURS = (colours.PINK, colours.GOLD, colours.MINT, colours.RED, colours.LIME)
_SPARKS = 24

Shape = tuple[np.ndarray, np.ndarray]


def heart_curve(count: int) -> Shape:
    """The x and y of points evenly spread round a heart, which reaches about 1 each way."""
    turns = np.linspace(0, math.tau, 200)
    lobes = 5 * np.cos(2 * turns) + 2 * np.cos(3 * turns) + np.cos(4 * turns) - 13 * np.cos(turns)
    xs, ys = np.sin(turns) ** 3, lobes / 16
    along = np.hypot(np.diff(xs, prepend=xs[0]), np.diff(ys, prepend=ys[0])).cumsum()
    stops = np.linspace(0, along[-1], count, endpoint=False)
    return np.interp(stops, along, xs), np.interp(stops, along, ys)


def _star(count: int) -> Shape:
    turns, rays = np.linspace(0, math.tau, count, endpoint=False), np.resize((1.15, 0.7), count)
    return np.cos(turns) * rays, np.sin(turns) * rays


_SHAPES = _star(_SPARKS), heart_curve(_SPARKS)


@dataclass(frozen=True)
class _Rocket:
    x: int
    y: int
    radius: int
    colour: Colour
    shape: Shape
    fired_at: float


class Fireworks:
    def __init__(self, bang: Callable[[float, float], object]) -> None:
        """`bang` is given a burst's x and its volume."""
        self._bang, self._volume = bang, 1.0
        self._seconds = 0.0
        self._fired = 0
        self._rockets: list[_Rocket] = []

    def update(self, seconds: float) -> None:
        burst_by = self._seconds - _CLIMB_SECONDS
        self._seconds += seconds
        for rocket in self._rockets:
            if burst_by < rocket.fired_at <= self._seconds - _CLIMB_SECONDS:
                self._bang(rocket.x, self._volume)
                self._volume = max(_FAINTEST, self._volume * _FADING)
        spent = self._seconds - _CLIMB_SECONDS - _BLOOM_SECONDS
        self._rockets = [rocket for rocket in self._rockets if rocket.fired_at > spent]
        if self._seconds >= self._fired * _EVERY_SECONDS:
            self._fired += 1
            x = random.randint(60, 115) * (1 if self._fired % 2 else -1)
            colour, shape = _COLOURS[self._fired % len(_COLOURS)], _SHAPES[self._fired % 3 == 0]
            y, radius = random.randint(-185, -90), random.randint(28, 44)
            self._rockets.append(_Rocket(x, y, radius, colour, shape, self._seconds))

    def draw(self, world: WorldCanvas) -> None:
        for rocket in self._rockets:
            age = self._seconds - rocket.fired_at
            if age < _CLIMB_SECONDS:
                y = round(rocket.y * (1 - (1 - age / _CLIMB_SECONDS) ** 2))
                world.rect(rocket.x, y, 1, 9, colours.GOLD, 0.6)
                world.rect(rocket.x - 1, y - 2, 3, 3, colours.CREAM)
            else:
                at, part = (rocket.x, rocket.y), (age - _CLIMB_SECONDS) / _BLOOM_SECONDS
                draw_bloom(world, at, rocket.radius, rocket.colour, part, rocket.shape)


def draw_bloom(
    world: WorldCanvas,
    at: Point,
    radius: float,
    ink: Colour,
    part: float,
    shape: Shape = _SHAPES[0],
) -> None:
    reach, fall, alpha = radius * (1 - (1 - part) ** 4), 12 * part**2, min(1, 3 * (1 - part))
    (x, y), (across, down) = at, shape
    if world.may_flash:
        world.halo(x, y, 40, ink, 0.45 * (1 - part))
    for share, size, colour in (
        (0.55, 1, colours.CREAM),
        (0.66, 1, colours.CREAM),
        (0.77, 2, ink),
        (0.87, 2, ink),
        (1, 4, ink),
        (1, 2, colours.SNOW),
    ):
        xs, ys = x + across * reach * share, y + down * reach * share + fall
        sizes = np.full_like(xs, size)
        boxes = np.column_stack([xs.round() - size // 2, ys.round() - size // 2, sizes, sizes])
        world.rects(boxes, colour, alpha, depth=OVERHEAD)
