"""The launcher's Replays: the runs that were recorded, the newest first."""

from functools import partial
from pathlib import Path

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.render.font import shortened
from snowcastle.runs.options import MODE_PACKAGES
from snowcastle.runs.replay import KeptReplay, kept_replays, open_replay
from snowcastle.storage import notices
from snowcastle.storage.files import UnusableFile
from snowcastle.storage.replays import read_replay
from snowcastle.ui.modes import entry_of
from snowcastle.ui.run_lists import Pager, game_of, progress_of


class ReplayMenu(Dialog):
    """A replay can be large, so only the one that is pointed at is read."""

    def __init__(self, app: App) -> None:
        self._replays, self._pager = kept_replays(), Pager()
        self._summaries: dict[Path, str] = {}
        super().__init__(app, "Replays", self._items, width=360)

    def _items(self) -> list[Item]:
        shown, turner = self._pager.page_of(self._replays)
        items = [
            Item(
                shortened(game_of(replay.mode) if replay.mode else replay.path.stem, 190, "big"),
                partial(self._watch, replay.path),
                value=f"{replay.kept_at:%d %b · %H:%M}",
                note=self._summary(replay) if index == self.menu.index else "",
            )
            for index, replay in enumerate(shown)
        ]
        return [*items, *turner, Item("Back", self.close, note="Your last ten runs are kept.")]

    def _summary(self, replay: KeptReplay) -> str:
        if replay.path not in self._summaries:
            try:
                about = read_replay(replay.path)[0].about
                summary = f"{shortened(about.title, 200, 'body')} · {progress_of(about)}"
            except UnusableFile:
                summary = "This one cannot be read. Choose it to see why."
            self._summaries[replay.path] = summary
        return self._summaries[replay.path]

    def _watch(self, path: Path) -> None:
        try:
            playback, options, _ = open_replay(path)
        except UnusableFile as error:
            notices.post(f"{path.name} cannot be watched: {error.clause}")
        else:
            entry_of(MODE_PACKAGES[options.mode]).play(self.app, playback, options)
