"""Tower Defender's look for panels and buttons: dark slate in a timber frame with brass corners."""

import functools
from collections.abc import Callable

from snowcastle.gui import widgets
from snowcastle.gui.skin import Skin
from snowcastle.render import colours
from snowcastle.render.canvas import Align, Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.font import CAP_HEIGHT, LINE_HEIGHT, Font, shortened, text_width, wrapped
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender.content import Ore
from snowcastle.system.input import Prompt

Ramp = tuple[Colour, Colour, Colour]
"""The lower lip, the face and the upper lip of something raised."""

SLATE: Colour = (27, 22, 58)
BARK: Colour = (66, 35, 58)
UMBER: Colour = (110, 58, 62)
TAN: Colour = (184, 122, 68)
PARCHMENT: Colour = (240, 208, 150)
NAVY: Colour = (44, 68, 148)
SKY: Colour = (98, 184, 240)
GHOST: Colour = (178, 255, 196)
SALMON: Colour = (255, 150, 134)
ORCHID: Colour = (220, 160, 244)
WINE: Colour = (124, 28, 72)

TIMBER: Ramp = (UMBER, (143, 84, 63), (217, 168, 102))
DARK_TIMBER: Ramp = (BARK, UMBER, TAN)
PAPER: Ramp = (TAN, PARCHMENT, colours.SNOW)
STONE: Ramp = ((76, 68, 104), (170, 162, 178), (222, 213, 207))
BRASS: Ramp = (colours.AMBER, colours.GOLD, colours.CREAM)
VELVET: Ramp = ((98, 48, 140), colours.PURPLE, ORCHID)
MOSS: Ramp = ((29, 86, 79), (74, 150, 72), colours.LIME)
RUBY: Ramp = (WINE, colours.CRIMSON, SALMON)
DULL: Ramp = (colours.NIGHT, colours.INDIGO, colours.DUSK)

CURSOR, BUBBLE_EDGE = colours.WHITE, colours.DUSK
PLAYER_COLOURS: tuple[Colour, Colour] = ((150, 230, 255), colours.PINK)
"""One is lighter than the other, so that they differ without colour too."""
ZONE_COLOURS = (colours.GOLD, colours.AMBER, colours.RED, (160, 34, 72))
ORE_COLOURS: dict[Ore, Colour] = {
    "iron": (222, 213, 207),
    "gems": ORCHID,
    "florpus": (44, 214, 150),
    "adamantite": colours.RED,
}


@cached_draw
def raised(canvas: Canvas, box: Box, ramp: Ramp, edge: Colour = colours.INK) -> None:
    x, y, width, height = box
    widgets.border(canvas, box, edge)
    canvas.rect(x + 1, y + height - 3, width - 2, 2, ramp[0])
    canvas.rect(x + 1, y + 1, width - 2, height - 4, ramp[1])
    canvas.rect(x + 2, y + 1, width - 4, 1, ramp[2])


def plaque(hud: Hud, box: Box, blocks: bool = True) -> None:
    """`blocks` keeps clicks from reaching the board behind it."""
    if blocks:
        hud.hotspot(box)
    _paint_plaque(hud, box)


@cached_draw
def _paint_plaque(hud: Canvas, box: Box) -> None:
    x, y, width, height = box
    # Strips, not stacked rectangles: software OpenGL pays for every pixel that it covers.
    widgets.border(hud, box, colours.INK)
    hud.rect(x + 3, y + 4, width - 6, height - 8, SLATE)
    hud.rect(x + 3, y + 3, width - 6, 1, colours.INK)
    for row, colour in ((1, TIMBER[2]), (2, TIMBER[1]), (height - 4, TIMBER[1])):
        hud.rect(x + 4, y + row, width - 8, 1, colour)
    hud.rect(x + 1, y + height - 3, width - 2, 2, TIMBER[0])
    for side, corner in ((x + 1, x + 1), (x + width - 3, x + width - 4)):
        hud.rect(side, y + 4, 2, height - 9, TIMBER[1])
        for top in (y + 1, y + height - 5):
            hud.rect(corner, top, 3, 3, colours.AMBER)
            hud.rect(corner, top, 2, 2, colours.GOLD)


def button(
    hud: Hud,
    box: Box,
    label: str,
    on_click: Callable[[], object],
    ramp: Ramp = TIMBER,
    *,
    key: Prompt | None = None,
    chosen: bool = False,
) -> bool:
    """True while the mouse is over it."""
    hovered = hud.hotspot(box, on_click)
    raised(hud, box, ramp, colours.SNOW if hovered or chosen else colours.INK)
    top = box.y + (box.height - 9) // 2
    left = box.x + 3 + widgets.prompt(hud, key, box.x + 3, top - 2) if key else box.x
    ink, middle = ink_on(ramp), (left + box.right) // 2
    outline = None if ink == BARK else ramp[0]
    fitted(hud, label, middle, top, box.right - left - 4, ink, "body", "centre", outline)
    return hovered


