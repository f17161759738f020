"""Draws a shopper's panel: the stalls as tabs, a tile for each item, and one item's numbers."""

import re
from collections.abc import Sequence
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import pgettext, tr
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.font import Font, shortened, text_width, wrapped
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes import forecast
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.shop_items import BlowScroll, ShopItem
from snowcastle.system.input import Device
from snowcastle.ui.lanes import refusals
from snowcastle.ui.lanes.icons import STALL_COLOURS, STALL_TITLES
from snowcastle.ui.lanes.market.descriptions import Fact, facts_of, lane_words
from snowcastle.ui.lanes.market.layout import AWNING_HEIGHT, ROWS, cell, lay_out
from snowcastle.ui.lanes.market.shopper import Shopper
from snowcastle.ui.lanes.market.tiles import draw_tile
from snowcastle.ui.lanes.roster import LIVERIES

_FLASH_SECONDS = 0.2
_ROOMY_DETAILS = 60
_ICON_PITCH = 11
_MAIN_PART = 0.2
"""The answers to a kind of creep are marked when it has this share of the next wave's health."""
_STRIPE = 8


def lines_of(words: str, width: int) -> tuple[str, ...]:
    """No line ends between a number and its unit."""
    return wrapped(re.sub(r"(?<=\d) (?=s\b)", "\N{NO-BREAK SPACE}", words), width, "small")


class Panel:
    def __init__(self, hud: Hud, game: LanesGame, shopper: Shopper, device: Device) -> None:
        self._hud, self._game, self._shopper, self._device = hud, game, shopper, device
        self._team = game.state.teams[game.state.players[shopper.seat].team]

    def draw(self, box: Box) -> None:
        hud, shopper = self._hud, self._shopper
        parts, items = lay_out(box), shopper.offers()
        hud.hotspot(box)
        widgets.panel(hud, box, LIVERIES[self._team.number].trim, snow=False)
        _draw_awning(hud, box, STALL_COLOURS[shopper.stall])
        self._draw_stalls(parts.stalls)
        self._draw_shelf(items, parts.shelf)
        self._draw_details(items[shopper.index], parts.details)
        self._draw_buttons(items[shopper.index], parts.details)

    def _draw_stalls(self, row: Box) -> None:
        hud, shopper = self._hud, self._shopper
        for index, stall in enumerate(shopper.stalls):
            tab, chosen = cell(row, len(shopper.stalls), 1, index), stall == shopper.stall
            hud.hotspot(tab, partial(shopper.open, stall))
            widgets.rounded(hud, tab, STALL_COLOURS[stall] if chosen else colours.INDIGO)
            ink = colours.SNOW if chosen else colours.LILAC
            hud.text(tr(STALL_TITLES[stall]), tab.centre[0], tab.y + 3, ink, align="centre")
            if stall == "tomes" and self._team.charge >= 1:
                hud.centred("lanes/charge", tab.right - 2, tab.y + 2)

    def _draw_shelf(self, items: Sequence[ShopItem], shelf: Box) -> None:
        hud, shopper, now = self._hud, self._shopper, self._game.state.now
        columns, answers = shopper.columns, self._answers()
        first = max(0, shopper.index // columns + 1 - ROWS) * columns
        for index, item in enumerate(items[first : first + ROWS * columns], start=first):
            tile, chosen = cell(shelf, columns, ROWS, index - first), index == shopper.index
            hud.hotspot(tile, partial(shopper.buy, index), partial(shopper.point_at, index))
            refused = self._game.refusal(item.order) is not None
            just_bought = chosen and now - shopper.bought_at < _FLASH_SECONDS
            draw_tile(hud, item, tile, refused, just_bought, answers.get(item.name))
            if chosen:
                just_refused = now - shopper.refused_at < _FLASH_SECONDS
                widgets.border(hud, tile.inset(-1), colours.RED if just_refused else colours.CREAM)

    def _answers(self) -> dict[str, str]:
        """By item: the biggest part of the next wave that it is good against."""
        if self._shopper.stall != "items" or self._game.state.warming_up:
            return {}
        wave = forecast.work(self._game, self._team)
        parts = sorted((each.number * each.health, each.kind) for each in wave)
        least = sum(health for health, _ in parts) * _MAIN_PART
        creeps = self._game.content.creeps
        return {
            item: kind for size, kind in parts if size >= least for item in creeps[kind].answers
        }

    def _draw_details(self, item: ShopItem, box: Box) -> None:
        """As many facts as fit, and then any refusal."""
        hud, title, width = self._hud, tr(item.title), int(box.width)
        roomy = box.height >= _ROOMY_DETAILS
        font: Font = "big" if roomy and text_width(title, "big") <= width else "small"
        hud.text(shortened(title, width, font), box.x, box.y, colours.SNOW, font)
        top, pitch = (box.y + 11, 9) if roomy else (box.y + 7, 7)
        room = int(box.bottom - widgets.PROMPT_HEIGHT - top + 1) // pitch
        ending = []
        if refusal := self._game.refusal(item.order):
            why = refusals.words(self._game.content, refusal).rstrip(".")
            ending = [Fact(line, colours.BLUSH) for line in lines_of(why, width)]
        lines: list[Fact] = []
        for fact in facts_of(item):
            more = [fact._replace(words=line) for line in lines_of(fact.words, width)]
            if len(lines) + len(more) + len(ending) <= room:
                lines += more
        for row, (words, ink, creeps) in enumerate(lines + ending):
            y = top + row * pitch
            x = box.x + hud.text(words, box.x, y, ink) + 8
            for place, creep in enumerate(creeps):
                hud.centred(f"enemies/{creep}.icon", x + place * _ICON_PITCH, y + 2)

    def _draw_buttons(self, item: ShopItem, box: Box) -> None:
        """Close gives up its word when the row is full."""
        hud, shopper, device = self._hud, self._shopper, self._device
        top, x = box.bottom - widgets.PROMPT_HEIGHT, box.x
        verb = tr("Try") if self._game.state.warming_up else tr("Buy")
        if isinstance(item, BlowScroll):
            verb = pgettext("blow", "Fire")
        ink = colours.DUSK if self._game.refusal(item.order) else colours.CREAM
        x += widgets.hint(hud, (device.prompt("use"), verb), x, top, ink) + 5
        if item.can_be_aimed:
            width = widgets.hint(
                hud, (device.prompt("throw"), lane_words(item)), x, top, colours.GOLD
            )
            hud.hotspot(Box(x, top, width, widgets.PROMPT_HEIGHT), shopper.aim)
            x += width + 4
        leave = device.prompt("menu"), pgettext("market", "Close")
        width = widgets.hint_width(hud, leave)
        if x + width > box.right:
            leave, width = (leave[0], ""), widgets.prompt_width(hud, leave[0])
        if x + width <= box.right + 2:
            hud.hotspot(Box(box.right - width, top, width, widgets.PROMPT_HEIGHT), shopper.close)
            widgets.hint(hud, leave, box.right - width, top)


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
