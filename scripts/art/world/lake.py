"""What makes a wide sheet of ice worth looking at."""

import numpy as np

from art.kit.picture import Mask, blank, flip, line, oval, polygon, recolour, shift, stand, swaps
from art.world.floors import polar
from art.world.ground import Ground
from art.world.paint import fill

_DEEPER = swaps("nj ju ui")
_PALER = swaps("iu uj jn nI")


def deepen(ground: Ground, ice: Mask) -> None:
    """Dark water far from the shore, with fish, strings of bubbles and scuffs of blown snow."""
    steps = ((44, 0), (-44, 0), (0, 26), (0, -26), (30, 20), (-30, 20), (30, -20), (-30, -20))
    offshore = np.mean([shift(ice, dx, dy) for dx, dy in steps], axis=0)
    depth = offshore + ground.noise(90, 36) * 0.22 + ground.noise(18, 3) * 0.05
    recolour(ground.marks, ice & (depth + ground.checker * 0.03 > 0.93), _DEEPER)
    spots = ground.rng.permutation(np.argwhere(ice & (offshore == 1)))
    for y, x in spots[: len(spots) // 5000]:
        _shoal(ground, x, y)
    for y, x in spots[::-1][: len(spots) // 2200]:
        patch = ground.marks[y - 14 : y + 4, x - 6 : x + 8]
        for rise, size in enumerate((3.2, 2.3, 1.4)):
            bubble = oval(
                patch, 6 + int(ground.rng.integers(-3, 4)), 14 - rise * 5, size, size * 0.66
            )
            recolour(patch, bubble, _PALER)
            recolour(patch, bubble & ~shift(bubble, 1, 1), _PALER)
    scuffs = ground.noise(46, 3) * 0.5 + ground.noise(80, 30) * 0.6 + ground.checker * 0.08
    recolour(ground.marks, ice & (scuffs > 0.56), _PALER)
    recolour(ground.marks, ice & (scuffs > 0.72), _PALER)


def skate_loops(ground: Ground, ice: Mask, x: int, y: int, width: int, height: int) -> None:
    """A figure of eight, gone over three times."""
    turn = np.linspace(0, 6 * np.pi, 240)
    xs = ground.origin[0] + x + np.sin(turn) * (width - turn * 0.5)
    ys = ground.origin[1] + y + np.sin(2 * turn) * (height - turn * 0.3) + turn * 0.3
    cut = line(ground.marks, list(zip(xs, ys, strict=True))) & ice
    ground.marks[cut & (ground.noise(12, 12) < 0.6)] = ord("n")


def frost_flower(ground: Ground, x: int, y: int, radius: int) -> None:
    """A snowflake, grown in the ice."""
    away, bearing = polar(ground, x, y)
    off_arm = np.abs((bearing * 6 + 0.5) % 1 - 0.5) * np.pi / 3
    along, aside = away * np.cos(off_arm), away * np.sin(off_arm)
    barbs = ((along - aside) % (radius / 4) < 1.5) & (aside < (radius - along) * 0.36)
    ground.marks[(away < radius) & ((aside < 0.9) | barbs)] = ord("n")


def _shoal(ground: Ground, x: int, y: int) -> None:
    fish = blank(13, 5)
    body = oval(fish, 8, 2, 4.6, 2.2) | polygon(fish, [(0, 0), (4, 2), (0, 4)])
    fill(fish, body, str(ground.rng.choice(["ei", "ei", "AD"])), ~shift(body, 0, -1))
    fish = flip(fish) if ground.rng.random() < 0.5 else fish
    for dx, dy in ((0, 0), (-13, 7), (9, 10), (-4, 17))[: ground.rng.integers(2, 5)]:
        stand(ground.marks, fish, x + dx, y + dy)
