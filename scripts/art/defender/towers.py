"""The towers. Each level adds a storey and a pip; the top one also trims the weapon with gold.

Only trim: a weapon all of gold looks like a flyer that has perched on the tower.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from art.defender.brush import add_shadow, centre, rimmed
from art.defender.palette import grids
from art.defender.solids import Part, ball, box, render, tube
from art.kit.picture import Picture, blank, blit, flip, stand

AIMS = 16
"""Clockwise from east."""
LEVELS = 4
WIDTH, HEIGHT = 37, 47
ANCHOR = (WIDTH // 2, HEIGHT - 8)

PARTS = grids("towers")
IRON, GOLD, WOOD = "#12346", "joOOyY", "ijklm"


def _ballista(kick: float, gilded: bool) -> list[Part]:
    bow = "BnnNC"
    parts = [
        Part(tube((0, 0, 0), (0, 0, 5), 1.5), "hi"),
        Part(box((-1 - kick / 2, 0, 5), (5.5, 1.2, 1)), "jkl"),
    ]
    for side in (-1, 1):
        parts.append(Part(tube((3.5, 0, 5.5), (2.6, 4.8 * side, 5.5), 1.6), bow))
        parts.append(
            Part(tube((2.8, 4.2 * side, 5.5), (kick * 1.5 - 2, 9 * side, 5.5), 1.5, 0.9), bow)
        )
        if gilded:
            parts.append(Part(ball((kick * 1.5 - 2, 9 * side, 5.5), 1.5), GOLD))
    if not kick:
        parts.append(Part(tube((-5, 0, 7), (6, 0, 7), 0.7), "mm"))
        parts.append(Part(tube((5.5, 0, 7), (10.5, 0, 7), 2.2, 0.2), "vww"))
    return parts


def _cannon(kick: float, gilded: bool) -> list[Part]:
    return [
        Part(ball((-2.5 - kick, 0, 3), 3.9), IRON),
        Part(tube((-2 - kick, 0, 3), (8 - kick, 0, 6), 3.6, 2.7), IRON),
        Part(tube((1.5 - kick, 0, 4.1), (2.7 - kick, 0, 4.4), 3.7), "Oy"),
        Part(tube((7 - kick, 0, 5.7), (8.8 - kick, 0, 6.2), 3.3), GOLD if gilded else "tuvw"),
        Part(tube((8 - kick, 0, 6), (9.2 - kick, 0, 6.3), 1.9), "#"),
    ]


def _burner(kick: float, gilded: bool) -> list[Part]:
    return [
        Part(ball((-1, 0, 2.5), 4.4 + kick * 0.3), "QqqrrR"),
        Part(tube((2, 0, 3), (7, 0, 3), 1.6, 1.3), IRON),
        Part(tube((6, 0, 3), (8.5, 0, 3), 1.4, 2.6), GOLD if gilded else "tuvw"),
        Part(ball((8.8, 0, 3), 1.7), "OyY"),
    ]


def _blunderbuss(kick: float, gilded: bool) -> list[Part]:
    parts = [
        Part(tube((0, 0, -1), (0, 0, 3), 1.3), IRON),
        Part(tube((-7.5 - kick, 0, 2), (-2 - kick, 0, 4), 1.9, 1.4), WOOD),
    ]
    for y in (-2.3, 2.3) if gilded else (0,):
        parts += [
            Part(tube((-3 - kick, y, 4), (5 - kick, y, 4), 2), "tuvw"),
            Part(tube((4 - kick, y, 4), (8.5 - kick, y, 4), 1.8, 3.9 - gilded), GOLD),
            Part(tube((8 - kick, y, 4), (8.9 - kick, y, 4), 2.6 - gilded), "#h"),
        ]
    return parts


def _crystal(kick: float, gilded: bool) -> list[Part]:
    """An octahedron, which glints as it turns."""
    size = np.array([5.2, 5.2, 10.5])
    parts = [Part(lambda p: (abs(p - (0, 0, 9)) @ (1 / size) - 1) * 4, "Cww" if kick else "BnNCww")]
    if gilded:
        parts += [Part(ball((x, 0, 9), 1.6), GOLD) for x in (-8, 8)]
    return parts


def _coil(kick: float, gilded: bool) -> list[Part]:
    parts = [Part(ball((0, 0, 5), 3.6), "Xww" if kick else "pxxXXw")]
    for side in (-1, 1):
        metal = GOLD if gilded else "45667"
        parts.append(Part(tube((-1, 4.2 * side, 2), (4, 4.2 * side, 4.5), 1), metal))
        parts.append(Part(tube((3.6, 4.2 * side, 4.5), (8.5, 1.6 * side, 5), 1.1, 0.6), metal))
    return parts


class Design(NamedTuple):
    masonry: str
    """towers.txt has its _top, _storey and _foot."""
    model: Callable[[float, bool], list[Part]]
    mount: int
    """How far below the top of the masonry the model turns."""


DESIGNS = {
    "arrow": Design("arrow", _ballista, 2),
    "cannon": Design("cannon", _cannon, 3),
    "flame": Design("flame", _burner, 1),
    "shotgun": Design("shotgun", _blunderbuss, 1),
    "slow": Design("slow", _crystal, 4),
    "tesla": Design("tesla", _coil, 1),
}


@cache
def _weapon(design: Design, aim: int, firing: bool, gilded: bool) -> Picture:
    model = design.model(2 if firing else 0, gilded)
    return rimmed(render(model, aim * 2 * np.pi / AIMS, 35), "#")


def tower(design: Design, level: int, aim: int, firing: bool = False) -> Picture:
    stone, model, mount = design
    storeys = [PARTS[f"{stone}_storey"]] * level
    masonry = np.vstack([PARTS[f"{stone}_top"], *storeys, PARTS[f"{stone}_foot"]])
    x, floor = WIDTH // 2, HEIGHT - 4
    top = floor - len(masonry)
    picture = blank(WIDTH, HEIGHT)
    if level > 2:
        blit(picture, PARTS["banner"], x + 7, top - 3)
    if level > 3:
        blit(picture, flip(PARTS["banner"]), x - 12, top - 3)
    stand(picture, masonry, x, floor)
    picture = rimmed(picture, "#")
    centre(picture, _weapon(design, aim, firing, level == LEVELS), x, top + mount)
    if model is _burner:
        flame = PARTS["fire"]
        stand(picture, flip(flame) if aim % 2 else flame, x, top - 4)
    if level > 1:
        for pip in range(level):
            blit(picture, PARTS["pip"], x - (level * 3 + 1) // 2 + pip * 3, floor - 2)
    return add_shadow(picture, x + 2, floor - 2, 10, 4.5)
