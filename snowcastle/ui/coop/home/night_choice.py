"""Asks which night to defend Home for, and shows who will come."""

from collections.abc import Callable
from dataclasses import replace

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.coop.home.nights import night_waves
from snowcastle.rules.engine.game import Difficulty
from snowcastle.runs.home import enemies_met
from snowcastle.storage.campaign import load_campaign, update_campaign
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.home import Home
from snowcastle.ui.coop.words import DIFFICULTY_TITLES

StartNight = Callable[[int, Difficulty], object]

_WIDTH, _ICON = 300, 20


class NightChoice(Dialog):
    header_height = 30

    def __init__(self, app: App, home: Home, start: StartNight) -> None:
        self._home, self._start, self._campaign = home, start, load_campaign()
        self._content, self._night = load_content(), home.next_night
        self._step_night(0)
        message = tr("Three waves. All is mended at dawn, and losing costs nothing.")
        super().__init__(app, tr("A night in"), self._items, message, width=_WIDTH)

    def draw_header(self, box: Box) -> None:
        hud, (middle, level) = self.app.hud, box._replace(height=24).centre
        widgets.rounded(hud, box._replace(height=24), colours.DUSK)
        gap = min(_ICON, (box.width - 8) // len(self._visitors))
        for number, enemy in enumerate(self._visitors):
            x = round(middle + (number - (len(self._visitors) - 1) / 2) * gap)
            hud.centred(f"enemies/{enemy}.icon", x, level)

    def _items(self) -> list[Item]:
        coins, difficulty = self._content.home.allowance.per_night, self._campaign.difficulty
        note = tr("You have won this night before.")
        if self._night > self._home.best_night:
            note = tr("Win it for {coins} more coins to build with, for good.").format(coins=coins)
        title = tr(DIFFICULTY_TITLES[difficulty])
        return [
            Item(tr("Light the lantern"), lambda: self._start(self._night, difficulty), note=note),
            Item(tr("Night"), adjust=self._step_night, value=str(self._night), note=note),
            Item(tr("Difficulty"), adjust=self._step_difficulty, value=title, note=note),
            Item(tr("Not yet"), self.close),
        ]

    def _step_night(self, way: int) -> None:
        self._night = (self._night - 1 + way) % self._home.next_night + 1
        waves = night_waves(self._content, self._night, enemies_met(self._campaign))
        groups = (group for wave in waves for each in wave.subwaves for group in each.groups)
        self._visitors = list(dict.fromkeys(group.enemy for group in groups))

    def _step_difficulty(self, way: int) -> None:
        names = list(self._content.rules.difficulties)
        chosen = names[(names.index(self._campaign.difficulty) + way) % len(names)]
        self._campaign = update_campaign(lambda stored: replace(stored, difficulty=chosen))
