"""What the mode's menu screens share: the backdrop, the bank along the top, and the hints."""

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Screen
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender.content import ORES
from snowcastle.storage.defender_content import load_content
from snowcastle.storage.profile import load_profile
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.chooser import Chooser, Option
from snowcastle.ui.defender.menus.backdrop import backdrop_of
from snowcastle.ui.defender.ore_text import ore_name
from snowcastle.ui.defender.routes import Routes

_BANK_REACH = 300
"""From the middle of the screen to the bank's right end, which is in line with the Lab's."""
_BANK_COLUMN = 94


class MenuScreen(Screen):
    music = "defender"

    def __init__(self, app: App, routes: Routes) -> None:
        super().__init__(app)
        self.routes = routes
        self.content, self.profile = load_content(), load_profile()
        self.backdrop = backdrop_of(app)
        self.chooser = Chooser(app, self.options)

    def options(self) -> list[Option]:
        raise NotImplementedError

    def go_back(self) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        self.backdrop.update(seconds)

    def on_press(self, press: Press) -> None:
        if not self.chooser.handle(press) and press.nav == "back":
            self.app.audio.play("menu_back")
            self.go_back()

    def draw_bank(self) -> None:
        hud = self.app.hud
        width = 4 * _BANK_COLUMN + 12
        box = Box(hud.width // 2 + _BANK_REACH - width, 3, width, 24)
        style.plaque(hud, box)
        for index, ore in enumerate(ORES):
            x, count = box.x + 10 + index * _BANK_COLUMN, style.brief(self.profile.bank[ore])
            x += style.amount(hud, ore, count, x, box.y + 8, colours.SNOW)
            hud.text(ore_name(ore), x + 4, box.y + 10, colours.LILAC)

    def draw_hints(self) -> None:
        inputs = self.app.inputs
        hints = [
            (inputs.nav_prompt("confirm"), tr("Choose")),
            (inputs.nav_prompt("back"), tr("Back")),
        ]
        if self.chooser.current.adjust:
            hints.insert(0, (inputs.nav_prompt("choose"), tr("Change")))
        widgets.hint_bar(self.app.hud, hints)
