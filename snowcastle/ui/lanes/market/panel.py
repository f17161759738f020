"""Draws a shopper's panel: the stalls as tabs, a tile for each ware, and one ware's numbers."""

import re
from functools import partial

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.font import Font, text_width, wrapped
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.market import Offer
from snowcastle.system.input import Device
from snowcastle.ui.lanes.icons import STALL_COLOURS
from snowcastle.ui.lanes.market.layout import AWNING_HEIGHT, COLUMNS, ROWS, cell, lay_out
from snowcastle.ui.lanes.market.shopper import Shopper
from snowcastle.ui.lanes.market.tiles import draw_tile, has_levels
from snowcastle.ui.lanes.roster import LIVERIES

_ANSWER_SECONDS = 0.2
_MOST_FACTS, _MOST_REFUSAL_LINES = 3, 2
_TITLE_AND_BUTTONS_HEIGHT = 23
_STRIPE = 8


def effect_lines(effect: str, width: int) -> tuple[str, ...]:
    """No line ends between a number and its unit, or in the middle of a change."""
    unbroken = re.sub(r"(?<=\d) (?=s\b)| (?=>)|(?<=>) ", "\N{NO-BREAK SPACE}", effect)
    return wrapped(unbroken.replace(">", "→"), width, "small")


class Panel:
    def __init__(self, hud: Hud, game: LanesGame, shopper: Shopper, device: Device) -> None:
        self._hud, self._game, self._shopper, self._device = hud, game, shopper, device
        self._player = game.state.players[shopper.seat]
        self._livery = LIVERIES[self._player.team]

    def draw(self, box: Box) -> None:
        hud, shopper = self._hud, self._shopper
        parts, offers = lay_out(box), shopper.offers()
        hud.hotspot(box)
        widgets.panel(hud, box, self._livery.trim, snow=False)
        _draw_awning(hud, box, STALL_COLOURS[shopper.stall])
        self._draw_stalls(parts.stalls)
        self._draw_shelf(offers, parts.shelf)
        self._draw_details(offers[shopper.index], parts.details)
        self._draw_buttons(offers[shopper.index], parts.details)

    def _draw_stalls(self, row: Box) -> None:
        hud, shopper = self._hud, self._shopper
        for index, stall in enumerate(shopper.stalls):
            tab, chosen = cell(row, len(shopper.stalls), 1, index), stall == shopper.stall
            hud.hotspot(tab, partial(shopper.open, stall))
            widgets.rounded(hud, tab, STALL_COLOURS[stall] if chosen else colours.INDIGO)
            ink = colours.SNOW if chosen else colours.LILAC
            hud.text(stall, tab.centre[0], tab.y + 3, ink, align="centre")

    def _draw_shelf(self, offers: list[Offer], shelf: Box) -> None:
        hud, shopper, now = self._hud, self._shopper, self._game.state.now
        first = max(0, shopper.index // COLUMNS + 1 - ROWS) * COLUMNS
        for index, offer in enumerate(offers[first : first + ROWS * COLUMNS], start=first):
            tile, chosen = cell(shelf, COLUMNS, ROWS, index - first), index == shopper.index
            hud.hotspot(tile, partial(shopper.buy, index), partial(shopper.point_at, index))
            just_bought = chosen and now - shopper.bought_at < _ANSWER_SECONDS
            draw_tile(hud, self._game, offer, tile, just_bought)
            if chosen:
                refused = now - shopper.refused_at < _ANSWER_SECONDS
                widgets.border(hud, tile.inset(-1), colours.RED if refused else colours.CREAM)

    def _draw_details(self, offer: Offer, box: Box) -> None:
        font: Font = "big" if text_width(offer.title, "big") <= box.width else "small"
        self._hud.text(offer.title, box.x, box.y, colours.SNOW, font)
        line = min(10, (box.height - _TITLE_AND_BUTTONS_HEIGHT) // _MOST_FACTS)
        for index, (words, ink) in enumerate(self._facts(offer, int(box.width)), start=1):
            self._hud.text(words, box.x, box.y + 3 + index * line, ink)

    def _facts(self, offer: Offer, width: int) -> list[tuple[str, Colour]]:
        effect = effect_lines(offer.effect, width)
        if offer.payback_seconds is not None:
            whose = "team income" if self._game.state.team_size > 1 else "income"
            return [
                (f"+{offer.income} {whose} a wave", colours.LIME),
                (f"Pays back in {clock(offer.payback_seconds)}", colours.CREAM),
                *((line, colours.MIST) for line in effect),
            ]
        facts = [(line, colours.LIME) for line in effect]
        if offer.most is not None:
            owned = f"{'level ' if has_levels(offer) else ''}{offer.owned} of {offer.most}"
            facts.append((f"You have {owned}", colours.MIST))
        return facts

    def _draw_buttons(self, offer: Offer, box: Box) -> None:
        """A refusal takes the place of Buy, and a long one that of the word Close too."""
        hud, top = self._hud, box.bottom - widgets.PROMPT_HEIGHT
        refusal = (offer.refusal or "").rstrip(".")
        for words in ("Close", ""):
            leave = self._device.prompt("menu"), words
            width = widgets.hint_width(hud, leave) - (0 if words else 4)
            lines = _even_lines(refusal, int(box.width - width) - 4)
            if len(lines) <= _MOST_REFUSAL_LINES:
                break
        button = Box(box.right - width, top, width, widgets.PROMPT_HEIGHT)
        hud.hotspot(button, self._shopper.close)
        widgets.hint(hud, leave, button.x, top)
        if refusal:
            for index, line in enumerate(lines):
                hud.text(line, box.x, top + 6 - 3 * len(lines) + index * 6, colours.BLUSH)
        else:
            verb = "Try" if self._game.state.warming_up else "Buy"
            widgets.hint(hud, (self._device.prompt("use"), verb), box.x, top, colours.CREAM)


def _even_lines(words: str, width: int) -> tuple[str, ...]:
    """Wrapped early where that takes no more lines, so that no word is left alone on the last."""
    return min(wrapped(words, width * 3 // 4, "small"), wrapped(words, width, "small"), key=len)


@cached_draw
def _draw_awning(canvas: Canvas, panel: Box, colour: Colour) -> None:
    canvas.rect(
        panel.x - 1, panel.y - AWNING_HEIGHT, panel.width + 2, AWNING_HEIGHT + 1, colours.INK
    )
    stripes = int(panel.width / _STRIPE) | 1
    for stripe in range(stripes):
        left, right = (panel.x + panel.width * edge // stripes for edge in (stripe, stripe + 1))
        cloth = colours.SNOW if stripe % 2 else colour
        canvas.rect(left, panel.y - 3, right - left, 4, cloth)
        canvas.rect(left + 1, panel.y + 1, right - left - 2, 1, colours.darker(cloth))
