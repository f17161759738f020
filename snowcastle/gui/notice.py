"""Shows what the storage has to tell the player, one notice at a time, over any screen."""

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, text_width, wrapped
from snowcastle.render.hud import Box, Hud
from snowcastle.storage import notices

_WIDEST_LINE, _MARGIN = 540, 10
_LEAST_SECONDS, _CHARACTERS_A_SECOND = 8, 12


class Notice:
    """It goes when there has been time to read it, or at a click."""

    def __init__(self, hud: Hud) -> None:
        self._hud = hud
        self._age = 0.0

    def update(self, seconds: float) -> None:
        words = notices.oldest()
        self._age = self._age + seconds if words else 0
        if words and self._age > _seconds_for(words):
            self._dismiss()

    def draw(self, top: int) -> None:
        if not (words := notices.oldest()):
            return
        hud, lines = self._hud, wrapped(words, _WIDEST_LINE)
        width = max(text_width(line, "body") for line in lines) + 2 * _MARGIN
        box = Box((hud.width - width) // 2, top, width, len(lines) * LINE_HEIGHT["body"] + 12)
        hud.hotspot(box, self._dismiss)
        widgets.panel(hud, box, colours.AMBER, snow=False)
        hud.paragraph(words, box.centre[0], top + 6, _WIDEST_LINE, align="centre")
        left = 1 - self._age / _seconds_for(words)
        hud.rect(box.x + 1, box.bottom - 3, round((width - 2) * left), 2, colours.GOLD)

    def _dismiss(self) -> None:
        if notices.oldest():
            notices.dismiss_oldest()
        self._age = 0


def _seconds_for(words: str) -> float:
    return max(_LEAST_SECONDS, len(words) / _CHARACTERS_A_SECOND)
