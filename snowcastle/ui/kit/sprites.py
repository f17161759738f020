"""Named animations on a few large textures, so that a frame takes few draw calls."""

import functools
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from arcade.gl import Context, Texture2D
from numpy.typing import NDArray
from PIL import Image

from snowcastle.storage.paths import RESOURCES
from snowcastle.ui.kit.graphics import new_texture

Pixels = NDArray[np.uint8]
"""Rows of RGBA, top row first."""

_PAGE_SIZE, _SPARE_PAGE_SIZE = 4096, 2048
"""The first page holds all of most sittings, so any further ones are a quarter of its size."""
_COLUMN = 16


class Frame(NamedTuple):
    u: int
    v: int
    width: int
    height: int
    anchor_x: int
    anchor_y: int
    page: int


@dataclass(frozen=True)
class Animation:
    frames: tuple[Frame, ...]
    fps: float

    @property
    def seconds(self) -> float:
        return len(self.frames) / self.fps

    def at(self, seconds: float, loop: bool = True) -> Frame:
        index = int(seconds * self.fps)
        count = len(self.frames)
        return self.frames[index % count if loop else max(0, min(index, count - 1))]


class Sprites:
    """`sprites["sheet/name"]` loads resources/sprites/sheet.png when it is first needed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.pages: list[Texture2D] = []
        self.repaints = 0
        """Rises whenever a picture that may be in use is changed."""
        self._skylines: list[NDArray[np.int64]] = []
        self._animations: dict[str, Animation] = {}
        self._loaded_sheets: set[str] = set()
        self.solid = self.add_mask("solid", np.ones((1, 1)), (0, 0))

    def __getitem__(self, name: str) -> Animation:
        if name not in self._animations:
            self._load_sheet(name.partition("/")[0])
        return self._animations[name]

    def __contains__(self, name: str) -> bool:
        if name not in self._animations:
            self._load_sheet(name.partition("/")[0])
        return name in self._animations

    def add(
        self,
        name: str,
        frames: Pixels | Sequence[Pixels],
        anchor: tuple[int, int] | None = None,
        fps: float = 8,
    ) -> Animation:
        """Adds pictures made at run time. Adding a name again reuses its room where it fits."""
        old = self._animations[name].frames if name in self._animations else ()
        placed = []
        for index, pixels in enumerate([frames] if isinstance(frames, np.ndarray) else frames):
            height, width = pixels.shape[:2]
            if index < len(old) and width <= old[index].width and height <= old[index].height:
                page, u, v = old[index].page, old[index].u, old[index].v
                self.repaints += 1
            else:
                page, u, v = self._find_room(width, height)
            anchor_x, anchor_y = anchor or (width // 2, height)
            placed.append(Frame(u, v, width, height, anchor_x, anchor_y, page))
            self._write(page, u, v, pixels)
        self._animations[name] = Animation(tuple(placed), fps)
        return self._animations[name]

    def paint(self, frame: Frame, x: int, y: int, pixels: Pixels) -> None:
        """Replaces a part of a picture that was added earlier."""
        height, width = pixels.shape[:2]
        if not (0 <= x <= frame.width - width and 0 <= y <= frame.height - height):
            raise ValueError(f"{width}x{height} at {x}, {y} does not fit into {frame}")
        self._write(frame.page, frame.u + x, frame.v + y, pixels)
        self.repaints += 1

    def add_mask(self, name: str, mask: NDArray[Any], anchor: tuple[int, int]) -> Frame:
        """A white picture, to be tinted, that is as opaque as `mask` (0 to 1) says."""
        pixels = np.full((*mask.shape, 4), 255, np.uint8)
        pixels[..., 3] = mask * 255
        return self.add(name, pixels, anchor).frames[0]

    def _write(self, page: int, u: int, v: int, pixels: Pixels) -> None:
        premultiplied = Image.fromarray(pixels).convert("RGBa")
        self.pages[page].write(premultiplied.tobytes(), viewport=(u, v, *premultiplied.size))

    def _load_sheet(self, sheet: str) -> None:
        if sheet in self._loaded_sheets:
            return
        self._loaded_sheets.add(sheet)
        if not (RESOURCES / "sprites" / f"{sheet}.toml").exists():
            return
        pixels, animations = read_sheet(sheet)
        whole = self.add(sheet, pixels).frames[0]
        for name, animation in animations.items():
            frames = tuple(
                frame._replace(u=frame.u + whole.u, v=frame.v + whole.v, page=whole.page)
                for frame in animation.frames
            )
            self._animations[f"{sheet}/{name}"] = Animation(frames, animation.fps)

    def _find_room(self, width: int, height: int) -> tuple[int, int, int]:
        span = -(-width // _COLUMN)
        for page, skyline in enumerate(self._skylines):
            if span > len(skyline):
                continue
            tops = np.lib.stride_tricks.sliding_window_view(skyline, span).max(axis=1)
            column = int(tops.argmin())
            top = int(tops[column])
            if top + height <= self.pages[page].height:
                skyline[column : column + span] = top + height
                return page, column * _COLUMN, top
        if max(width, height) > _PAGE_SIZE:
            raise ValueError(f"a picture of {width}x{height} is larger than a texture page")
        spare_will_do = self.pages and max(width, height) <= _SPARE_PAGE_SIZE
        side = _SPARE_PAGE_SIZE if spare_will_do else _PAGE_SIZE
        self.pages.append(new_texture(self._context, (side, side)))
        self._skylines.append(np.zeros(side // _COLUMN, np.int64))
        return self._find_room(width, height)


@functools.lru_cache(1)  # the title is read for the icon, and again for the launcher
def read_sheet(sheet: str) -> tuple[Pixels, dict[str, Animation]]:
    """A sheet's pixels and where its frames lie in them, for composing pictures in memory."""
    folder = RESOURCES / "sprites"
    with Image.open(folder / f"{sheet}.png") as image:
        pixels = np.asarray(image.convert("RGBA"))
    index = tomllib.loads((folder / f"{sheet}.toml").read_text("utf-8"))
    return pixels, {
        name: Animation(tuple(Frame._make([*box, 0]) for box in entry["frames"]), entry["fps"])
        for name, entry in index.items()
    }
