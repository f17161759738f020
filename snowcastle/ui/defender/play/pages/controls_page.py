"""The page of controls, for the devices in use."""

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.widgets import Hint
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.system.input import Press
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import control_table
from snowcastle.ui.defender.play.pages.page import Page
from snowcastle.ui.defender.play.pages.rebinding import Rebinding

_LABELS_WIDTH, _COLUMN, _ROW = 140, 128, 15


class ControlsPage(Page):
    opened_by = "help"

    def __init__(self, app: App, keyboard_is_shared: bool = False) -> None:
        super().__init__(app)
        self._keyboard_is_shared = keyboard_is_shared

    def on_press(self, press: Press) -> None:
        if press.nav == "confirm":
            self._rebind()
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, columns, rows = self.app.hud, self._columns(), control_table.ROWS
        box = hud.middle(max(320, _LABELS_WIDTH + len(columns) * _COLUMN), 76 + len(rows) * _ROW)
        self.draw_frame(tr("Controls"), box)
        for index, row in enumerate(rows):
            y = box.y + 46 + index * _ROW
            if index % 2 == 0:
                hud.rect(box.x + 6, y, box.width - 12, _ROW, colours.NIGHT)
            style.fitted(hud, tr(row.what), box.x + 12, y + 4, _LABELS_WIDTH - 16, colours.CREAM)
        for column, (title, cells) in enumerate(columns.items()):
            x = box.x + _LABELS_WIDTH + column * _COLUMN
            hud.text(title, x, box.y + 34, colours.LILAC, "big")
            for index, cell in enumerate(cells):
                widgets.hint(hud, cell, x, box.y + 48 + index * _ROW, colours.FROST)
        button = Box(box.centre[0] - 70, box.bottom - 26, 140, 19)
        key = self.app.inputs.nav_prompt("confirm")
        style.button(hud, button, tr("Change them"), self._rebind, key=key)

    def _columns(self) -> dict[str, list[Hint]]:
        app, inputs = self.app, self.app.inputs
        pad = {tr("Gamepad"): control_table.pad_column(app)}
        mouse: dict[str, list[Hint]] = {
            tr("Mouse"): [([], tr(row.mouse)) for row in control_table.ROWS]
        }
        if inputs.using_pad:
            return pad
        if self._keyboard_is_shared:
            halves = inputs.left_keys, inputs.right_keys
            return mouse | {half.name: control_table.half_column(app, half) for half in halves}
        return mouse | {tr("Keyboard"): control_table.keyboard_column(app)} | pad

    def _rebind(self) -> None:
        self.app.audio.play("menu_open")
        self.app.screen.open(Rebinding(self.app))
