"""Small pieces that every screen shares: HUD icons, pad buttons and the snow on panels."""

from pathlib import Path

import numpy as np

from art.kit.picture import Picture, blank, blit, coordinates, outline, oval, read_grids, swaps
from art.kit.sheet import Sheet
from art.kit.winter import INK, WINTER
from snowcastle.render.font import glyph

PAD_BUTTONS = {
    "a": ("A", "Lc"),
    "b": ("B", "Rm"),
    "x": ("X", "je"),
    "y": ("Y", "yo"),
    "leftstick": ("L", "36"),
    "rightstick": ("R", "36"),
}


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
    for name, (letter, tones) in PAD_BUTTONS.items():
        sheet.add(f"pad_{name}", pad_button(letter, tones[0], tones[1]), anchor=(0, 0))
    sheet.add("snow_cap", snow_cap(), anchor=(0, 3))
    return sheet


def pad_button(letter: str, face: str, side: str) -> Picture:
    picture = blank(11, 11)
    picture[oval(picture, 5, 5.5, 5.5, 5.2)] = ord(side)
    picture[oval(picture, 5, 4.5, 5.5, 5.2)] = ord(face)
    mask = glyph(letter, "small").mask
    blit(picture, mask * np.uint8(ord("9")), (12 - mask.shape[1]) // 2, 2)
    return picture


def snow_cap() -> Picture:
    picture = blank(510, 8)
    xs, ys = coordinates(picture)
    depth = 3.2 + np.sin(xs / 3.7) * 0.9 + np.sin(xs / 9 + 2)
    picture[(ys < depth + 1) & (ys > 0)] = ord("3")
    picture[(ys < depth) & (ys >= (np.sin(xs / 7) > 0.2))] = ord("1")
    return outline(picture, "0")[:, 1:-1]
