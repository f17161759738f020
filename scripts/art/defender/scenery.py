"""Trees, ponds and fields, and what stands on ore."""

import numpy as np

from art.defender.brush import add_shadow, fill, shade
from art.defender.palette import grids
from art.kit.picture import (
    Picture,
    blank,
    coordinates,
    grown,
    noise,
    oval,
    rect,
    shift,
    stand,
    swaps,
)

PARTS = grids("scenery")
ORES = ("iron", "gems", "florpus", "adamantite")
_ORE_IN_MINE = {
    "iron": "Xw xv pu Pt",
    "gems": "",
    "florpus": "XG xg pF PE",
    "adamantite": "XR xr pq PQ",
}
_LEAF_BALLS = (
    (4, 1, 0.8, -0.9),
    (-4, 1, 0.8, -0.3),
    (0, -7, 0.95, 0.6),
    (4, -3, 0.85, -0.2),
    (-4, -3, 0.85, 0.5),
    (0, 0, 0.85, 0),
)
"""Across, down, size and extra light."""


def oak(seed: int) -> Picture:
    """Each ball of leaves is shaded on its own, so that the crown reads as clumps."""
    dice, picture = np.random.default_rng(seed), blank(24, 24)
    xs, ys = coordinates(picture)
    spread = dice.uniform(4.2, 5.6)
    rect(picture, 11, 17, 3, 7, "h")
    rect(picture, 11, 21, 2, 3, "j")
    for across, down, size, lift in _LEAF_BALLS:
        x, y = 11.5 + across * spread / 5 + dice.uniform(-1, 1), 15.5 + down * spread / 5
        radius = spread * size
        dapple = dice.uniform(-0.35, 0.35, (12, 12)).repeat(2, 0).repeat(2, 1)
        light = 2 + lift - ((xs - x) * 0.9 + (ys - y) * 1.6) / radius + dapple
        leaves = oval(picture, x, y, radius, radius * 0.92)
        picture[leaves] = shade("bcdef", light)[leaves]
    crown = (picture > 0) & (ys < 21)
    fill(picture, grown(crown) & (picture == 0), "b")
    fill(picture, crown & ~(shift(crown, -1, 0) & shift(crown, 0, -1)), "a")
    return picture


def pine(tiers: int, ramp: str = "abEF", snow: str = "") -> Picture:
    picture = blank(23, tiers * 4 + 6)
    xs, ys = coordinates(picture)
    rect(picture, 10, tiers * 4, 3, 6, ramp[0] if snow else "h")
    for tier in reversed(range(tiers)):
        across, down = xs - 11, ys - tier * 2.5
        hem = 7 + tier * 1.5 - abs(across) * 0.25 - (xs + tier) % 3 // 2
        boughs = (abs(across) <= down * 0.64) & (down < hem)
        fill(picture, shift(boughs, 0, 1) & (picture > 0), ramp[0])
        picture[boughs] = shade(ramp, 2.4 - across / (1.8 + tier * 0.8))[boughs]
        if snow:
            cap = boughs & (down < hem - 1.2) & (across < 2 + tier // 2)
            fill(picture, cap, snow[0])
            fill(picture, cap & (across < 0), snow[1])
    return picture


def pond(seed: int) -> Picture:
    picture = blank(46, 28)
    xs, ys = coordinates(picture)
    water = np.hypot((xs - 23) / 19, (ys - 14) / 10.5) + noise(picture, 9, 9, seed) * 0.17 < 0.97
    fill(picture, grown(water), "c")
    fill(picture, water, "n")
    fill(picture, water & ~shift(water, 0, 4), "B")
    fill(picture, water & ~shift(water, 0, 2), "i")
    fill(picture, water & ~shift(water, 0, -1), "N")
    ripples = (ys % 3 == 0) & (noise(picture, 4, 1, seed) > 0.5)
    fill(picture, (picture == ord("n")) & ripples, "N")
    return picture


def wheat(seed: int) -> Picture:
    dice, picture = np.random.default_rng(seed), blank(46, 30)
    xs, ys = coordinates(picture)
    plot = abs(xs - 22) / 2 + abs(ys - 15) < 10.5
    fill(picture, shift(plot, 1, 2), "c")
    fill(picture, plot, "j")
    for y, x in np.argwhere(plot & (xs % 3 == 0) & ((ys + xs // 2) % 4 == 0)):
        stand(picture, PARTS["stalk"], x, y + dice.integers(1, 3))
    return picture


def flowers(petals: str) -> Picture:
    picture = blank(11, 11)
    for x, y in ((2, 4), (8, 6), (4, 11)):
        stand(picture, swaps("w" + petals)[PARTS["flower"]], x, y)
    return picture


def mine(ore: str) -> list[Picture]:
    """The winding wheel turns and the lamp flickers."""
    still = swaps(_ORE_IN_MINE[ore])[PARTS["mine"]]
    turned = swaps("yO OY")[still]
    turned[1:5, 11:17] = swaps("hm yh Oh")[turned[1:5, 11:17]]
    return [shadowed(still), shadowed(turned)]


def shadowed(picture: Picture) -> Picture:
    """Grows the picture by 4 pixels on each side, and 3 below its feet."""
    radius = np.ptp(np.nonzero(picture)[1]) * 0.45 + 1
    roomy = np.pad(picture, ((0, 3), (4, 4)))
    return add_shadow(roomy, roomy.shape[1] / 2 + 1.5, len(picture) - 2, radius, radius / 2.4)
