"""What grows through the snow. All of it is ankle high, since walkers are drawn over it."""

from pathlib import Path

import numpy as np

from art.kit.picture import (
    Mask,
    Picture,
    around,
    blank,
    coordinates,
    flip,
    grown,
    line,
    oval,
    read_grids,
    shift,
    stand,
)
from art.world.ground import Ground
from art.world.paint import BULBS, WORLD_INK, fill

TYPED = read_grids(Path(__file__).with_suffix(".txt"), WORLD_INK)

_SHRUBS = {
    "juniper": ("dcba", b""),
    "spruce": ("teba", b""),
    "holly": ("dcba", b"R"),
    "fairy": ("dcba", BULBS.tobytes() + b"z"),
    "mint": ("Lldc", b""),
    "floss": ("Ppqv", b""),
    "ling": ("AD67", b"P"),
}
"""Leaves from light to dark, and berries or bulbs."""
_GRASSES = {"straw": "BAD7", "sedge": "dcba", "rime": "2347"}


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


def plant_of(rng: np.random.Generator, kind: str) -> Picture:
    if kind in _SHRUBS:
        return shrub(rng, *_SHRUBS[kind])
    if kind in _GRASSES:
        return grass(rng, _GRASSES[kind])
    typed = [picture for name, picture in TYPED.items() if name.startswith(kind)]
    picture = typed[rng.integers(len(typed))]
    return flip(picture) if kind == "bracken" and rng.random() < 0.5 else picture


def set_down(ground: Ground, thing: Picture, x: int, y: int) -> None:
    """With a little shadow. x and y are the picture's own."""
    box = ground.near(x - ground.origin[0], y - ground.origin[1], 24)
    layer = np.zeros_like(ground.marks[box])
    stand(layer, thing, x - box[1].start, y - box[0].start)
    ground.tone[box] += (shift(layer > 0, 2, 1) & (ground.tone[box] < 6)) * 2
    np.copyto(ground.marks[box], layer, where=layer > 0)


def sow(ground: Ground, where: Mask, kinds: str, spacing: int, in_rows: bool = False) -> None:
    """Kinds come in drifts, as plants do. One that is named twice is twice as common."""
    rng, names = ground.rng, kinds.split()
    height, width = where.shape
    rows, columns = np.mgrid[: height * 3 // spacing // 2, : width // spacing - 1]
    xs, ys = columns * spacing + rows % 2 * spacing // 2, rows * spacing * 2 // 3
    if not in_rows:
        xs, ys = (
            (each + rng.integers(0, spacing * 2 // 3, each.shape)).clip(0, most - 1)
            for each, most in ((xs, width), (ys, height))
        )
    drifts = rng.integers(len(names), size=(height // 14 + 1, width // 26 + 1))
    for y, x in sorted(zip(ys[where[ys, xs]], xs[where[ys, xs]], strict=True)):
        luck = drifts[y // 14, x // 26] if rng.random() < 0.6 else rng.integers(len(names))
        set_down(ground, plant_of(rng, names[luck]), x, y + 2)


def thaw(ground: Ground, bare: Mask, ramp: str) -> None:
    """A hollow where the earth shows, under a lip of snow. The ramp runs from light to dark."""
    ground.tone[grown(grown(bare)) & ~ground.taken] -= 1
    ground.tone[around(bare) & shift(bare, 0, 1)] = 1
    grain = ground.noise(4, 2) * 0.6 + ground.noise(22, 9) * 0.6
    fill(ground.marks, bare, ramp, np.digitize(grain, [-0.42, 0.3]))
    ground.marks[bare & ~shift(bare, 1, 3)] = ord(ramp[-1])
    fill(ground.marks, bare & ~shift(bare, 0, 2), "56", shift(bare, 0, 1))
    ground.taken |= bare


def bed(ground: Ground, where: Mask, earth: str, kinds: str, fringe: str) -> None:
    """Thick in the middle, and thinning out into the snow."""
    where = where & ~ground.taken & ~shift(ground.taken, 0, 5)
    spread = shift(where, 13, 2) | shift(where, -13, 2) | shift(where, 0, 9) | shift(where, 0, -5)
    sow(ground, spread & ~where & ~ground.taken & ~shift(ground.taken, 0, 4), fringe, 15)
    ground.tone += where * 2
    hollows = where & shift(where, 5, 3) & shift(where, -5, -2) & (ground.noise(18, 8) > 0.05)
    thaw(ground, hollows, earth)
    sow(ground, where & shift(where, 0, 4), kinds, 12)
    ground.taken |= where
