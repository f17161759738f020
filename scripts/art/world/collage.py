"""Pictures put together from sheets that are already drawn."""

import numpy as np
from PIL import Image

from art.kit.picture import Picture
from snowcastle.render.sprites import read_sheet
from snowcastle.storage.wardrobe import Look
from snowcastle.ui.arena.hero_compositor import compose


class Collage:
    def __init__(self, background: Picture) -> None:
        self._image = Image.fromarray(background)

    @property
    def pixels(self) -> Picture:
        return np.array(self._image)

    def sprite(self, name: str, x: int, y: int, *, flip: bool = False) -> None:
        sheet, animation = name.split("/")
        page, animations = read_sheet(sheet)
        left, top, width, height, anchor_x, anchor_y, _ = animations[animation].frames[0]
        pixels = page[top : top + height, left : left + width]
        if flip:
            pixels, anchor_x = pixels[:, ::-1], width - anchor_x
        self._paste(pixels, x - anchor_x, y - anchor_y)

    def hero(self, look: Look, pose: str, x: int, y: int, *, flip: bool = False) -> None:
        strip = compose(look, pose, "side")
        pixels, anchor_x = strip.frames[0], strip.anchor[0]
        if flip:
            pixels, anchor_x = pixels[:, ::-1], pixels.shape[1] - anchor_x
        self._paste(pixels, x - anchor_x, y - strip.anchor[1])

    def _paste(self, pixels: Picture, left: int, top: int) -> None:
        layer = Image.new("RGBA", self._image.size)
        layer.paste(Image.fromarray(pixels), (left, top))
        self._image.alpha_composite(layer)
