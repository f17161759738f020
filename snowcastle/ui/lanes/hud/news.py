"""Announcements, one at a time."""

from snowcastle.gui import widgets
from snowcastle.gui.banners import Banner, BannerQueue, BannerSkin, Size
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.roster import LIVERIES


class _Headline(BannerSkin):
    opening_seconds = 0.15

    def seconds(self, banner: Banner) -> float:
        return 3.5

    def size(self, banner: Banner) -> Size:
        return max(text_width(banner.title, "big"), text_width(banner.line, "body")) + 16, 25

    def draw(self, hud: Hud, banner: Banner, box: Box, opened: float) -> None:
        box = box._replace(y=box.y - round(8 * (1 - opened) ** 2))
        widgets.panel(hud, box, banner.colour, snow=False)
        hud.text(banner.title, box.centre[0], box.y + 3, banner.colour, "big", "centre")
        hud.text(banner.line, box.centre[0], box.y + 13, colours.FROST, "body", "centre")


class News:
    def __init__(self, game: LanesGame) -> None:
        self._game = game
        self._banners = BannerQueue(_Headline(), most_waiting=2)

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
                self._banners.clear()
                detail = "Theirs is the last hearth burning."
                self._tell(f"{game.name_of(team)} wins!", detail, LIVERIES[team].light)

    def update(self, seconds: float) -> None:
        self._banners.update(seconds)

    def draw(self, hud: Hud, stage: MatchLayout) -> None:
        self._banners.place(lambda width, _: [stage.news(width)])
        self._banners.draw(hud)

    def _tell(self, headline: str, detail: str, colour: Colour = colours.GOLD) -> None:
        self._banners.post(Banner(headline, detail, colour))
