"""The player's best figures in each mode and at each difficulty."""

from itertools import product
from typing import get_args

from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender.content import Content
from snowcastle.rules.defender.lab import Holdings, record_key
from snowcastle.rules.defender.state import Mode
from snowcastle.rules.engine.clock import clock
from snowcastle.system.input import Press
from snowcastle.ui.defender import labels, style
from snowcastle.ui.defender.chooser import Chooser, Option

_HEADINGS = (
    N_("Runs"),
    N_("Got out"),
    N_("Wins"),
    N_("Longest"),
    N_("Waves"),
    N_("Sieges"),
    N_("Kills"),
    N_("Most ore"),
)
_FIRST_COLUMN, _COLUMN, _ROW = 160, 52, 18


class Records(Overlay):
    def __init__(self, app: App, content: Content, holdings: Holdings) -> None:
        super().__init__(app)
        self._holdings = holdings
        rank = min(holdings.rank, len(content.ranks) - 1)
        words = tr("Your highest rank is {rank}: {title}.")
        if holdings.top_rank_beaten:
            words = tr("You have beaten rank {rank}: {title}!")
        self._rank_line = words.format(rank=rank, title=tr(content.ranks[rank].title))
        self._kinds = list(product(get_args(Mode), content.rules.difficulties))
        self._chooser = Chooser(app, self._options)

    def on_press(self, press: Press) -> None:
        if not self._chooser.handle(press):
            super().on_press(press)

    def draw(self) -> None:
        hud, box = self.app.hud, self._box
        style.SKIN.draw_frame(hud, box, tr("Records"))
        columns = [box.x + _FIRST_COLUMN + index * _COLUMN for index in range(len(_HEADINGS))]
        for heading, x in zip(_HEADINGS, columns, strict=True):
            hud.text(tr(heading), x, box.y + 40, colours.LILAC, align="right")
        for index, (mode, difficulty) in enumerate(self._kinds):
            y = box.y + 55 + index * _ROW
            if index % 2 == 0:
                hud.rect(box.x + 6, y - 5, box.width - 12, _ROW, colours.NIGHT)
            hud.text(
                labels.mode_and_difficulty(mode, difficulty), box.x + 12, y, colours.CREAM, "body"
            )
            for figure, x in zip(self._figures(mode, difficulty), columns, strict=True):
                ink = colours.DUSK if figure == "-" else colours.SNOW
                hud.text(figure, x, y, ink, "body", "right")
        hud.text(self._rank_line, box.centre[0], box.bottom - 46, colours.GOLD, "body", "centre")
        self._chooser.draw_options()

    @property
    def _box(self) -> Box:
        return self.app.hud.middle(538, 104 + len(self._kinds) * _ROW)

    def _options(self) -> list[Option]:
        box = self._box
        return [Option(Box(box.centre[0] - 45, box.bottom - 32, 90, 21), tr("Close"), self.close)]

    def _figures(self, mode: Mode, difficulty: str) -> list[str]:
        best = self._holdings.records.get(record_key(mode, difficulty))
        if best is None:
            return ["-"] * len(_HEADINGS)
        wins, waves = ("-", "-") if mode == "continuous" else (str(best.victories), str(best.waves))
        sieges = str(best.sieges) if mode == "continuous" else "-"
        runs, banked, kills, ore = map(style.brief, (best.runs, best.escapes, best.kills, best.ore))
        return [runs, banked, wins, clock(best.seconds), waves, sieges, kills, ore]
