"""Named animations: those of the sheets in resources/sprites, and those made at run time."""

import functools
import tomllib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from snowcastle.render.atlas import Atlas, Room
from snowcastle.storage.paths import RESOURCES

Pixels = NDArray[np.uint8]
"""Rows of RGBA, top row first."""

_SHEETS = RESOURCES / "sprites"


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
        self._atlas = Atlas(context)
        self.pages = self._atlas.pages
        self.solid_pixels = functools.lru_cache(512)(self._atlas.solid_pixels)
        self.repaints = 0
        """Rises whenever a picture that may be in use is changed."""
        self.repainted_at: dict[Room, int] = {}
        """For each such picture, what `repaints` rose to."""
        self._rooms: dict[tuple[str, int], Room] = {}
        self._animations: dict[str, Animation] = {}
        self._loaded_sheets: set[str] = set()
        self.solid = self.add_mask("solid", np.ones((1, 1)), (0, 0))

    def __getitem__(self, name: str) -> Animation:
        try:
            return self._animations[name]
        except KeyError:
            self._load_sheet(sheet_of(name), name.partition("/")[0])
            return self._animations[name]

    def __contains__(self, name: str) -> bool:
        if name not in self._animations:
            self._load_sheet(sheet_of(name), name.partition("/")[0])
        return name in self._animations

    def add(
        self,
        name: str,
        frames: Pixels | Sequence[Pixels],
        anchor: tuple[int, int] | None = None,
        fps: float = 8,
    ) -> Animation:
        """Adds pictures made at run time. Adding a name again reuses its room where it fits."""
        placed = []
        for index, pixels in enumerate([frames] if isinstance(frames, np.ndarray) else frames):
            height, width = pixels.shape[:2]
            room = self._rooms.get((name, index))
            if room and width <= room.width and height <= room.height:
                self._note_repaint(room)
            else:
                room = self._rooms[name, index] = self._atlas.find_room(width, height)
            self._atlas.write(room, Image.fromarray(pixels))
            anchor_x, anchor_y = anchor or (width // 2, height)
            placed.append(Frame(room.u, room.v, width, height, anchor_x, anchor_y, room.page))
        self._animations[name] = Animation(tuple(placed), fps)
        return self._animations[name]

    def add_mask(self, name: str, mask: NDArray[Any], anchor: tuple[int, int]) -> Frame:
        """A white picture, to be tinted, that is as opaque as `mask` (0 to 1) says."""
        pixels = np.full((*mask.shape, 4), 255, np.uint8)
        pixels[..., 3] = mask * 255
        return self.add(name, pixels, anchor).frames[0]

    def enlarge_first_page(self) -> None:
        """For a change of screen. Left until the page is full, it would hold up some frames."""
        self._atlas.enlarge_first_page()

    def _note_repaint(self, room: Room) -> None:
        self.repaints += 1
        self.repainted_at[room] = self.repaints

    def _load_sheet(self, sheet: str, prefix: str) -> None:
        if sheet in self._loaded_sheets:
            return
        self._loaded_sheets.add(sheet)
        if not (_SHEETS / f"{sheet}.toml").exists():
            return
        picture = _picture(sheet)
        room = self._atlas.find_room(*picture.size)
        self._atlas.write(room, picture)
        for name, animation in _animations(sheet, room.u, room.v, room.page).items():
            self._animations[f"{prefix}/{name}"] = animation


def sheet_of(name: str) -> str:
    """A figure can have a sheet of its own: "enemies/mole.idle" is in `enemies_mole`."""
    sheet, _, animation = name.partition("/")
    own = f"{sheet}_{animation.partition('.')[0]}"
    return own if "." in animation and own in _sheet_names() else sheet


@functools.cache
def _sheet_names() -> frozenset[str]:
    return frozenset(path.stem for path in _SHEETS.glob("*.toml"))


def read_sheet(sheet: str) -> tuple[Pixels, dict[str, Animation]]:
    """A sheet's pixels and where its frames lie in them, for composing pictures in memory."""
    return np.asarray(_picture(sheet).convert("RGBA")), _animations(sheet)


def cut_out(name: str) -> Image.Image:
    """The first frame of "sheet/name", for use outside OpenGL."""
    sheet, animation = sheet_of(name), name.partition("/")[2]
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
