"""What the launcher's lists of saved runs and of replays have in common."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from snowcastle.gui.menu import Item
from snowcastle.i18n import N_, level_text, ngettext, tr
from snowcastle.render.font import shortened
from snowcastle.rules.engine.clock import clock
from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.storage.saved_runs import About
from snowcastle.ui.modes import CARDS

T = TypeVar("T")

_ROWS_A_PAGE = 7
_SHOWS_NO_WAVES = "continuous"
_MODE_TITLES = {"continuous": N_("Continuous"), "battlefield": N_("Battlefield")}
_OUTCOMES = {"won": N_("Won"), "lost": N_("Lost"), "escaped": N_("Escaped")}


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
        shown = tr("{first}-{last} of {count}").format(first=start + 1, last=end, count=len(rows))
        turner = Item(tr("More"), adjust=self._turn, value=shown)
        return rows[start:end], [turner] if pages > 1 else []

    def _turn(self, way: int) -> None:
        self._page += way


def game_of(mode: str) -> str:
    return next(tr(card.title) for card in CARDS if card.package == MODE_PACKAGES[mode])


def title_of(about: About) -> str:
    """The stored title is in English, and for the command line."""
    if about.mode == "lanes":
        teams, size = about.teams
        title = ngettext("{teams} team of {size}", "{teams} teams of {size}", teams)
        return title.format(teams=teams, size=size)
    return tr(_MODE_TITLES[about.mode]) if about.mode in _MODE_TITLES else level_text(about.title)


def names_of(about: About, seats: Collection[int] | None = None) -> str:
    """Of all the people who played, or of those in these seats."""
    names = [name for seat, name in sorted(about.names.items()) if seats is None or seat in seats]
    if len(names) < 2:
        return "".join(names)
    return tr("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def date_of(about: About) -> str:
    """In figures, which need no translation."""
    return about.saved_at.isoformat(" ", "minutes")[: len("2000-01-01 00:00")]


def progress_of(about: About) -> str:
    played = clock(about.seconds)
    if about.wave and about.mode != _SHOWS_NO_WAVES:
        return tr("Wave {number} · {time}").format(number=about.wave, time=played)
    return tr("{time} played").format(time=played)


def result_of(about: About) -> str:
    if not about.outcome:
        return progress_of(about)
    if not about.winners:
        result = tr(_OUTCOMES[about.outcome])
    elif count := len(about.names.keys() & about.winners):
        result = ngettext("{names} wins", "{names} win", count)
        result = result.format(names=shortened(names_of(about, about.winners), 150, "big"))
    else:
        result = tr("Bots win")
    return f"{result} · {clock(about.seconds)}"
