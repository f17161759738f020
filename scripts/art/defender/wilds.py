"""What covers the frozen land that no one has built on: woods, dunes and landmarks.

All is drawn in the nearest band's keys, 2 to 6, and then darkened for the others.
"""

from collections.abc import Callable

from art.defender.brush import checker, fill
from art.defender.ground import FROSTS, HexPainter
from art.defender.palette import grids
from art.defender.scenery import PARTS, pine
from art.kit.picture import (
    Picture,
    coordinates,
    noise,
    oval,
    shift,
    stand,
    swaps,
)

_LANDMARKS = list(grids("landmarks").values())
VARIANTS = 6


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
    stand(picture, swaps("#2")[_LANDMARKS[seed % len(_LANDMARKS)]], x, y)
    around = (hexes.inset > 8) & (abs(coordinates(picture)[0] - x) > 26)
    _pines(picture, hexes.scatter(around, 12, 3, seed))


COVERS: dict[str, Callable[[HexPainter, Picture, int], None]] = {
    "copse": _copse,
    "forest": _forest,
    "dunes": _dunes,
    "landmark": _landmark,
}
