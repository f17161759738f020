"""One item on a shelf: its picture, its price, how many the shopper has and where it is aimed."""

from snowcastle.gui import widgets
from snowcastle.i18n import pgettext, tr
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.shop_items import BlowScroll, Recruit, ShopItem, WeaponSwap
from snowcastle.ui.lanes.icons import draw_count, draw_face, icon_of

_PRICE_HEIGHT = 7
_PIP_PITCH = 3


def draw_tile(
    hud: Hud, item: ShopItem, tile: Box, refused: bool, just_bought: bool, answers: str | None
) -> None:
    """`answers` is a creep of the next wave that the item is good against."""
    locked = isinstance(item, Recruit) and item.is_locked
    window = tile._replace(height=tile.height - _PRICE_HEIGHT)
    widgets.rounded(hud, tile, colours.INK)
    hud.rect(*window, colours.GOLD if just_bought else colours.INDIGO if refused else colours.DUSK)
    tint = colours.DUSK if locked else colours.MIST if refused else colours.WHITE
    if isinstance(item, Recruit):
        draw_face(hud, item.name, item.row.brow, window, tint)
    else:
        hud.centred(icon_of(item), *window.centre, tint=tint)
    if isinstance(item, BlowScroll) and item.team.charge < 1:
        gauge = Box(tile.x + 2, tile.bottom - 5, tile.width - 4, 3)
        widgets.bar(hud, gauge, item.team.charge, colours.GOLD)
    else:
        price, ink = _price_tag(item)
        hud.text(price, tile.centre[0], tile.bottom - 6, ink, align="centre")
    if locked:
        hud.centred("ui/lock", tile.right - 5, tile.y + 5)
    elif item.can_be_aimed:
        aim, lanes = item.team.aims.get(item.name), len(item.content.strip.lanes)
        spread = aim is None and isinstance(item, Recruit)
        _draw_lanes(hud, tuple(spread or lane == aim for lane in range(lanes)), tile.x, tile.y)
    elif answers:
        hud.centred(f"enemies/{answers}.icon", tile.x + 3, tile.y + 3)
    if item.owned and not isinstance(item, WeaponSwap):
        draw_count(hud, item.owned, window.right, window.bottom, colours.INK)


@cached_draw
def _draw_lanes(canvas: Canvas, lit: tuple[bool, ...], x: float, y: float) -> None:
    canvas.rect(x, y, len(lit) * _PIP_PITCH + 1, 8, colours.INK)
    for lane, is_lit in enumerate(lit):
        ink = colours.TWILIGHT if not is_lit else colours.MIST if all(lit) else colours.GOLD
        canvas.rect(x + 1 + lane * _PIP_PITCH, y + 1, 2, 6, ink)


def _price_tag(item: ShopItem) -> tuple[str, Colour]:
    if isinstance(item, Recruit) and item.is_locked:
        return clock(item.row.on_sale_from), colours.LILAC
    if isinstance(item, BlowScroll):
        return tr("Ready"), colours.LIME
    if item.sold_out:
        held = isinstance(item, WeaponSwap)
        return pgettext("weapon", "Held") if held else pgettext("level", "Max"), colours.LIME
    too_dear = item.player.gold < item.price and not item.match.state.warming_up
    return str(item.price), colours.RED if too_dear else colours.GOLD
