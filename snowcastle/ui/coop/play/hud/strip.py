"""The one strip along the bottom of the screen, and where each of its parts lies."""

import functools
from typing import NamedTuple

from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.hud import Box, Hud

HEIGHT = 24
HERO_WIDTH = 152
_SHARED_WIDTHS = (54, 86, 116, 80)
_MOST_STRETCH = 1.4


class StripLayout(NamedTuple):
    whole: Box
    heroes: tuple[Box, Box]
    currency: Box
    keep: Box
    wave: Box
    love: Box


def layout_of(hud: Hud) -> StripLayout:
    return _layout(hud.width, hud.height)


@functools.lru_cache(4)
def _layout(width: int, height: int) -> StripLayout:
    whole = Box(0, height - HEIGHT, width, HEIGHT)
    stretch = min(_MOST_STRETCH, max(1, (width - 2 * HERO_WIDTH) / sum(_SHARED_WIDTHS)))
    widths = [int(each * stretch) for each in _SHARED_WIDTHS]
    left = (width - sum(widths)) // 2
    shared = (
        whole._replace(x=left + sum(widths[:index]), width=each)
        for index, each in enumerate(widths)
    )
    first = whole._replace(width=HERO_WIDTH)
    return StripLayout(whole, (first, first._replace(x=width - HERO_WIDTH)), *shared)


@cached_draw
def draw_background(canvas: Canvas, layout: StripLayout) -> None:
    _, top, width, _ = layout.whole
    # One pixel over, for a window that the HUD's scale does not divide.
    canvas.rect(0, top, width + 1, HEIGHT + 1, colours.NIGHT)
    canvas.rect(0, top - 1, width + 1, 1, colours.INK)
    canvas.rect(0, top, width + 1, 1, colours.DUSK)
    for x in (layout.currency.x, layout.keep.x, layout.wave.x, layout.love.x, layout.love.right):
        canvas.rect(x, top + 4, 1, HEIGHT - 7, colours.TWILIGHT)
