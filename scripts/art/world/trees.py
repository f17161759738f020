"""Trees of several kinds. No two seeds give the same one."""

import numpy as np

from art.kit.picture import (
    Picture,
    blank,
    coordinates,
    line,
    noise,
    outline,
    oval,
    recolour,
    rect,
    shift,
    swaps,
    trim,
)
from art.kit.winter import SHADE
from art.world.paint import WORLD_INK, fill

BLUE_NEEDLES = swaps("dt ce")


def pine(height: int, seed: int, girth: float = 0.33, load: float = 4, lean: float = 0) -> Picture:
    """Tiers of drooping boughs. `load` is how much snow they carry, from about 0 to 8."""
    rng = np.random.default_rng(seed)
    reach = int(height * girth)
    tree = blank(2 * reach + 25, height + 8)
    xs, ys = coordinates(tree)
    middle, tiers = reach + 12, max(3, round(height / rng.uniform(10.5, 15)))
    rect(tree, middle - 2, height - 10, 5, 12, "h")
    rect(tree, middle - 2, height - 3, 2, 5, "w")
    for tier in range(tiers, 0, -1):
        radius = reach * (0.16 + 0.84 * tier / tiers) * rng.uniform(0.88, 1.1)
        bottom = (height - 9) * (tier + 0.3) / (tiers + 0.3)
        top = 0 if tier == 1 else bottom - height / tiers * 1.8
        dx = xs - middle - rng.uniform(-1, 1) - lean * (1 - ys / height) ** 2
        across = dx / radius
        belly = bottom + (1 - across**2) * radius * 0.26 + across * rng.uniform(-1.5, 1.5)
        hem = belly + 6.8 * np.abs((dx / 5 + rng.random()) % 1 - 0.5) - 1
        bough = (np.abs(across) < ((ys - top + 1.5) / (bottom - top)).clip(0, 1) ** 1.1) & (
            ys < hem
        )
        recolour(tree, shift(bough, 1, 2) & ~bough, SHADE)
        recolour(tree, shift(bough, 0, 1) & ~bough, SHADE)
        needle = (xs - np.sign(across) * ys // 2) % 4 == 0
        fill(tree, bough, "dcba", np.digitize(across, [-0.5, 0.3]) + needle + (ys > hem - 1.5))
        lobes = np.abs(np.sin(dx / rng.uniform(2.2, 3.6) + rng.uniform(0, 3)))
        edge = belly - 10.2 + load + lobes * 4 + np.sin(dx / 6 + rng.uniform(0, 6)) * 1.5 - across
        recolour(tree, bough & (ys < edge + 1), SHADE)
        tone = np.digitize(across + lobes * 0.12, [-0.3, 0.1, 0.55]) + (ys > edge - 1.3)
        fill(tree, bough & (ys < edge), "23456", tone)
    return _centred(outline(tree, WORLD_INK), middle + 1)


def bare_tree(height: int, seed: int, bark: str) -> Picture:
    """Forking branches with snow along them. The bark is three keys: lit, shaded and marks."""
    rng = np.random.default_rng(seed)
    tree = blank(height * 2 + 1, height + 12)
    limbs = np.zeros(tree.shape, bool)

    def grown(x: float, y: float, angle: float, length: float, width: int) -> None:
        tip = (x + np.sin(angle) * length, y - np.cos(angle) * length)
        for offset in range(width):
            limbs[:] |= shift(line(tree, [(x, y), tip]), offset - width // 2, 0)
        if length > height * 0.11:
            side = rng.choice([-1, 1])
            grown(
                *tip, angle * 0.7 - side * rng.uniform(0.1, 0.35), length * 0.72, max(width - 1, 1)
            )
            grown(*tip, angle + side * rng.uniform(0.6, 0.95), length * 0.58, max(width - 2, 1))

    grown(height, height + 11, rng.uniform(-0.08, 0.08), height * 0.36, 4)
    tree[shift(limbs, 0, -1) & ~limbs] = ord("2")
    fill(tree, limbs, bark, np.where(noise(tree, 3, 1, seed) > 0.55, 2, ~shift(limbs, -1, 0)))
    trunk = outline(np.where(coordinates(tree)[1] > height * 0.6, tree, 0).astype(np.uint8), "8")[
        1:-1, 1:-1
    ]
    tree = np.where(tree > 0, tree, trunk)
    tree[oval(tree, height, height + 11, 6, 2.2)] = ord("3")
    return _centred(tree, height)


def wild_tree(seed: int, snowy: float, bare_share: float, size: float) -> Picture:
    rng = np.random.default_rng(seed)
    luck = rng.random()
    if luck < bare_share:
        return bare_tree(int(rng.integers(48, 72) * size), seed, "238" if seed % 3 else "Wwh")
    height, girth = [
        (rng.integers(26, 42), 0.38),
        (rng.integers(66, 96), 0.22),
        (rng.integers(48, 80), 0.34),
    ][int(rng.choice(3, p=[0.2, 0.3, 0.5]))]
    tree = pine(
        max(22, int(height * size)), seed, girth, snowy + rng.uniform(-3.5, 2.5), rng.normal(0, 2.5)
    )
    return BLUE_NEEDLES[tree] if rng.random() < 0.3 else tree


def _centred(tree: Picture, trunk: int) -> Picture:
    """Trims the picture, keeping the trunk in its middle."""
    columns = np.flatnonzero(tree.any(axis=0))
    left, right = trunk - columns[0], columns[-1] - trunk
    return np.pad(trim(tree), ((0, 0), (max(right - left, 0), max(left - right, 0))))
