"""Where the parts of a market panel go. It stands upright, or lies across a strip as a counter."""

from typing import NamedTuple

from snowcastle.render.hud import Box

ROWS, FEWEST_COLUMNS, MOST_COLUMNS = 2, 4, 6
NARROWEST, SHORTEST, TALLEST = 130, 118, 132
"""Of an upright panel."""
COUNTER_HEIGHT = 72
AWNING_HEIGHT = 4
TAG_HEIGHT = 18
"""The shopper's name tag and the awning stand this far above the panel."""
FACE_WIDTH, FACE_HEIGHT = 24, 25
"""Of a shopper who looks out over the awning."""

_MARGIN, _STALLS_HEIGHT = 4, 12
_COUNTER_SHELF_WIDTH = 154
_DETAILS_HEIGHT = 46
_RISE, _RISE_SECONDS = 16, 0.1


class Parts(NamedTuple):
    stalls: Box
    shelf: Box
    details: Box


def lay_out(panel: Box) -> Parts:
    inner = panel.inset(_MARGIN)
    if panel.height < SHORTEST:
        shelves = inner._replace(width=_COUNTER_SHELF_WIDTH)
        left = shelves.right + 5
        details = Box(left, inner.y + 2, inner.right - left, inner.height - 1)
    else:
        height = _DETAILS_HEIGHT + (panel.height - SHORTEST) // 2
        shelves = inner._replace(height=inner.height - height)
        details = Box(inner.x + 1, shelves.bottom + 1, inner.width - 2, height)
    shelf = shelves._replace(y=shelves.y + _STALLS_HEIGHT, height=shelves.height - _STALLS_HEIGHT)
    return Parts(shelves._replace(height=_STALLS_HEIGHT), shelf, details)


def risen(panel: Box, seconds_open: float) -> Box:
    """It slides up into its place."""
    return panel._replace(y=panel.y + round(_RISE * max(0, 1 - seconds_open / _RISE_SECONDS) ** 2))


def hides(panel: Box, x: float, y: float) -> bool:
    """Counting its awning, and the tags at its ends."""
    at_an_end = min(x - panel.x, panel.right - x) <= NARROWEST / 2
    return panel.holds(x, y) or panel.holds(x, y + (TAG_HEIGHT if at_an_end else AWNING_HEIGHT))


def cell(grid: Box, columns: int, rows: int, index: int) -> Box:
    """Cells stand two pixels apart."""
    row, column = divmod(index, columns)
    width, height = (grid.width + 2) // columns, grid.height // rows
    left = grid.x + (grid.width + 2 - width * columns) // 2
    return Box(left + column * width, grid.y + row * height, width - 2, height - 2)
