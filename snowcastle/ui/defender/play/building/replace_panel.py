"""Asks before a piece is laid over a tile that has towers."""

from collections.abc import Callable

from snowcastle.i18n import ngettext, tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import prices
from snowcastle.ui.defender import style
from snowcastle.ui.defender.chooser import Option
from snowcastle.ui.defender.play.building.marks import Marks
from snowcastle.ui.defender.play.building.panel import Panel
from snowcastle.ui.defender.play.building.planner import Planner
from snowcastle.ui.defender.play.session import Session

_WIDTH, _HEIGHT = 172, 84


class ReplacePanel(Panel):
    def __init__(self, session: Session, planner: Planner, replace: Callable[[], object]) -> None:
        super().__init__(session, planner)
        self._replace = replace

    @property
    def size(self) -> tuple[int, int]:
        return _WIDTH, _HEIGHT

    def options(self) -> list[Option]:
        """The safe answer is the first."""
        keep = Box(self.box.x + 7, self.box.bottom - 26, _WIDTH // 2 - 9, 18)
        return [
            Option(keep, tr("Keep it"), self._keep),
            Option(keep._replace(x=keep.right + 4), tr("Replace"), self._agree, ramp=style.RUBY),
        ]

    def draw(self, marks: Marks) -> None:
        hud, box, room = self.app.hud, self.box, _WIDTH - 14
        marks.draw_hex_cursor(self.at, style.SALMON)
        title, middle = tr("Replace this tile?"), box.centre[0]
        style.fitted(hud, title, middle, box.y + 9, room, colours.GOLD, "big", "centre")
        count = len(self.world.towers_on(self.at))
        words = ngettext(
            "Its tower is taken down, and you get {gold} gold back.",
            "Its {count} towers are taken down, and you get {gold} gold back.",
            count,
        ).format(count=count, gold=prices.refund(self.world, self.at))
        style.caption(hud, words, middle, box.y + 23, room, colours.FROST)

    def _keep(self) -> None:
        self.finished = True

    def _agree(self) -> None:
        self.finished = True
        self._replace()
