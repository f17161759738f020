"""Announcements, one at a time."""

from snowcastle.gui import widgets
from snowcastle.gui.banners import Banner, BannerQueue, BannerSkin, Size
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes import messages as said
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.ui.lanes.match_layout import NEWS_HEIGHT, MatchLayout
from snowcastle.ui.lanes.roster import LIVERIES, team_name
from snowcastle.ui.lanes.score import score_line, winner_title


class _Headline(BannerSkin):
    opening_seconds = 0.15

    def seconds(self, banner: Banner) -> float:
        return 3.5

    def size(self, banner: Banner) -> Size:
        width = max(text_width(banner.title, "big"), text_width(banner.line, "body"))
        return width + 16, NEWS_HEIGHT

    def draw(self, hud: Hud, banner: Banner, box: Box, opened: float) -> None:
        box = box._replace(y=box.y - round(8 * (1 - opened) ** 2))
        widgets.panel(hud, box, banner.colour, snow=False)
        hud.text(banner.title, box.centre[0], box.y + 5, banner.colour, "big", "centre")
        hud.text(banner.line, box.centre[0], box.y + 15, colours.FROST, "body", "centre")


class News:
    def __init__(self, game: LanesGame) -> None:
        self._game = game
        self._banners = BannerQueue(_Headline(), most_waiting=2)
        self._introduced: set[str] = set()

    def on_event(self, event: object) -> None:
        game, content = self._game, self._game.content
        match event:
            case said.MatchStarted() if game.state.round == 1:
                self._tell(
                    tr("Guard your hearth!"), tr("Buy creeps: they raid your rivals, and pay you.")
                )
            case said.MatchStarted():
                title = tr("Round {number}").format(number=game.state.round)
                self._tell(title, score_line(game))
            case said.WaveSighted(1) if game.state.round == 1:
                line = tr("Gold is richest by the caves, and kills there charge a blow.")
                self._tell(tr("Fight beyond the pennants!"), line)
            case said.WaveSighted():
                self._introduce_a_creep()
            case said.CreepsOnSale(enemies):
                titles = ", ".join(tr(content.creeps[enemy].title) for enemy in enemies)
                self._tell(tr("New at the creep stall"), titles)
                waves = content.rules.waves
                if round(game.state.match_seconds) == waves.free_growth_from:
                    line = tr("Free creeps now grow {share:.0%} stronger a wave.")
                    title = tr("The night grows colder")
                    self._tell(title, line.format(share=waves.free_growth - 1), colours.ICE)
            case said.BlowFired(_, team, name, target) if self._concerns_people(team, target):
                blow = content.blows.kinds[name]
                title = tr("{team} strikes {target}: {blow}!").format(
                    team=team_name(content, team),
                    target=team_name(content, target),
                    blow=tr(blow.title),
                )
                self._banners.interrupt(Banner(title, tr(blow.blurb), LIVERIES[team].light))
            case said.TeamKnockedOut(team) if game.state.winner is None:
                title = tr("{team} is out!").format(team=team_name(content, team))
                line = tr("Their hearth is cold. Their army goes home.")
                self._tell(title, line, LIVERIES[team].light)
            case said.MatchWon(team):
                line = tr("Theirs is the last hearth burning.")
                self._banners.interrupt(Banner(winner_title(game), line, LIVERIES[team].light))

    def _concerns_people(self, *teams: int) -> bool:
        attended = {player.team for player in self._game.state.players if player.person}
        return not attended or not attended.isdisjoint(teams)

    def _introduce_a_creep(self) -> None:
        """The first time that a person faces its kind in the first round, with its answer."""
        game, state = self._game, self._game.state
        homes = {player.team for player in state.players if player.person and state.round == 1}
        for team in homes:
            for lane in queries.sighted(game, state.teams[team]) or ():
                for kind in lane.keys() - self._introduced:
                    self._introduced.add(kind)
                    creep = game.content.creeps[kind]
                    title = tr("Coming for you: {creep}").format(creep=tr(creep.title))
                    self._tell(title, tr(creep.tip), colours.CORAL)
                    return

    def update(self, seconds: float) -> None:
        self._banners.update(seconds)

    def draw(self, hud: Hud, stage: MatchLayout) -> None:
        self._banners.place(lambda width, _: [stage.news(width)])
        self._banners.draw(hud)

    def _tell(self, headline: str, detail: str, colour: Colour = colours.GOLD) -> None:
        self._banners.post(Banner(headline, detail, colour))
