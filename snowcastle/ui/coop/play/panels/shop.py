"""A player's own menu: build, grow the castle, buy gear and pets, and undo."""

from dataclasses import dataclass, field
from functools import cache, partial

from snowcastle.gui import widgets
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.render.hud import Box
from snowcastle.render.sprites import Frame, Sprites
from snowcastle.rules.coop import economy
from snowcastle.rules.coop.messages import Equip, GiveGift, Sell, UpgradeTower
from snowcastle.rules.coop.offers import Offer, Section, gift_offers, offers, upgrade_offers
from snowcastle.rules.coop.shop_items import ShopItem
from snowcastle.rules.refusal import refuse
from snowcastle.system.input import Press
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.icons import icon_of, shovel_name
from snowcastle.ui.coop.item_stats import facts_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.placement import Placement, Removal
from snowcastle.ui.coop.play.panels.seat_panel import INNER, REFUSED, SeatPanel, Show

TABS: dict[Section, str] = {
    "walls": "wall",
    "towers": "cannon",
    "rooms": "gift",
    "traps": "spikes",
    "castle": "keep",
    "gear": "shotgun",
    "pets": "bear",
    "undo": "undo",
    "gift": "gift",
}
"""With their icons. The last is there only while a gift waits to be picked."""
_TAB_TITLES: dict[Section, str] = {
    "walls": N_("Walls"),
    "towers": N_("Towers"),
    "rooms": N_("Rooms"),
    "traps": N_("Traps"),
    "castle": N_("Castle"),
    "gear": N_("Gear"),
    "pets": N_("Pets"),
    "undo": N_("Undo"),
    "gift": N_("Gift"),
}

_ROW, _MOST_ROWS, _HEAD = 19, 7, 43


@dataclass
class Bookmark:
    """Where a player left the menu, so that it opens there again."""

    tab: Section = "walls"
    rows: dict[Section, int] = field(default_factory=lambda: dict.fromkeys(TABS, 0))


