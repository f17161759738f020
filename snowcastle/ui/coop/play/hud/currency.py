"""The shared coins and the castle's store of snow, which count up as each flies in."""

import math
import random
from dataclasses import dataclass
from typing import Literal

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.coop.messages import CoinsEarned, Dug, GiantDelivered, WaveRetried
from snowcastle.ui.coop.play.context import PlayContext

Goods = Literal["coins", "snow"]

_PICTURES: dict[Goods, str] = {"coins": "effects/coin", "snow": "effects/snowball"}
_SLOTS: dict[Goods, int] = {"coins": 18, "snow": 76}
"""Where each drops into the top of its panel."""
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
                    words = f"+{coins} early bird" if reason == "early" else f"+{coins}"
                    self._stage.arena_view.particles.label(words, x, y - 40, colours.GOLD)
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

    def draw_counts(self) -> None:
        state = self._stage.game.state
        coins = self._draw_count("coins", state.coins, 5, colours.AMBER, colours.CREAM)
        self._draw_count("snow", state.snow, coins.right + 5, colours.DUSK, colours.FROST)

    def draw_flyers(self) -> None:
        """Before the panels, so that they never cover words."""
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
            x, y = x + (_SLOTS[flyer.goods] - x) * pull, y + (hud.height - 25 - y) * pull
            hud.sprite(_PICTURES[flyer.goods], round(x), round(y), age)

    def _draw_count(
        self, goods: Goods, total: int, x: float, trim: colours.Colour, ink: colours.Colour
    ) -> Box:
        hud = self._stage.app.hud
        shown = str(max(0, total - sum(each.worth for each in self._flyers if each.goods == goods)))
        box = Box(x, hud.height - 25, max(48, text_width(shown, "big") + 26), 20)
        bump = self._stage.seconds - self._landed_at[goods] < 0.1
        widgets.panel(hud, box, trim)
        icon = "ui/coin" if goods == "coins" else "coop_hud/store"
        hud.centred(icon, x + 10, box.y + 12 - bump)
        hud.text(shown, x + 20, box.y + 9 - bump, colours.SNOW if bump else ink, "big")
        return box

    def _launch(self, goods: Goods, amount: int, x: float, y: float) -> None:
        count = min(amount, _MOST_AT_ONCE, _MOST_IN_THE_AIR - len(self._flyers))
        for index in range(count):
            hop = random.uniform(-18, 18), random.uniform(0, 14)
            leaves_at = self._stage.seconds + index * 0.05
            self._flyers.append(_Flyer(goods, (amount + index) // count, x, y, hop, leaves_at))

    def _flown(self, flyer: _Flyer) -> float:
        return (self._stage.seconds - flyer.leaves_at - _HOP_SECONDS) / _FLIGHT_SECONDS
