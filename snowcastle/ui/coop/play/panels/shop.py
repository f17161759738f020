"""A player's own menu: build, grow the castle, buy gear and pets, and undo."""

from dataclasses import dataclass, field
from functools import partial

from snowcastle.rules.coop import purse, queries
from snowcastle.rules.coop.messages import Equip, Sell, UpgradeCannon
from snowcastle.rules.coop.queries import Offer, Section
from snowcastle.ui.coop.facts import facts_of
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.panels.placement import Placement, Removal
from snowcastle.ui.coop.play.panels.seat_panel import INNER, SeatPanel, Show
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.ui.kit.hud import Box
from snowcastle.ui.kit.input import Press

TABS: dict[Section, str] = {
    "build": "wall",
    "castle": "keep",
    "gear": "shotgun",
    "pets": "fox",
    "undo": "undo",
}
"""With their icons."""

_ROW, _MOST_ROWS, _HEAD = 17, 7, 40


@dataclass
class Bookmark:
    """Where a player left the menu, so that it opens there again."""

    tab: Section = "build"
    rows: dict[Section, int] = field(default_factory=lambda: dict.fromkeys(TABS, 0))


class Shop(SeatPanel):
    def __init__(self, stage: Stage, seat: int, show: Show, mark: Bookmark) -> None:
        super().__init__(stage, seat, show)
        self._mark = mark
        self._refused_at = -1.0
        if not self.game.in_grace:
            mark.tab = "gear"
            swaps = (row for row, each in enumerate(self.offers()) if not each.refusal)
            mark.rows["gear"] = next(swaps, 0)

    def offers(self) -> list[Offer]:
        everything = queries.offers(self.game, self.seat)
        offers = [each for each in everything if each.section == self._mark.tab]
        if self._mark.tab != "undo":
            return offers
        refusal = None if self.game.buildings() else "Nothing is built yet."
        blurb = "Point at any piece. New ones are paid back in full."
        refusal = refusal if self.game.in_grace else purse.ONLY_IN_GRACE
        pointer = Offer("undo", "undo", "Take a piece down", blurb, 0, 0, None, refusal)
        return [pointer, *(each for each in offers if not isinstance(each.command, Sell))]

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if across:
            self._turn_page(across)
        elif down and (offers := self.offers()):
            self._point_at((self._row(offers) + down) % len(offers))
        elif press.nav == "confirm" and (offers := self.offers()):
            self._choose(self._row(offers))
        else:
            super().on_press(press)

    def draw(self) -> None:
        offers = self.offers()
        row = self._row(offers)
        details = self._details(offers[row]) if offers else [("All yours already!", colours.LILAC)]
        shown = min(len(offers), _MOST_ROWS)
        box = self.draw_frame(_HEAD + shown * _ROW + len(details) * LINE_HEIGHT["body"] + 25)
        self._draw_tabs(box)
        first = max(0, row - _MOST_ROWS + 1)
        for index in range(first, first + shown):
            spot = Box(box.x + 3, box.y + _HEAD + (index - first) * _ROW, box.width - 6, _ROW)
            self._draw_offer(offers[index], index, spot, index == row)
        y = box.y + _HEAD + shown * _ROW + 2
        self.hud.rect(box.x + 5, y, INNER, 1, colours.TWILIGHT)
        shaken = self.stage.seconds - self._refused_at < 0.25
        for index, (line, ink) in enumerate(details):
            nudge = shaken and ink == colours.RED and self.stage.seconds % 0.08 < 0.04
            self.hud.text(line, box.x + 5 + nudge, y + 5 + index * LINE_HEIGHT["body"], ink, "body")
        self.draw_footer(box, "Choose")
        if offers and isinstance(command := offers[row].command, UpgradeCannon):
            self._mark_cannon(command.structure)

    def _details(self, offer: Offer) -> list[tuple[str, colours.Colour]]:
        parts = (
            (offer.blurb, colours.FROST),
            (facts_of(self.game, self.seat, offer), colours.MINT),
            (offer.refusal, colours.RED),
        )
        return [(line, ink) for text, ink in parts if text for line in wrapped(text, INNER)]

    def _draw_tabs(self, box: Box) -> None:
        hud, pitch = self.hud, 21
        left = box.centre[0] - pitch * len(TABS) // 2
        for index, (tab, icon) in enumerate(TABS.items()):
            spot = Box(left + index * pitch, box.y + 8, pitch - 1, 20)
            hud.hotspot(spot, partial(self._open_tab, tab))
            chosen = tab == self._mark.tab
            widgets.rounded(hud, spot, colours.DUSK if chosen else colours.INDIGO)
            hud.centred(icon_of(hud.sprites, icon), *spot.centre, alpha=1 if chosen else 0.6)
            if chosen:
                widgets.border(hud, spot, colours.GOLD)
        for way, arrow, x in ((-1, "←", box.x + 9), (1, "→", box.right - 9)):
            hud.hotspot(Box(x - 7, box.y + 8, 14, 20), partial(self._turn_page, way))
            hud.text(arrow, x, box.y + 15, colours.GOLD, align="centre")
        hud.text(self._mark.tab, box.centre[0], box.y + 31, colours.CREAM, "big", "centre")

    def _draw_offer(self, offer: Offer, index: int, spot: Box, chosen: bool) -> None:
        hud = self.hud
        hud.hotspot(spot, partial(self._choose, index), partial(self._point_at, index))
        self.draw_row(spot, chosen, not offer.refusal)
        alpha = 0.5 if offer.refusal else 1
        hud.centred(icon_of(hud.sprites, offer.name), spot.x + 11, spot.y + 8, alpha=alpha)
        price = self.draw_price(offer.coins, offer.snow, spot.right - 3, spot.y + 6)
        ink = colours.LILAC if offer.refusal else colours.CREAM if chosen else colours.FROST
        hud.text(shortened(offer.title, int(spot.width) - price - 23), spot.x + 22, spot.y + 6, ink)

    def _mark_cannon(self, cannon_id: int) -> None:
        if base := self.game.state.arena.structures.get(cannon_id):
            self.stage.app.world.centred("castle/cell", base.x, base.y, tint=colours.GOLD)

    def _row(self, offers: list[Offer]) -> int:
        return max(0, min(self._mark.rows[self._mark.tab], len(offers) - 1))

    def _turn_page(self, way: int) -> None:
        tabs = list(TABS)
        self._open_tab(tabs[(tabs.index(self._mark.tab) + way) % len(tabs)])

    def _open_tab(self, tab: Section) -> None:
        self._mark.tab = tab
        self.stage.app.audio.play("menu_move")

    def _point_at(self, row: int) -> None:
        if row != self._mark.rows[self._mark.tab]:
            self._mark.rows[self._mark.tab] = row
            self.stage.app.audio.play("menu_move")

    def _choose(self, row: int) -> None:
        offers = self.offers()
        if row >= len(offers):  # the partner bought it between the drawing and the click
            return
        offer, self._mark.rows[self._mark.tab] = offers[row], row
        if offer.refusal:
            self._refused_at = self.stage.seconds
            self.stage.app.audio.play("menu_refuse")
        elif offer.command:
            self.stage.run.send(offer.command)
            if isinstance(offer.command, Equip):
                self.show(None)
        else:
            self.stage.app.audio.play("menu_confirm")
            if offer.section == "undo":
                self.show(Removal(self.stage, self.seat, self.show))
            else:
                self.show(Placement(self.stage, self.seat, self.show, offer.name))