class Shop(SeatPanel):
    def __init__(self, stage: PlayContext, seat: int, show: Show, mark: Bookmark) -> None:
        super().__init__(stage, seat, show)
        self._mark = mark
        self._refused_at = -1.0
        self.update(0)
        if not self.game.in_grace:
            mark.tab = "gear"
            swaps = (row for row, each in enumerate(self.page()) if not each.refusal)
            mark.rows["gear"] = next(swaps, 0)

    @property
    def tabs(self) -> list[Section]:
        owes_a_gift = bool(self.game.state.players[self.seat].gift_choices)
        return [tab for tab in TABS if tab != "gift" or owes_a_gift]

    def page(self) -> list[Offer]:
        if self._mark.tab == "gift":
            return gift_offers(self.game, self.seat)
        rows = [each for each in offers(self.game, self.seat) if each.section == self._mark.tab]
        if self._mark.tab == "castle":
            for base in self.game.buildings():
                if base.id in self.game.state.towers:
                    rows += upgrade_offers(self.game, self.seat, base)
        if self._mark.tab != "undo":
            return rows
        refusal = None if self.game.buildings() else refuse("no_piece")
        blurb = N_("Point at any piece. New ones are paid back in full.")
        refusal = refusal if self.game.in_grace else economy.ONLY_IN_GRACE
        pointer = Offer(
            "undo",
            "undo",
            ShopItem(title=N_("Take a piece down"), blurb=blurb),
            0,
            0,
            None,
            refusal,
        )
        return [pointer, *(each for each in rows if not isinstance(each.command, Sell))]

    def update(self, seconds: float) -> None:
        if self._mark.tab not in self.tabs:
            self._mark.tab = "walls"

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if across:
            self._turn_page(across)
        elif down and (page := self.page()):
            self._point_at((self._row(page) + down) % len(page))
        elif press.nav == "confirm" and (page := self.page()):
            self._choose(self._row(page))
        else:
            super().on_press(press)

    def draw(self) -> None:
        page = self.page()
        row = self._row(page)
        details = self._details(page[row]) if page else [(tr("All yours already!"), colours.LILAC)]
        shown = min(len(page), _MOST_ROWS)
        box = self.draw_frame(_HEAD + shown * _ROW + len(details) * LINE_HEIGHT["body"] + 25)
        self._draw_tabs(box)
        first = max(0, row - _MOST_ROWS + 1)
        for index in range(first, first + shown):
            spot = Box(box.x + 3, box.y + _HEAD + (index - first) * _ROW, box.width - 6, _ROW)
            self._draw_offer(page[index], index, spot, index == row)
        y = box.y + _HEAD + shown * _ROW + 2
        self.draw_rule(box, y)
        shaken = self.stage.seconds - self._refused_at < 0.25
        for index, (line, ink) in enumerate(details):
            nudge = shaken and ink == REFUSED and self.stage.seconds % 0.08 < 0.04
            self.hud.text(line, box.x + 5 + nudge, y + 5 + index * LINE_HEIGHT["body"], ink, "body")
        self.draw_footer(box, tr("Give") if self._mark.tab == "gift" else tr("Choose"))
        if page and isinstance(command := page[row].command, UpgradeTower):
            self._mark_cannon(command.structure)

    def _details(self, offer: Offer) -> list[tuple[str, colours.Colour]]:
        parts = (
            (tr(offer.item.blurb) if offer.item else "", colours.FROST),
            (facts_of(self.game, self.seat, offer), colours.MINT),
            (refusals.words(offer.refusal), REFUSED),
        )
        return [(line, ink) for text, ink in parts if text for line in wrapped(text, INNER)]

    def _draw_tabs(self, box: Box) -> None:
        hud, tabs = self.hud, self.tabs
        pitch = (INNER + 2) // len(tabs)
        left = box.centre[0] - pitch * len(tabs) // 2 + 1
        for index, tab in enumerate(tabs):
            chosen = tab == self._mark.tab
            spot = Box(left + index * pitch, box.y + 8, pitch - 2, 20)
            hud.hotspot(spot, partial(self._open_tab, tab))
            widgets.rounded(hud, spot, colours.DUSK if chosen else colours.TWILIGHT)
            hud.centred(
                _picture_of(hud.sprites, TABS[tab]), *spot.centre, alpha=1 if chosen else 0.8
            )
            if chosen:
                widgets.border(hud, spot, colours.GOLD)
        self._draw_page_turners(box)
        hud.text(
            tr(_TAB_TITLES[self._mark.tab]),
            box.centre[0],
            box.y + 33,
            colours.CREAM,
            "big",
            "centre",
        )

    def _draw_page_turners(self, box: Box) -> None:
        for way, arrow, x in ((-1, "←", box.x + 34), (1, "→", box.right - 34)):
            self.hud.hotspot(Box(x - 14, box.y + 29, 28, 14), partial(self._turn_page, way))
            self.hud.text(arrow, x, box.y + 34, colours.GOLD, align="centre")

    def _draw_offer(self, offer: Offer, index: int, spot: Box, chosen: bool) -> None:
        hud = self.hud
        hud.hotspot(spot, partial(self._choose, index), partial(self._point_at, index))
        self.draw_row(spot, chosen, not offer.refusal)
        plate = Box(spot.x + 2, spot.y + 1, 20, _ROW - 2)
        widgets.rounded(hud, plate, colours.INDIGO if offer.refusal else colours.DUSK)
        alpha = 0.6 if offer.refusal else 1
        name = offer.name
        if name == "shovel":
            owned = self.game.shovel_rank(self.seat)
            name = shovel_name(owned + (self._mark.tab == "gear"))
        hud.centred(_picture_of(hud.sprites, name), *plate.centre, alpha=alpha)
        price = self.draw_price(offer.coins, offer.snow, spot.right - 3, spot.y + 7)
        ink = colours.LILAC if offer.refusal else colours.CREAM if chosen else colours.FROST
        hud.text(
            shortened(
                tr(offer.item.title) if offer.item else tr("Repair all"),
                int(spot.width) - price - 25,
            ),
            spot.x + 25,
            spot.y + 7,
            ink,
        )

    def _mark_cannon(self, cannon_id: int) -> None:
        if base := self.game.state.arena.structures.get(cannon_id):
            self.stage.app.world.centred("castle/cell", base.x, base.y, tint=colours.GOLD)

    def _row(self, page: list[Offer]) -> int:
        return max(0, min(self._mark.rows[self._mark.tab], len(page) - 1))

    def _turn_page(self, way: int) -> None:
        tabs = self.tabs
        self._open_tab(tabs[(tabs.index(self._mark.tab) + way) % len(tabs)])

    def _open_tab(self, tab: Section) -> None:
        self._mark.tab = tab
        self.stage.app.audio.play("menu_move")

    def _point_at(self, row: int) -> None:
        if row != self._mark.rows[self._mark.tab]:
            self._mark.rows[self._mark.tab] = row
            self.stage.app.audio.play("menu_move")

    def _choose(self, row: int) -> None:
        page = self.page()
        if row >= len(page):  # the partner bought it between the drawing and the click
            return
        offer, self._mark.rows[self._mark.tab] = page[row], row
        if offer.refusal:
            self._refused_at = self.stage.seconds
            self.stage.app.audio.play("menu_refuse")
        elif offer.command:
            self.stage.run.send(offer.command)
            if isinstance(offer.command, Equip | GiveGift):
                self.show(None)
        else:
            self.stage.app.audio.play("menu_confirm")
            if offer.section == "undo":
                self.show(Removal(self.stage, self.seat, self.show))
            else:
                self.show(Placement(self.stage, self.seat, self.show, offer.name))


@cache
def _picture_of(sprites: Sprites, name: str) -> Frame:
    """A pet's icon is tiny, so it shows as much of itself as a row has room for."""
    if (pet := f"friends/{name}.idle_down") not in sprites:
        return sprites[icon_of(sprites, name)].frames[0]
    frame = sprites[pet].frames[0]
    return frame._replace(height=min(frame.height, _ROW - 2))
