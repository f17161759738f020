"""One upgrade for sale, as the shop and the Lab both show it."""

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.defender.content import Upgrade
from snowcastle.ui.defender import icons, style

HEIGHT = 34


def draw(
    hud: Hud, name: str, upgrade: Upgrade, level: int, for_sale: bool, box: Box, chosen: bool
) -> None:
    x, y, maxed = box.x, box.y, level >= upgrade.max_level
    style.plaque(hud, box)
    if chosen:
        hud.rect(x + 3, y + 4, box.width - 6, box.height - 8, colours.INDIGO)
        widgets.border(hud, box, colours.SNOW)
    icon = hud.sprites[icons.of_upgrade(name, upgrade)].frames[0]
    hud.sprite(icon, x + 19, y + 16, scale=1 if upgrade.unlocks else 2)
    width = hud.text(upgrade.title, x + 37, y + 7, colours.CREAM if chosen else colours.SNOW, "big")
    hud.text(upgrade.about, x + 37, y + 19, colours.LILAC, "body")
    buy = Box(box.right - 42, y + 7, 36, 19)
    if not upgrade.unlocks:
        for pip in range(upgrade.max_level):
            lit = colours.GOLD if pip < level else colours.TWILIGHT
            hud.rect(x + 43 + width + pip * 4, y + 8, 3, 5, lit)
        figure = f"{min(level, upgrade.max_level)}/{upgrade.max_level}"
        hud.text(figure, x + 46 + width + upgrade.max_level * 4, y + 8, colours.MIST)
    if maxed:
        done = "Owned" if upgrade.unlocks else "Max"
        hud.text(done, buy.centre[0], y + 13, colours.LIME, "body", "centre")
        return
    ink = colours.SNOW if for_sale else style.SALMON
    style.amount(hud, upgrade.ore, upgrade.price(level), buy.x - 27, y + 13, ink)
    ramp = style.MOSS if for_sale else style.DULL
    style.raised(hud, buy, ramp)
    hud.text("Buy", buy.centre[0], buy.y + 5, style.ink_on(ramp), "body", "centre", outline=ramp[0])
