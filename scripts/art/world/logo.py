"""The logo: pen strokes thickened, bevelled, extruded and snowed on."""

from itertools import pairwise

import numpy as np

from art.kit.picture import (
    Mask,
    Picture,
    Point,
    around,
    blank,
    blit,
    coordinates,
    outline,
    oval,
    shift,
    stand,
    swaps,
    trim,
)
from art.world.paint import TRIMMINGS, fill
from art.world.snowwork import icicles


def _arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    return [
        (x + rx * np.cos(t), y + ry * np.sin(t)) for t in np.radians(np.linspace(start, end, 20))
    ]


# Each letter's strokes, on a box 10 high.
_PEN: dict[str, list[list[Point]]] = {
    "P": [[(0, 10), (0, 0), *_arc(3, 2.9, 3.2, 2.9, -90, 90), (0, 5.8)]],
    "o": [_arc(2.8, 6.9, 2.8, 3.1, 0, 360)],
    "k": [[(0, 1), (0, 10)], [(4.3, 3.9), (0, 7.4)], [(1.9, 6.5), (4.7, 10)]],
    "i": [[(0, 4.2), (0, 10)]],
    "e": [[(0.4, 7.2), (4.6, 6.4), *_arc(2.9, 6.7, 2.9, 3.5, -22, -300)]],
    "a": [_arc(2.6, 7, 2.6, 3, 0, 360), [(5.2, 4), (5.2, 9), (6, 10)]],
    "v": [[(0, 4), (2.4, 10), (4.8, 4)]],
    "t": [[(1.2, 1), *_arc(3, 8.2, 1.8, 1.8, 180, 65)], [(0, 4), (3.6, 4)]],
    "h": [[(0, 0), (0, 10)], [*_arc(2.4, 6.4, 2.4, 2.4, 180, 360), (4.8, 10)]],
    "S": [_arc(3, 2.5, 3, 2.5, -35, -270) + _arc(3, 7.5, 3, 2.5, -90, 150)],
    "N": [[(0, 10), (0, 0), (6.4, 10), (6.4, 0)]],
    "O": [_arc(3.6, 5, 3.6, 5, 0, 360)],
    "W": [[(0, 0), (2, 10), (5, 3), (8, 10), (10, 0)]],
    "C": [_arc(3.8, 5, 3.8, 5, -52, -308)],
    "A": [[(0, 10), (3, 0), (4, 0), (7, 10)], [(1, 7.4), (6, 7.4)]],
    "T": [[(0, 0), (6.4, 0)], [(3.2, 0), (3.2, 10)]],
    "L": [[(0, 0), (0, 10), (4.8, 10)]],
    "E": [[(5, 0), (0, 0), (0, 10), (5, 10)], [(0, 5), (3.8, 5)]],
}
_KERNING = {"Po": 6, "CA": 1, "ST": 1}
_BEVELLED_FROM = 3


def logo() -> Picture:
    picture = blank(320, 150)
    stand(picture, _word("SNOWCASTLE", 2.3, 3.3, "1ITte", snow=2), 160, 134)
    stand(picture, _word("Pookie", 5.2, 6.6, "1Ppqm", snow=4), 160, 98)
    stand(picture, _word("Save the", 1.6, 1.7, "1YyoW"), 144, 26)
    picture = outline(outline(picture, "9"), "0")
    eave = (picture > 0) & (coordinates(picture)[1] < 134)
    icicles(picture, eave & (picture[128:135] > 0).all(axis=0), 3)
    return trim(picture)


def _word(text: str, size: float, pen: float, ramp: str, snow: int = 0) -> Picture:
    picture, x = blank(400, 110), 0
    for before, character in pairwise(f" {text}"):
        letter = blank(7, 1) if character == " " else _letter(character, size, pen, ramp, snow)
        x -= _KERNING.get(before + character, 0)
        blit(picture, letter, x, 8)
        if character == "i":
            stand(picture, swaps("pR qr")[TRIMMINGS["heart_big"]], x + letter.shape[1] // 2, 31)
        x += letter.shape[1]
    return trim(picture)


def _letter(character: str, size: float, pen: float, ramp: str, snow: int) -> Picture:
    """`size` is pixels to a unit of the box. The ramp is shine, top, bottom, shade and side."""
    pen *= 0.84 if character == "e" else 1  # keeps its eye open
    picture = blank(int(12 * size + 2 * pen + 8), int(10 * size + 2 * pen + 20))
    xs, ys = coordinates(picture)
    face = _inked(picture, character, size, pen)
    shine, _, _, shade, side = map(ord, ramp)
    for depth in range(1, int(pen / 2) + 2):
        picture[shift(face, 0, depth)] = side
    waist = pen + 5 + size * (6.6 if character.islower() else 5.4)
    fill(picture, face, ramp[1:3], ys + (xs + ys) % 2 * 2 * (pen > _BEVELLED_FROM) >= waist)
    if bevel := int(pen / _BEVELLED_FROM):
        picture[face & ~(shift(face, -bevel, -bevel) & shift(face, 0, -bevel))] = shade
        ridge = shift(face, bevel - 1, bevel - 1) & ~shift(face, bevel, bevel)
        picture[face & ridge & shift(face, -2, -2)] = shine
    if snow:
        tops, inked = face.argmax(axis=0), face.any(axis=0)
        roof = inked & (tops < tops[inked].min() + pen * 1.25)
        cap = (
            roof
            & (ys >= tops - 2)
            & (ys < tops + snow * (1 + 0.45 * np.sin(xs / 2.3 + ord(character))))
        )
        picture[shift(cap, 0, 1) & face] = shade
        fill(picture, cap, "31", shift(cap, 0, -1))
    return outline(picture[:, picture.any(axis=0)], "9")


def _inked(picture: Picture, character: str, size: float, pen: float) -> Mask:
    xs, ys = coordinates(picture)
    spots, inked = xs - pen - 3 + 1j * (ys - pen - 5), picture > 0
    for stroke in _PEN[character]:
        for start, end in pairwise(complex(*point) * size for point in stroke):
            along = ((spots - start) / (end - start + 1e-9)).real.clip(0, 1)
            inked |= np.abs(spots - start - (end - start) * along) < pen
    if character == "o":
        x, y = round(2.8 * size + pen + 3), round(6.9 * size + pen + 5)
        heart = np.zeros_like(inked)
        stand(heart, TRIMMINGS["heart_big"] > 0, x, y + 8)
        inked = (inked | oval(picture, x, y, 12, 12)) & ~heart & ~around(heart)
    return inked
