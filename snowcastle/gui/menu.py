"""A column of choices that keyboard, gamepad and mouse can all work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.skin import SNOWY, Skin
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.system.input import Press

SLIDER_NOTCHES = 10
_SLIDER_WIDTH = 70


@dataclass(frozen=True)
class Item:
    label: str
    choose: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Gets -1 or 1 for left or right, or the notches that the mouse has moved a slider by.

    Confirming counts as right when there is no `choose`.
    """
    value: str | float | None = None
    """Shown on the right: words, or a slider for a number from 0 to 1."""
    refusal: str | None = None
    """Why it cannot be chosen now."""
    note: str = ""


def on_or_off(on: bool) -> str:
    return tr("On") if on else tr("Off")


class Menu:
    def __init__(
        self, app: App, items: Sequence[Item] | Callable[[], Sequence[Item]], skin: Skin = SNOWY
    ) -> None:
        """Give a function where the items change, and it is asked anew each time."""
        self._app = app
        self._items = items
        self._skin, self._font = skin, skin.font
        self.index = 0
        self._held: tuple[int, Box] | None = None
        """The slider that the mouse has hold of: its row and its bar."""

    @property
    def items(self) -> Sequence[Item]:
        return self._items() if callable(self._items) else self._items

    @property
    def current(self) -> Item:
        items = self.items
        return items[min(self.index, len(items) - 1)]

    @property
    def height(self) -> int:
        return len(self.items) * self._skin.row_height

    @property
    def width(self) -> int:
        """The least that holds every row."""
        return max(map(self._row_width, self.items))

    def handle(self, press: Press) -> bool:
        """True when the press was the menu's."""
        self.let_go()
        across, down = press.step
        if down:
            self._point_at((self.index + down) % len(self.items))
        elif across and self.current.adjust:
            self._adjust(self.index, across)
        elif press.nav == "confirm":
            self._choose(self.index)
        else:
            return False
        return True

    def drag(self) -> None:
        """Brings the slider that is held to the mouse."""
        if self._held and (mouse := self._app.hud.mouse):
            index, bar = self._held
            wanted = round(SLIDER_NOTCHES * max(0, min((mouse[0] - bar.x) / bar.width, 1)))
            if notches := wanted - round(SLIDER_NOTCHES * float(self.items[index].value or 0)):
                self._adjust(index, notches)

    def let_go(self) -> None:
        self._held = None

    def draw(self, x: float, y: float, width: int) -> None:
        hud, items, skin = self._app.hud, self.items, self._skin
        self.index = min(self.index, len(items) - 1)
        has_values = any(item.value is not None for item in items)
        for index, item in enumerate(items):
            box = Box(x, y + index * skin.row_height, width, skin.row_height - 1)
            chosen = index == self.index
            hud.hotspot(box, partial(self._choose, index), partial(self._point_at, index))
            ink = skin.draw_row(hud, box, chosen, bool(item.refusal), self._app.time)
            if has_values:
                hud.text(item.label, x + 18, box.y + 4, ink, self._font)
                self._draw_value(index, item, box, ink)
            else:
                hud.text(item.label, box.centre[0], box.y + 4, ink, self._font, "centre")

    def _row_width(self, item: Item) -> int:
        width = text_width(item.label, self._font) + 26
        if item.value is None:
            return width
        is_text = isinstance(item.value, str)
        value = text_width(str(item.value), self._font) if is_text else _SLIDER_WIDTH
        return width + value + (25 if item.adjust else 4)

    def _draw_value(self, index: int, item: Item, box: Box, ink: colours.Colour) -> None:
        if item.value is None:
            return
        hud = self._app.hud
        right = box.right - (15 if item.adjust else 6)
        if isinstance(item.value, str):
            width = text_width(item.value, self._font)
            hud.text(item.value, right - width, box.y + 4, ink, self._font)
        else:
            width = _SLIDER_WIDTH
            self._draw_slider(index, item.value, box, Box(right - width, box.y + 5, width, 5))
        if item.adjust:
            arrows = colours.GOLD if index == self.index else colours.DUSK
            for way, arrow, left in ((-1, "<", right - width - 14), (1, ">", right)):
                hud.text(arrow, left + 6, box.y + 5, arrows)
                spot = Box(left, box.y, 14, box.height)
                hud.hotspot(spot, partial(self._adjust, index, way), partial(self._point_at, index))

    def _draw_slider(self, index: int, part: float, row: Box, bar: Box) -> None:
        hud, point_at = self._app.hud, partial(self._point_at, index)
        widgets.bar(hud, bar, part, colours.PINK, SLIDER_NOTCHES)
        knob = Box(bar.x + round(bar.width * part) - 2, bar.y - 2, 4, bar.height + 4)
        widgets.rounded(hud, knob.inset(-1), colours.INK)
        widgets.rounded(hud, knob, colours.CREAM if index == self.index else colours.MIST)
        hud.hotspot(row, point_at, point_at)  # a click on the label must not turn it up
        hud.hotspot(
            Box(bar.x, row.y, bar.width, row.height), partial(self._grab, index, bar), point_at
        )

    def _grab(self, index: int, bar: Box) -> None:
        self.index, self._held = index, (index, bar)
        self.drag()

    def _point_at(self, index: int) -> None:
        if index != self.index and not self._held:
            self.index = index
            self._app.audio.play("menu_move")

    def _choose(self, index: int) -> None:
        self.index = index
        item = self.current
        if item.refusal:
            self._app.audio.play("menu_refuse")
        elif item.choose:
            self._app.audio.play("menu_confirm")
            item.choose()
        else:
            self._adjust(index, 1)

    def _adjust(self, index: int, way: int) -> None:
        self.index = index
        item = self.current
        if item.adjust and not item.refusal:
            item.adjust(way)
            self._app.audio.play("menu_move")
