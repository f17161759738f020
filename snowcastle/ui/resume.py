"""The launcher's Continue: the saved runs of every mode, the newest first."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog, confirm
from snowcastle.gui.menu import Item
from snowcastle.i18n import tr
from snowcastle.render.font import shortened
from snowcastle.runs.resume import Resumable, resumable_runs
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.saved_runs import About
from snowcastle.ui.run_lists import Pager, date_of, game_of, names_of, progress_of, title_of


class ContinueMenu(Dialog):
    def __init__(self, app: App, on_delete: Callable[[], object]) -> None:
        self._on_delete = on_delete
        self._runs = resumable_runs(thorough=False)
        self._pager = Pager()
        self._deleting = False
        super().__init__(app, tr("Continue"), self._items, width=440)

    def _items(self) -> list[Item]:
        shown, turner = self._pager.page_of(self._runs)
        act = self._ask_to_delete if self._deleting else self._resume
        items = [
            Item(
                _title(run.about),
                partial(act, run),
                value=progress_of(run.about),
                note=_note(run.about),
            )
            for run in shown
        ]
        items += turner
        if self._runs:
            label = tr("Keep them") if self._deleting else tr("Delete a run…")
            items.append(Item(label, self._switch))
        note = "" if self._runs else tr("No run is saved.")
        return [*items, Item(tr("Back"), self.close, note=note)]

    def _switch(self) -> None:
        self._deleting = not self._deleting
        self.title = tr("Delete which?") if self._deleting else tr("Continue")

    def _resume(self, saved: Resumable) -> None:
        try:
            run, options = saved.resume()
        except UnusableFile as error:
            notices.post(str(error))
            self._runs = resumable_runs(thorough=False)
            self._on_delete()
        else:
            self.app.play(run, options)

    def _ask_to_delete(self, saved: Resumable) -> None:
        lines = _title(saved.about), progress_of(saved.about), tr("It cannot be brought back.")
        confirm(
            self.app, tr("Delete it?"), "\n".join(lines), tr("Delete"), partial(self._delete, saved)
        )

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
    return shortened(f"{game_of(about.mode)}: {title_of(about)}", 280, "big")


def _note(about: About) -> str:
    return " · ".join(
        filter(None, [names_of(about), tr("Saved {date}").format(date=date_of(about))])
    )
