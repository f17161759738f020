"""Named animations on a few large textures, so that a frame takes few draw calls."""

import functools
import tomllib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from arcade.gl import Context, Texture2D
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from snowcastle.storage.paths import RESOURCES
from snowcastle.ui.kit.graphics import enlarged, new_texture

Pixels = NDArray[np.uint8]
"""Rows of RGBA, top row first."""

_SHEETS = RESOURCES / "sprites"
_OPENING_PAGE_SIZE, _PAGE_SIZE, _SPARE_PAGE_SIZE = 2560, 4096, 2048
"""The first page opens with room for the launcher. Enlarged, it holds all of most sittings."""
_COLUMN = 16


class Frame(NamedTuple):
    u: int
    v: int
    width: int
    height: int
    anchor_x: int
    anchor_y: int
    page: int


class Animation:
    __slots__ = ("_last", "fps", "frames", "seconds")

    def __init__(self, frames: tuple[Frame, ...], fps: float) -> None:
        self.frames, self.fps = frames, fps
        self.seconds, self._last = len(frames) / fps, len(frames) - 1

    def at(self, seconds: float, loop: bool = True) -> Frame:
        index, last = int(seconds * self.fps), self._last
        if loop:
            return self.frames[index % (last + 1)]
        return self.frames[last if index > last else index if index > 0 else 0]


class Sprites:
    """`sprites["sheet/name"]` loads resources/sprites/sheet.png when it is first needed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.pages: list[Texture2D] = []
        self.repaints = 0
        """Rises whenever a picture that may be in use is changed."""
        self.repainted_at: dict[Frame, int] = {}
        """For each such picture, what `repaints` rose to."""
        self._skylines: list[NDArray[np.int64]] = []
        self._animations: dict[str, Animation] = {}
        self._loaded_sheets: set[str] = set()
        self._add_page(_OPENING_PAGE_SIZE)
        self.solid = self.add_mask("solid", np.ones((1, 1)), (0, 0))

    def __getitem__(self, name: str) -> Animation:
        try:
            return self._animations[name]
        except KeyError:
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
                self._note_repaint(old[index])
            else:
                page, u, v = self._find_room(width, height)
            anchor_x, anchor_y = anchor or (width // 2, height)
            placed.append(Frame(u, v, width, height, anchor_x, anchor_y, page))
            self._write(page, u, v, Image.fromarray(pixels))
        self._animations[name] = Animation(tuple(placed), fps)
        return self._animations[name]

    def paint(self, frame: Frame, x: int, y: int, pixels: Pixels) -> None:
        """Replaces a part of a picture that was added earlier."""
        height, width = pixels.shape[:2]
        if not (0 <= x <= frame.width - width and 0 <= y <= frame.height - height):
            raise ValueError(f"{width}x{height} at {x}, {y} does not fit into {frame}")
        self._write(frame.page, frame.u + x, frame.v + y, Image.fromarray(pixels))
        self._note_repaint(frame)

    def add_mask(self, name: str, mask: NDArray[Any], anchor: tuple[int, int]) -> Frame:
        """A white picture, to be tinted, that is as opaque as `mask` (0 to 1) says."""
        pixels = np.full((*mask.shape, 4), 255, np.uint8)
        pixels[..., 3] = mask * 255
        return self.add(name, pixels, anchor).frames[0]

    def enlarge_first_page(self) -> None:
        """For a change of screen. Left until the page is full, it would hold up some frames."""
        if gained := (_PAGE_SIZE - self.pages[0].width) // _COLUMN:
            self.pages[0] = enlarged(self._context, self.pages[0], (_PAGE_SIZE, _PAGE_SIZE))
            self._skylines[0] = np.pad(self._skylines[0], (0, gained))

    def _note_repaint(self, frame: Frame) -> None:
        self.repaints += 1
        self.repainted_at[frame] = self.repaints

    def _write(self, page: int, u: int, v: int, picture: Image.Image) -> None:
        self.pages[page].write(_premultiplied(picture), viewport=(u, v, *picture.size))

    def _load_sheet(self, sheet: str) -> None:
        if sheet in self._loaded_sheets:
            return
        self._loaded_sheets.add(sheet)
        if not (_SHEETS / f"{sheet}.toml").exists():
            return
        picture = _picture(sheet)
        page, u, v = self._find_room(*picture.size)
        self._write(page, u, v, picture)
        for name, animation in _animations(sheet, u, v, page).items():
            self._animations[f"{sheet}/{name}"] = animation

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
        if self.pages[0].width < _PAGE_SIZE:
            self.enlarge_first_page()
        else:
            self._add_page(
                _SPARE_PAGE_SIZE if max(width, height) <= _SPARE_PAGE_SIZE else _PAGE_SIZE
            )
        return self._find_room(width, height)

    def _add_page(self, side: int) -> None:
        self.pages.append(new_texture(self._context, (side, side)))
        self._skylines.append(np.zeros(side // _COLUMN, np.int64))


def read_sheet(sheet: str) -> tuple[Pixels, dict[str, Animation]]:
    """A sheet's pixels and where its frames lie in them, for composing pictures in memory."""
    return np.asarray(_picture(sheet).convert("RGBA")), _animations(sheet)


def cut_out(name: str) -> Image.Image:
    """The first frame of "sheet/name", for use outside OpenGL."""
    sheet, _, animation = name.partition("/")
    u, v, width, height, *_ = _animations(sheet)[animation].frames[0]
    return _picture(sheet).crop((u, v, u + width, v + height)).convert("RGBA")


@functools.lru_cache(1)  # the title is read for the icon, and again for the launcher
def _picture(sheet: str) -> Image.Image:
    picture: Image.Image = PngImageFile(_SHEETS / f"{sheet}.png")
    with picture:
        picture.load()
    picture.apply_transparency()
    return picture


def _animations(sheet: str, left: int = 0, top: int = 0, page: int = 0) -> dict[str, Animation]:
    """With the sheet's corner at that place."""

    def frame(numbers: str) -> Frame:
        u, v, width, height, anchor_x, anchor_y = map(int, numbers.split())
        return Frame(left + u, top + v, width, height, anchor_x, anchor_y, page)

    index = tomllib.loads((_SHEETS / f"{sheet}.toml").read_text("utf-8"))
    return {
        name: Animation(tuple(map(frame, entry["frames"].split(","))), entry["fps"])
        for name, entry in index.items()
    }


def _premultiplied(picture: Image.Image) -> bytes | memoryview:
    """Where there is a palette, only its few colours need the work."""
    if picture.mode != "P":
        return picture.convert("RGBa").tobytes()
    palette = bytes(picture.getpalette("RGBA") or ())
    colours = _premultiplied(Image.frombytes("RGBA", (len(palette) // 4, 1), palette))
    return memoryview(np.frombuffer(colours, np.uint32)[np.asarray(picture)])
