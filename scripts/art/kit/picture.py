"""The tools for drawing sprites: those that the game paints its maps with, and a few more."""

from pathlib import Path

import numpy as np

from snowcastle.render.raster import (
    Field,
    Mask,
    Picture,
    Point,
    around,
    blank,
    blit,
    coordinates,
    flip,
    grown,
    keys,
    line,
    noise,
    oval,
    polygon,
    recolour,
    shift,
    stand,
    swaps,
)

__all__ = [
    "Field", "Mask", "Picture", "Point", "around", "blank", "blit", "coordinates", "flip",
    "grown", "keys", "line", "middle", "noise", "outline", "oval", "polygon", "read_grids",
    "recolour", "rect", "shift", "stand", "swaps", "trim",
]  # fmt: skip


def middle(picture: Picture) -> tuple[int, int]:
    return picture.shape[1] // 2, picture.shape[0] // 2


def rect(picture: Picture, x: int, y: int, width: int, height: int, key: str) -> None:
    picture[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = ord(key)


def outline(picture: Picture, ink: Picture | str) -> Picture:
    """One pixel all round, never in the corners. A table tints it by the colour it touches."""
    padded = np.pad(picture, 1)
    outlined = padded.copy()
    for step in ((0, 1), (1, 0), (-1, 0), (0, -1)):
        neighbour = shift(padded, *step)
        edge = (outlined == 0) & (neighbour > 0)
        outlined[edge] = ord(ink) if isinstance(ink, str) else ink[neighbour[edge]]
    return outlined


def trim(picture: Picture) -> Picture:
    ys, xs = np.nonzero(picture)
    return picture[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]


def read_grids(path: Path, ink: Picture) -> dict[str, Picture]:
    """Typed sprites: "= name" starts one and "." is clear. "= name bare" gets no outline."""
    sprites = {}
    for block in path.read_text(encoding="utf-8").split("= ")[1:]:
        heading, *rows = block.strip().splitlines()
        name, *flags = heading.split()
        width = max(map(len, rows))
        picture = np.array([keys(row.ljust(width, ".").replace(".", "\0")) for row in rows])
        sprites[name] = picture if "bare" in flags else outline(picture, ink)
    return sprites
