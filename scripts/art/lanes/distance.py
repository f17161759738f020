"""What shows round small strips: the sky over the forest, and the sea beyond the stalls."""

import numpy as np

from art.kit.picture import Picture, blank, coordinates, flip, line, noise, oval, rect, shift, stand
from art.lanes.grids import PROPS
from art.lanes.land import add_cliffs
from art.world import paint
from art.world.houses import fishing_hut
from art.world.paint import WORLD, fill
from art.world.trees import pine
from art.world.vista import aurora_ray, mountain

WIDTH = 1280
HORIZON, WATERLINE = 110, 64
"""The rows by which the two pictures are placed."""

_TREELINE = 26
_MOON = (364, 80)
_PEAKS = ((30, 30), (190, 44), (300, 28), (430, 38), (640, 30), (800, 34), (930, 46), (1150, 36))
_FLOES = ((105, 40, 50), (455, 46, 32), (735, 38, 26), (1120, 44, 44))
_BERGS = ((250, 44, 30), (282, 50, 17), (600, 48, 22), (900, 46, 36), (862, 54, 15), (1245, 44, 20))
_NIGHT = WORLD.colours[ord("0"), :3].astype(int)


def skyline() -> Picture:
    """RGBA that tiles sideways. Its top is the colour of night, and its foot is ragged pines."""
    front = blank(WIDTH, HORIZON + _TREELINE)
    _add_moon(front)
    for x, height in _PEAKS:
        _stand_round(front, mountain(height + 8, x, "7846"), x, HORIZON + 8)
    rect(front, 0, HORIZON, WIDTH, 10, "9")
    pixels = WORLD.rgba(front)
    pixels[:HORIZON] = np.where(front[:HORIZON, :, None] > 0, pixels[:HORIZON], _sky())
    trees, rng = np.zeros_like(front), np.random.default_rng(8)
    for foot, tallest in ((HORIZON + 6, 22), (HORIZON + 15, 26), (HORIZON + _TREELINE, 32)):
        for x in range(0, WIDTH, 11):
            tree = _far_pine(int(rng.integers(tallest - 9, tallest)))
            _stand_round(trees, tree, x + int(rng.integers(-4, 5)), foot - int(rng.integers(3)))
    pixels[trees > 0] = _dimmed(trees, 0.5)[trees > 0]
    return pixels


def _far_pine(height: int) -> Picture:
    """At this size only a spire with notched sides reads as a pine."""
    tree = blank(height // 3 * 2 + 3, height)
    xs, ys = coordinates(tree)
    across, tier = xs - tree.shape[1] // 2, ys % 5
    inside = abs(across) <= ys * 0.22 + tier * 0.5 * (ys > 4)
    fill(
        tree, inside, "4cba", np.where(across > 0, 3, 1 + (tier < 2) - (tier == 3) * (across < -1))
    )
    return tree


def _sky() -> Picture:
    xs, ys = coordinates(blank(WIDTH, HORIZON))
    band = np.floor(ys / 8 + (xs + ys) % 2 * 0.25) * 8
    stops = WORLD.colours[[ord(key) for key in "0987"]].T
    sky = np.dstack([np.interp(band, [8, 56, 88, HORIZON], channel) for channel in stops])
    rng = np.random.default_rng(2)
    for x, y in rng.integers(0, (WIDTH, HORIZON - 16), (330, 2)):
        sky[y, x] = WORLD.colours[ord(rng.choice(list("665431")))]
    for x in range(0, WIDTH, 2):
        turn = x / WIDTH * 2 * np.pi
        hem = round(HORIZON - 27 + 8 * np.sin(5 * turn) + 4 * np.sin(13 * turn + 1))
        ray = aurora_ray(int(rng.integers(38, 56)))
        strength = ray[..., 3:] / 255 * max(0, 0.42 + 0.36 * np.sin(3 * turn + 4.4))
        behind = sky[hem - len(ray) : hem, x : x + 2, :3]
        behind += (ray[..., :3] - behind) * np.round(strength * 10) / 10
    return sky.astype(np.uint8)


def _add_moon(picture: Picture) -> None:
    x, y = _MOON
    fill(picture, oval(picture, x, y, 9, 9) & ~oval(picture, x + 5, y - 3, 8, 8), "Y")


def offing() -> Picture:
    """RGBA that tiles sideways: icebergs, and floes where somebody has been fishing."""
    picture = blank(WIDTH, WATERLINE + 12)
    xs, _ = coordinates(picture)
    wobble = noise(picture, 9, 5, 4) * 5
    ice = np.any([oval(picture, x + wobble, y + 6, half, half / 5 + 2) for x, y, half in _FLOES], 0)
    fill(picture, ice, "234", shift(ice, 1, 1).astype(int) + (noise(picture, 14, 3, 5) > 0.45))
    add_cliffs(picture, ice, ~ice, xs)
    for x, y, height in _BERGS:
        _add_berg(picture, x, y + 8, height)
    for x, y in ((22, 62), (345, 30), (545, 60), (668, 26), (800, 62), (1000, 34), (1200, 64)):
        stand(picture, flip(PROPS["floe"]) if x % 2 else PROPS["floe"], x, y)
    sights = (
        (pine(30, 3), 72, 46),
        (fishing_hut(), 108, 50),
        (paint.PROPS["fish"], 140, 51),
        (PROPS["penguin"], 438, 53),
        (PROPS["penguin"], 450, 56),
        (flip(PROPS["penguin"]), 472, 53),
        (paint.PROPS["snow_couple"], 735, 47),
        (pine(34, 5), 1100, 50),
        (pine(24, 6), 1118, 54),
        (flip(PROPS["penguin"]), 1146, 53),
    )
    for sight, x, y in sights:
        stand(picture, sight, x, y)
    pixels = _dimmed(picture, 0.9)
    lit = np.isin(picture, paint.LAMPS)
    pixels[lit] = WORLD.rgba(picture)[lit]
    return pixels


def _add_berg(picture: Picture, x: int, foot: int, height: int) -> None:
    berg = blank(2 * height, height)
    for aside, share in ((0, 1), (-0.42, 0.62), (0.45, 0.5), (-0.1, 0.34)):
        peak = mountain(round(height * share), x + round(share * 9), "nu13", slope=1.7 - aside**2)
        stand(berg, peak, height * (1 + aside), height)
    half = berg.shape[1] // 2
    for drop, reach in enumerate((half + 4, half - 2, half - 9, half // 3)):
        ripple = line(picture, [(x - reach, foot + 2 * drop), (x + reach, foot + 2 * drop)])
        picture[ripple & (noise(picture, 5, 1, x) > -0.4)] = ord("e" if drop < 2 else "b")
    stand(picture, berg, x, foot)


def _stand_round(picture: Picture, thing: Picture, x: int, foot: int) -> None:
    """What leaves by one side comes back at the other."""
    for wrap in (-WIDTH, 0, WIDTH):
        stand(picture, thing, x + wrap, foot)


def _dimmed(picture: Picture, light: float) -> Picture:
    pixels = WORLD.rgba(picture)
    pixels[..., :3] = _NIGHT + (pixels[..., :3] - _NIGHT) * light * np.array([0.85, 0.9, 1])
    return pixels
