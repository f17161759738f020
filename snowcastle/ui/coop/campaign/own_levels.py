"""The list of the players' own levels. A file with a mistake in it says where the mistake is."""

from collections.abc import Callable
from functools import partial

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.i18n import level_text, tr
from snowcastle.render.font import shortened
from snowcastle.storage.levels import OwnLevel, own_levels, own_levels_folder
from snowcastle.ui.coop.campaign.level_info import length_of

_WIDTH = 440
_LEVELS_A_PAGE = 6


class OwnLevels(Dialog):
    def __init__(self, app: App, on_start: Callable[[str], None]) -> None:
        self._on_start = on_start
        self._page = 0
        super().__init__(app, tr("Your levels"), self._items, width=_WIDTH)
        self._look_again()

    def _look_again(self) -> None:
        self._found = own_levels()
        message = tr("These are the files in\n{folder}")
        if not self._found:
            message = tr(
                "None yet. The manual's page on levels shows how to write one.\n"
                "Put its .toml file into\n{folder}"
            )
        self.message = message.format(folder=own_levels_folder())

    def _items(self) -> list[Item]:
        pages = -(-len(self._found) // _LEVELS_A_PAGE)
        self._page %= pages or 1
        items = [
            self._item(own) for own in self._found[self._page * _LEVELS_A_PAGE :][:_LEVELS_A_PAGE]
        ]
        if pages > 1:
            items.insert(0, Item(tr("Page"), adjust=self._turn, value=f"{self._page + 1}/{pages}"))
        again = Item(
            tr("Look again"),
            self._look_again,
            note=tr("Reads the folder anew, after you change a file."),
        )
        return [*items, again, Item(tr("Back"), self.close)]

    def _item(self, own: OwnLevel) -> Item:
        name = shortened(
            level_text(own.level.name) if own.level else own.path.name, _WIDTH - 160, "big"
        )
        if own.level is None:
            return Item(name, value=tr("Needs mending"), refusal=own.problem)
        note = " ".join((level_text(own.level.intro) or own.path.name).split())
        return Item(name, partial(self._start, own), value=length_of(own.level), note=note)

    def _start(self, own: OwnLevel) -> None:
        self._look_again()  # the file may have changed since it was listed
        if any(each.path == own.path and each.level for each in self._found):
            self._on_start(str(own.path))

    def _turn(self, way: int) -> None:
        self._page += way
