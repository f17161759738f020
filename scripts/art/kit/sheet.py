"""Packs named animations into one PNG, with a TOML index that the game reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from art.kit.palette import Palette
from art.kit.picture import Picture

SPRITES = Path(__file__).resolve().parents[3] / "resources" / "sprites"
MIN_WIDTH = 512
# A taller sheet might not fit on the game's smaller texture pages.
ROUGH_MAX_HEIGHT = 1600


@dataclass
class _Frame:
    pixels: Picture
    anchor: tuple[int, int]
    x: int = 0
    y: int = 0

    @property
    def box(self) -> str:
        numbers = (self.x, self.y, *self.pixels.shape[1::-1], *self.anchor)
        return " ".join(str(int(number)) for number in numbers)


class Sheet:
    def __init__(
        self, palette: Palette, *, tight: bool = False, share_repeats: bool = False
    ) -> None:
        """`tight` cuts off each frame's clear margins, which software OpenGL would pay to draw.

        With `share_repeats`, frames that are the same picture take one place on the sheet.
        """
        self._palette, self._tight, self._share_repeats = palette, tight, share_repeats
        self._animations: dict[str, tuple[float, list[_Frame]]] = {}

    def add(
        self,
        name: str,
        frames: Picture | Sequence[Picture],
        anchor: tuple[int, int] | None = None,
        fps: float = 8,
    ) -> None:
        """Frames are palette keys or RGBA. The anchor, from the top left, defaults to the feet."""
        packed = []
        for frame in [frames] if isinstance(frames, np.ndarray) else frames:
            pixels = frame if frame.ndim == 3 else self._palette.rgba(frame)
            x, y = anchor or (frame.shape[1] // 2, frame.shape[0])
            if self._tight and pixels[..., 3].any():
                ys, xs = np.nonzero(pixels[..., 3])
                pixels = pixels[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]
                x, y = x - xs.min(), y - ys.min()
            packed.append(_Frame(pixels, (x, y)))
        self._animations[name] = (fps, packed)

    def save(self, name: str) -> None:
        _smallest_image(self._pack()).save(SPRITES / f"{name}.png", optimize=True)
        lines = [
            "# Made by scripts/make_art.py. A frame is x, y, width, height, anchor x, anchor y."
        ]
        for animation, (fps, frames) in self._animations.items():
            # As one string, which tomllib reads five times as fast as arrays.
            boxes = ", ".join(frame.box for frame in frames)
            lines.append(f"'{animation}' = {{ fps = {fps}, frames = '{boxes}' }}")
        (SPRITES / f"{name}.toml").write_text("\n".join(lines) + "\n", "utf-8", newline="\n")

    def _pack(self) -> Picture:
        frames = [frame for _, frames in self._animations.values() for frame in frames]
        repeats: dict[object, list[_Frame]] = {}
        for index, frame in enumerate(frames):
            picture = frame.pixels.shape, frame.pixels.tobytes()
            repeats.setdefault(picture if self._share_repeats else index, []).append(frame)
        frames = sorted((same[0] for same in repeats.values()), key=lambda each: -len(each.pixels))
        area = sum(frame.pixels[..., 0].size for frame in frames)
        width = max(MIN_WIDTH, area // ROUGH_MAX_HEIGHT, *(each.pixels.shape[1] for each in frames))
        x = y = bottom = 0
        for frame in frames:
            if x + frame.pixels.shape[1] > width:
                x, y = 0, bottom
            frame.x, frame.y = x, y
            x += frame.pixels.shape[1]
            bottom = max(bottom, y + len(frame.pixels))
        for first, *others in repeats.values():
            for other in others:
                other.x, other.y = first.x, first.y
        page = np.zeros((bottom, width, 4), np.uint8)
        for frame in frames:
            height, frame_width = frame.pixels.shape[:2]
            page[frame.y : frame.y + height, frame.x : frame.x + frame_width] = frame.pixels
        return page


def _smallest_image(page: Picture) -> Image.Image:
    """With a palette where one holds every colour, which makes the file far smaller."""
    colours, indices = np.unique(page.view(np.uint32), return_inverse=True)
    if len(colours) > 256:
        return Image.fromarray(page)
    image = Image.fromarray(indices.reshape(page.shape[:2]).astype(np.uint8))
    image.putpalette(colours.tobytes(), "RGBA")
    return image
