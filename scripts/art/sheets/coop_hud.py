"""The co-op HUD's own pictures: an icon for each gift, arrows, the radar and a backdrop."""

import math
from pathlib import Path

import numpy as np

from art.cast.effects import PARTS
from art.kit.picture import (
    Picture,
    blank,
    coordinates,
    outline,
    oval,
    read_grids,
    recolour,
    stand,
    swaps,
)
from art.kit.sheet import Sheet
from art.kit.winter import INK, SHOVEL_METALS, WINTER
from art.world.paint import fill
from art.world.trees import pine

ARROW_DIRECTIONS = 8
SWEEP_STEPS = 24


def draw() -> Sheet:
    sheet = Sheet(WINTER)
    for name, picture in read_grids(Path(__file__).with_suffix(".txt"), INK).items():
        height, width = picture.shape
        sheet.add(name, picture, anchor=(width // 2, height if name == "guide" else height // 2))
    for grade, metal in enumerate(SHOVEL_METALS, 1):
        sheet.add(f"shovel_{grade}", metal[PARTS["shovel"]], anchor=(7, 6))
    arrows = [arrow(step) for step in range(ARROW_DIRECTIONS)]
    sheet.add("arrow", arrows, anchor=(7, 7))
    sweep = [radar_screen(math.tau * step / SWEEP_STEPS) for step in range(SWEEP_STEPS)]
    sheet.add("radar_screen", sweep, anchor=(38, 26), fps=12)
    sheet.add("ribbon", ribbon_tail(), anchor=(25, 11))
    sheet.add("backdrop", backdrop(), anchor=(0, 0))
    return sheet


def arrow(eighths: int) -> Picture:
    """White, for tinting. At this size, finer turns than an eighth come out as blots."""
    picture = blank(13, 13)
    xs, ys = (each - 6 for each in coordinates(picture))
    if eighths % 2:
        head = (np.maximum(xs, ys) <= 3) & (xs + ys >= 0)
        stem = (abs(xs - ys) <= 1) & (xs + ys >= -7) & (xs + ys < 0)
    else:
        head, stem = (xs >= 0) & (abs(ys) <= 4 - xs), (abs(ys) <= 1) & (xs >= -4) & (xs < 0)
    picture[head | stem] = ord("1")
    return outline(np.rot90(picture, -(eighths // 2)), "0")


def ribbon_tail() -> Picture:
    """White, for tinting."""
    picture = blank(24, 19, "1")
    xs, ys = coordinates(picture)
    picture[(abs(ys - 9) == 7) | (xs > 19)] = ord("3")
    picture[xs < 9 - abs(ys - 9)] = 0
    return outline(picture, "0")


def radar_screen(beam: float) -> Picture:
    picture = blank(76, 52, "a")
    xs, ys = coordinates(picture)
    distance = np.hypot(xs - 38, ys - 26)
    behind = (beam - np.arctan2(ys - 26, xs - 38)) % math.tau
    picture[(abs(distance % 12 - 11) < 0.5) | (xs == 38) | (ys == 26)] = ord("b")
    recolour(picture, behind < 0.7, swaps("ab bc"))
    picture[(behind * distance < 1.1) & (behind < 1)] = ord("l")
    return picture


def backdrop() -> Picture:
    """A moonlit hill for the family to stand on. It is shown at twice the size."""
    picture = blank(146, 46)
    xs, ys = coordinates(picture)
    fill(picture, ys >= 0, "9876", np.digitize(ys + (xs + ys) % 2 * 2, [7, 17, 26]))
    for x, y in np.random.default_rng(4).integers(0, (146, 20), (26, 2)):
        picture[y, x] = ord("3" if x % 3 else "Y")
    picture[oval(picture, 74, 7, 5, 5) & ~oval(picture, 71, 5, 4.6, 4.6)] = ord("Y")
    hill = ys - 31 - ((xs - 73) / 40) ** 2 + np.sin(xs / 9)
    fill(picture, hill > 0, "345", np.digitize(hill + (xs + ys) % 2, [2, 11]))
    for x, y, height in ((17, 37, 30), (3, 46, 44), (131, 37, 29), (144, 46, 42)):
        stand(picture, pine(height, x, 0.3, 5.5), x, y)
    return picture
