"""The shared coins and the castle's store of snow, which count up as each flies in."""

import math
import random
from dataclasses import dataclass
from typing import Literal

from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import Font, text_width
from snowcastle.render.hud import Box
from snowcastle.rules.coop.messages import CoinsEarned, Dug, GiantDelivered, WaveRetried
from snowcastle.ui.coop.play.context import PlayContext

Goods = Literal["coins", "snow"]

_PICTURES: dict[Goods, str] = {"coins": "effects/coin", "snow": "effects/snowball"}
_ROWS: dict[Goods, int] = {"coins": 3, "snow": 14}
_ICON_X = 11
_HOP_SECONDS, _FLIGHT_SECONDS = 0.4, 0.55
_MOST_AT_ONCE, _MOST_IN_THE_AIR = 8, 80


@dataclass(slots=True)
class _Flyer:
    goods: Goods
    worth: int
    x: float
    y: float
    hop: tuple[float, float]
    leaves_at: float


class CurrencyDisplay:
    def __init__(self, stage: PlayContext) -> None:
        self._stage = stage
        self._flyers: list[_Flyer] = []
        self._landed_at: dict[Goods, float] = {"coins": -1.0, "snow": -1.0}

    def on_event(self, event: object) -> None:
        match event:
            case CoinsEarned(coins, x, y, reason):
                self._launch("coins", coins, x, y - 10)
                if reason != "enemy":
                    words = tr("+{coins} early bird") if reason == "early" else "+{coins}"
                    self._stage.arena_view.particles.label(
                        words.format(coins=coins), x, y - 40, colours.GOLD
                    )
            case Dug(_, x, y, stored=True):
                self._launch("snow", 1, x, y - 6)
            case GiantDelivered(x, y, snow):
                self._launch("snow", snow, x, y - 10)
            case WaveRetried():
                self._flyers.clear()

    def update(self) -> None:
        now = self._stage.seconds
        for flyer in [each for each in self._flyers if self._flown(each) >= 1]:
            self._flyers.remove(flyer)
            self._landed_at[flyer.goods] = now
            if flyer.goods == "coins":
                self._stage.app.audio.play("coin", -0.5)

    def draw_counts(self, box: Box) -> None:
        state = self._stage.game.state
        self._draw_count(box, "coins", state.coins, "ui/coin", colours.CREAM)
        self._draw_count(box, "snow", state.snow, "coop_hud/store", colours.FROST)

    def draw_flyers(self, box: Box) -> None:
        """Before the strip, so that they never cover words."""
        hud = self._stage.app.hud
        for flyer in self._flyers:
            age = self._stage.seconds - flyer.leaves_at
            if age < 0:
                continue
            hop, pull = min(1, age / _HOP_SECONDS), max(0, self._flown(flyer)) ** 2
            x, y = self._stage.app.world.to_hud(
                flyer.x + flyer.hop[0] * hop,
                flyer.y + flyer.hop[1] * hop - 18 * math.sin(hop * math.pi),
            )
            x, y = x + (box.x + _ICON_X - x) * pull, y + (box.y + _ROWS[flyer.goods] - y) * pull
            hud.sprite(_PICTURES[flyer.goods], round(x), round(y), age)

    def _draw_count(
        self, box: Box, goods: Goods, total: int, icon: str, ink: colours.Colour
    ) -> None:
        hud = self._stage.app.hud
        shown = str(max(0, total - sum(each.worth for each in self._flyers if each.goods == goods)))
        bump = self._stage.seconds - self._landed_at[goods] < 0.1
        y = box.y + _ROWS[goods] - bump
        hud.centred(icon, box.x + _ICON_X, y + 3)
        font: Font = "big" if text_width(shown, "big") <= box.width - 22 else "small"
        hud.text(shown, box.x + 20, y, colours.SNOW if bump else ink, font)

    def _launch(self, goods: Goods, amount: int, x: float, y: float) -> None:
        count = min(amount, _MOST_AT_ONCE, _MOST_IN_THE_AIR - len(self._flyers))
        for index in range(count):
            hop = random.uniform(-18, 18), random.uniform(0, 14)
            leaves_at = self._stage.seconds + index * 0.05
            self._flyers.append(_Flyer(goods, (amount + index) // count, x, y, hop, leaves_at))

    def _flown(self, flyer: _Flyer) -> float:
        return (self._stage.seconds - flyer.leaves_at - _HOP_SECONDS) / _FLIGHT_SECONDS
