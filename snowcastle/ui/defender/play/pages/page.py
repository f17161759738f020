"""A page to read over the paused run. Nearly any key or click puts it away."""

from snowcastle.gui import widgets
from snowcastle.gui.screen import Overlay
from snowcastle.render.hud import Box
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import controls


class Page(Overlay):
    opened_by: controls.Intent

    def on_press(self, press: Press) -> None:
        if press.nav == "confirm" or controls.intent_of(self.app.inputs, press) == self.opened_by:
            self._dismiss()
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float, button: int) -> None:
        self._dismiss()

    def draw_frame(self, title: str, width: int, height: int) -> Box:
        hud = self.app.hud
        box = hud.middle(width, height)
        style.SKIN.draw_frame(hud, box, title)
        widgets.hint(hud, (self.app.inputs.nav_prompt("back"), "Back"), box.x + 10, box.y + 10)
        return box

    def _dismiss(self) -> None:
        self.app.audio.play("menu_back")
        self.close()
