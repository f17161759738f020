"""A player's own menu: build, upgrade, rearrange, and buy gear and pets."""

from dataclasses import dataclass, field
from functools import cache, partial

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, text_width, wrapped
from snowcastle.render.hud import Box
from snowcastle.render.sprites import Frame, Sprites
from snowcastle.rules.coop.messages import Equip, GiveGift
from snowcastle.system.input import Press
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.play.panels.seat_panel import INNER, REFUSED, TOP, SeatPanel, Show
from snowcastle.ui.coop.play.panels.shop_pages import PAGES, Page, Row, pages

_ROW, _MOST_ROWS, _HEAD, _FOOT = 19, 6, 43, 25
_MORE = 9
"""The height of the line that scrolls a long page."""


@dataclass
class Bookmark:
    """Where a player left the menu, so that it opens there again."""

    tab: Page = "walls"
    rows: dict[Page, int] = field(default_factory=lambda: dict.fromkeys(PAGES, 0))


class Shop(SeatPanel):
    def __init__(self, stage: PlayContext, seat: int, show: Show, mark: Bookmark) -> None:
        super().__init__(stage, seat, show)
        self._mark = mark
        self._refused_at = -1.0
        self._first = 0
        """The top row in view."""
        self.update(0)
        if not self.game.in_grace and "gear" in self._pages:
            mark.tab = "gear"
            swaps = (index for index, each in enumerate(self.rows) if not each.refusal)
            mark.rows["gear"] = next(swaps, 0)

    @property
    def tab(self) -> Page:
        return self._mark.tab

    @property
    def rows(self) -> list[Row]:
        return self._pages[self.tab]

    @property
    def index(self) -> int:
        return min(self._mark.rows[self.tab], len(self.rows) - 1)

    def update(self, seconds: float) -> None:
        self._pages = pages(self.stage, self.seat)
        if self.tab not in self._pages:
            self._mark.tab = next(iter(self._pages))

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if across:
            self._turn_page(across)
        elif down:
            self._point_at((self.index + down) % len(self.rows))
        elif press.nav == "confirm":
            self._choose(self.index)
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, rows, index = self.hud, self.rows, self.index
        details = self._details(rows[index])
        fixed = _HEAD + len(details) * LINE_HEIGHT["body"] + _FOOT
        room = hud.height - strip.HEIGHT - TOP - 2 - fixed - _MORE
        shown = max(1, min(len(rows), _MOST_ROWS, room // _ROW))
        self._first = max(index - shown + 1, min(self._first, index, len(rows) - shown))
        listed = shown * _ROW + _MORE * (shown < len(rows))
        box = self.draw_frame(fixed + listed)
        self._draw_tabs(box)
        for line in range(shown):
            spot = Box(box.x + 3, box.y + _HEAD + line * _ROW, box.width - 6, _ROW)
            self._draw_row(self._first + line, spot)
        if shown < len(rows):
            self._draw_more(Box(box.x, box.y + _HEAD + shown * _ROW, box.width, _MORE), shown)
        y = box.y + _HEAD + listed + 2
        self.draw_rule(box, y)
        shaken = self.stage.seconds - self._refused_at < 0.25
        for line, (words, ink) in enumerate(details):
            nudge = shaken and ink == REFUSED and self.stage.seconds % 0.08 < 0.04
            hud.text(words, box.x + 5 + nudge, y + 5 + line * LINE_HEIGHT["body"], ink, "body")
        self.draw_footer(box, tr("Give") if self.tab == "gift" else tr("Choose"))

    def _details(self, row: Row) -> list[tuple[str, colours.Colour]]:
        parts = (
            (row.blurb, colours.FROST),
            (row.facts(), colours.MINT),
            (refusals.words(row.refusal), REFUSED),
        )
        return [(line, ink) for text, ink in parts if text for line in wrapped(text, INNER)]

    def _draw_tabs(self, box: Box) -> None:
        hud = self.hud
        pitch = min(24, (INNER + 2) // len(self._pages))
        left = box.centre[0] - pitch * len(self._pages) // 2 + 1
        for index, (tab, rows) in enumerate(self._pages.items()):
            chosen = tab == self.tab
            spot = Box(left + index * pitch, box.y + 8, pitch - 2, 20)
            hud.hotspot(spot, partial(self._open_tab, tab))
            widgets.rounded(hud, spot, colours.DUSK if chosen else colours.TWILIGHT)
            picture = _picture_of(hud.sprites, PAGES[tab][1])
            hud.centred(picture, *spot.centre, alpha=1 if chosen else 0.8)
            if chosen:
                widgets.border(hud, spot, colours.GOLD)
            if any(row.is_new for row in rows):
                dot = Box(spot.right - 4, spot.y - 1, 5, 5)
                widgets.rounded(hud, dot.inset(-1), colours.INK)
                widgets.rounded(hud, dot, colours.GOLD)
        for way, arrow, x in ((-1, "←", box.x + 10), (1, "→", box.right - 10)):
            hud.hotspot(Box(x - 9, box.y + 29, 18, 14), partial(self._turn_page, way))
            hud.text(arrow, x, box.y + 34, colours.GOLD, align="centre")
        title = shortened(tr(PAGES[self.tab][0]), INNER - 22, "big")
        hud.text(title, box.centre[0], box.y + 33, colours.CREAM, "big", "centre")

    def _draw_row(self, index: int, spot: Box) -> None:
        hud, row, chosen = self.hud, self.rows[index], index == self.index
        hud.hotspot(spot, partial(self._choose, index), partial(self._point_at, index))
        self.draw_row(spot, chosen, not row.refusal)
        plate = Box(spot.x + 2, spot.y + 1, 20, _ROW - 2)
        widgets.rounded(hud, plate, colours.TWILIGHT if row.refusal else colours.DUSK)
        picture = _picture_of(hud.sprites, row.icon)
        hud.centred(picture, *plate.centre, alpha=0.6 if row.refusal else 1)
        price_width = self.draw_price(row.coins, row.snow, spot.right - 3, spot.y + 7)
        room = int(spot.width) - 27 - price_width
        ink = colours.LILAC if row.refusal else colours.CREAM if chosen else colours.FROST
        first, *rest = [row.title] if row.is_new else wrapped(row.title, room, "small")
        second = tr("New!") if row.is_new else " ".join(rest)
        hud.text(shortened(first, room), spot.x + 25, spot.y + (3 if second else 7), ink)
        if second:
            ink = colours.GOLD if row.is_new else ink
            hud.text(shortened(second, room), spot.x + 25, spot.y + 11, ink)

    def _draw_more(self, spot: Box, shown: int) -> None:
        """A click brings the rest into view, which the mouse could otherwise not reach."""
        below = len(self.rows) - self._first - shown
        words = tr("{count} more").format(count=below or self._first)
        lit = self.hud.hotspot(spot, partial(self._point_at, len(self.rows) - 1 if below else 0))
        x, ink = spot.centre[0] - text_width(words) // 2, colours.CREAM if lit else colours.LILAC
        self.hud.text("↓" if below else "↑", x - 8, spot.y + 3, colours.GOLD)
        self.hud.text(words, x, spot.y + 3, ink)

    def _turn_page(self, way: int) -> None:
        tabs = list(self._pages)
        self._open_tab(tabs[(tabs.index(self.tab) + way) % len(tabs)])

    def _open_tab(self, tab: Page) -> None:
        if tab in self._pages:
            self._mark.tab, self._first = tab, 0
            self.stage.app.audio.play("menu_move")

    def _point_at(self, index: int) -> None:
        if index != self._mark.rows[self.tab]:
            self._mark.rows[self.tab] = index
            self.stage.app.audio.play("menu_move")

    def _choose(self, index: int) -> None:
        if index >= len(self.rows):  # the partner bought it between the drawing and the click
            return
        row, self._mark.rows[self.tab] = self.rows[index], index
        if row.refusal:
            self._refused_at = self.stage.seconds
            self.stage.app.audio.play("menu_refuse")
        elif row.opens:
            self.stage.app.audio.play("menu_confirm")
            self.show(row.opens(self.stage, self.seat, self.show))
        else:
            for command in row.commands:
                self.stage.run.send(command)
            if isinstance(row.commands[0], Equip | GiveGift):
                self.show(None)


@cache
def _picture_of(sprites: Sprites, name: str) -> Frame:
    """A pet's icon is tiny, so it shows as much of itself as a row has room for."""
    if (pet := f"friends/{name}.idle_down") not in sprites:
        return sprites[name if name in sprites else icon_of(sprites, name)].frames[0]
    frame = sprites[pet].frames[0]
    return frame._replace(height=min(frame.height, _ROW - 2))
