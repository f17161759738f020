"""The upgrade shop at a small size, so that the other player can go on building."""

from functools import partial

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages, prices
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.chooser import Option
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.panel import Panel

_WIDTH, _HEADER, _ROW, _NOTE_HEIGHT = 184, 21, 20, 30


class ShopPanel(Panel):
    @property
    def size(self) -> tuple[int, int]:
        return _WIDTH, _HEADER + len(self.world.content.shop) * _ROW + _NOTE_HEIGHT

    def subject(self) -> object:
        return None

    def options(self) -> list[Option]:
        box, options = self.box, []
        for index, (name, upgrade) in enumerate(self.world.content.shop.items()):
            row = Box(box.x + 6, box.y + _HEADER + index * _ROW, _WIDTH - 12, _ROW - 1)
            buy = partial(self.session.order, messages.BuyUpgrade(name))
            paint = partial(self._paint_row, name)
            options.append(Option(row, tr(upgrade.title), buy, note=tr(upgrade.about), paint=paint))
        return options

    def draw(self, marks: Marks) -> None:
        x, y = self.box.centre[0], self.box.y + 8
        self.app.hud.text(tr("Upgrades"), x, y, style.ORCHID, "big", "centre")
        self.draw_note(_NOTE_HEIGHT)

    def _paint_row(self, name: str, box: Box, chosen: bool) -> None:
        hud, world, upgrade = self.app.hud, self.world, self.world.content.shop[name]
        ramp = style.DULL if self.session.why_not(messages.BuyUpgrade(name)) else style.MOSS
        style.raised(hud, box, ramp, colours.SNOW if chosen else colours.INK)
        hud.centred(icons.of_upgrade(world.content, name), box.x + 10, box.y + 9)
        style.fitted(hud, tr(upgrade.title), box.x + 20, box.y + 5, 92, colours.SNOW)
        level = f"{world.state.upgrades.get(name, 0)}/{upgrade.max_level}"
        hud.text(level, box.right - 36, box.y + 6, colours.FROST, align="right")
        if (price := prices.shop_price(world, name)) is not None:
            style.amount(hud, upgrade.ore, price, box.right - 30, box.y + 5, colours.SNOW)
