"""What the read-outs' tooltips say, on one page for those who have no mouse."""

from itertools import chain, repeat

from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import LINE_HEIGHT, wrapped
from snowcastle.rules.defender import forecast
from snowcastle.rules.defender.content import ORES
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import icons
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.pages.page import Page

_WIDTH, _TEXT_LEFT, _GAP = 404, 108, 10
_LINE = LINE_HEIGHT["body"] + 2


class Briefing(Page):
    opened_by = "briefing"

    def __init__(self, app: App, world: DefenderWorld) -> None:
        super().__init__(app)
        preview = forecast.next_wave(world)
        wave = wording.about_wave(world, preview, forecast.weak_in_the_air(world))
        enemies = [icons.of_enemy(group.build.enemy) for group in preview.incoming if group.count]
        ores = [wording.ore_carried(world, ore) for ore in ORES]
        self._sections = {
            "Next wave": _rows(wave, [*enemies, "defender/warning"]),
            "Goal": _rows(wording.about_goal(world), ["defender/flag"]),
            "Ore": _rows([*ores, wording.ORE_AT_RISK], [f"defender/{ore}" for ore in ORES]),
        }

    def draw(self) -> None:
        hud = self.app.hud
        height = 40 + sum(len(rows) * _LINE + _GAP for rows in self._sections.values())
        box = self.draw_frame("Briefing", _WIDTH, height)
        y = box.y + 39
        for index, (title, rows) in enumerate(self._sections.items()):
            if index % 2 == 0:
                hud.rect(box.x + 6, y - 5, _WIDTH - 12, len(rows) * _LINE + 4, colours.NIGHT)
            hud.text(title, box.x + 12, y, colours.LILAC, "big")
            for icon, row, ink in rows:
                if icon:
                    hud.centred(icon, box.x + _TEXT_LEFT - 14, y + 3)
                hud.text(row, box.x + _TEXT_LEFT, y, ink, "body")
                y += _LINE
            y += _GAP


def _rows(lines: wording.Lines, pictures: list[str]) -> list[tuple[str, str, Colour]]:
    """The lines, wrapped. While `pictures` last, each line has one beside its first row."""
    return [
        ("" if index else picture, row, ink)
        for (text, ink), picture in zip(lines, chain(pictures, repeat("")), strict=False)
        for index, row in enumerate(wrapped(text, _WIDTH - _TEXT_LEFT - 12))
    ]
