"""Asks for a name, which can be typed, or picked letter by letter with a pad or the mouse."""

import unicodedata
from collections.abc import Callable
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.font import can_draw, text_width
from snowcastle.render.hud import Box
from snowcastle.storage.couple import LONGEST_NAME, tidy_name
from snowcastle.system.input import Device, Press, Prompt
from snowcastle.system.input.pads import Pad

ALPHABETS = {
    N_("Latin"): ("abcdefghijklm", "nopqrstuvwxyz", "0123456789-'♥"),
    N_("Accents"): ("àáâãäåąæçćčďđ", "èéêëęěğìíîïłñ", "ńňòóôõöőøřśşš", "ßťùúûüůűýźżžœ"),
    N_("Greek"): ("αβγδεζηθικλμν", "ξοπρσςτυφχψω", "άέήίόύώϊϋ"),
    N_("Cyrillic"): ("абвгдеёжзийкл", "мнопрстуфхцчш", "щъыьэюяіїєґў", "ђјљњћџ"),
}
_COLUMNS = 13
_KEY_WIDTH, _KEY_HEIGHT = 24, 19
_MOST_ROWS = max(map(len, ALPHABETS.values()))

Key = tuple[str, Callable[[], object]]


class NameEntry(Overlay):
    typing = True

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        on_done: Callable[[str], object],
        owner: Device | None = None,
    ) -> None:
        """With an `owner`, other pads are ignored: the partner is busy with their own menu."""
        super().__init__(app)
        self._owner = owner
        self._title, self._name, self._on_done = title, name, on_done
        self._untouched = True
        """The first letter replaces the old name."""
        self._alphabet = 0
        self._shifted = False
        self._complaint = ""
        self._row = self._column = 0
        # The key that opened this also sends its letter, again and again while it is held.
        self._openers = [app.inputs.left_keys, app.inputs.right_keys]
        self.update(0)
        if not app.inputs.using_pad:
            self._point_at_done()

    def update(self, seconds: float) -> None:
        self._openers = [half for half in self._openers if half.held("use")]

    def on_typed(self, text: str) -> None:
        if text.isprintable() and not self._openers:
            self._add(text)
            self._point_at_done()

    def on_press(self, press: Press) -> None:
        if press.button and self._owner and self._owner.connected and press.device != self._owner:
            return
        shortcuts: dict[str | None, Callable[[], object]] = {
            "backspace": self._erase,
            "x": self._erase,
            "y": partial(self._add, " "),
            "start": self._finish,
            "tab": self._next_alphabet,
            "rightshoulder": self._next_alphabet,
        }
        if shortcut := shortcuts.get(press.button or press.key):
            shortcut()
        elif press.step != (0, 0):
            self._move(*press.step)
        elif press.nav == "confirm":
            self._rows()[self._row][self._column][1]()
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud = self.app.hud
        box = hud.middle(_COLUMNS * _KEY_WIDTH + 22, (_MOST_ROWS + 1) * _KEY_HEIGHT + 102)
        middle = box.centre[0]
        widgets.dim(hud, 0.7)
        widgets.panel(hud, box, colours.PINK)
        hud.text(self._title, middle, box.y + 14, colours.BLUSH, "big", "centre")
        self._draw_name(Box(middle - 110, box.y + 28, 220, 34))
        count = tr("{count} of {most} letters").format(count=len(self._name), most=LONGEST_NAME)
        ink = colours.RED if self._complaint else colours.LILAC
        hud.text(self._complaint or count, middle, box.y + 69, ink, "body", "centre")
        rows = self._rows()
        for row, keys in enumerate(rows):
            is_last = row == len(rows) - 1
            width = _COLUMNS * _KEY_WIDTH // len(keys) if is_last else _KEY_WIDTH
            top = box.y + 86 + (_MOST_ROWS * _KEY_HEIGHT + 5 if is_last else row * _KEY_HEIGHT)
            for column, (label, act) in enumerate(keys):
                widgets.button(
                    hud,
                    Box(box.x + 12 + column * width, top, width - 3, _KEY_HEIGHT - 3),
                    label,
                    act,
                    colour=colours.BERRY if act == self._finish else colours.TWILIGHT,
                    chosen=(row, column) == (self._row, self._column),
                    font="body",
                )
        draw_hints(hud, self._hints(), box)

    def _draw_name(self, box: Box) -> None:
        hud, width = self.app.hud, 2 * text_width(self._name, "body")
        left = box.centre[0] - width // 2
        widgets.rounded(hud, box, colours.INK)
        if self._untouched:
            hud.rect(left - 3, box.y + 4, width + 6, box.height - 8, colours.TWILIGHT)
        elif self.age % 0.9 < 0.55:
            hud.rect(left + width + 3, box.y + 8, 2, 18, colours.GOLD)
        hud.text(self._name, left, box.y + 10, colours.SNOW, "body", scale=2)

    def _hints(self) -> list[widgets.Hint]:
        inputs, owner = self.app.inputs, self._owner
        if inputs.using_pad and (owner is None or isinstance(owner, Pad)):
            number = owner.number if owner else None
            jobs = {
                "a": tr("Pick"),
                "x": tr("Erase"),
                "y": tr("Space"),
                "start": tr("Done"),
                "b": tr("Cancel"),
            }
            return [(inputs.pad_prompt(button, number), job) for button, job in jobs.items()]
        return [
            (Prompt("A-Z"), tr("Just type")),
            (inputs.key_prompt("enter"), tr("Choose")),
            (inputs.key_prompt("escape"), tr("Cancel")),
        ]

    def _rows(self) -> list[list[Key]]:
        names = list(ALPHABETS)
        starts_a_word = self._untouched or self._name[-1:] in ("", " ", "-")
        capitals = starts_a_word != self._shifted
        rows: list[list[Key]] = []
        for row in ALPHABETS[names[self._alphabet]]:
            # The capital of ß is two letters.
            letters = (each.upper() if capitals and each != "ß" else each for each in row)
            rows.append([(letter, partial(self._add, letter)) for letter in letters])
        tools: list[Key] = [
            (tr(names[(self._alphabet + 1) % len(names)]), self._next_alphabet),
            (tr("Shift"), self._shift),
            (tr("Space"), partial(self._add, " ")),
            (tr("Erase"), self._erase),
            (tr("Done"), self._finish),
        ]
        return [*rows, tools]

    def _move(self, across: int, down: int) -> None:
        rows = self._rows()
        share = (self._column + 0.5) / len(rows[self._row])
        self._row = (self._row + down) % len(rows)
        self._column = (int(share * len(rows[self._row])) + across) % len(rows[self._row])
        self.app.audio.play("menu_move")

    def _point_at_done(self) -> None:
        rows = self._rows()
        self._row, self._column = len(rows) - 1, len(rows[-1]) - 1

    def _add(self, text: str) -> None:
        name = unicodedata.normalize("NFC", ("" if self._untouched else self._name) + text)
        if not can_draw(name):
            self._refuse(tr("Sorry, our font does not have that letter."))
        elif len(name) > LONGEST_NAME:
            self._refuse(tr("A name has room for {most} letters.").format(most=LONGEST_NAME))
        else:
            self._write(name.lstrip())
            self.app.audio.play("type")

    def _erase(self) -> None:
        self._write(self._name[:-1])
        self.app.audio.play("erase")

    def _write(self, name: str) -> None:
        self._name, self._complaint = name, ""
        self._untouched = self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self.app.audio.play("menu_move")

    def _next_alphabet(self) -> None:
        on_tools = self._row == len(self._rows()) - 1
        self._alphabet = (self._alphabet + 1) % len(ALPHABETS)
        self._row, self._column = (len(self._rows()) - 1, self._column) if on_tools else (0, 0)
        self.app.audio.play("menu_move")

    def _finish(self) -> None:
        if name := tidy_name(self._name):
            self.app.audio.play("menu_confirm")
            self.close()
            self._on_done(name)
        else:
            self._refuse(tr("A name needs at least one letter."))

    def _refuse(self, complaint: str) -> None:
        self._complaint = complaint
        self.app.audio.play("menu_refuse")
