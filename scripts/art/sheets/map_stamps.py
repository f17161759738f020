"""What the game paints its maps with: trees, plants, litter, rock and the palette itself."""

import re
from collections import defaultdict

import numpy as np

from art.kit.palette import Palette
from art.kit.picture import Picture, blank, blit, flip, oval, polygon, shift, swaps, trim
from art.kit.sheet import Sheet
from art.kit.winter import SHADE
from art.world import plants, trees
from art.world.litter import LITTER
from art.world.paint import BULBS, LAMPS, PROPS, WORLD, fill

_VARIANTS, _PINES, _BARE_TREES = 10, 30, 10
_ROCK = (240, 120)


def draw() -> Sheet:
    # The game turns the colours back into keys, so no two keys may share one.
    palette = Palette({})
    palette.colours = WORLD.colours.copy()
    palette.colours[[*LAMPS, *BULBS], 2] ^= 1
    sheet, rng = Sheet(palette), np.random.default_rng(1)
    sheet.add("palette", palette.colours[None])
    sheet.add("shade", palette.colours[SHADE][None])
    typed = defaultdict(list)
    for name, picture in (LITTER | plants.TYPED).items():
        typed[re.sub("_[a-z]$", "", name)].append(picture)
    typed["sprig"] = typed.pop("holly")
    typed["bracken"] += map(flip, list(typed["bracken"]))
    for name, pictures in typed.items():
        sheet.add(name, pictures)
    for name, (leaves, berries) in plants.SHRUBS.items():
        sheet.add(name, [plants.shrub(rng, leaves, berries) for _ in range(_VARIANTS)])
    for name, ramp in plants.GRASSES.items():
        sheet.add(name, [plants.grass(rng, ramp) for _ in range(_VARIANTS)])
    sheet.add("tuft", [PROPS["grass"], PROPS["grass"], PROPS["twig"]])
    sheet.add("reeds", PROPS["reeds"])
    sheet.add("confetti", [_confetti(rng) for _ in range(_VARIANTS)])
    sheet.add("hay", [plants.grass(rng, "YyGg")[3:] for _ in range(_VARIANTS)])
    sheet.add(
        "gem", [swaps("IP TV tv ev jV iv")[each] for each in typed["shard"] + typed["quartz"]]
    )
    sheet.add("fish", [way(_fish(ramp)) for ramp in ("ei", "ei", "AD") for way in (flip, np.copy)])
    for name, load in (("dusted", 2.3), ("snowy", 4), ("laden", 7)):
        sheet.add(f"pine_{name}", [trees.wild_tree(seed, load, 0, 1) for seed in range(_PINES)])
    sheet.add("bare_tree", [trees.wild_tree(seed, 0, 1, 1) for seed in range(_BARE_TREES)])
    sheet.add("long_shadow", [_long_shadow(height) for height in (40, 60, 72, 84, 110, 140, 165)])
    sheet.add("rock", _rock(rng))
    return sheet


def _long_shadow(height: int) -> Picture:
    """A pine's, in a low sun."""
    tree, shadow = trees.pine(height, height, min(0.33, 26 / height)), blank(260, 100)
    for up, row in enumerate(tree[::-1] > 0):
        blit(shadow, row[None] * np.uint8(ord("0")), 30 - len(row) // 2 + up * 1.05, up * 0.5)
    return trim(shadow)


def _fish(ramp: str) -> Picture:
    fish = blank(13, 5)
    body = oval(fish, 8, 2, 4.6, 2.2) | polygon(fish, [(0, 0), (4, 2), (0, 4)])
    fill(fish, body, ramp, ~shift(body, 0, -1))
    return fish


def _confetti(rng: np.random.Generator) -> Picture:
    scraps = blank(14, 8)
    for x, y in rng.integers(0, (12, 8), (5, 2)):
        scraps[y, x : x + 2] = ord(rng.choice(list("RyPTL1")))
    return scraps


def _rock(rng: np.random.Generator) -> Picture:
    """A tile of upright boulders, in keys from 1, their lit edges, to 5, the cracks."""
    width, height = _ROCK
    rows, columns = np.mgrid[: height // 20, : width // 15]
    seeds = np.stack([columns * 15 + rows % 2 * 7, rows * 20], -1).reshape(-1, 2)
    seeds = seeds + rng.integers(-5, 6, seeds.shape)
    ys, xs = np.mgrid[:height, :width]
    dx = (xs[..., None] - seeds[:, 0] + width // 2) % width - width // 2
    dy = (ys[..., None] - seeds[:, 1] + height // 2) % height - height // 2
    owner = np.hypot(dx * 1.3, dy).argmin(axis=2)

    def edge(across: int, down: int) -> np.ndarray:
        differs: np.ndarray = owner != np.roll(owner, (down, across), (0, 1))
        return differs

    tone = rng.integers(1, 3, len(seeds))[owner] + (edge(-4, -3) | edge(0, -4))
    tone = np.where(edge(1, 1) | edge(0, 2), tone.clip(None, 2) - 1, tone)
    tone = np.where(edge(-1, 0) | edge(0, -1), 4, tone)
    return (tone + ord("1")).astype(np.uint8)
