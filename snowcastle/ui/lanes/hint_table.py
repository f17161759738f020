"""Lines up each device's row of hints, however long the names of the keys that people chose."""

from collections.abc import Sequence
from itertools import accumulate

from snowcastle.gui import widgets
from snowcastle.render.canvas import Canvas

_LEAST_GAP = 6


class HintTable:
    def __init__(self, canvas: Canvas, rows: Sequence[Sequence[widgets.Hint]]) -> None:
        self._widths = [[widgets.hint_width(canvas, hint) for hint in row] for row in rows]
        self._columns = [max(column) for column in zip(*self._widths, strict=True)]

    @property
    def least_width(self) -> int:
        return sum(self._columns) + _LEAST_GAP * len(self._columns)

    def lefts(self, row: int, left: float, right: float) -> list[float]:
        """Of the row's hints. A gap stands before each column, and a column's words are in line."""
        gap = (right - left - sum(self._columns)) // len(self._columns)
        ends = accumulate(gap + column for column in self._columns)
        return [left + end - width for end, width in zip(ends, self._widths[row], strict=True)]
