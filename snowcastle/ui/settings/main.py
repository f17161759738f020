"""The two menus of settings."""

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.ui.settings.bindings import BindingsPage
from snowcastle.ui.settings.items import choice, slider, switch
from snowcastle.ui.settings.key_test import KeyTest

_LAYOUTS: dict[object, str] = {
    "auto": "Automatic",
    "qwerty": "QWERTY",
    "azerty": "AZERTY",
    "qwertz": "QWERTZ",
    "russian": "Russian",
}


class SettingsMenu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings", self._items, width=300)

    def _items(self) -> list[Item]:
        app = self.app
        return [
            slider(app, "Music", "music_volume", note="How loud the music is."),
            slider(app, "Effects", "effects_volume", note="How loud everything else is."),
            switch(app, "Full screen", "full_screen", "F11 or Alt+Enter does this too."),
            switch(app, "Screen shake", "shake", "Blasts and heavy blows jolt the view."),
            switch(app, "Flashes", "flashes", "Hits and big moments flash white."),
            switch(app, "Pause when away", "pause_on_focus_loss", "When another window comes up."),
            Item(
                "Controls",
                lambda: app.screen.open(ControlsMenu(app)),
                note="Keys, buttons and gamepads.",
            ),
            Item("Back", self.close),
        ]


class ControlsMenu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Controls", self._items, width=300)

    def _items(self) -> list[Item]:
        app = self.app
        return [
            Item(
                "Keys and buttons",
                lambda: app.screen.open(BindingsPage(app)),
                note="See each player's controls, and change them.",
            ),
            Item(
                "Test the keyboard",
                lambda: app.screen.open(KeyTest(app)),
                note="Some keyboards drop keys when two people play.",
            ),
            choice(
                app, "Keyboard", "layout", _LAYOUTS, "Pick yours if the prompts name wrong keys."
            ),
            slider(app, "Stick dead zone", "dead_zone", 0.5, "Raise it if a hero drifts."),
            switch(app, "Rumble", "rumble", "A gamepad shakes when its hero is hit."),
            Item("Back", self.close),
        ]
