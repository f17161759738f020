"""What the read-outs' tooltips say, on one page for those who have no mouse."""

import math
from itertools import chain, repeat

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import LINE_HEIGHT, wrapped
from snowcastle.rules.defender import forecast, queries
from snowcastle.rules.engine.clock import clock
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.ore_text import ore_list
from snowcastle.ui.defender.play import run_wording, wording
from snowcastle.ui.defender.play.pages.page import Page
from snowcastle.ui.defender.play.session import Session

_WIDTH, _TEXT_LEFT, _GAP = 600, 118, 8
_LINE = LINE_HEIGHT["body"] + 1
_MOST_GROUPS = 7


class Briefing(Page):
    opened_by = "briefing"

    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        world, content, coming = session.world, session.world.content, session.announcer.siege
        groups = [group for group in forecast.next_wave(world).incoming if group.count]
        wave = _listed(session, groups)
        if forecast.weak_in_the_air(world):
            wave += _rows(run_wording.about_wave(world, [], True), ["defender/warning"])
        if seconds := queries.next_deal(world):
            deal = tr("The next rare tile comes in {time}.").format(time=clock(math.ceil(seconds)))
            wave += _rows([(deal, colours.GOLD)], ["defender/tile"])
        siege = _rows(run_wording.about_siege(world), ["defender/siege"])
        if coming:
            counts = run_wording.head_count(coming.incoming).items()
            army = ", ".join(f"{tr(content.enemies[name].title)} ×{n}" for name, n in counts)
            siege += _rows([(army, colours.FROST)], [])
        carried = ore_list(world.state.ore)
        ore = tr("From this run: {ore}.").format(ore=carried) if carried else tr("None yet.")
        sections = {
            tr("Next wave"): wave,
            tr("Siege"): siege + _rows(run_wording.about_bonus(world), ["defender/gems"]),
            tr("Goal"): _rows(run_wording.about_goal(world), ["defender/flag"]),
            tr("Ore"): _rows(
                [(ore, style.PARCHMENT), run_wording.ore_at_risk()], ["defender/iron"]
            ),
        }
        self._sections = {title: rows for title, rows in sections.items() if rows}

    def draw(self) -> None:
        hud = self.app.hud
        height = 40 + sum(len(rows) * _LINE + _GAP for rows in self._sections.values())
        self.draw_frame(tr("Briefing"), box := hud.middle(_WIDTH, height))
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


def _listed(session: Session, groups: list[forecast.Incoming]) -> list[tuple[str, str, Colour]]:
    """A row for each group, or one sentence where there are too many."""
    content = session.world.content
    lines = run_wording.about_wave(session.world, groups, weak_in_the_air=False)
    if len(groups) > _MOST_GROUPS:
        return _rows([("; ".join(text for text, _ in lines), colours.FROST)], [])
    return _rows(lines, [icons.of_enemy(content, group.build.enemy) for group in groups])


def _rows(lines: wording.Lines, pictures: list[str]) -> list[tuple[str, str, Colour]]:
    """The lines, wrapped. While `pictures` last, each line has one beside its first row."""
    return [
        ("" if index else picture, row, ink)
        for (text, ink), picture in zip(lines, chain(pictures, repeat("")), strict=False)
        for index, row in enumerate(wrapped(text, _WIDTH - _TEXT_LEFT - 12))
    ]
