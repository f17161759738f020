"""A titled panel in the middle of the screen, with a few words and a menu."""

from collections.abc import Callable, Sequence

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.menu import Item, Menu
from snowcastle.gui.screen import Overlay
from snowcastle.gui.skin import SNOWY, Skin
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, text_width, wrapped
from snowcastle.render.hud import Box, Hud
from snowcastle.system.input import Press

_MARGIN = 12
_TITLE_HEIGHT = 38
_ABOVE_MIDDLE = 16


class Dialog(Overlay):
    header_height = 0
    """Room under the title for `draw_header`."""

    def __init__(
        self,
        app: App,
        title: str,
        items: Sequence[Item] | Callable[[], Sequence[Item]],
        message: str = "",
        *,
        width: int = 220,
        can_close: bool = True,
        skin: Skin = SNOWY,
    ) -> None:
        super().__init__(app)
        self.title, self.message = title, message
        self.menu, self._skin = Menu(app, items, skin), skin
        self._width = width
        self._can_close = can_close

    def on_press(self, press: Press) -> None:
        if not self.menu.handle(press) and self._can_close:
            super().on_press(press)

    def on_drag(self, dx: float, dy: float, buttons: int) -> None:
        self.menu.drag()

    def on_release(self, x: float, y: float, button: int) -> None:
        self.menu.let_go()

    def draw_header(self, box: Box) -> None: ...

    def draw(self) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        # It only ever grows, so that it keeps still while a value changes.
        title_width = 2 * text_width(self.title, "big") + 3 * _MARGIN
        self._width = max(self._width, title_width, self.menu.width + 2 * _MARGIN)
        inner = self._width - 2 * _MARGIN
        message_height = _height_of(self.message, inner)
        item = self.menu.current
        height = (
            _TITLE_HEIGHT + self.header_height + message_height + self.menu.height + _MARGIN - 2
        )
        # A note makes it grow at the foot only, so that no row moves from under the mouse.
        box = hud.middle(self._width, height)
        box = box._replace(
            y=box.y - _ABOVE_MIDDLE + round(8 * max(0, 1 - self.age / 0.12) ** 2),
            height=height + _height_of(item.refusal or item.note, inner),
        )
        middle, y = box.centre[0], box.y + _TITLE_HEIGHT

        self._skin.draw_frame(hud, box, self.title)
        self.draw_header(Box(box.x + _MARGIN, y, inner, self.header_height))
        y += self.header_height
        hud.paragraph(self.message, middle, y, inner, colours.FROST, align="centre")
        self.menu.draw(box.x + _MARGIN, y + message_height, inner)
        ink = colours.RED if item.refusal else colours.LILAC
        y += message_height + self.menu.height + 5
        hud.paragraph(item.refusal or item.note, middle, y, inner, ink, align="centre")
        hints = [
            (inputs.nav_prompt("confirm"), tr("Choose")),
            (inputs.nav_prompt("back"), tr("Back")),
        ]
        if item.adjust and not item.choose:
            hints[0] = inputs.nav_prompt("choose"), tr("Change")
        draw_hints(hud, hints[: 1 + self._can_close], box)


def draw_hints(hud: Hud, hints: Sequence[widgets.Hint], under: Box) -> None:
    """On a dark strip, since they may lie over the dimmed words of the screen behind."""
    middle, half = under.centre[0], sum(widgets.hint_width(hud, each) + 14 for each in hints) // 2
    widgets.rounded(hud, Box(middle - half, under.bottom + 3, 2 * half, 16), colours.INK)
    widgets.hint_row(hud, hints, middle, under.bottom + 6)


def draw_frame(hud: Hud, box: Box, title: str) -> None:
    """For a page that is no `Dialog`, but should look like one."""
    SNOWY.draw_frame(hud, box, title)


def confirm(
    app: App, title: str, message: str, verb: str, act: Callable[[], object], skin: Skin = SNOWY
) -> None:
    """Asks before something that cannot be undone. The safe answer is the first."""

    def agree() -> None:
        dialog.close()
        act()

    items = [Item(tr("Cancel"), lambda: dialog.close()), Item(verb, agree)]
    dialog: Dialog = Dialog(app, title, items, message, width=260, skin=skin)
    app.screen.open(dialog)


def _height_of(text: str, width: int) -> int:
    return len(wrapped(text, width)) * LINE_HEIGHT["body"] + 5 if text else 0
