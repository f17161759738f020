"""A picture is a 2D array of palette keys (character codes); 0 is clear. y points down."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Picture = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Field = NDArray[Any]
Point = tuple[float, float]
A = TypeVar("A", bound=NDArray[Any])


def keys(letters: str) -> Picture:
    return np.frombuffer(letters.encode(), np.uint8)


def swaps(pairs: str) -> Picture:
    """A lookup table: with "12 23", `table[picture]` turns key 1 into 2 and key 2 into 3."""
    table = np.arange(128, dtype=np.uint8)
    for old, new in map(keys, pairs.split()):
        table[old] = new
    return table


def blank(width: int, height: int, key: str = "\0") -> Picture:
    return np.full((height, width), ord(key), np.uint8)


def coordinates(picture: Field) -> tuple[Field, Field]:
    """The x and the y of every pixel."""
    ys, xs = np.mgrid[: picture.shape[0], : picture.shape[1]]
    return xs, ys


def shift(picture: A, dx: int, dy: int) -> A:
    moved = picture.copy()
    moved.fill(0)
    blit(moved, picture, dx, dy)
    return moved


def grown(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def around(mask: Mask) -> Mask:
    """The pixels that touch the mask from outside."""
    return grown(mask) & ~mask


def middle(picture: Picture) -> tuple[int, int]:
    return picture.shape[1] // 2, picture.shape[0] // 2


def flip(picture: Picture) -> Picture:
    return picture[:, ::-1]


def blit(target: Field, source: Field, x: float, y: float) -> None:
    left, top = int(x), int(y)
    visible = source[max(-top, 0) :, max(-left, 0) :]
    under = target[max(top, 0) :, max(left, 0) :][: visible.shape[0], : visible.shape[1]]
    visible = visible[: under.shape[0], : under.shape[1]]
    np.copyto(under, visible, where=visible != 0)


def stand(target: Field, source: Field, x: float, y: float) -> None:
    """Draws `source` with its feet at x, y."""
    blit(target, source, x - source.shape[1] // 2, y - source.shape[0])


def rect(picture: Picture, x: int, y: int, width: int, height: int, key: str) -> None:
    picture[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = ord(key)


def oval(picture: Field, x: float | Field, y: float | Field, rx: float, ry: float) -> Mask:
    xs, ys = coordinates(picture)
    inside: Mask = ((xs - x) / rx) ** 2 + ((ys - y) / ry) ** 2 < 1
    return inside


def polygon(picture: Field, points: Sequence[Point]) -> Mask:
    image = Image.new("1", (picture.shape[1], picture.shape[0]))
    ImageDraw.Draw(image).polygon(list(points), fill=1)
    return np.array(image)


def line(picture: Field, points: Sequence[Point]) -> Mask:
    image = Image.new("1", (picture.shape[1], picture.shape[0]))
    ImageDraw.Draw(image).line(list(points), fill=1)
    return np.array(image)


def recolour(picture: Picture, where: Mask, table: Picture) -> None:
    picture[where] = table[picture[where]]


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


def noise(picture: Field, cell_width: int, cell_height: int, seed: int) -> Field:
    """Smooth noise from about -1 to 1, the size of the picture."""
    height, width = picture.shape[:2]
    cells = (height // cell_height + 2, width // cell_width + 2)
    coarse = np.random.default_rng(seed).uniform(-1, 1, cells).astype(np.float32)
    return np.array(Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC))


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