def fitted(
    hud: Hud,
    text: str,
    x: float,
    y: float,
    room: float,
    colour: Colour,
    font: Font = "body",
    align: Align = "left",
    outline: Colour | None = None,
) -> int:
    """One line that drops to the small font, and is then cut short, to keep within `room`."""
    if text_width(text, font) > room:
        y += (CAP_HEIGHT[font] - CAP_HEIGHT["small"]) // 2
        text, font = shortened(text, int(room)), "small"
    return hud.text(text, x, y, colour, font, align, outline=outline)


def badge(canvas: Canvas, player: int, x: float, y: float) -> None:
    """A player's number on their colour, centred on x, y."""
    box = Box(round(x) - 5, round(y) - 5, 11, 11)
    widgets.rounded(canvas, box.inset(-1), colours.INK)
    widgets.rounded(canvas, box, PLAYER_COLOURS[player])
    canvas.text(str(player + 1), box.x + 6, box.y + 2, colours.INK, "big", "centre")


def ink_on(ramp: Ramp) -> Colour:
    return BARK if ramp in (BRASS, PAPER) else colours.LILAC if ramp == DULL else colours.SNOW


def choice(hud: Hud, box: Box, chosen: bool) -> Colour:
    """The face of a large menu item, pale while it is chosen. Returns the colour for its words."""
    raised(hud, box, PAPER if chosen else DARK_TIMBER, colours.SNOW if chosen else colours.INK)
    return BARK if chosen else colours.SNOW


class _TimberSkin(Skin):
    font = "body"
    row_height = 19

    def draw_frame(self, hud: Hud, box: Box, title: str) -> None:
        widgets.dim(hud)
        plaque(hud, box, blocks=False)
        heading(hud, title, box.centre[0], box.y + 12)

    def draw_row(self, hud: Hud, box: Box, chosen: bool, refused: bool, now: float) -> Colour:
        ramp = DULL if refused else PAPER if chosen else TIMBER
        raised(
            hud, box._replace(height=box.height - 1), ramp, colours.SNOW if chosen else colours.INK
        )
        return ink_on(ramp)


SKIN = _TimberSkin()


def amount(hud: Hud, icon: str, figure: object, x: float, y: float, colour: Colour) -> int:
    """An icon and a figure, from the top left of the figure's line. Returns the width."""
    hud.centred(f"defender/{icon}", x + 4, y + 3)
    return 11 + hud.text(str(figure), x + 11, y, colour, "body")


def bubble(
    hud: Hud,
    lines: list[tuple[str, Colour]],
    x: float,
    above: float,
    or_below: float = 0,
    ceiling: float = 2,
    right_margin: float = 0,
    edge: Colour = BUBBLE_EDGE,
) -> None:
    """A tooltip, centred on x. It goes below where the `ceiling` leaves it no room."""
    rows = _bubble_rows(lines)
    if not rows:
        return
    width = bubble_width(lines)
    height = len(rows) * LINE_HEIGHT["body"] + 5
    top = above - height if above - height > ceiling else max(or_below, ceiling)
    left = min(x - width // 2, hud.width - right_margin - width)
    box = on_screen(hud, Box(left, top, width, height))
    widgets.rounded(hud, box, colours.INK, 0.92)
    widgets.border(hud, box, edge)
    for index, (row, ink) in enumerate(rows):
        hud.text(row, box.x + 5, box.y + 4 + index * LINE_HEIGHT["body"], ink, "body")


def bubble_width(lines: list[tuple[str, Colour]]) -> int:
    return max((text_width(row, "body") + 10 for row, _ in _bubble_rows(lines)), default=0)


def _bubble_rows(lines: list[tuple[str, Colour]]) -> list[tuple[str, Colour]]:
    return [(row, ink) for text, ink in lines if text for row in evenly_wrapped(text, 190)]


@functools.lru_cache(256)
def evenly_wrapped(text: str, width: int) -> tuple[str, ...]:
    """As narrow as it can be in as few lines, so that no word is left alone on the last."""
    lines = wrapped(text, width)
    longest_word = max(text_width(word, "body") for word in text.replace("\n", " ").split(" "))
    for narrower in range(width - 4, longest_word - 1, -4) if len(lines) > 1 else ():
        if len(wrapped(text, narrower)) != len(lines):
            break
        lines = wrapped(text, narrower)
    return lines


def caption(hud: Hud, text: str, x: float, y: float, width: int, colour: Colour) -> int:
    """Even lines, centred on x. Returns their height."""
    return hud.paragraph(
        "\n".join(evenly_wrapped(text, width)), x, y, width, colour, align="centre"
    )


def heading(hud: Hud, text: str, x: float, y: float, colour: Colour = colours.GOLD) -> None:
    hud.text(text, x, y + 2, BARK, "big", "centre", scale=2, outline=colours.INK)
    hud.text(text, x, y, colour, "big", "centre", scale=2)


def on_screen(hud: Hud, box: Box) -> Box:
    x = max(2, min(box.x, hud.width - box.width - 2))
    y = max(2, min(box.y, hud.height - box.height - 2))
    return box._replace(x=round(x), y=round(y))


def brief(number: float) -> str:
    """At most five characters, for read-outs that cannot grow."""
    if number < 100_000:
        return str(int(number))
    return f"{int(number / 1e3)}k" if number < 1e7 else f"{int(number / 1e6)}M"
