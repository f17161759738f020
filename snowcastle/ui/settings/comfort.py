"""The settings that make every mode easier to see and to keep up with."""

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.i18n import tr
from snowcastle.storage.settings import SLOWEST_GAME
from snowcastle.ui.settings.items import switch

_SPEED_STEP = 0.1


class ComfortMenu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Comfort"), self._items, width=300)

    def _items(self) -> list[Item]:
        app = self.app
        return [
            Item(
                tr("Game speed"),
                adjust=self._change_speed,
                value=f"{app.settings.game_speed:.0%}",
                note=tr("Slows everything down, in every mode."),
            ),
            switch(app, tr("Larger text"), "larger_text", tr("Taller letters on every screen.")),
            switch(
                app,
                tr("High contrast"),
                "high_contrast",
                tr("Brighter words, and darker panels and ground."),
            ),
            switch(
                app, tr("Calm menus"), "calm_menus", tr("A still, dim background behind menus.")
            ),
            switch(app, tr("Screen shake"), "shake", tr("Blasts and heavy blows jolt the view.")),
            switch(app, tr("Flashes"), "flashes", tr("Hits and big moments flash white.")),
            Item(tr("Back"), self.close),
        ]

    def _change_speed(self, way: int) -> None:
        speed = round(self.app.settings.game_speed + way * _SPEED_STEP, 2)
        self.app.change_settings(game_speed=min(1.0, max(SLOWEST_GAME, speed)))
