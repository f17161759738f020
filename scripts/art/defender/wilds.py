"""What covers the frozen land that no one has built on: woods, peaks, ice, dunes and landmarks.

All is drawn in the nearest band's keys, 2 to 6, and then darkened for the others.
"""

from collections.abc import Callable

import numpy as np

from art.defender.brush import checker, fill
from art.defender.ground import FROSTS, HexPainter
from art.defender.palette import grids
from art.defender.scenery import PARTS, pine
from art.kit.picture import (
    Picture,
    blank,
    coordinates,
    grown,
    line,
    noise,
    oval,
    shift,
    stand,
    swaps,
)

_LANDMARKS = list(grids("landmarks").values())
VARIANTS = len(_LANDMARKS)


def wild_hex(hexes: HexPainter, cover: str, ramp: str, seed: int) -> Picture:
    picture = hexes.frost(FROSTS[0], seed + VARIANTS * list(COVERS).index(cover))
    COVERS[cover](hexes, picture, seed)
    darkened: Picture = swaps(" ".join(map("".join, zip(FROSTS[0], ramp, strict=True))))[picture]
    return darkened


def _pines(picture: Picture, spots: list[tuple[int, int]], snow: str = "56") -> None:
    for x, y in spots:
        stand(picture, pine(2 + (x + y) % 3, "2223", snow), x, y)


def _copse(hexes: HexPainter, picture: Picture, seed: int) -> None:
    wood = (hexes.inset > 9) & (coordinates(picture)[1] > 26) & (noise(picture, 42, 36, seed) > 0.1)
    for x, y in hexes.scatter((hexes.inset > 12) & ~wood, 26, seed % 3, seed):
        stand(picture, PARTS["crag"], x, y)
    _pines(picture, hexes.scatter(wood, 13, 6, seed))


def _forest(hexes: HexPainter, picture: Picture, seed: int) -> None:
    floor = hexes.inset + noise(picture, 14, 12, seed) * 7
    fill(picture, (floor > 15 - 3 * checker(picture)) & (hexes.inset > 4), "2")
    room = (floor > 8) & (hexes.inset > 5) & (coordinates(picture)[1] > 22)
    # Most are left dim, or a forest would catch the eye more than a horde does.
    for index, spot in enumerate(hexes.scatter(room, 10, 30, seed)):
        _pines(picture, [spot], "45" if index % 6 else "56")


def _peaks(hexes: HexPainter, picture: Picture, seed: int) -> None:
    dice = np.random.default_rng(seed)
    side = 1 if seed % 2 else -1
    for across, foot, height in ((8, 52, 40), (-22, 62, 27), (24, 68, 19))[: 2 + (seed % 3 > 0)]:
        dx, dy, taller = dice.integers(-3, 4, 3).tolist()
        x = hexes.anchor[0] + side * across + dx
        stand(picture, _peak(height + taller, seed + height), x, foot + dy)
    foothills = (hexes.inset > 7) & (coordinates(picture)[1] > 72)
    _pines(picture, hexes.scatter(foothills, 9, 3, seed))


def _peak(height: int, seed: int) -> Picture:
    """Lit from the left, with a ridge that zigzags down from the summit."""
    picture = blank(2 * height + 1, height + 6)
    xs, ys = coordinates(picture)
    across = xs - height
    skyline = abs(across) * 1.2 + noise(picture[:1], 4, 1, seed) * np.minimum(2.5, abs(across) / 3)
    rock = (ys >= skyline) & (ys < height + 4 - abs(across) * 0.2 + noise(picture, 5, 5, seed) * 2)
    lit = across < noise(picture[:, :1], 1, 5, seed) * ys * 0.22 + ys * 0.12
    snow = ys < height * 0.42 + noise(picture, 3, 14, seed) * height * 0.17
    gullies = noise(picture, 2, 7, seed + 1) > 0.55
    fill(picture, grown(rock) & (ys < height - 6), "2")
    for where, key in ((rock, "2"), (lit, "4"), (lit & gullies, "3"), (snow, "5")):
        fill(picture, rock & where, key)
    fill(picture, rock & snow & lit, "6")
    return picture


def _ice(hexes: HexPainter, picture: Picture, seed: int) -> None:
    xs, ys = coordinates(picture)
    reach = np.hypot(
        (xs - hexes.anchor[0]) / (40 - seed % 3 * 7), (ys - hexes.anchor[1]) / (27 - seed * 2)
    )
    ice = reach + noise(picture, 20, 16, seed) * 0.3 < 0.95
    fill(picture, grown(ice), "5")
    fill(picture, ice, "4")
    glint = (xs + ys + seed * 7) % 37
    fill(picture, ice & ((glint < 4) | (glint == 7)) & (noise(picture, 12, 12, seed) > -0.1), "5")
    dice = np.random.default_rng(seed)
    for x, y in hexes.scatter(ice, 22, 2, seed):
        for way in ((-6, -2), (5, -3), (2, 4)):
            bends = np.cumsum([(x, y), *(way + dice.integers(-2, 3, (2, 2)))], axis=0)
            fill(picture, ice & line(picture, [tuple(bend) for bend in bends]), "3")
    fill(picture, ice & ~shift(ice, 0, 2), "2")
    _pines(picture, hexes.scatter((reach > 1.4) & (hexes.inset > 8) & (ys > 26), 12, seed, seed))


def _dunes(hexes: HexPainter, picture: Picture, seed: int) -> None:
    for x, y in hexes.scatter(hexes.inset > 19, 21, 2 + seed % 3, seed):
        radius = 13 + x % 7
        crest = oval(picture, x, y + 3, radius, 7) & ~oval(picture, x + 4, y + 8, radius + 3, 8)
        fill(picture, shift(crest, 1, 2) & checker(picture), "2")
        fill(picture, crest, "4")
        fill(picture, crest & ~shift(crest, 0, 1) & (coordinates(picture)[0] < x + 5), "5")


def _landmark(hexes: HexPainter, picture: Picture, seed: int) -> None:
    x, y = hexes.anchor[0], hexes.anchor[1] + 8
    fill(picture, oval(picture, x, y - 2, 24, 9) & checker(picture), "4")
    fill(picture, oval(picture, x, y - 2, 19, 6), "4")
    stand(picture, swaps("#2")[_LANDMARKS[seed]], x, y)
    around = (hexes.inset > 8) & (abs(coordinates(picture)[0] - x) > 26)
    _pines(picture, hexes.scatter(around, 12, 3, seed))


COVERS: dict[str, Callable[[HexPainter, Picture, int], None]] = {
    "copse": _copse,
    "forest": _forest,
    "peaks": _peaks,
    "ice": _ice,
    "dunes": _dunes,
    "landmark": _landmark,
}
