"""Announcements, one at a time."""

from collections import deque

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Hud
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.roster import LIVERIES

_SECONDS = 3.5
_DROP_SECONDS = 0.15


class News:
    def __init__(self, game: LanesGame) -> None:
        self._game = game
        self._waiting: deque[tuple[str, str, Colour]] = deque(maxlen=3)
        self._age = 0.0

    def on_event(self, event: object) -> None:
        game = self._game
        match event:
            case said.MatchStarted():
                self._tell("Guard your hearth!", "Buy creeps: they raid your rivals, and pay you.")
            case said.CreepsOnSale(enemies):
                titles = " and ".join(game.content.creeps[enemy].title for enemy in enemies)
                self._tell("New at the creep stall", titles)
                waves = game.content.rules.waves
                if round(game.state.match_seconds) == waves.free_growth_from:
                    detail = f"Free creeps now grow {waves.free_growth - 1:.0%} stronger a wave."
                    self._tell("The night grows colder", detail, colours.ICE)
            case said.TeamKnockedOut(team) if game.state.winner is None:
                detail = "Their hearth is cold. Their army goes home."
                self._tell(f"{game.name_of(team)} is out!", detail, LIVERIES[team].light)
            case said.MatchWon(team):
                self._waiting.clear()
                self._age = 0
                detail = "Theirs is the last hearth burning."
                self._tell(f"{game.name_of(team)} wins!", detail, LIVERIES[team].light)

    def update(self, seconds: float) -> None:
        self._age = self._age + seconds if self._waiting else 0
        if self._age > _SECONDS:
            self._waiting.popleft()
            self._age = 0

    def draw(self, hud: Hud, stage: MatchLayout) -> None:
        if not self._waiting:
            return
        headline, detail, colour = self._waiting[0]
        box = stage.news(max(text_width(headline, "big"), text_width(detail, "body")) + 16)
        box = box._replace(y=box.y - round(8 * max(0, 1 - self._age / _DROP_SECONDS) ** 2))
        widgets.panel(hud, box, colour, snow=False)
        hud.text(headline, box.centre[0], box.y + 3, colour, "big", "centre")
        hud.text(detail, box.centre[0], box.y + 13, colours.FROST, "body", "centre")

    def _tell(self, headline: str, detail: str, colour: Colour = colours.GOLD) -> None:
        self._waiting.append((headline, detail, colour))
