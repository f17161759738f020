"""The game's snow, with the slower touches that only baked pictures can afford."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from art.kit.picture import Field, Mask, Point, shift, stand
from art.world.paint import PROPS, fill
from snowcastle.ui.coop.painter import ground


class Ground(ground.Ground):
    """Places are counted from its middle."""

    def __init__(self, seed: int, width: int, height: int) -> None:
        super().__init__(seed, width, height)
        self.origin = (-self.left, -self.top)
        self.ys, self.xs = np.mgrid[self.top : self.top + height, self.left : self.left + width]

    def distance_to(self, points: Sequence[Point]) -> Field:
        """From every pixel to a line through the points."""
        spots = (self.xs + 1j * self.ys).astype(np.complex64)
        corners = [complex(*point) for point in points]
        gaps = [
            np.abs(
                spots - start - (end - start) * ((spots - start) / (end - start)).real.clip(0, 1)
            )
            for start, end in pairwise(corners)
        ]
        nearest: Field = np.min(gaps, axis=0)
        return nearest

    def drift(self, x: float, y: float, width: int, height: float) -> None:
        """A wind-blown ridge: a lit slope behind, a crisp crest and a shadow in front."""
        box = self.near(x, y, width + 1).box
        along = (self.xs[box] - x) / width
        bump = (1 - along**2).clip(0)
        crest = y - bump * height * 0.7 + np.sin(along * 4 + self.rng.uniform(0, 6)) * height * 0.28
        below = self.ys[box] - crest
        slope = (below <= 0) & (below > -bump * height * (0.8 + 0.45 * self.checker[box]))
        rim = (below <= 0) & (below > 0.6 - bump * 2.4 + along * 1.4) & (bump > 0.25)
        shadow = (below > 0) & (below < bump * height * 0.6 * (1 + along * 0.6))
        if not (self.taken[box] & (slope | shadow)).any():
            self.tone[box] += shadow * 2 - slope - rim * 2
            self.taken[box] |= slope | shadow

    def scatter(self, drifts: int, tufts: int) -> None:
        height, width = self.tone.shape
        for x, y in self.rng.integers(0, (width, height), (drifts, 2)) - self.origin:
            reach = int(self.rng.integers(20, 52))
            self.drift(x, y, reach, reach * self.rng.uniform(0.17, 0.26))
        for x, y in self.rng.integers(0, (width, height), (width * height // 600, 2)):
            self.tone[y, x : x + self.rng.integers(1, 6)] += self.rng.choice([-2, -1, 1])
        for x, y in self.rng.integers(0, (width, height), (tufts, 2)):
            if not self.taken[y, x]:
                stand(self.marks, PROPS[str(self.rng.choice(["grass", "grass", "twig"]))], x, y)

    def pave(self, road: Mask, ramp: str, bare: float = 0.35) -> None:
        """Cobbles showing through the snow. The ramp is shine, stone, other stone and joint."""
        self.tread(road)
        rows = self.ys // 6
        along = self.xs + rows % 2 * 5
        luck = self.rng.random((256, 256))[rows % 256, along // 10 % 256]
        cover = 0.25 + self.noise(34, 16) * 0.4
        across, down = along % 10, self.ys % 6
        stone = ((across - 4) / 4.8) ** 4 + ((down - 2) / 2.7) ** 4 < 1
        inner = road & shift(road, 3, 3) & shift(road, -3, -2) & (luck * 0.5 + cover > bare)
        self.marks[inner & shift(stone, 0, 1)] = ord(ramp[3])
        fill(
            self.marks,
            inner & stone,
            ramp,
            np.where((down == 0) & (across < 6), 0, 1 + (luck > 0.75)),
        )
