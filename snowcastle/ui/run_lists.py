"""What the launcher's lists of saved runs and of replays have in common."""

from collections.abc import Sequence
from typing import TypeVar

from snowcastle.gui.menu import Item
from snowcastle.rules.engine.clock import clock
from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.storage.saved_runs import About
from snowcastle.ui.modes import CARDS

T = TypeVar("T")

_ROWS_A_PAGE = 7
_SHOWS_NO_WAVES = "continuous"


class Pager:
    def __init__(self) -> None:
        self._page = 0

    def page_of(self, rows: Sequence[T]) -> tuple[Sequence[T], list[Item]]:
        """The rows to show, and the line that turns the page if there are more.

        The last page is filled up from the one before, so that this line never moves.
        """
        pages = -(-len(rows) // _ROWS_A_PAGE)
        self._page %= pages or 1
        end = min(len(rows), (self._page + 1) * _ROWS_A_PAGE)
        start = max(0, end - _ROWS_A_PAGE)
        turner = Item("More", adjust=self._turn, value=f"{start + 1}-{end} of {len(rows)}")
        return rows[start:end], [turner] if pages > 1 else []

    def _turn(self, way: int) -> None:
        self._page += way


def game_of(mode: str) -> str:
    return next(card.title for card in CARDS if card.package == MODE_PACKAGES[mode])


def progress_of(about: About) -> str:
    played = clock(about.seconds)
    counts_waves = about.wave and about.mode != _SHOWS_NO_WAVES
    return f"Wave {about.wave} · {played}" if counts_waves else f"{played} played"
