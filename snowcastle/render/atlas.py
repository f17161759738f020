"""Finds room for pictures on a few large textures, so that a frame takes few draw calls."""

from typing import NamedTuple

import numpy as np
from arcade.gl import Context, Texture2D
from numpy.typing import NDArray
from PIL import Image

from snowcastle.render.graphics import enlarged, new_texture

_OPENING_PAGE_SIZE, _PAGE_SIZE, _SPARE_PAGE_SIZE = 2560, 4096, 2048
"""The first page opens with room for the launcher. Enlarged, it holds all of most sittings."""
_COLUMN = 16


class Room(NamedTuple):
    page: int
    u: int
    v: int
    width: int
    height: int


class Atlas:
    """Room is never given back."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.pages: list[Texture2D] = []
        self._skylines: list[NDArray[np.int64]] = []
        """For each page, how far each of its columns is filled."""
        self._add_page(_OPENING_PAGE_SIZE)

    def find_room(self, width: int, height: int) -> Room:
        span = -(-width // _COLUMN)
        for page, skyline in enumerate(self._skylines):
            if span > len(skyline):
                continue
            tops = np.lib.stride_tricks.sliding_window_view(skyline, span).max(axis=1)
            column = int(tops.argmin())
            top = int(tops[column])
            if top + height <= self.pages[page].height:
                skyline[column : column + span] = top + height
                return Room(page, column * _COLUMN, top, width, height)
        if max(width, height) > _PAGE_SIZE:
            raise ValueError(f"a picture of {width}x{height} is larger than a texture page")
        if self.pages[0].width < _PAGE_SIZE:
            self.enlarge_first_page()
        else:
            self._add_page(
                _SPARE_PAGE_SIZE if max(width, height) <= _SPARE_PAGE_SIZE else _PAGE_SIZE
            )
        return self.find_room(width, height)

    def write(self, room: Room, picture: Image.Image) -> None:
        """Into its top left corner."""
        box = (room.u, room.v, *picture.size)
        self.pages[room.page].write(_premultiplied(picture), viewport=box)

    def solid_pixels(self, page: int, u: int, v: int, width: int, height: int) -> NDArray[np.bool_]:
        """Which pixels of a picture are nearly opaque. It waits for OpenGL, so keep the answer."""
        reader = self._context.framebuffer(color_attachments=[self.pages[page]])
        raw = reader.read(viewport=(u, v, width, height), components=4)
        return np.frombuffer(raw, np.uint8).reshape(height, width, 4)[..., 3] > 200

    def enlarge_first_page(self) -> None:
        if gained := (_PAGE_SIZE - self.pages[0].width) // _COLUMN:
            self.pages[0] = enlarged(self._context, self.pages[0], (_PAGE_SIZE, _PAGE_SIZE))
            self._skylines[0] = np.pad(self._skylines[0], (0, gained))

    def _add_page(self, side: int) -> None:
        self.pages.append(new_texture(self._context, (side, side)))
        self._skylines.append(np.zeros(side // _COLUMN, np.int64))


def _premultiplied(picture: Image.Image) -> bytes | memoryview:
    """Where there is a palette, only its few colours need the work."""
    if picture.mode != "P":
        return picture.convert("RGBa").tobytes()
    palette = bytes(picture.getpalette("RGBA") or ())
    colours = _premultiplied(Image.frombytes("RGBA", (len(palette) // 4, 1), palette))
    return memoryview(np.frombuffer(colours, np.uint32)[np.asarray(picture)])
