"""How dialogs and their menus look. A mode with a look of its own overrides the snowy one."""

import math

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import Font
from snowcastle.render.hud import Box, Hud


class Skin:
    font: Font = "big"
    row_height = 16

    def draw_frame(self, hud: Hud, box: Box, title: str) -> None:
        """Dims the screen, and draws a titled panel."""
        widgets.dim(hud)
        widgets.panel(hud, box, colours.PINK)
        for drop, ink in ((2, colours.BERRY), (0, colours.BLUSH)):
            hud.text(title, box.centre[0], box.y + 14 + drop, ink, "big", "centre", scale=2)

    def draw_row(self, hud: Hud, box: Box, chosen: bool, refused: bool, now: float) -> Colour:
        """What lies behind one item's words. Returns their colour."""
        if chosen:
            widgets.rounded(hud, box, colours.INDIGO)
            widgets.border(hud, box, colours.DUSK if refused else colours.GOLD)
            hud.centred("ui/pointer", box.x + 9 + round(math.sin(now * 6) * 0.8), box.y + 7)
            return colours.LILAC if refused else colours.CREAM
        return colours.DUSK if refused else colours.MIST


SNOWY = Skin()
