"""Home's fixtures, decorations and keepsakes, and the props of the closing scene."""

import math
from pathlib import Path

import numpy as np

from art.kit.picture import (
    Picture,
    blank,
    coordinates,
    grown,
    line,
    outline,
    oval,
    polygon,
    read_grids,
    rect,
)
from art.kit.sheet import Sheet
from art.world.paint import WORLD, WORLD_INK, add_standing

_FLAT = ("pet_bed", "stepping_stones")
_ICONS = ("keepsake_", "moon", "rosette")


def draw() -> Sheet:
    sheet = Sheet(WORLD)
    for name, picture in read_grids(Path(__file__).with_suffix(".txt"), WORLD_INK).items():
        if name in _FLAT or name.startswith(_ICONS):
            sheet.add(name, picture)
        else:
            add_standing(sheet, name, [picture])
    sheet.add("heart_rug", heart_rug())
    add_standing(sheet, "heart_arch", [heart_arch()])
    add_standing(sheet, "swing", [swing(sway) for sway in (0, 1, 2, 1, 0, -1, -2, -1)], fps=4)
    add_standing(sheet, "bunting", [bunting(gust) for gust in (0, 1)], fps=2)
    add_standing(sheet, "paper_lanterns", [paper_lanterns()])
    add_standing(sheet, "postcards", [washing_line()])
    add_standing(sheet, "keepsakes", [dresser()], lamps=False)
    sheet.add("host_glum", [host(glad=False, beat=beat) for beat in (0, 1)], fps=1.2)
    sheet.add("host_glad", [host(glad=True, beat=beat) for beat in (0, 1)], fps=3)
    return sheet


def _post(picture: Picture, x: int, top: int) -> None:
    height = len(picture)
    rect(picture, x, top, 1, height, "G")
    rect(picture, x + 1, top, 1, height, "W")
    rect(picture, x, top - 1, 2, 1, "1")
    rect(picture, x - 1, height - 2, 4, 2, "2")
    rect(picture, x - 1, height - 2, 2, 1, "1")


def _heart(picture: Picture, x: float, y: float, across: float, down: float) -> np.ndarray:
    xs, ys = coordinates(picture)
    u, v = (xs - x) / across, (y - ys) / down
    return (u**2 + v**2 - 1) ** 3 <= u**2 * v**3


def heart_rug() -> Picture:
    picture = blank(27, 20)
    for size, key in ((1, "C"), (0.86, "r"), (0.68, "p"), (0.48, "P"), (0.24, "C")):
        picture[_heart(picture, 13, 10, 11.5 * size, 8 * size)] = ord(key)
    return outline(picture, WORLD_INK)


def heart_arch() -> Picture:
    """A garland that the two can stand inside."""
    picture, rng = blank(51, 50), np.random.default_rng(3)
    turns = np.linspace(0, math.tau, 61)[:-1]
    lobes = 13 * np.cos(turns) - 5 * np.cos(2 * turns) - 2 * np.cos(3 * turns) - np.cos(4 * turns)
    spots = [
        (25 + 21 * math.copysign(abs(math.sin(turn)) ** 2, math.sin(turn)), 21 - 1.5 * lobe)
        for turn, lobe in zip(turns, lobes, strict=True)
    ]
    for left in (13, 36):
        _post(picture, left, 35)
    for key, drop, radius in (("b", 1, 2.8), ("c", 0, 2.4), ("d", -1, 1.3)):
        for x, y in spots:
            picture[oval(picture, x + rng.uniform(-0.6, 0.6), y + drop, radius, radius)] = ord(key)
    for number, (x, y) in enumerate(spots[::2]):
        rect(picture, round(x) - 1, round(y) - 1, 2, 2, "QRzP"[number % 4])
    return outline(picture, WORLD_INK)


def swing(sway: int) -> Picture:
    picture = blank(42, 38)
    for x in (2, 38):
        _post(picture, x, 3)
    for row, key in enumerate("12GW"):
        rect(picture, row < 2, row + 1, 42 - 2 * (row < 2), 1, key)
    for x in (9, 32):
        picture[line(picture, [(x, 5), (x + sway, 27)])] = ord("C")
    for y, key in ((20, "G"), (21, "g"), (23, "G"), (24, "g"), (28, "G"), (29, "W")):
        rect(picture, 8 + sway, y, 26, 1, key)
    for x, light, dark in ((11, "P", "p"), (22, "T", "t")):
        rect(picture, x + sway, 24, 9, 4, dark)
        rect(picture, x + sway, 24, 8, 2, light)
    for x in range(3, 40, 4):
        rect(picture, x, 4 + x % 3, 3, 2, "c")
        rect(picture, x + 1, 4 + x % 3, 1, 1, "RdQ"[x % 3])
    return outline(picture, WORLD_INK)


def _strung(width: int, height: int, sag: int) -> tuple[Picture, list[int]]:
    """Two posts and a string, with the string's height in each column."""
    picture = blank(width, height)
    ys = [3 + round(sag * 4 * x / width * (1 - x / width)) for x in range(width)]
    for x in (1, width - 3):
        _post(picture, x, 1)
    picture = outline(picture, WORLD_INK)
    for x in range(4, width - 2):
        rect(picture, x, ys[x], 1, 1, "w")
    return picture, ys


def bunting(gust: int) -> Picture:
    picture, ys = _strung(48, 28, 6)
    for number, x in enumerate(range(6, 42, 7)):
        light, dark = ("Rr", "yo", "Tt", "pq", "Ll", "Vv")[number]
        for row, width in enumerate((5, 5, 3, 3, 1, 1)):
            left = x + (5 - width) // 2 + (row > 1) * ((gust + number) % 2)
            rect(picture, left, ys[x + 2] + 1 + row, width, 1, light)
            rect(picture, left + width - 1, ys[x + 2] + 1 + row, 1, 1, dark)
    return picture


