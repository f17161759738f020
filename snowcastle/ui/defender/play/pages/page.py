"""A page to read over the paused run. Nearly any key or click puts it away."""

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render.hud import Box
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play.controls import Action, Controls


def action_of(app: App, press: Press) -> Action | None:
    """Whoever made the press."""
    return Controls(app, app.inputs.devices, has_mouse=True).action_of(press)


class Page(Overlay):
    opened_by: Action

    def on_press(self, press: Press) -> None:
        if press.nav == "confirm" or action_of(self.app, press) == self.opened_by:
            self.dismiss()
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float, button: int) -> None:
        self.dismiss()

    def draw_frame(self, title: str, box: Box) -> None:
        hud = self.app.hud
        style.SKIN.draw_frame(hud, box, title)
        widgets.hint(hud, (self.app.inputs.nav_prompt("back"), tr("Back")), box.x + 10, box.y + 10)

    def dismiss(self) -> None:
        self.app.audio.play("menu_back")
        self.close()
