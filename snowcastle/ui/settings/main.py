"""The first page of the settings. Every change is applied and stored at once."""

from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.dialog import Dialog
from snowcastle.ui.kit.menu import Item


class SettingsMenu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings", self._items, width=300)

    def _items(self) -> list[Item]:
        return [
            self._volume("Music", "music_volume"),
            self._volume("Effects", "effects_volume"),
            switch(self.app, "Full screen", "full_screen", "F11 or Alt+Enter does this too."),
            switch(self.app, "Screen shake", "shake"),
            switch(self.app, "Flashes", "flashes", "Struck things blink white."),
            switch(
                self.app, "Pause when away", "pause_on_focus_loss", "When another window comes up."
            ),
            Item("Back", self.close),
        ]

    def _volume(self, label: str, setting: str) -> Item:
        level: float = getattr(self.app.settings, setting)

        def adjust(way: int) -> None:
            self.app.change_settings(**{setting: min(1, max(0, round(level + way / 10, 1)))})

        return Item(label, adjust=adjust, value=level)


def switch(app: App, label: str, setting: str, note: str = "") -> Item:
    is_on: bool = getattr(app.settings, setting)
    return Item(
        label,
        adjust=lambda _: app.change_settings(**{setting: not is_on}),
        value="On" if is_on else "Off",
        note=note,
    )
