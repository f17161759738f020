"""The Lab: lasting upgrades, tower unlocks and blueprints, bought with banked ore."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.i18n import pgettext, tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.render.particles import Particles
from snowcastle.rules.defender import lab
from snowcastle.rules.defender.content import ORES, Ore, Piece, Relic
from snowcastle.rules.refusal import Refusal
from snowcastle.storage.profile import buy_in_lab, load_profile, trade_ore
from snowcastle.ui.defender import icons, refusals, style, upgrade_row
from snowcastle.ui.defender.chooser import Option, cycled
from snowcastle.ui.defender.menus.menu_screen import MenuScreen
from snowcastle.ui.defender.menus.records import Records
from snowcastle.ui.defender.ore_text import ore_amount
from snowcastle.ui.defender.routes import Routes

_COLUMN, _ROW = 296, upgrade_row.HEIGHT + 3


class Lab(MenuScreen):
    def __init__(self, app: App, routes: Routes) -> None:
        super().__init__(app, routes)
        self._shows_blueprints = False
        by_wealth = sorted(ORES, key=self.profile.bank.__getitem__)
        self._give: Ore = by_wealth[-1]
        self._get: Ore = by_wealth[0]
        self._sparks = Particles()

    def go_back(self) -> None:
        self.routes.open_home()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._sparks.update(seconds)

    def options(self) -> list[Option]:
        box, filled, options = self._box, [0, 0], []
        table = self.content.blueprints if self._shows_blueprints else self.content.lab
        for index, (name, upgrade) in enumerate(table.items()):
            column = index % 2 if self._shows_blueprints else int(upgrade.unlocks is not None)
            x, y = box.x + column * (_COLUMN + 8), box.y + 14 + filled[column] * _ROW
            filled[column] += 1
            options.append(self._offer(name, Box(x, y, _COLUMN, upgrade_row.HEIGHT)))
        page, note = tr("Blueprints"), tr("They add relics and rare tiles to what a run can bring.")
        if self._shows_blueprints:
            page, note = tr("Upgrades"), tr("Lasting upgrades and new towers.")
        turn, records, leave = (Box(box.x + n * 100, box.bottom - 21, 96, 21) for n in range(3))
        return [
            *options,
            *self._trade_options(),
            Option(turn, page, self._turn_page, note=note, ramp=style.VELVET),
            Option(records, tr("Records"), self._show_records, note=tr("Your best runs.")),
            Option(leave, tr("Leave the Lab"), self.go_back),
        ]

    def draw(self) -> None:
        hud, box, trade = self.app.hud, self._box, self._trade_box
        self.backdrop.draw()
        widgets.dim(hud, 0.88)
        title = tr("The Lab")
        style.heading(hud, title, box.x + text_width(title, "big"), 9, style.ORE_COLOURS["florpus"])
        self.draw_bank()
        headings = [tr("Blueprints")] if self._shows_blueprints else [tr("Upgrades"), tr("Towers")]
        for heading, x in zip(headings, (box.x, trade.x), strict=False):
            hud.text(heading, x + 2, box.y + 2, colours.MIST, "big")
        style.plaque(hud, trade)
        title = tr("Trade ore, {rate} for 1").format(rate=self.content.rules.trade_rate)
        hud.text(title, trade.x + 10, trade.y + 9, colours.GOLD, "big")
        self.chooser.draw_options()
        height = 60 + _ROW * self._shows_blueprints
        self._draw_note(Box(box.x, box.bottom - 26 - height, _COLUMN, height))
        self._sparks.draw(hud)
        self.draw_hints()

    def _offer(self, name: str, box: Box) -> Option:
        upgrade, level = self.content.for_sale[name], self.profile.lab.get(name, 0)
        refusal = refusals.words(self.content, lab.buy_refusal(self.content, self.profile, name))
        note = tr("Each level adds as much again, in every run from now on.")
        if upgrade.unlocks:
            note = tr(self.content.towers[upgrade.unlocks].about)
        elif blueprint := self.content.blueprints.get(name):
            tiles = [self.content.rare_pieces[each] for each in blueprint.pieces]
            relics = [self.content.relics[each] for each in blueprint.relics]
            rows: list[Piece | Relic] = [*tiles, *relics]
            note = "\n".join(f"{tr(row.title)}: {tr(row.about)}" for row in rows)
        icon = icons.of_upgrade(self.content, name)
        paint = partial(upgrade_row.draw, self.app.hud, icon, upgrade, level, not refusal)
        buy = partial(self._buy, name)
        return Option(box, tr(upgrade.title), buy, refusal=refusal, note=note, paint=paint)

    def _draw_note(self, box: Box) -> None:
        hud, option, width = self.app.hud, self.chooser.current, _COLUMN - 20
        style.plaque(hud, box)
        hud.text(option.label, box.x + 10, box.y + 9, colours.GOLD, "big")
        y = box.y + 21 + hud.paragraph(option.note, box.x + 10, box.y + 21, width, colours.FROST)
        if option.label in self._complete:
            hud.paragraph(tr("It is all yours, for good."), box.x + 10, y, width, colours.LIME)
        elif option.refusal:
            hud.paragraph(option.refusal, box.x + 10, y, width, style.SALMON)

    @property
    def _complete(self) -> list[str]:
        """The titles of what has no more levels to buy: refused, but no bad news."""
        rows = self.content.for_sale.items()
        return [
            tr(row.title)
            for name, row in rows
            if lab.price(self.content, self.profile, name) is None
        ]

    @property
    def _box(self) -> Box:
        box = self.app.hud.middle(2 * _COLUMN + 8, 288)
        return box._replace(y=box.y + 4)

    @property
    def _trade_box(self) -> Box:
        """It takes the room that the towers leave."""
        box, towers = self._box, sum(bool(row.unlocks) for row in self.content.lab.values())
        top = box.y + 14 + towers * _ROW
        return Box(box.right - _COLUMN, top, _COLUMN, box.bottom - top)

    def _trade_options(self) -> list[Option]:
        trade, rate = self._trade_box, self.content.rules.trade_rate
        pitch = (trade.height - 29) // 3
        give, get, swap = (
            Box(trade.x + 10, trade.y + 23 + n * pitch, _COLUMN - 20, pitch - 3) for n in range(3)
        )
        refusal = lab.trade_refusal(self.content, self.profile, self._give, self._get)
        return [
            Option(
                give,
                pgettext("ore", "Give"),
                note=tr("Choose the ore to part with."),
                adjust=self._change_give,
                paint=partial(self._paint_ore, tr("Give {ore}"), rate, self._give),
            ),
            Option(
                get,
                tr("Get"),
                note=tr("Choose the ore to take."),
                adjust=self._change_get,
                paint=partial(self._paint_ore, tr("Get {ore}"), 1, self._get),
            ),
            Option(
                swap,
                tr("Trade"),
                self._trade,
                refusal=refusals.words(self.content, refusal),
                note=tr("Swaps them, once each press."),
                ramp=style.MOSS,
            ),
        ]

    def _paint_ore(self, deal: str, count: int, ore: Ore, box: Box, chosen: bool) -> None:
        hud = self.app.hud
        ink = style.choice(hud, box, chosen)
        words = deal.format(ore=ore_amount(ore, count))
        x, y = box.centre
        width = hud.text(words, x + 7, y - 4, ink, "body", "centre")
        hud.centred(f"defender/{ore}", x - width // 2 - 2, y - 1)

    def _change_give(self, way: int) -> None:
        give = cycled(ORES, self._give, way)
        self._give, self._get = give, self._give if give == self._get else self._get

    def _change_get(self, way: int) -> None:
        self._get = cycled([ore for ore in ORES if ore != self._give], self._get, way)

    def _buy(self, name: str) -> None:
        self._conclude(buy_in_lab(name), "lab_purchase")

    def _trade(self) -> None:
        self._conclude(trade_ore(self._give, self._get), "ore")

    def _conclude(self, refusal: Refusal | None, sound: str) -> None:
        """Another window may have spent the ore meanwhile, so the profile is read again."""
        box = self.options()[self.chooser.index].box
        self.profile = load_profile()
        self.app.audio.play("menu_refuse" if refusal else sound)
        if not refusal:
            sparks = (colours.GOLD, colours.CREAM, colours.LIME)
            self._sparks.burst(box.right - 24, box.centre[1], sparks, 36, 110, life=0.7)

    def _turn_page(self) -> None:
        """The choice stays on the button that turned it."""
        from_end = len(self.options()) - self.chooser.index
        self._shows_blueprints = not self._shows_blueprints
        self.chooser.index = len(self.options()) - from_end

    def _show_records(self) -> None:
        self.open(Records(self.app, self.content, self.profile))
