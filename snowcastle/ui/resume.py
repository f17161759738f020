"""The launcher's Continue: the saved runs of every mode, the newest first."""

from functools import partial

from snowcastle.keeping.resuming import Resumable, resumable_runs
from snowcastle.rules.engine.clock import clock
from snowcastle.setups import MODE_PACKAGES
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.saved_runs import About, run_paths
from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.dialog import Dialog, confirm
from snowcastle.ui.kit.font import shortened
from snowcastle.ui.kit.menu import Item
from snowcastle.ui.modes import CARDS, entry_of

_RUNS_A_PAGE = 7


def can_continue() -> bool:
    return bool(run_paths())


def open_continue(app: App) -> None:
    app.screen.open(ContinueMenu(app))


class ContinueMenu(Dialog):
    def __init__(self, app: App) -> None:
        self._runs = resumable_runs()
        self._page = 0
        self._deleting = False
        super().__init__(app, "Continue", self._items, width=360)

    def _items(self) -> list[Item]:
        pages = -(-len(self._runs) // _RUNS_A_PAGE)
        self._page %= pages or 1
        shown = self._runs[self._page * _RUNS_A_PAGE :][:_RUNS_A_PAGE]
        act = self._ask_to_delete if self._deleting else self._resume
        items = [
            Item(
                _title(run.about),
                partial(act, run),
                value="Delete" if self._deleting else _progress(run.about),
                note=f"Saved on {run.about.saved_at:%d %B %Y at %H:%M}.",
            )
            for run in shown
        ]
        if pages > 1:
            items.append(Item("Page", adjust=self._turn, value=f"{self._page + 1}/{pages}"))
        if self._runs:
            items.append(Item("Keep them" if self._deleting else "Delete a run…", self._switch))
        return [*items, Item("Back", self.close, note="" if self._runs else "No run is saved.")]

    def _turn(self, way: int) -> None:
        self._page += way

    def _switch(self) -> None:
        self._deleting = not self._deleting

    def _resume(self, saved: Resumable) -> None:
        try:
            run, options = saved.resume()
        except UnusableFile as error:
            notices.post(str(error))
        else:
            entry_of(MODE_PACKAGES[options.mode]).play(self.app, run, options)

    def _ask_to_delete(self, saved: Resumable) -> None:
        message = f"{_title(saved.about)}, {_progress(saved.about)}. It cannot be brought back."
        confirm(self.app, "Delete it?", message, "Delete", partial(self._delete, saved))

    def _delete(self, saved: Resumable) -> None:
        self._deleting = False
        try:
            saved.delete()
        except UnusableFile as error:
            notices.post(str(error))
        else:
            self._runs.remove(saved)


def _title(about: About) -> str:
    package = MODE_PACKAGES[about.mode]
    game = next(card.title for card in CARDS if card.package == package)
    return shortened(f"{game}: {about.title}", 205, "big")


def _progress(about: About) -> str:
    played = clock(about.seconds)
    return f"Wave {about.wave} · {played}" if about.wave else played
