"""What the read-outs' tooltips say, on one page for those who have no mouse."""

from snowcastle.rules.defender import forecast
from snowcastle.rules.defender.content import ORES
from snowcastle.rules.defender.world import World
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.pages.page import Page
from snowcastle.ui.kit import colours
from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.font import LINE_HEIGHT, wrapped

_WIDTH, _TEXT_LEFT, _GAP = 380, 92, 10
_LINE = LINE_HEIGHT["body"]


class Briefing(Page):
    opened_by = "briefing"

    def __init__(self, app: App, world: World) -> None:
        super().__init__(app)
        wave = wording.about_wave(world, forecast.next_wave(world), forecast.weak_in_the_air(world))
        ores = [wording.ore_carried(world, ore) for ore in ORES]
        sections = {
            "Next wave": wave,
            "Goal": wording.about_goal(world),
            "Ore": [*ores, wording.ORE_AT_RISK],
        }
        width = _WIDTH - _TEXT_LEFT - 12
        self._sections = {
            title: [(row, ink) for text, ink in lines for row in wrapped(text, width)]
            for title, lines in sections.items()
        }

    def draw(self) -> None:
        hud = self.app.hud
        height = 40 + sum(len(rows) * _LINE + _GAP for rows in self._sections.values())
        box = self.draw_frame("Briefing", _WIDTH, height)
        y = box.y + 39
        for index, (title, rows) in enumerate(self._sections.items()):
            if index % 2 == 0:
                hud.rect(box.x + 6, y - 5, _WIDTH - 12, len(rows) * _LINE + 6, colours.NIGHT)
            hud.text(title, box.x + 12, y, colours.LILAC, "big")
            for row, ink in rows:
                hud.text(row, box.x + _TEXT_LEFT, y, ink, "body")
                y += _LINE
            y += _GAP
