"""One upgrade for sale, as the shop and the Lab both show it."""

from snowcastle.gui import widgets
from snowcastle.i18n import pgettext, tr
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender.content import Upgrade
from snowcastle.ui.defender import style

HEIGHT = 34
_LARGE_ICON = 15


def draw(
    hud: Hud, icon: str, upgrade: Upgrade, level: int, for_sale: bool, box: Box, chosen: bool
) -> None:
    x, y, maxed = box.x, box.y, level >= upgrade.max_level
    style.plaque(hud, box)
    if chosen:
        hud.rect(x + 3, y + 4, box.width - 6, box.height - 8, colours.INDIGO)
        widgets.border(hud, box, colours.SNOW)
    picture = hud.sprites[icon].frames[0]
    hud.sprite(picture, x + 19, y + 16, scale=2 if picture.height < _LARGE_ICON else 1)
    ink, room = colours.CREAM if chosen else colours.SNOW, box.width - 112
    width = hud.text(tr(upgrade.title), x + 37, y + 7, ink, "big")
    style.fitted(hud, tr(upgrade.about), x + 37, y + 19, room, colours.LILAC)
    buy = Box(box.right - 46, y + 7, 40, 19)
    if upgrade.max_level > 1:
        for pip in range(upgrade.max_level):
            lit = colours.GOLD if pip < level else colours.TWILIGHT
            hud.rect(x + 43 + width + pip * 4, y + 8, 3, 5, lit)
        figure = f"{min(level, upgrade.max_level)}/{upgrade.max_level}"
        hud.text(figure, x + 46 + width + upgrade.max_level * 4, y + 8, colours.MIST)
    if maxed:
        done = pgettext("level", "Max") if upgrade.max_level > 1 else tr("Owned")
        style.fitted(hud, done, buy.centre[0], y + 13, 44, colours.LIME, align="centre")
        return
    ink = colours.SNOW if for_sale else style.SALMON
    style.amount(hud, upgrade.ore, upgrade.price(level), buy.x - 27, y + 13, ink)
    ramp = style.MOSS if for_sale else style.DULL
    style.raised(hud, buy, ramp)
    ink, middle = style.ink_on(ramp), buy.centre[0]
    style.fitted(hud, tr("Buy"), middle, buy.y + 5, 36, ink, "body", "centre", ramp[0])