def paper_lanterns() -> Picture:
    picture, ys = _strung(44, 32, 5)
    for x, shade in ((11, "M"), (23, "Q"), (35, "O")):
        y = ys[x] + 6
        picture[oval(picture, x, y, 4.6, 4.6)] = ord("m")
        picture[oval(picture, x, y, 3.6, 3.6)] = ord(shade)
        picture[oval(picture, x, y, 1.4, 2.6)] = ord("Z")
        rect(picture, x - 1, y - 5, 3, 1, "h")
        rect(picture, x, y + 5, 1, 3, "y")
    return picture


def washing_line() -> Picture:
    """The game pegs the postcards on."""
    picture, _ = _strung(112, 34, 2)
    return picture


def host(glad: bool, beat: int) -> Picture:
    """Papa Gnome, out of his sleigh: with a drooping hat, or beaming in his scarf."""
    picture = blank(45, 56)

    def blob(x: float, y: float, across: float, down: float, light: str, dark: str) -> None:
        picture[oval(picture, x, y, across, down)] = ord(dark)
        picture[oval(picture, x - 0.7, y - 0.8, across - 0.8, down - 0.8)] = ord(light)

    for x in (16, 28):
        blob(x, 53, 5, 2.6, "W", "w")
    blob(22, 42, 14, 11, "7", "8")
    for side in (-1, 1):
        arm = (15, 35 - beat) if glad else (13, 42)
        hand = (18, 29 - 2 * beat) if glad else (13, 48)
        blob(22 + side * arm[0], arm[1], 3.6, 5.5, "7", "8")
        blob(22 + side * hand[0], hand[1], 2.8, 2.8, "S", "s")
    y = 25 + beat + (not glad)
    picture[
        polygon(picture, [(11, y + 4), (33, y + 4), (29, y + 17), (22, y + 23), (15, y + 17)])
    ] = ord("3")
    picture[
        polygon(picture, [(11, y + 4), (31, y + 4), (27, y + 16), (22, y + 21), (15, y + 16)])
    ] = ord("1")
    blob(22, y + 4, 12, 8, "1", "2")
    blob(22, y, 9.5, 5.5, "S", "s")
    tip = (
        [(25, y - 21), (21, y - 23)]
        if glad
        else [(33, y - 13), (39, y - 6), (37, y - 17), (24, y - 20)]
    )
    hat = polygon(picture, [(11, y - 5), (33, y - 5), (31, y - 11), *tip, (15, y - 14)])
    picture[hat] = ord("R")
    picture[hat & (coordinates(picture)[0] > 26)] = ord("r")
    blob(*((23, y - 22) if glad else (39, y - 5)), 2.4, 2.4, "y", "o")
    rect(picture, 11, y - 6, 23, 2, "y")
    rect(picture, 11, y - 4, 23, 1, "o")
    for side in (-1, 1):
        eye = 22 + side * 5
        if glad:
            picture[
                line(picture, [(eye - 2, y), (eye - 1, y - 1), (eye + 1, y - 1), (eye + 2, y)])
            ] = ord("h")
            rect(picture, eye + side * 2 - 1, y + 1, 3, 2, "P")
        else:
            rect(picture, eye - 1, y, 2, 2, "h")
            picture[line(picture, [(eye - side * 2, y - 3), (eye + side * 3, y - 1)])] = ord("1")
        blob(22 + side * 4, y + 5, 4.5, 2, "1", "3")
    blob(22, y + 2, 2.8, 2.4, "R", "r")
    if not glad:
        rect(picture, 15, y + 2 + beat, 1, 2, "j")
        rect(picture, 21, y + 8, 3, 1, "5")
        return outline(picture, WORLD_INK)
    rect(picture, 19, y + 7, 7, 1, "m")
    rect(picture, 20, y + 8, 5, 1, "p")
    scarf = oval(picture, 22, y + 9, 14, 6.5) & ~oval(picture, 22, y + 4, 13, 6.5)
    tail = polygon(picture, [(27, y + 13), (32, y + 12), (34 + beat, y + 24), (29 + beat, y + 25)])
    xs, ys = coordinates(picture)
    for part, stripes in ((scarf, xs % 5 == 0), (tail, ys % 4 == 0)):
        picture[grown(part) & (picture > 0)] = ord("m")
        picture[part] = ord("R")
        picture[part & stripes] = ord("P")
    return outline(picture, WORLD_INK)


def dresser() -> Picture:
    """Two shelves of six, under a roof. The game stands the keepsakes in it."""
    picture = blank(100, 46)
    rect(picture, 3, 8, 94, 35, "W")
    rect(picture, 3, 8, 1, 35, "G")
    for top in (10, 26):
        rect(picture, 5, top, 90, 14, "v")
        rect(picture, 5, top, 90, 2, "8")
        rect(picture, 4, top + 14, 92, 1, "G")
    for x in (4, 92):
        rect(picture, x, 43, 4, 3, "w")
    for row, key in enumerate("1112Rrrm"):
        inset = max(0, 5 - row)
        rect(picture, inset, row + 1, 100 - 2 * inset, 1, key)
    for x in range(3, 97, 7):
        rect(picture, x, 5, 3 + x % 3, 1 + x % 2, "2")
    picture[_heart(picture, 49.5, 4, 3.6, 3)] = ord("p")
    return outline(picture, WORLD_INK)
