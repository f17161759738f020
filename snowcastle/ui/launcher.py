"""The title screen."""

from functools import partial

from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.input import Press
from snowcastle.ui.kit.menu import Item, Menu
from snowcastle.ui.kit.screen import Screen
from snowcastle.ui.modes import CARDS, ModeCard, entry_of


class Launcher(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        modes = [Item(card.title, partial(self._open, card)) for card in CARDS]
        self._menu = Menu(
            app, [*modes, Item("Settings", app.open_settings), Item("Quit", app.quit)]
        )

    def on_press(self, press: Press) -> None:
        self._menu.handle(press)

    def draw(self) -> None:
        box = self.app.hud.middle(200, self._menu.height)
        self._menu.draw(box.x, box.y, 200)

    def _open(self, card: ModeCard) -> None:
        entry_of(card.package).open_menu(self.app)
