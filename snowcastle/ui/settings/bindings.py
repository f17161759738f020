"""The table of who presses what, where any hero's key or button can be changed."""

import dataclasses
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import confirm, draw_frame, draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.storage.settings import BINDABLE_BUTTONS, BINDABLE_KEYS, PAD_TABLES, Settings
from snowcastle.system.input import Press

_COLUMNS = ("left_keys", "right_keys", *PAD_TABLES)
_ROWS = {
    "up": (N_("Walk up"), ""),
    "left": (N_("Walk left"), ""),
    "down": (N_("Walk down"), ""),
    "right": (N_("Walk right"), ""),
    "throw": (N_("Throw"), N_("Hold to keep throwing")),
    "use": (N_("Use"), N_("Dig, thaw, shop, lay a mine")),
    "menu": (N_("Menu"), N_("Build and buy")),
    "heart": (N_("Heart"), N_("Hug, toss snow, freeze")),
    "slide": (N_("Slide"), N_("A slide, or your job's move")),
}
_BUTTON_ROW = len(_ROWS)
_COLUMNS_A_BUTTON = len(_COLUMNS) // 2
_ROW_HEIGHT, _CELL_WIDTH, _LABELS_WIDTH = 17, 62, 216
_LISTENING_SECONDS = 5


class BindingsPage(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._row = self._column = 0
        if pad := app.inputs.pad_in_use:  # begin at the player's own first button
            self._row = list(_ROWS).index("throw")
            self._column = _COLUMNS.index(PAD_TABLES[min(pad.number, len(PAD_TABLES)) - 1])
        self._listening = 0.0
        self._message = ""

    @property
    def _owner(self) -> str:
        return _COLUMNS[self._column]

    @property
    def _action(self) -> str:
        return list(_ROWS)[self._row]

    def update(self, seconds: float) -> None:
        if self._listening > seconds:
            self._listening -= seconds
        elif self._listening:
            self._listening, self._message = 0, tr("Nothing was changed.")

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
        box = hud.middle(_LABELS_WIDTH + len(_COLUMNS) * _CELL_WIDTH + 24, 276)
        draw_frame(hud, box, tr("Keys and buttons"))
        scope = tr("For heroes. Tower Defender's controls are in its own menu.")
        hud.text(scope, box.centre[0], box.y + 39, colours.FROST, "body", "centre")
        left, top = box.x + 12 + _LABELS_WIDTH, box.y + 68
        for column, owner in enumerate(_COLUMNS):
            x = left + (column + 0.5) * _CELL_WIDTH
            hud.text(self._title_of(owner), x, top - 10, colours.BLUSH, align="centre")
        notes_left = 22 + max(text_width(tr(name), "big") for name, note in _ROWS.values() if note)
        for row, (name, note) in enumerate(_ROWS.values()):
            y = top + row * _ROW_HEIGHT
            if row % 2 == 0:
                hud.rect(box.x + 8, y, box.width - 16, _ROW_HEIGHT, colours.INDIGO, 0.45)
            hud.text(tr(name), box.x + 14, y + 5, colours.FROST, "big")
            hud.text(tr(note), box.x + notes_left, y + 5, colours.LILAC, "body")
            for column in range(len(_COLUMNS)):
                self._draw_cell(
                    row, column, Box(left + column * _CELL_WIDTH, y, _CELL_WIDTH, _ROW_HEIGHT)
                )
        ink = colours.CREAM if self._listening else colours.MIST
        hud.text(self._status(), box.centre[0], box.bottom - 44, ink, "body", "centre")
        for index, label in enumerate((tr("Reset all"), tr("Back"))):
            spot = Box(box.centre[0] - 145 + index * 150, box.bottom - 27, 140, 17)
            chosen = self._row == _BUTTON_ROW and self._column // _COLUMNS_A_BUTTON == index
            choose = partial(self._choose, _BUTTON_ROW, index * _COLUMNS_A_BUTTON)
            widgets.button(hud, spot, label, choose, chosen=chosen)
        draw_hints(hud, self._hints(), box)

    def _title_of(self, owner: str) -> str:
        if owner in PAD_TABLES:
            return tr("Gamepad {number}").format(number=PAD_TABLES.index(owner) + 1)
        return str(getattr(self.app.inputs, owner).name)

    def _hints(self) -> list[widgets.Hint]:
        prompt = self.app.inputs.nav_prompt
        if self._listening:
            return [(prompt("pause"), tr("Cancel"))]
        back = prompt("back"), tr("Back")
        if self._row == _BUTTON_ROW:
            return [(prompt("confirm"), tr("Choose")), back]
        return [(prompt("confirm"), tr("Change")), back] if self._can_change() else [back]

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
        owner, inputs = _COLUMNS[column], self.app.inputs
        bound = getattr(getattr(self.app.settings, owner), list(_ROWS)[row], None)
        if bound is None:
            hud.text(tr("Left stick"), box.centre[0], box.y + 6, colours.LILAC, align="centre")
            return
        if owner in PAD_TABLES:
            prompt = inputs.pad_prompt(bound, PAD_TABLES.index(owner) + 1)
        else:
            prompt = inputs.key_prompt(bound)
        widgets.prompt(
            hud, prompt, box.centre[0] - widgets.prompt_width(hud, prompt) // 2, box.y + 3
        )

    def _status(self) -> str:
        if self._message:
            return self._message
        on_pad = self._owner in PAD_TABLES
        if self._listening and on_pad:
            return tr("Press the new button for {action}.").format(action=_name_of(self._action))
        if self._listening:
            return tr("Press the new key for {action}.").format(action=_name_of(self._action))
        if not on_pad:
            return tr("In menus, Use chooses and Menu goes back.")
        if getattr(self.app.settings, self._owner).trigger_throws:
            return tr("The right trigger throws too, and the right stick aims.")
        return tr("The right stick aims.")

    def _point_at(self, row: int, column: int, across: int = 0) -> None:
        column = (column + across * (_COLUMNS_A_BUTTON if row == _BUTTON_ROW else 1)) % len(
            _COLUMNS
        )
        if not self._listening and (row, column) != (self._row, self._column):
            self._row, self._column, self._message = row, column, ""
            self.app.audio.play("menu_move")

    def _choose(self, row: int, column: int) -> None:
        self._row, self._column, self._message, self._listening = row, column, "", 0
        if row == _BUTTON_ROW and column < _COLUMNS_A_BUTTON:
            message = tr("Every key and button goes back to how it began.")
            confirm(self.app, tr("Reset all?"), message, tr("Reset"), self._reset)
        elif row == _BUTTON_ROW:
            self.close()
        elif self._can_change():
            self._listening = _LISTENING_SECONDS
        else:
            self._refuse(tr("A gamepad always walks with its left stick and its d-pad."))
            return
        self.app.audio.play("menu_confirm")

    def _hear(self, press: Press) -> None:
        on_pad = self._owner in PAD_TABLES
        control = press.button if on_pad else press.key
        if press.action == "pause":
            self._listening, self._message = 0, ""
        elif press.repeat:
            return
        elif control is None and on_pad:
            self._refuse(tr("This column needs a button on a gamepad."))
        elif control is None:
            self._refuse(tr("This column needs a key."))
        elif control not in (BINDABLE_BUTTONS if on_pad else BINDABLE_KEYS):
            self._refuse(tr("That one cannot be used. Try another."))
        elif not on_pad and (clash := self._partners_use_of(control)):
            words = tr("The other player uses that key for {action}. Try another.")
            self._refuse(words.format(action=_name_of(clash)))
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
            words = tr("{action} had it, so the two have swapped.")
            self._message = words.format(action=_name_of(displaced))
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


def _name_of(action: str) -> str:
    return tr(_ROWS[action][0])


def _action_of(bindings: dict[str, str], control: str) -> str | None:
    return next((action for action, bound in bindings.items() if bound == control), None)
