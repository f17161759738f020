"""A plate at the top of the screen, with the level's challenge or the number of Home's night."""

from snowcastle.gui import widgets
from snowcastle.i18n import level_text, tr
from snowcastle.render import colours
from snowcastle.render.font import shortened, text_width
from snowcastle.render.hud import Box
from snowcastle.rules.coop import challenges
from snowcastle.rules.coop.level import Challenge
from snowcastle.ui.coop.home.keepsakes import keepsake_picture
from snowcastle.ui.coop.play.context import PlayContext

_NEWS_SECONDS = 2.5
_MILESTONES = 10
_INKS = {"open": colours.FROST, "met": colours.LIME, "missed": colours.LILAC}


def tally(count: int, challenge: Challenge) -> str:
    if challenge.at_least:
        return f"{min(count, challenge.at_least)}/{challenge.at_least}"
    return f"{count}/{challenge.at_most}"


class GoalPlate:
    """In a wave it shows only when there is news, so that no fight passes under it for long."""

    def __init__(self, stage: PlayContext) -> None:
        self._stage, self._challenge = stage, stage.game.state.level.challenge
        self._seen, self._shown_until = self._progress(), 0.0

    def update(self) -> None:
        was, self._seen = self._seen, self._progress()
        if self._seen != was:
            self._shown_until = self._stage.seconds + _NEWS_SECONDS
            if self._seen[1] == "met" != was[1]:
                self._stage.app.audio.play("objective")

    def draw(self) -> Box | None:
        stage, game = self._stage, self._stage.game
        if not game.in_grace and stage.seconds > self._shown_until:
            return None
        if challenge := self._challenge:
            icon, words = keepsake_picture(challenge.keepsake), level_text(challenge.title)
            figure = tally(challenges.count(game, challenge), challenge)
        elif night := game.state.home_night:
            icon, words, figure = "home/moon", tr("Night {number}").format(number=night), ""
        else:
            return None
        hud, words = stage.app.hud, shortened(words, 260)
        width = text_width(words) + text_width(figure) + 26 + 6 * bool(figure)
        box = Box((hud.width - width) // 2, 3, width, 15)
        widgets.rounded(hud, box, colours.NIGHT, 0.85)
        hud.centred(icon, box.x + 10, box.y + 7)
        hud.text(words, box.x + 21, box.y + 5, _INKS[self._seen[1]])
        hud.text(figure, box.right - 5, box.y + 5, colours.GOLD, align="right")
        return box

    def _progress(self) -> tuple[int, challenges.Standing]:
        game, challenge = self._stage.game, self._challenge
        if challenge is None:
            return 0, "open"
        most = challenge.at_least or (challenge.at_most or 0) + 1
        milestone = min(most, challenges.count(game, challenge)) * _MILESTONES // most
        return milestone, challenges.standing(game, challenge)
