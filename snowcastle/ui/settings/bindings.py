"""The table of who presses what, where any hero's key or button can be changed."""

import dataclasses
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import confirm, draw_frame, draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.storage.settings import BINDABLE_BUTTONS, BINDABLE_KEYS, Settings
from snowcastle.system.input import Press, Prompt

_COLUMNS = {
    "left_keys": "Left keys",
    "right_keys": "Right keys",
    "first_pad": "Gamepad 1",
    "second_pad": "Gamepad 2+",
}
_ROWS = {
    "up": "Walk up",
    "left": "Walk left",
    "down": "Walk down",
    "right": "Walk right",
    "throw": "Hold to keep throwing",
    "use": "Dig, thaw, shop, lay a mine",
    "menu": "Build and buy",
    "heart": "Hug, toss snow, freeze",
    "slide": "A belly slide",
}
_BUTTON_ROW = len(_ROWS)
_ROW_HEIGHT, _CELL_WIDTH, _LABELS_WIDTH = 17, 62, 180
_LISTENING_SECONDS = 5
_SCOPE = (
    "For Snowcastle and Lane Wars. Tower Defender pans with the walking keys, "
    "but its other keys and buttons are fixed: see the almanac."
)


class BindingsPage(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._row = self._column = 0
        self._listening = 0.0
        self._message = ""

    @property
    def _owner(self) -> str:
        return list(_COLUMNS)[self._column]

    @property
    def _action(self) -> str:
        return list(_ROWS)[self._row]

    def update(self, seconds: float) -> None:
        if self._listening > seconds:
            self._listening -= seconds
        elif self._listening:
            self._listening, self._message = 0, "Nothing was changed."

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if self._listening:
            self._hear(press)
        elif across or down:
            self._point_at((self._row + down) % (_BUTTON_ROW + 1), self._column, across)
        elif press.nav == "confirm":
            self._choose(self._row, self._column)
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud = self.app.hud
        box = hud.middle(_LABELS_WIDTH + len(_COLUMNS) * _CELL_WIDTH + 24, 286)
        draw_frame(hud, box, "Keys and buttons")
        hud.paragraph(_SCOPE, box.centre[0], box.y + 37, 340, colours.FROST, align="centre")
        left, top = box.x + 12 + _LABELS_WIDTH, box.y + 78
        for column, title in enumerate(_COLUMNS.values()):
            hud.text(
                title, left + (column + 0.5) * _CELL_WIDTH, top - 10, colours.BLUSH, align="centre"
            )
        for row, (action, meaning) in enumerate(_ROWS.items()):
            y = top + row * _ROW_HEIGHT
            if row % 2 == 0:
                hud.rect(box.x + 8, y, box.width - 16, _ROW_HEIGHT, colours.INDIGO, 0.45)
            hud.text(action, box.x + 14, y + 5, colours.FROST, "big")
            hud.text(meaning, box.x + 62, y + 5, colours.LILAC, "body")
            for column in range(len(_COLUMNS)):
                self._draw_cell(
                    row, column, Box(left + column * _CELL_WIDTH, y, _CELL_WIDTH, _ROW_HEIGHT)
                )
        ink = colours.CREAM if self._listening else colours.MIST
        hud.text(self._status(), box.centre[0], box.bottom - 44, ink, "body", "centre")
        for index, label in enumerate(("Reset all", "Back")):
            spot = Box(box.centre[0] - 95 + index * 100, box.bottom - 27, 90, 17)
            chosen = self._row == _BUTTON_ROW and self._column // 2 == index
            widgets.button(
                hud, spot, label, partial(self._choose, _BUTTON_ROW, 2 * index), chosen=chosen
            )
        draw_hints(hud, self._hints(), box)

    def _hints(self) -> list[widgets.Hint]:
        prompt = self.app.inputs.nav_prompt
        if self._listening:
            return [(prompt("pause"), "Cancel")]
        back = prompt("back"), "Back"
        if self._row == _BUTTON_ROW:
            return [(prompt("confirm"), "Choose"), back]
        return [(prompt("confirm"), "Change"), back] if self._can_change() else [back]

    def _can_change(self) -> bool:
        return hasattr(getattr(self.app.settings, self._owner), self._action)

    def _draw_cell(self, row: int, column: int, box: Box) -> None:
        hud = self.app.hud
        hud.hotspot(box, partial(self._choose, row, column), partial(self._point_at, row, column))
        chosen = (row, column) == (self._row, self._column)
        if chosen:
            widgets.border(hud, box, colours.GOLD)
        if chosen and self._listening:
            widgets.bar(hud, box.inset(6), self._listening / _LISTENING_SECONDS, colours.GOLD)
            return
        owner = list(_COLUMNS)[column]
        bound = getattr(getattr(self.app.settings, owner), list(_ROWS)[row], None)
        if bound is None:
            hud.text("Left stick", box.centre[0], box.y + 6, colours.LILAC, align="centre")
            return
        prompt = Prompt(bound, on_pad=True) if "pad" in owner else self.app.inputs.key_prompt(bound)
        widgets.prompt(
            hud, prompt, box.centre[0] - widgets.prompt_width(hud, prompt) // 2, box.y + 3
        )

    def _status(self) -> str:
        if self._message:
            return self._message
        if self._listening:
            control = "button" if "pad" in self._owner else "key"
            return f"Press the new {control} for {self._action.title()}."
        return "On a gamepad the right trigger throws too, and the right stick aims."

    def _point_at(self, row: int, column: int, across: int = 0) -> None:
        column = (column + across * (2 if row == _BUTTON_ROW else 1)) % len(_COLUMNS)
        if not self._listening and (row, column) != (self._row, self._column):
            self._row, self._column, self._message = row, column, ""
            self.app.audio.play("menu_move")

    def _choose(self, row: int, column: int) -> None:
        self._row, self._column, self._message, self._listening = row, column, "", 0
        if row == _BUTTON_ROW and column < 2:
            message = "Every key and button goes back to how it began."
            confirm(self.app, "Reset all?", message, "Reset", self._reset)
        elif row == _BUTTON_ROW:
            self.close()
        elif self._can_change():
            self._listening = _LISTENING_SECONDS
        else:
            self._refuse("A gamepad always walks with its left stick and its d-pad.")
            return
        self.app.audio.play("menu_confirm")

    def _hear(self, press: Press) -> None:
        on_pad = "pad" in self._owner
        control = press.button if on_pad else press.key
        if press.action == "pause":
            self._listening, self._message = 0, ""
        elif press.repeat:
            return
        elif control is None:
            self._refuse(f"This column needs {'a button on a gamepad' if on_pad else 'a key'}.")
        elif control not in (BINDABLE_BUTTONS if on_pad else BINDABLE_KEYS):
            self._refuse("That one cannot be used. Try another.")
        elif not on_pad and (clash := self._partners_use_of(control)):
            self._refuse(f"The other player uses that key for {clash.title()}. Try another.")
        else:
            self._bind(control)

    def _partners_use_of(self, key: str) -> str | None:
        settings = self.app.settings
        theirs = settings.right_keys if self._owner == "left_keys" else settings.left_keys
        return _action_of(dataclasses.asdict(theirs), key)

    def _bind(self, control: str) -> None:
        bindings = getattr(self.app.settings, self._owner)
        changes = {self._action: control}
        displaced = _action_of(dataclasses.asdict(bindings), control)
        self._listening, self._message = 0, ""
        if displaced and displaced != self._action:
            changes[displaced] = getattr(bindings, self._action)
            self._message = f"{displaced.title()} had it, so the two have swapped."
        self.app.change_settings(**{self._owner: dataclasses.replace(bindings, **changes)})
        self.app.inputs.release_all()
        self.app.audio.play("ready")

    def _refuse(self, reason: str) -> None:
        self._message = reason
        if self._listening:
            self._listening = _LISTENING_SECONDS  # time to read it, and try again
        self.app.audio.play("menu_refuse")

    def _reset(self) -> None:
        self.app.change_settings(**{owner: getattr(Settings(), owner) for owner in _COLUMNS})


def _action_of(bindings: dict[str, str], control: str) -> str | None:
    return next((action for action, bound in bindings.items() if bound == control), None)
