"""The clock at the top, and the announcements under it."""

import math
from collections import deque

from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.wares import clock
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.colours import Colour
from snowcastle.ui.kit.font import text_width
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.lanes.stage import CLOCK_HEIGHT

URGENT_SECONDS = 3

_WIDTH = 112
_NEWS_SECONDS = 3.5


def seconds_left(game: LanesGame) -> float:
    """Of the warm-up, or until the next wave."""
    return queries.warm_up_left(game) if game.state.warming_up else queries.next_wave_in(game)


def draw_clock(hud: Hud, game: LanesGame) -> None:
    state, rules, left = game.state, game.content.rules, max(0, seconds_left(game))
    box = Box((hud.width - _WIDTH) // 2, 4, _WIDTH, CLOCK_HEIGHT)
    ink = colours.RED if left <= URGENT_SECONDS else colours.GOLD
    widgets.panel(hud, box, colours.AMBER)
    width = hud.text(clock(math.ceil(left)), box.right - 5, box.y + 7, ink, "big", "right")
    if state.warming_up:
        hud.text("Warm-up ends in", box.x + 5, box.y + 9, colours.MIST)
    else:
        hud.text(clock(int(state.match_seconds)), box.x + 5, box.y + 9, colours.LILAC)
        words = f"Wave {game.wave + 1} in"
        hud.text(words, box.right - width - 9, box.y + 9, colours.MIST, align="right")
    whole = rules.warm_up.seconds if state.warming_up else rules.waves.every_seconds
    hud.rect(box.x + 5, box.y + 16, _WIDTH - 10, 2, colours.TWILIGHT)
    hud.rect(box.x + 5, box.y + 16, round((_WIDTH - 10) * min(1, left / whole)), 2, ink)


class News:
    """One announcement at a time."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[str, str, Colour]] = deque(maxlen=3)
        self._age = 0.0

    def tell(self, headline: str, detail: str, colour: Colour = colours.GOLD) -> None:
        self._waiting.append((headline, detail, colour))

    def update(self, seconds: float) -> None:
        self._age = self._age + seconds if self._waiting else 0
        if self._age > _NEWS_SECONDS:
            self._waiting.popleft()
            self._age = 0

    def draw(self, hud: Hud, top: float) -> None:
        if not self._waiting:
            return
        headline, detail, colour = self._waiting[0]
        width = max(text_width(headline, "big"), text_width(detail, "body")) + 20
        drop = round(8 * max(0, 1 - self._age / 0.15) ** 2)
        box = Box((hud.width - width) // 2, top - drop, width, 30)
        widgets.panel(hud, box, colour, snow=False)
        hud.text(headline, box.centre[0], box.y + 5, colour, "big", "centre")
        hud.text(detail, box.centre[0], box.y + 17, colours.FROST, "body", "centre")
