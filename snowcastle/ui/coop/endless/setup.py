"""Before an Endless run: the map, the hand that has been dealt, and the run of the day."""

import dataclasses
from collections.abc import Callable
from datetime import date
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.i18n import level_text, tr
from snowcastle.render import colours
from snowcastle.render.font import wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.coop.endless.hand import deal
from snowcastle.rules.coop.game import CoopGame
from snowcastle.runs import coop_endless
from snowcastle.runs.options import RunOptions
from snowcastle.runs.run import Run
from snowcastle.storage.campaign import load_campaign
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import ENDLESS, bundled_level
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.words import count_of_waves

_WIDTH, _PITCH = 340, 62
_DAILY_ROW = 2


class EndlessSetup(Dialog):
    header_height = 58

    def __init__(
        self, app: App, options: RunOptions, play: Callable[[Run[CoopGame], RunOptions], object]
    ) -> None:
        self._campaign, self._play, self._today = load_campaign(), play, date.today()
        self._options, self._offers = options, self._campaign.offers
        self._daily = dataclasses.replace(options, seed=coop_endless.seed_of_the_day(self._today))
        self._place = coop_endless.place_for(self._campaign, options.seed)
        super().__init__(app, level_text(bundled_level(ENDLESS).name), self._items, width=_WIDTH)

    def draw_header(self, box: Box) -> None:
        hud, content = self.app.hud, load_content()
        daily = self.menu.index == _DAILY_ROW
        hand, _ = deal(content, self._offers, (self._daily if daily else self._options).seed)
        line = tr("You start with these. Waves reward you with the rest.")
        hud.text(line, box.centre[0], box.y, colours.FROST, "body", "centre")
        for index, name in enumerate(hand):
            x = box.centre[0] + (2 * index + 1 - len(hand)) * _PITCH // 2
            plate = Box(x - 12, box.y + 13, 24, 22)
            widgets.rounded(hud, plate, colours.DUSK)
            hud.centred(icon_of(hud.sprites, name), *plate.centre)
            title = tr(content.shop.buildings[name].title)
            for row, words in enumerate(wrapped(title, _PITCH - 4, "small")[:2]):
                hud.text(words, x, plate.bottom + 3 + row * 7, colours.CREAM, align="centre")

    def _items(self) -> list[Item]:
        place, today = self._place, coop_endless.place_for(self._campaign, self._daily.seed)
        best = self._campaign.waves_on(self._today.isoformat()).get(self._options.difficulty)
        return [
            Item(
                tr("Start"),
                partial(self._start, self._options, place, None),
                note=tr("A record counts the waves that you beat before your first retry."),
            ),
            Item(
                tr("Map"),
                adjust=self._turn,
                value=_title(place),
                note=level_text(bundled_level(place).twist),
            ),
            Item(
                tr("Today's run"),
                partial(self._start, self._daily, today, self._today),
                value=tr("Best: {waves}").format(waves=count_of_waves(best)) if best else "",
                note=tr("{map}, with the same deal all day.").format(map=_title(today)),
            ),
            Item(tr("Back"), self.close),
        ]

    def _turn(self, way: int) -> None:
        places = coop_endless.places(self._campaign)
        self._place = places[(places.index(self._place) + way) % len(places)]

    def _start(self, options: RunOptions, place: str, day: date | None) -> None:
        self._play(coop_endless.new_run(options, self._campaign, place, day), options)


def _title(place: str) -> str:
    return level_text(bundled_level(place).name)
