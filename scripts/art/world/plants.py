"""What grows through the snow. All of it is ankle high, since walkers are drawn over it."""

from pathlib import Path

import numpy as np

from art.kit.picture import (
    Picture,
    around,
    blank,
    coordinates,
    line,
    oval,
    read_grids,
    shift,
)
from art.world.paint import BULBS, WORLD_INK, fill

TYPED = read_grids(Path(__file__).with_suffix(".txt"), WORLD_INK)

SHRUBS = {
    "juniper": ("dcba", b""),
    "spruce": ("teba", b""),
    "holly": ("dcba", b"R"),
    "fairy": ("dcba", BULBS.tobytes() + b"z"),
    "mint": ("Lldc", b""),
    "floss": ("Ppqv", b""),
    "ling": ("AD67", b"P"),
}
"""Leaves from light to dark, and berries or bulbs."""
GRASSES = {"straw": "BAD7", "sedge": "dcba", "rime": "2347"}


def shrub(rng: np.random.Generator, leaves: str, berries: bytes) -> Picture:
    width = int(rng.integers(13, 22))
    plant = blank(width, 12)
    xs, ys = coordinates(plant)
    lobes = [(x, rng.uniform(4.5, 8)) for x in np.linspace(4, width - 5, width // 4)]
    for x, y in sorted(lobes, key=lambda lobe: lobe[1]):
        lobe = oval(plant, x, y, 4.4, 3.6)
        lobe |= around(lobe) & (rng.random(plant.shape) < 0.25)
        light = (xs - x) * 0.12 + (ys - y) * 0.36 + ((xs + ys * 2) % 4 == 0) * 0.8
        fill(plant, lobe, leaves, np.digitize(light, [-0.5, 0.5, 1.3]))
        if rng.random() < 0.7:
            cap = oval(plant, x - 0.5, y - 2.6, 3.3, 1.7)
            fill(plant, cap, "3EH", (xs > x).astype(int) + ~shift(cap, 0, -1))
    if berries:
        for x in range(2, width - 2, 4):
            y = rng.choice(np.flatnonzero(plant[:-1, x])[2:-1])
            plant[y : y + 1 + (len(berries) > 1), x] = rng.choice(list(berries))
    return plant


def grass(rng: np.random.Generator, ramp: str) -> Picture:
    tuft = blank(13, 9)
    _, ys = coordinates(tuft)
    for lean in rng.permutation(np.linspace(-5, 5, rng.integers(4, 7))):
        top = rng.integers(0, 4) + abs(lean) // 2
        blade = line(tuft, [(6 + lean * 0.4, 8), (6 + lean * 0.6, 5), (6 + lean, top)])
        fill(tuft, blade, ramp, (ys - top) // 2)
    return tuft
