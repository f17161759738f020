"""The launcher's Replays: the runs that were recorded, the newest first."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog, confirm
from snowcastle.gui.menu import Item
from snowcastle.gui.replay_controls import other_rules_warning
from snowcastle.i18n import N_, ngettext, tr
from snowcastle.render.font import shortened, text_width
from snowcastle.runs.replay import ListedReplay, listed_replays, open_replay
from snowcastle.storage import notices, replay_folder
from snowcastle.storage.files import UnusableFile, as_text
from snowcastle.ui.run_lists import Pager, date_of, game_of, names_of, result_of, title_of

_WIDTH = 520
_TITLES = {"watch": N_("Replays"), "keep": N_("Keep which?"), "delete": N_("Delete which?")}


class ReplayMenu(Dialog):
    def __init__(self, app: App, on_delete: Callable[[], object]) -> None:
        self._on_delete = on_delete
        self._replays, self._pager = listed_replays(), Pager()
        self._task = "watch"
        super().__init__(app, tr(_TITLES[self._task]), self._items, width=_WIDTH)

    def _items(self) -> list[Item]:
        shown, turner = self._pager.page_of(self._replays)
        items = [*map(self._row, shown), *turner]
        if self._task != "watch":
            return [*items, Item(tr("Cancel"), partial(self._set_task, "watch"))]
        most = replay_folder.RECENT_REPLAYS
        note = ngettext(
            "Only the last replay stays, unless you keep it.",
            "The last {count} replays stay, and any that you keep.",
            most,
        ).format(count=most)
        if any(replay_folder.is_recent(replay.path) for replay in self._replays):
            items.append(Item(tr("Keep a replay…"), partial(self._set_task, "keep"), note=note))
        if self._replays:
            items.append(Item(tr("Delete a replay…"), partial(self._set_task, "delete")))
        return [*items, Item(tr("Back"), self.close, note=note)]

    def _row(self, replay: ListedReplay) -> Item:
        act = {"watch": self._watch, "keep": self._keep, "delete": self._ask_to_delete}[self._task]
        result = result_of(replay.about) if replay.about else ""
        stays = not replay_folder.is_recent(replay.path)
        label = _label(replay)
        if replay_folder.is_kept(replay.path):
            result = tr("Kept · {result}").format(result=result)
        return Item(
            shortened(label, _WIDTH - 64 - text_width(result, "big"), "big"),
            partial(act, replay),
            value=result,
            refusal=tr("This one is kept already.") if stays and self._task == "keep" else None,
            note=_note(replay),
        )

    def _set_task(self, task: str) -> None:
        self._task, self.title, self.menu.index = task, tr(_TITLES[task]), 0

    def _watch(self, replay: ListedReplay) -> None:
        try:
            playback, options, _ = open_replay(replay.path)
        except UnusableFile as error:
            notice = tr("{file} cannot be watched: {cause}")
            notices.post(notice.format(file=as_text(replay.path.name), cause=error.clause))
        else:
            self.app.play(playback, options)

    def _keep(self, replay: ListedReplay) -> None:
        self._change(partial(replay_folder.keep, replay.path))

    def _ask_to_delete(self, replay: ListedReplay) -> None:
        message = "\n".join([_label(replay), tr("It cannot be brought back.")])
        delete = partial(self._change, partial(replay_folder.delete, replay.path))
        confirm(self.app, tr("Delete it?"), message, tr("Delete"), delete)

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except UnusableFile as error:
            notices.post(str(error))
        self._replays = listed_replays()
        self._set_task("watch")
        self._on_delete()


def _label(replay: ListedReplay) -> str:
    """One that a player has renamed goes by that name."""
    named_by_the_game = replay_folder.is_recent(replay.path) or replay_folder.is_kept(replay.path)
    if not (replay.about and named_by_the_game):
        return as_text(replay.path.stem)
    return " · ".join(filter(None, [title_of(replay.about), names_of(replay.about)]))


def _note(replay: ListedReplay) -> str:
    if not (about := replay.about):
        return tr("This one cannot be read. Choose it to see why.")
    facts = [game_of(about.mode), title_of(about), names_of(about), date_of(about)]
    line = " · ".join(filter(None, facts))
    return f"{line}\n{other_rules_warning()}" if replay.other_rules else line
