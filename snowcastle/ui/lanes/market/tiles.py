"""One ware on a shelf: its picture, its price, and how many the shopper has."""

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.market import Offer
from snowcastle.ui.lanes.icons import draw_count, draw_face, item_icon

_PRICE_WIDTH, _PRICE_HEIGHT = 21, 7
_SMALLEST_PICTURE = 24


def draw_tile(hud: Hud, game: LanesGame, offer: Offer, tile: Box, just_bought: bool) -> None:
    """The numbers stand beside the picture where there is room, and under it otherwise."""
    state, stall = game.state, offer.command.stall
    player = state.players[offer.command.seat]
    locked = state.match_seconds < offer.on_sale_from
    beside = tile.width >= _SMALLEST_PICTURE + _PRICE_WIDTH
    if beside:
        window = tile._replace(width=tile.width - _PRICE_WIDTH)
    else:
        window = tile._replace(height=tile.height - _PRICE_HEIGHT)
    widgets.rounded(hud, tile, colours.INK)
    backing = colours.GOLD if just_bought else colours.INDIGO if offer.refusal else colours.DUSK
    hud.rect(*window, backing)
    tint = colours.DUSK if locked else colours.MIST if offer.refusal else colours.WHITE
    if stall == "creeps":
        draw_face(hud, offer.ware, window, tint)
    else:
        icon = item_icon(game.content, stall, offer.ware, player.kit, ahead=1)
        hud.centred(icon, *window.centre, tint=tint)

    middle = (window.right + tile.right) // 2 if beside else tile.centre[0]
    too_dear = player.gold < offer.price and not state.warming_up
    price, ink = _price_tag(offer, locked, too_dear)
    hud.text(price, middle, tile.bottom - (9 if beside else 6), ink, align="centre")
    if locked:
        hud.centred("ui/lock", middle if beside else tile.right - 5, tile.y + (8 if beside else 5))
    elif offer.owned and beside:
        owned = f"Lv {offer.owned}" if has_levels(offer) else f"×{offer.owned}"
        hud.text(owned, middle, tile.y + 4, colours.MIST, align="centre")
    elif offer.owned:
        draw_count(hud, offer.owned, window.right, window.bottom, colours.INK)


def has_levels(offer: Offer) -> bool:
    return offer.command.stall == "tomes" or offer.ware in ("weapon", "armour")


def _price_tag(offer: Offer, locked: bool, too_dear: bool) -> tuple[str, Colour]:
    if locked:
        return clock(offer.on_sale_from), colours.LILAC
    if offer.sold_out:
        return "Max", colours.LIME
    return str(offer.price), colours.RED if too_dear else colours.GOLD
