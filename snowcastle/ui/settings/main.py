"""The first menu of settings, and the one for controls."""

from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.i18n import N_, tr
from snowcastle.storage.languages import languages, match_language
from snowcastle.system.language import language_name
from snowcastle.ui.settings.bindings import BindingsPage
from snowcastle.ui.settings.comfort import ComfortMenu
from snowcastle.ui.settings.items import choice, slider, switch
from snowcastle.ui.settings.key_test import KeyTest

_LAYOUTS: dict[object, str] = {
    "auto": N_("Automatic"),
    "qwerty": N_("QWERTY"),
    "azerty": N_("AZERTY"),
    "qwertz": N_("QWERTZ"),
    "russian": N_("Russian"),
}


class SettingsMenu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Settings"), self._items, width=300)

    def _items(self) -> list[Item]:
        app = self.app
        shortcut = "" if app.inputs.using_pad else tr("F11 or Alt+Enter does this too.")
        return [
            slider(app, tr("Volume"), "master_volume", note=tr("How loud the whole game is.")),
            slider(app, tr("Music"), "music_volume", note=tr("How loud the music is.")),
            slider(app, tr("Effects"), "effects_volume", note=tr("How loud everything else is.")),
            switch(app, tr("Full screen"), "full_screen", shortcut),
            switch(
                app,
                tr("Pause when away"),
                "pause_on_focus_loss",
                tr("When another window comes up."),
            ),
            Item(
                tr("Comfort"),
                lambda: app.screen.open(ComfortMenu(app)),
                note=tr("Game speed, larger text, contrast and motion."),
            ),
            Item(
                tr("Controls"),
                lambda: app.screen.open(ControlsMenu(app)),
                note=tr("Keys, buttons and gamepads."),
            ),
            Item(
                tr("Language"),
                adjust=self._change_language,
                value=language_name() if match_language(app.language) else tr("Automatic"),
                note=tr("Automatic follows your computer's language."),
            ),
            Item(tr("Back"), self.close),
        ]

    def _change_language(self, way: int) -> None:
        choices = ["auto", *languages()]
        index = choices.index(match_language(self.app.language) or "auto")
        self.app.change_settings(language=choices[(index + way) % len(choices)])
        self.title = tr("Settings")


class ControlsMenu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Controls"), self._items, width=300)

    def _items(self) -> list[Item]:
        app = self.app
        layouts = {layout: tr(title) for layout, title in _LAYOUTS.items()}
        return [
            Item(
                tr("Keys and buttons"),
                lambda: app.screen.open(BindingsPage(app)),
                note=tr("See each player's controls, and change them."),
            ),
            Item(
                tr("Test the keyboard"),
                lambda: app.screen.open(KeyTest(app)),
                note=tr("Some keyboards drop keys when two people play."),
            ),
            choice(
                app,
                tr("Keyboard"),
                "layout",
                layouts,
                tr("Pick yours if the prompts name wrong keys."),
            ),
            slider(app, tr("Stick dead zone"), "dead_zone", 0.5, tr("Raise it if a hero drifts.")),
            switch(app, tr("Rumble"), "rumble", tr("A gamepad shakes when its hero is hit.")),
            Item(tr("Back"), self.close),
        ]
