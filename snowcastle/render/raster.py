"""A picture is a 2D array of palette keys (character codes); 0 is clear. y points down."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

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
    moved = cast(A, np.zeros_like(picture))
    height, width = picture.shape[:2]
    if abs(dx) < width and abs(dy) < height:
        target = np.s_[max(dy, 0) : height + min(dy, 0), max(dx, 0) : width + min(dx, 0)]
        moved[target] = picture[max(-dy, 0) : height - max(dy, 0), max(-dx, 0) : width - max(dx, 0)]
    return moved


def grown(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def around(mask: Mask) -> Mask:
    """The pixels that touch the mask from outside."""
    return grown(mask) & ~mask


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


def noise(picture: Field, cell_width: int, cell_height: int, seed: int) -> Field:
    """Smooth noise from about -1 to 1, the size of the picture."""
    height, width = picture.shape[:2]
    cells = (height // cell_height + 2, width // cell_width + 2)
    coarse = np.random.default_rng(seed).uniform(-1, 1, cells).astype(np.float32)
    return np.array(Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC))


def fill(picture: Picture, where: Mask, ramp: str, tone: Field | int = 0) -> None:
    """Paints each pixel with the key of the ramp that its tone picks."""
    tones = np.broadcast_to(tone, picture.shape)[where].astype(int)
    picture[where] = keys(ramp).take(tones, mode="clip")
