"""The castle at the heart of the island."""

import numpy as np

from art.defender.brush import add_shadow, fill
from art.defender.palette import DARKER, grids
from art.kit.picture import (
    Picture,
    blank,
    blit,
    coordinates,
    keys,
    outline,
    oval,
    recolour,
    rect,
    shift,
)

GATE = (38, 77)
FLUTTERS = 4


def castle(flutter: int, damage: int = 0) -> Picture:
    """`damage` runs from 0, whole, to 2, about to fall."""
    picture = blank(74, 80)
    _wall(picture, 14, 42, 46, 16)
    _turret(picture, 9, 33, 11, 24, 13)
    _turret(picture, 54, 33, 11, 24, 13)
    _turret(picture, 30, 22, 14, 22, 17)
    _wall(picture, 23, 41, 28, 18)
    for x in (28, 36, 44):
        _window(picture, x, 47)
    _wall(picture, 14, 60, 46, 16)
    _turret(picture, 4, 54, 13, 22, 14)
    _turret(picture, 57, 54, 13, 22, 14)
    _gate(picture)
    for x in (21, 48):
        rect(picture, x, 64, 5, 8, "n")
        rect(picture, x + 4, 64, 1, 9, "B")
        rect(picture, x, 64, 1, 9, "N")
        rect(picture, x + 2, 66, 1, 3, "y")
    _crack(picture, damage * 5)
    flag = grids("scenery")["flag"]
    for column in range(flag.shape[1]):
        ripple = column > 2 and (column // 2 + flutter) % FLUTTERS < 2
        blit(picture, flag[:, column : column + 1], 35 + column, ripple)
    return _finished(picture)


def ruin() -> Picture:
    """What is left when the last life is lost: broken stumps in a heap of stones."""
    picture, dice = blank(74, 80), np.random.default_rng(3)
    for x, y, width in ((9, 45, 11), (54, 40, 11), (30, 36, 14)):
        _stump(picture, x, y, width, 62 - y, dice)
    _stump(picture, 14, 57, 46, 19, dice)
    _stump(picture, 4, 58, 13, 18, dice)
    _stump(picture, 57, 62, 13, 14, dice)
    _gate(picture)
    fill(picture, np.isin(picture, keys("oO")), "h")
    _crack(picture, 12)
    _roof(picture, 50, 76, 17, 11)
    for x in dice.permutation(np.r_[1:27:3, 44:50:3, 66:70:3]):
        stone = outline(np.array([keys("wvvu"), keys("vuut"), keys("utts")]), "s")
        blit(picture, stone, int(x), int(dice.integers(70, 76)))
    return _finished(picture)


def _finished(picture: Picture) -> Picture:
    return add_shadow(np.pad(outline(picture, "#"), ((0, 6), (0, 10))), 44, 74, 40, 12)


def _stump(
    picture: Picture, x: int, y: int, width: int, height: int, dice: np.random.Generator
) -> None:
    part = np.zeros_like(picture)
    _masonry(part, x, y, width, height, round_=width < 20)
    xs, ys = coordinates(part)
    broken_to = y + np.take(dice.integers(0, 4, part.shape[1]), xs // 4) * 3
    part[ys < broken_to] = 0
    fill(part, (part > 0) & (ys == broken_to), "w")
    blit(picture, outline(part, "2"), -1, -1)


def _masonry(picture: Picture, x: int, y: int, width: int, height: int, round_: bool) -> None:
    part = blank(width, height + 3)
    xs, ys = coordinates(part)
    across = (xs + 0.5) / width * 2 - 1
    row = ys - np.round(np.sqrt(1 - across**2) * 2.6).astype(int) * round_
    flat = 1 + (across > 0.86) - (across < -0.8)
    part[:] = keys("vuts")[np.digitize(across, [-0.25, 0.45, 0.8]) if round_ else flat]
    courses = (row % 4 == 3) & ((xs + row * 3) % 9 < 5)
    joints = ((xs + row // 4 * 3) % 12 == 0) & (row % 4 > 0)
    recolour(part, courses | joints, DARKER)
    part[row >= height] = 0
    blit(picture, outline(part, "s"), x - 1, y - 1)


def _roof(picture: Picture, x: int, y: int, width: int, height: int) -> None:
    part = blank(width, height + 3)
    xs, ys = coordinates(part)
    across = (xs + 0.5 - width / 2) / (np.minimum((ys + 1.4) / height, 1) ** 1.15 * width / 2)
    row = ys - np.sqrt(np.clip(1 - across**2, 0, 1)) * 2.6
    cone = (abs(across) <= 1) & (row < height)
    part[cone] = keys("NnB")[np.digitize(across, [-0.25, 0.45])][cone]
    recolour(part, cone & (row.astype(int) % 4 == 3) & (xs % 3 > 0), DARKER)
    eaves = np.zeros(picture.shape, bool)
    blit(eaves, shift(cone, 0, 2) & (abs(across) < 0.85), x, y - height + 2)
    recolour(picture, eaves, DARKER)
    blit(picture, outline(part, "2"), x - 1, y - height + 1)


def _window(picture: Picture, x: int, y: int) -> None:
    rect(picture, x - 1, y - 1, 4, 6, "s")
    rect(picture, x, y, 2, 4, "y")
    rect(picture, x, y, 1, 2, "Y")
    rect(picture, x, y + 3, 2, 1, "O")


def _turret(picture: Picture, x: int, y: int, width: int, height: int, peak: int) -> None:
    _masonry(picture, x, y, width, height, round_=True)
    _roof(picture, x - 2, y, width + 4, peak)
    _window(picture, x + width // 2 - 1, y + 8)


def _wall(picture: Picture, x: int, y: int, width: int, height: int) -> None:
    _masonry(picture, x, y, width, height, round_=False)
    rect(picture, x, y - 3, width, 3, "t")
    rect(picture, x, y, width, 1, "v")
    rect(picture, x, y + 3, width, 1, "t")
    for merlon in range(x + 1, x + width - 2, 5):
        rect(picture, merlon, y - 3, 4, 3, "s")
        rect(picture, merlon, y - 3, 3, 4, "v")
        rect(picture, merlon, y - 3, 3, 1, "w")


def _gate(picture: Picture) -> None:
    xs, ys = coordinates(picture)
    fill(picture, oval(picture, 36.5, 72.5, 8, 9) & (ys < 77), "v")
    arch = oval(picture, 36.5, 72.5, 6, 7) & (ys < 77)
    fill(picture, arch, "h")
    fill(picture, arch & (ys > 71), "o")
    fill(picture, arch & (ys > 73), "O")
    fill(picture, arch & (ys < 73) & ((xs % 3 == 1) | (ys == 70)), "j")


def _crack(picture: Picture, count: int) -> None:
    dice = np.random.default_rng(6)
    stone = np.isin(picture, keys("vut"))
    for y, x in dice.permutation(np.argwhere(stone[:68]))[:count]:
        for down, across in enumerate(np.cumsum(dice.integers(-1, 2, 9))):
            if stone[y + down, x + across]:
                rect(picture, x + across, y + down, 2 if down < 3 else 1, 1, "2")
