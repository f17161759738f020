"""Reads a map that is drawn as rows of characters, one for each cell."""

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from snowcastle.rules.arena.terrain import Cell

COLUMNS, ROWS = 41, 23
SNOW, WATER, CLIFF, BRIDGE, ICE, PATH, KEEP = ".", "~", "#", "=", "*", ":", "K"
WAYS_IN = {"N": "north", "E": "east", "S": "south", "W": "west"}
TERRAIN = (WATER, CLIFF, BRIDGE, ICE, PATH)
_KEEP_CELLS = {(x, y) for x in range(-2, 3) for y in range(-1, 2)}


@dataclass(frozen=True, slots=True)
class Drawing:
    letters: dict[Cell, str]
    """By cell, counted from the middle of the keep."""
    first: Cell
    last: Cell
    """Its top left and bottom right cells."""

    @property
    def middle(self) -> Cell:
        return (self.first[0] + self.last[0]) // 2, (self.first[1] + self.last[1]) // 2

    def nearest(self, cell: Cell) -> Cell:
        x = min(max(cell[0], self.first[0]), self.last[0])
        return x, min(max(cell[1], self.first[1]), self.last[1])

    def ground_at(self, cell: Cell) -> str | None:
        """The mark of a way in stands on the bridge, ice or path that is on both sides of it."""
        (x, y), letter = cell, self.letters.get(cell)
        if letter not in WAYS_IN:
            return letter
        dx, dy = (1, 0) if letter in "NS" else (0, 1)
        one, other = self.letters.get((x - dx, y - dy)), self.letters.get((x + dx, y + dy))
        return one if one == other and one in (BRIDGE, ICE, PATH) else SNOW


def read_drawing(text: str, props: Collection[str]) -> Drawing:
    """`props` holds the letters that stand for props. A ValueError says what is wrong."""
    rows = _rows(text)
    known = [SNOW, *TERRAIN, KEEP, *WAYS_IN, *props]
    letters = {}
    for y, row in enumerate(rows):
        for x, typed in enumerate(row):
            letters[x, y] = typed if typed in known else typed.swapcase()
            if letters[x, y] not in known:
                shown = f'"{typed}"' if typed.isprintable() else f"U+{ord(typed):04X}"
                raise ValueError(
                    f"row {y + 1} has {shown} in column {x + 1}, which is not one of "
                    + " ".join(known)
                )
    left, top = _keep_in(letters)
    return Drawing(
        {(x - left, y - top): letter for (x, y), letter in letters.items()},
        (-left, -top),
        (len(rows[0]) - 1 - left, len(rows) - 1 - top),
    )


def _rows(text: str) -> list[str]:
    # NFKC also undoes the ellipsis that editors make of three dots.
    lines = [line.split() for line in unicodedata.normalize("NFKC", text).splitlines()]
    lines = [words for words in lines if words]
    if len(lines) > ROWS:
        raise ValueError(f"it has {len(lines)} rows, and the most is {ROWS}")
    rows = ["".join(words) for words in lines]
    for number, (words, row) in enumerate(zip(lines, rows, strict=True), 1):
        if 1 < len(words) < len(row):
            raise ValueError(f"row {number} has a gap in it. Type a dot for open snow")
        if len(row) > COLUMNS:
            raise ValueError(f"row {number} has {len(row)} cells, and the most is {COLUMNS}")
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count, default=0)
    for number, width in enumerate(widths, 1):
        if width != usual:
            raise ValueError(
                f"row {number} has {width} cells, but row {widths.index(usual) + 1} has {usual}. "
                "Make every row as long"
            )
    return rows


def _keep_in(letters: dict[Cell, str]) -> Cell:
    marked = sorted(cell for cell, letter in letters.items() if letter == KEEP)
    if not marked:
        raise ValueError("it needs a K, where the middle of the keep stands")
    x, y = marked[len(marked) // 2]
    if len(marked) > 1 and {(a - x, b - y) for a, b in marked} != _KEEP_CELLS:
        raise ValueError("mark the keep with one K, or with three rows of five")
    return x, y
