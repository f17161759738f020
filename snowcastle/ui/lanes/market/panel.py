"""Draws a shopper's panel: the stalls as tabs, a tile for each ware, and one ware's numbers."""

import re
from functools import partial

from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.market import Offer
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.colours import Colour
from snowcastle.ui.kit.font import Font, shortened, text_width, wrapped
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.kit.input import Device
from snowcastle.ui.lanes.hud.cards import health_words, purse_words
from snowcastle.ui.lanes.icons import draw_face, ware_icon
from snowcastle.ui.lanes.market.shopper import COLUMNS, Shopper
from snowcastle.ui.lanes.roster import LIVERIES

WIDTH, HEIGHT, TAB_HEIGHT = 111, 119, 10

_TILE_WIDTH, _TILE_HEIGHT, _PRICE_HEIGHT = 25, 27, 7
_TEXT_WIDTH, _LINE = WIDTH - 7, 7
_ROWS = 2
_ANSWER_SECONDS = 0.2
_AWNINGS = {"creeps": colours.CRIMSON, "items": colours.PINE, "tomes": colours.PURPLE}


def effect_lines(effect: str) -> tuple[str, ...]:
    """No line ends between a number and its unit, or in the middle of a change."""
    unbroken = re.sub(r"(?<=\d) (?=s\b)| (?=>)|(?<=>) ", "\N{NO-BREAK SPACE}", effect)
    return wrapped(unbroken.replace(">", "→"), _TEXT_WIDTH, "small")


