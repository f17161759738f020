"""Composes a hero's frames from the layers of the heroes sheet, in the colours of a look."""

import functools
import sys
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from snowcastle.render.colours import INK, SNOW, Colour
from snowcastle.render.sprites import Pixels, read_sheet
from snowcastle.storage.wardrobe import Look, wardrobe

_SIZE = 64
_FEET = (32, 52)
# Where a hat's layer has this colour, the hair is tucked away.
_UNDER_HAT = "ff00ff"
_INK = np.array([20, 12, 44])
_INK_TINT = 0.2
_ICED_POSES = ("freezing", "frozen", "frozen_throw", "portrait_ice")
"""Their front layer is a block of ice, through which the hero shows."""
_ICE_OPACITY = 0.4
_RIM = ((*SNOW, 255), (*SNOW, 255), (*INK, 255))
"""Its rings, from the inside."""


@dataclass(frozen=True)
class Strip:
    """The frames of one animation, all of one size, with the feet at `anchor`."""

    frames: list[Pixels]
    anchor: tuple[int, int]
    fps: float


@functools.lru_cache(8)  # a pose's rim is asked for just after the pose
def compose(look: Look, pose: str, facing: str) -> Strip:
    """`facing` is "down", "up" or "side", which faces right."""
    layers = _layers()
    body, head, front = (layers[f"{layer}.{pose}.{facing}"] for layer in ("body", "head", "front"))
    hat = layers[f"hat.{look.hat}.{facing}"]
    hair = layers[f"hair.{look.hair_style}.{facing}"].frames[0].copy()
    hair[_where(hat.frames[0], _UNDER_HAT)] = 0
    worn = [layers[f"extra.{look.extra}.{facing}"].frames[0], hair, hat.frames[0].copy()]
    worn[-1][_where(hat.frames[0], _UNDER_HAT)] = 0

    frames = np.zeros((len(body.frames), _SIZE, _SIZE, 4), np.uint8)
    ice = np.zeros_like(frames)
    for number, frame in enumerate(frames):
        _paste(frame, body.frames[number], _FEET, body.anchor)
        _paste(frame, head.frames[number], _FEET, head.anchor)
        top, left = np.argwhere(head.frames[number][..., 3]).min(axis=0)
        skull = (_FEET[0] - head.anchor[0] + left, _FEET[1] - head.anchor[1] + top)
        for piece in worn:
            _paste(frame, piece, skull, hat.anchor)
        on_top = ice[number] if pose in _ICED_POSES else frame
        _paste(on_top, front.frames[number], _FEET, front.anchor)
    frames = _outlined(_dyed(frames, look))
    return _trimmed(_encased(frames, ice) if pose in _ICED_POSES else frames, body.fps)


def rim_of(strip: Strip, silhouette: Colour | None = None) -> Strip:
    """A light band and a dark line round each frame, which is left out or shown in one colour."""
    margin = len(_RIM)
    figure = np.pad(strip.frames, ((0, 0), (margin, margin), (margin, margin), (0, 0)))
    frames, filled = np.zeros_like(figure), figure[..., 3] > 0
    if silhouette:
        brightness = figure[filled][:, :3].mean(axis=1, keepdims=True) / 255
        dark, light = np.multiply(silhouette, 0.3), np.array(silhouette)
        shades = dark + (light - dark) * np.minimum(1, 1.5 * brightness)
        frames[filled] = np.column_stack([shades, np.full(len(shades), 255)])
    for colour in _RIM:
        rolled = [np.roll(filled, step, axis) for step in (-1, 1) for axis in (1, 2)]
        ring = np.any(rolled, axis=0) & ~filled
        frames[ring], filled = colour, filled | ring
    return Strip(list(frames), (strip.anchor[0] + margin, strip.anchor[1] + margin), strip.fps)


def _encased(frames: Pixels, ice: Pixels) -> Pixels:
    ice, figure = _outlined(ice), frames[..., 3:] > 0
    seen_through = np.rint(frames + (ice.astype(int) - frames) * _ICE_OPACITY)
    iced = np.where(figure, seen_through, ice)
    return np.where(ice[..., 3:] > 0, iced, frames).astype(np.uint8)


@functools.cache
def _layers() -> dict[str, Strip]:
    page, animations = read_sheet("heroes")
    return {
        name: Strip(
            [page[v : v + height, u : u + width] for u, v, width, height, *_ in animation.frames],
            (animation.frames[0].anchor_x, animation.frames[0].anchor_y),
            animation.fps,
        )
        for name, animation in animations.items()
    }


def _paste(frame: Pixels, piece: Pixels, at: tuple[int, int], anchor: tuple[int, int]) -> None:
    left, top = at[0] - anchor[0], at[1] - anchor[1]
    under = frame[top : top + piece.shape[0], left : left + piece.shape[1]]
    np.copyto(under, piece, where=piece[..., 3:] > 0)


def _where(pixels: Pixels, colour: str) -> NDArray[np.bool_]:
    found: NDArray[np.bool_] = pixels.view(np.uint32)[..., 0] == _packed(colour)
    return found


def _packed(colour: str) -> int:
    """An opaque pixel as one number."""
    return int.from_bytes(bytes.fromhex(f"{colour}ff"), sys.byteorder)


def _dyed(frames: Pixels, look: Look) -> Pixels:
    clothes = wardrobe()
    ramps = {
        "skin": clothes.skins[look.skin],
        "hair": clothes.hair_colours[look.hair_colour],
        "coat": clothes.coats[look.coat],
    }
    dyed = frames.copy()
    drawn, packed = frames.view(np.uint32), dyed.view(np.uint32)
    for part, ramp in ramps.items():
        for old, new in zip(clothes.drawn_in[part], ramp, strict=True):
            packed[drawn == _packed(old)] = _packed(new)
    return dyed


def _outlined(frames: Pixels) -> Pixels:
    """One dark pixel all round, tinted by the colour that it touches."""
    outlined = frames.copy()
    for step, axis in ((1, 1), (1, 2), (-1, 2), (-1, 1)):
        neighbour = np.roll(frames, step, axis)
        frame, y, x = np.nonzero((outlined[..., 3] == 0) & (neighbour[..., 3] > 0))
        outlined[frame, y, x, :3] = _INK + neighbour[frame, y, x, :3] * _INK_TINT
        outlined[frame, y, x, 3] = 255
    return outlined


def _trimmed(frames: Pixels, fps: float) -> Strip:
    used = np.argwhere(frames[..., 3].any(axis=0))
    (top, left), (bottom, right) = used.min(axis=0), used.max(axis=0) + 1
    anchor = (_FEET[0] - int(left), _FEET[1] - int(top))
    return Strip(list(frames[:, top:bottom, left:right]), anchor, fps)
