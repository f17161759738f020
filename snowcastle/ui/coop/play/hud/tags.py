"""A control and its meaning on a small plate, which the mouse can click too."""

from collections.abc import Callable

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud

TAG_HEIGHT = 15


def tag_width(hud: Hud, hint: widgets.Hint) -> int:
    return widgets.hint_width(hud, hint) + 6


def draw_tag(
    hud: Hud,
    hint: widgets.Hint,
    x: float,
    y: float,
    on_click: Callable[[], object] | None,
    ink: colours.Colour = colours.FROST,
) -> Box:
    box = Box(x, y, tag_width(hud, hint), TAG_HEIGHT)
    lit = on_click is not None and hud.hotspot(box, on_click)
    widgets.rounded(hud, box, colours.INDIGO if lit else colours.NIGHT, 0.85)
    widgets.hint(hud, hint, x + 2, y + 2, ink)
    return box