class Panel:
    def __init__(self, hud: Hud, game: LanesGame, shopper: Shopper, device: Device) -> None:
        self._hud, self._game, self._shopper, self._device = hud, game, shopper, device
        self._player = game.state.players[shopper.seat]

    def draw(self, box: Box, name: str) -> None:
        offers = self._shopper.offers()
        self._draw_owner(box, name)
        self._hud.hotspot(box)
        widgets.panel(self._hud, box, LIVERIES[self._player.team].trim, snow=False)
        self._draw_tabs(box)
        first = max(0, self._shopper.index // COLUMNS + 1 - _ROWS) * COLUMNS
        for index, offer in enumerate(offers[first : first + _ROWS * COLUMNS], start=first):
            row, column = divmod(index - first, COLUMNS)
            x, y = box.x + 4 + column * (_TILE_WIDTH + 1), box.y + 15 + row * (_TILE_HEIGHT + 1)
            self._draw_tile(index, offer, Box(x, y, _TILE_WIDTH, _TILE_HEIGHT))
        self._draw_details(offers[self._shopper.index], box.x + 4, box.y + 73)
        self._draw_footer(offers[self._shopper.index], box)

    def _draw_owner(self, box: Box, name: str) -> None:
        """The gist of the shopper's card, which the panel may hide or stand far from."""
        hud, state, livery = self._hud, self._game.state, LIVERIES[self._player.team]
        parts = (
            (shortened(name, 44), livery.light),
            (purse_words(state, self._player), colours.GOLD),
            (health_words(state, self._player), colours.BLUSH),
        )
        width = sum(text_width(words) + 5 for words, _ in parts) + 3
        tab = Box(box.x + 3, box.y - TAB_HEIGHT, width, TAB_HEIGHT + 1)
        widgets.panel(hud, tab, livery.trim, snow=False)
        x = tab.x + 4
        for words, ink in parts:
            x += hud.text(words, x, tab.y + 3, ink) + 5

    def _draw_tabs(self, box: Box) -> None:
        hud, shopper = self._hud, self._shopper
        for index, stall in enumerate(shopper.stalls):
            tab, chosen = Box(box.x + 4 + index * 35, box.y + 3, 33, 9), stall == shopper.stall
            hud.hotspot(tab, partial(shopper.open, stall))
            widgets.rounded(hud, tab, _AWNINGS[stall] if chosen else colours.INDIGO)
            ink = colours.SNOW if chosen else colours.LILAC
            hud.text(stall, tab.centre[0], tab.y + 2, ink, align="centre")

    def _draw_tile(self, index: int, offer: Offer, tile: Box) -> None:
        hud, shopper, state = self._hud, self._shopper, self._game.state
        hud.hotspot(tile, partial(shopper.buy, index), partial(shopper.point_at, index))
        chosen = index == shopper.index
        locked = shopper.stall == "creeps" and state.match_seconds < offer.on_sale_from
        just_bought = chosen and state.now - shopper.bought_at < _ANSWER_SECONDS
        backing = colours.GOLD if just_bought else colours.INDIGO if offer.refusal else colours.DUSK
        window = tile._replace(height=tile.height - _PRICE_HEIGHT)
        widgets.rounded(hud, tile, colours.INK)
        hud.rect(*window, backing)
        tint = colours.DUSK if locked else colours.MIST if offer.refusal else colours.WHITE
        if shopper.stall == "creeps":
            draw_face(hud, offer.ware, window, tint)
        else:
            icon = ware_icon(self._game.content, shopper.stall, offer.ware, self._player.kit, 1)
            hud.centred(icon, *window.centre, tint=tint)
        price, ink = self._price_tag(offer, locked)
        hud.text(price, tile.centre[0], window.bottom + 1, ink, align="centre")
        if locked:
            hud.sprite("ui/lock", tile.right - 9, window.bottom - 9)
        elif offer.owned:
            corner = tile.right - 1, window.bottom - 6
            hud.text(str(offer.owned), *corner, colours.SNOW, align="right", outline=colours.INK)
        if chosen:
            refused = state.now - shopper.refused_at < _ANSWER_SECONDS
            widgets.border(hud, tile.inset(-1), colours.RED if refused else colours.CREAM)

    def _price_tag(self, offer: Offer, locked: bool) -> tuple[str, Colour]:
        if locked:
            return clock(offer.on_sale_from), colours.DUSK
        if offer.sold_out:
            return "Max", colours.LIME
        short = self._player.gold < offer.price and not self._game.state.warming_up
        return str(offer.price), colours.RED if short else colours.GOLD

    def _draw_details(self, offer: Offer, x: float, y: float) -> None:
        font: Font = "big" if text_width(offer.title, "big") <= _TEXT_WIDTH else "small"
        self._hud.text(offer.title, x, y, colours.SNOW, font)
        for index, (words, ink) in enumerate(self._facts(offer)):
            self._hud.text(words, x, y + 10 + index * _LINE, ink)

    def _facts(self, offer: Offer) -> list[tuple[str, Colour]]:
        effect = effect_lines(offer.effect)
        if offer.payback_seconds is not None:
            whose = "team income" if self._game.state.team_size > 1 else "income"
            return [
                (f"+{offer.income} {whose} a wave", colours.LIME),
                (f"Pays back in {clock(offer.payback_seconds)}", colours.CREAM),
                *((line, colours.MIST) for line in effect),
            ]
        facts = [(line, colours.LIME) for line in effect]
        if offer.most is not None:
            tiered = self._shopper.stall == "tomes" or offer.ware in ("weapon", "armour")
            owned = f"{'level ' if tiered else ''}{offer.owned} of {offer.most}"
            facts.append((f"You have {owned}", colours.MIST))
        return facts

    def _draw_footer(self, offer: Offer, box: Box) -> None:
        hud, left, top = self._hud, box.x + 4, box.bottom - 14
        leave = self._device.prompt("menu"), "" if offer.refusal else "Close"
        width = widgets.hint_width(hud, leave)
        hud.hotspot(Box(box.right - width - 4, top, width, 11), self._shopper.close)
        widgets.hint(hud, leave, box.right - width - (1 if offer.refusal else 4), top)
        if offer.refusal:
            lines = wrapped(offer.refusal, _TEXT_WIDTH - width, "small")
            for index, line in enumerate(lines):
                hud.text(line, left, top + 6 - 3 * len(lines) + index * 6, colours.BLUSH)
        else:
            verb = "Try" if self._game.state.warming_up else "Buy"
            widgets.hint(hud, (self._device.prompt("use"), verb), left, top, colours.CREAM)
