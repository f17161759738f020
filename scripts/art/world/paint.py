"""The colours of the scenery, and the finish that every standing thing gets."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from art.kit.palette import Palette
from art.kit.picture import (
    Mask,
    Picture,
    around,
    blit,
    coordinates,
    keys,
    read_grids,
    recolour,
    shift,
)
from art.kit.sheet import Sheet
from art.kit.winter import INK, SHADE, WINTER
from snowcastle.render.raster import fill as fill

WORLD = Palette(
    {
        "half tones of snow": "Kcfd7f6 Eacb6e7 H8d95d3 J7274ba",
        "half tones of ice": "n9ccdf1 u6a9dda",
        "deep water": "&6479c4 %44569f k323d82 @272d68",
        "lamps": "Zfff3a6 zffc84a Of28a30",
        "bulbs": "Qff8fc0 U8ff0ea Nb4e06a Mff6a5c",
    }
)
WORLD.colours += WINTER.colours

WORLD_INK = INK.copy()
WORLD_INK[keys("KEHJnuZzOQUNM&%k@")] = keys("888888wwhmbam9999")
LAMPS, BULBS = keys("ZzO"), keys("QUNM")
SNOW = keys("12345KE")
SHADOW = (44, 36, 112, 58)

TRIMMINGS = read_grids(Path(__file__).with_name("trimmings.txt"), WORLD_INK)
PROPS = read_grids(Path(__file__).with_name("props.txt"), WORLD_INK)

Anchor = tuple[int, int]
_MARGIN = 64
_TWINKLE_FPS = 1.5


def lay(target: Picture, piece: Picture, x: int, y: int, edge: str = "5") -> None:
    """Stands a piece in front of what is there, parted from it by a soft line and a shadow."""
    layer = np.zeros_like(target)
    blit(layer, piece, x - piece.shape[1] // 2, y - len(piece))
    shape = layer > 0
    recolour(target, (shift(shape, 2, 1) | shift(shape, 3, 2)) & np.isin(target, SNOW), SHADE)
    target[around(shape) & (target > 0)] = ord(edge)
    blit(target, layer, 0, 0)


def cast_shadow(shape: Mask, foot: int) -> Mask:
    """The silhouette, squashed and sheared to the lower right."""
    shadow = np.zeros_like(shape)
    for y in map(int, np.flatnonzero(shape.any(axis=1))):
        height = max(foot - y, 0)
        blit(shadow, shape[y][None], 1 + height * 0.36, max(foot - 2 + height * 0.17, y))
    return shadow | shift(shape, 2, 1) & (coordinates(shape)[1] > foot - 8)


def add_cropped(
    sheet: Sheet, name: str, frames: Sequence[Picture], anchor: Anchor, fps: float = 8
) -> None:
    """Adds RGBA frames of one size without their empty margins."""
    ys, xs = np.nonzero(np.max([frame[..., 3] for frame in frames], axis=0))
    box = np.s_[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
    moved = (anchor[0] - int(xs.min()), anchor[1] - int(ys.min()))
    sheet.add(name, [frame[box] for frame in frames], moved, fps)


def add_standing(
    sheet: Sheet,
    name: str,
    frames: Sequence[Picture],
    depth: int = 0,
    fps: float = 8,
    lamps: bool = True,
    shadow_apart: bool = False,
    shadow: bool = True,
) -> None:
    """Adds a thing with its shadow, anchored `depth` above its foot, and its lamps as "_glow".

    A shadow that is apart is "_shadow". Drawn into the ground, it then costs a frame nothing.
    """
    height, width = frames[0].shape
    padded = [np.pad(frame, _MARGIN) for frame in frames]
    foot = _MARGIN + height
    anchor = (_MARGIN + width // 2, foot - depth)
    bodies = [
        shadowed(each, foot) if shadow and not shadow_apart else WORLD.rgba(each) for each in padded
    ]
    add_cropped(sheet, name, bodies, anchor, fps)
    if shadow_apart:
        cast = np.where(cast_shadow(padded[0] > 0, foot)[..., None], SHADOW, 0).astype(np.uint8)
        add_cropped(sheet, f"{name}_shadow", [cast], anchor)
    if lamps and np.isin(frames[0], [*LAMPS, *BULBS]).any():
        if len(frames) == 1:
            padded, fps = padded * 2, _TWINKLE_FPS
        glows = [glow(frame, beat) for beat, frame in enumerate(padded)]
        add_cropped(sheet, f"{name}_glow", glows, anchor, fps)


def shadowed(picture: Picture, foot: int) -> Picture:
    pixels = WORLD.rgba(picture)
    pixels[cast_shadow(picture > 0, foot) & (picture == 0)] = SHADOW
    return pixels


def glow(picture: Picture, beat: int) -> Picture:
    """The lamps and bulbs alone, with halos, to draw undimmed at night. Bulbs take turns."""
    lit = np.isin(picture, [*LAMPS, *BULBS[beat % 2 :: 2]])
    pixels = WORLD.rgba(np.where(lit, picture, 0).astype(np.uint8))
    hue = np.where(np.isin(picture, LAMPS), ord("z"), picture * lit).astype(np.uint8)
    for alpha in (84, 44, 20):
        ring = around(hue > 0)
        for step in ((0, 1), (1, 0), (-1, 0), (0, -1)):
            hue = np.where(ring & (hue == 0), shift(hue * ~ring, *step), hue).astype(np.uint8)
        pixels[ring] = WORLD.colours[hue[ring]]
        pixels[ring, 3] = alpha
    return pixels
