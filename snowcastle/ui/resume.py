"""The launcher's Continue: the saved runs of every mode, the newest first."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog, confirm
from snowcastle.gui.menu import Item
from snowcastle.render.font import shortened
from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.runs.resume import Resumable, resumable_runs
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.saved_runs import About
from snowcastle.ui.modes import entry_of
from snowcastle.ui.run_lists import Pager, game_of, progress_of


class ContinueMenu(Dialog):
    def __init__(self, app: App, on_delete: Callable[[], object]) -> None:
        self._on_delete = on_delete
        self._runs = resumable_runs(thorough=False)
        self._pager = Pager()
        self._deleting = False
        super().__init__(app, "Continue", self._items, width=360)

    def _items(self) -> list[Item]:
        shown, turner = self._pager.page_of(self._runs)
        act = self._ask_to_delete if self._deleting else self._resume
        items = [
            Item(
                _title(run.about),
                partial(act, run),
                value=progress_of(run.about),
                note=f"Saved on {run.about.saved_at:%d %B %Y at %H:%M}.",
            )
            for run in shown
        ]
        items += turner
        if self._runs:
            items.append(Item("Keep them" if self._deleting else "Delete a run…", self._switch))
        return [*items, Item("Back", self.close, note="" if self._runs else "No run is saved.")]

    def _switch(self) -> None:
        self._deleting = not self._deleting
        self.title = "Delete which?" if self._deleting else "Continue"

    def _resume(self, saved: Resumable) -> None:
        try:
            run, options = saved.resume()
        except UnusableFile as error:
            notices.post(str(error))
        else:
            entry_of(MODE_PACKAGES[options.mode]).play(self.app, run, options)

    def _ask_to_delete(self, saved: Resumable) -> None:
        message = f"{_title(saved.about)}\n{progress_of(saved.about)}\nIt cannot be brought back."
        confirm(self.app, "Delete it?", message, "Delete", partial(self._delete, saved))

    def _delete(self, saved: Resumable) -> None:
        self._switch()
        try:
            saved.delete()
        except UnusableFile as error:
            notices.post(str(error))
        else:
            self._runs.remove(saved)
            self._on_delete()


def _title(about: About) -> str:
    return shortened(f"{game_of(about.mode)}: {about.title}", 205, "big")
