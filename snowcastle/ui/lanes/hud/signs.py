"""The name under each stall, which can also be clicked."""

from collections.abc import Callable, Collection
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes.strip import Stall, Strip
from snowcastle.ui.lanes.icons import STALL_TITLES
from snowcastle.ui.lanes.match_layout import MatchLayout

_SPACING = 33
_STALL_WIDTH, _STALL_HEIGHT = 40, 32


def draw_signs(
    hud: Hud,
    stage: MatchLayout,
    strip: Strip,
    team: int,
    browse: Callable[[int, Stall], object],
    covered: Collection[Box],
) -> None:
    """On a small strip they fan out below the stalls, so as not to run together."""
    middle, _ = stage.to_hud(team, 0, 0)
    width, height = _STALL_WIDTH * stage.zoom, _STALL_HEIGHT * stage.zoom
    for place, (stall, foot) in enumerate(strip.stalls.items(), start=-(len(strip.stalls) // 2)):
        x, y = stage.to_hud(team, *foot)
        hud.hotspot(Box(x - width / 2, y - height, width, height + 6), partial(browse, team, stall))
        x = max(x, middle + place * _SPACING, key=lambda each: abs(each - middle))
        y += 1 if stage.zoom < 1 else -3
        if not (covered and any(map(Box(x - _SPACING / 2, y, _SPACING, 7).overlaps, covered))):
            _draw_sign(hud, tr(STALL_TITLES[stall]), x, y)


@cached_draw
def _draw_sign(canvas: Canvas, words: str, x: float, y: float) -> None:
    width = text_width(words)
    widgets.rounded(canvas, Box(x - width // 2 - 2, y - 2, width + 4, 9), colours.NIGHT)
    canvas.text(words, x, y, colours.CREAM, align="centre")
