"""Small pieces that every screen shares: HUD icons and the snow on panels."""

from pathlib import Path

import numpy as np

from art.kit.picture import Picture, blank, coordinates, outline, read_grids, swaps
from art.kit.sheet import Sheet
from art.kit.winter import INK, WINTER


def draw() -> Sheet:
    sheet = Sheet(WINTER)
    grids = read_grids(Path(__file__).with_suffix(".txt"), INK)
    empty_heart = swaps("R7 P6 r8 m0 h0")[grids["heart"]]
    half_heart = np.where(coordinates(empty_heart)[0] < 5, grids["heart"], empty_heart)
    variants = {
        "heart_empty": empty_heart,
        "heart_half": half_heart,
        "heart_big_empty": swaps("p7 P6 16 q8 m0 h0")[grids["heart_big"]],
        "pip_now": swaps("YP yR or")[grids["pip"]],
        "pip_later": swaps("Y6 16 y7 o8 w0 h0")[grids["pip"]],
    }
    for name, picture in (grids | variants).items():
        sheet.add(name, picture, anchor=(0, 0))
    sheet.add("snow_cap", snow_cap(), anchor=(0, 3))
    return sheet


def snow_cap() -> Picture:
    picture = blank(510, 8)
    xs, ys = coordinates(picture)
    depth = 3.2 + np.sin(xs / 3.7) * 0.9 + np.sin(xs / 9 + 2)
    picture[(ys < depth + 1) & (ys > 0)] = ord("3")
    picture[(ys < depth) & (ys >= (np.sin(xs / 7) > 0.2))] = ord("1")
    return outline(picture, "0")[:, 1:-1]
