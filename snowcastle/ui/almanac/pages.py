"""What is printed on the open pages: an entry and its neighbours' icons, or a table of controls."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import decimal, tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import CAP_HEIGHT, LINE_HEIGHT, Font, text_width, wrapped
from snowcastle.render.hud import Box, Hud
from snowcastle.ui.almanac.contents import Controls, Entry

PAPER: Colour = (253, 243, 222)
TINTED_PAPER: Colour = (243, 226, 198)
PAPER_EDGE: Colour = (217, 188, 160)
PRINT = colours.NIGHT
FAINT_PRINT = colours.TWILIGHT

_FIGURE_HEIGHT = 13
_ICON_CELL, _ICON_ROWS = 30, 3
_MOST_NAMED = 2 * _ICON_ROWS
"""A chapter this short has room for a title beside each icon."""
_CONTROL_ROOM, _TALLEST_CONTROL = 250, 34
_WIDEST_KEYS, _KEYS_PITCH = 72, 12


def draw_heading(hud: Hud, page: Box, title: str, colour: Colour) -> float:
    """Returns where the text under it starts."""
    font: Font = "big" if 2 * text_width(title, "big") <= page.width else "small"
    hud.text(title, page.x, page.y + 16 - 2 * CAP_HEIGHT[font], colour, font, scale=2)
    hud.rect(page.x, page.y + 21, page.width, 1, colour)
    hud.rect(page.x, page.y + 23, page.width, 1, PAPER_EDGE)
    return page.y + 31


def draw_entry(hud: Hud, page: Box, entry: Entry, colour: Colour) -> None:
    y = draw_heading(hud, page, entry.title, colour)
    for words, ink in ((entry.about, PRINT), (entry.tip, colour)):
        if words:
            y += hud.paragraph(words, page.x, y, int(page.width), ink) + 5
    figures = [(label, figure) for label, figure in entry.figures.items() if figure]
    for index, (label, figure) in enumerate(figures):
        if index % 2 == 0:
            hud.rect(page.x, y, page.width, _FIGURE_HEIGHT, TINTED_PAPER)
        hud.text(label, page.x + 4, y + 3, FAINT_PRINT, "body")
        words = decimal(figure) if isinstance(figure, float) else str(figure)
        hud.text(words, page.right - 4, y + 3, PRINT, "body", "right")
        y += _FIGURE_HEIGHT


def icon_cells(page: Box, count: int, chosen: int) -> dict[int, Box]:
    """Along the foot of the page. A very long chapter shows the batch that holds the chosen one."""
    across = 2 if count <= _MOST_NAMED else int(page.width // _ICON_CELL)
    first = chosen - chosen % (across * _ICON_ROWS)
    shown = range(first, min(count, first + across * _ICON_ROWS))
    rows = math.ceil(len(shown) / across)
    across = math.ceil(len(shown) / rows)  # so that the last row is not one icon alone
    width = page.width // max(2, across)
    top = page.bottom - rows * _ICON_CELL
    places = {index: divmod(index - first, across) for index in shown}
    return {
        index: Box(page.x + column * width, top + row * _ICON_CELL, width, _ICON_CELL)
        for index, (row, column) in places.items()
    }


def draw_icons(
    hud: Hud, page: Box, entries: Sequence[Entry], chosen: int, turn_to: Callable[[int], object]
) -> None:
    largest = max(max(entry.icon.width, entry.icon.height) for entry in entries)
    # Icons are doubled all together, or one by one where the others dwarf them.
    room = _ICON_CELL - 4 if 2 * largest < _ICON_CELL - 4 else largest - 4
    cells, named = icon_cells(page, len(entries), chosen), len(entries) <= _MOST_NAMED
    beside_name = max(_ICON_CELL, max(entry.icon.width for entry in entries) + 8)
    for index, cell in cells.items():
        hovered = hud.hotspot(cell, partial(turn_to, index))
        if index == chosen:
            widgets.rounded(hud, cell, PRINT)
        face = colours.CREAM if index == chosen else colours.SNOW if hovered else PAPER_EDGE
        widgets.rounded(hud, cell.inset(1), face)
        icon = entries[index].icon
        scale = 2 if 2 * max(icon.width, icon.height) < room else 1
        middle = icon._replace(anchor_x=icon.width // 2, anchor_y=icon.height // 2)
        x = cell.x + beside_name // 2 if named else cell.centre[0]
        hud.sprite(middle, x, cell.centre[1], scale=scale)
        if named:
            x, width = cell.x + beside_name + 1, int(cell.width) - beside_name - 3
            _draw_level_with(hud, entries[index].title, x, cell.centre[1] - 3, width, PRINT)
        elif hovered:
            top = cells[min(cells)].y - LINE_HEIGHT["body"]
            hud.text(entries[index].title, page.centre[0], top, PRINT, "body", "centre")


def _draw_level_with(hud: Hud, words: str, x: float, y: float, width: int, ink: Colour) -> None:
    """However many lines they take, their middle is that of one line at y."""
    rise = (len(wrapped(words, width)) - 1) * LINE_HEIGHT["body"] // 2
    hud.paragraph(words, x, y - rise, width, ink)


def draw_controls(hud: Hud, left: Box, right: Box, controls: Controls, colour: Colour) -> None:
    top = draw_heading(hud, left, tr("Controls"), colour) + 11
    draw_heading(hud, right, "", colour)
    hud.text(controls.remark, right.x, right.y + 9, colour, "body")
    height = min(_TALLEST_CONTROL, _CONTROL_ROOM // len(controls.rows))
    note_x = left.x + 16 + max(text_width(row.action, "body") for row in controls.rows)
    cells = [[_lines_of(hud, way, height) for way in row.ways] for row in controls.rows]
    widths = [
        max(
            text_width(device),
            *(widgets.hint_width(hud, line) for row in cells for line in row[at]),
        )
        for at, device in enumerate(controls.devices)
    ]
    gap = (right.width - 4 - sum(widths)) // len(widths)
    columns = [right.x + 4 + sum(widths[:at]) + gap * at for at in range(len(widths))]
    for heading, x in zip(
        (controls.note_heading, *controls.devices), (note_x, *columns), strict=True
    ):
        hud.text(heading, x, top - 10, colour)
    for index, row in enumerate(controls.rows):
        y = top + index * height
        if index % 2 == 0:
            for page in (left, right):
                hud.rect(page.x, y, page.width, height, TINTED_PAPER)
        y += (height - CAP_HEIGHT["body"] + 1) // 2
        hud.text(row.action, left.x + 4, y, PRINT, "body")
        _draw_level_with(hud, row.note, note_x, y, int(left.right - note_x) - 2, FAINT_PRINT)
        for lines, column in zip(cells[index], columns, strict=True):
            for number, (prompts, how) in enumerate(lines):
                line_y = y + (2 * number + 1 - len(lines)) * _KEYS_PITCH // 2
                end = column + widgets.hint(hud, (prompts, ""), column, line_y - 2)
                hud.text(how, end, line_y + 1, FAINT_PRINT)


def _lines_of(hud: Hud, hint: widgets.Hint, room: int) -> list[widgets.Hint]:
    """Keys with long names go on two lines, where the row is tall enough."""
    prompts, how = hint
    too_wide = widgets.hint_width(hud, hint) > _WIDEST_KEYS
    if too_wide and room >= 2 * _KEYS_PITCH and isinstance(prompts, Sequence):
        half = len(prompts) // 2
        return [(prompts[:half], ""), (prompts[half:], how)]
    return [hint]
