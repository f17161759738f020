"""The choice of one relic from those on offer, and the list of those held."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.dialog import draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.defender import messages
from snowcastle.system.input import Press
from snowcastle.ui.defender import icons, style
from snowcastle.ui.defender.chooser import Chooser, Option
from snowcastle.ui.defender.play import wording
from snowcastle.ui.defender.play.pages.page import Page
from snowcastle.ui.defender.play.session import Session

_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 140, 128, 8
_DEAF_SECONDS = 0.6
"""It opens by itself, and a press that was meant for the board must not choose."""
_LIST_WIDTH, _COLUMNS, _ROW = 560, 4, 20


class RelicChoice(Overlay):
    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        self._session, self._content = session, session.world.content
        self._offer = list(session.world.state.offer)
        self._chooser = Chooser(self.app, self._options)

    def on_press(self, press: Press) -> None:
        if self.age > _DEAF_SECONDS and not self._chooser.handle(press):
            super().on_press(press)

    def draw(self) -> None:
        hud, box, prompt = self.app.hud, self._box, self.app.inputs.nav_prompt
        style.SKIN.draw_frame(hud, box, tr("Choose a relic"))
        line = tr("It lasts for this run.")
        hud.text(line, box.centre[0], box.y + 32, colours.MIST, "body", "centre")
        self._chooser.draw_options(clickable=self.age > _DEAF_SECONDS)
        draw_hints(hud, [(prompt("confirm"), tr("Choose")), (prompt("back"), tr("Later"))], box)

    @property
    def _box(self) -> Box:
        width = len(self._offer) * (_CARD_WIDTH + _CARD_GAP) + 2 * _CARD_GAP
        return self.app.hud.middle(max(width, 300), _CARD_HEIGHT + 86)

    def _options(self) -> list[Option]:
        box, pitch = self._box, _CARD_WIDTH + _CARD_GAP
        left = box.centre[0] - (len(self._offer) * pitch - _CARD_GAP) // 2
        cards = [
            Option(
                Box(left + index * pitch, box.y + 47, _CARD_WIDTH, _CARD_HEIGHT),
                tr(self._content.relics[name].title),
                partial(self._take, name),
                paint=partial(self._paint, name),
            )
            for index, name in enumerate(self._offer)
        ]
        held = Box(box.centre[0] - 124, box.bottom - 31, 120, 20)
        show_held = partial(self._session.screen.open, RelicList(self._session))
        return [
            *cards,
            Option(held, tr("Your relics"), show_held),
            Option(held._replace(x=held.right + 8), tr("Decide later"), self.close),
        ]

    def _paint(self, name: str, box: Box, chosen: bool) -> None:
        hud, relic, middle = self.app.hud, self._content.relics[name], box.centre[0]
        ink = style.choice(hud, box, chosen)
        widgets.rounded(hud, Box(middle - 26, box.y + 7, 52, 46), colours.INDIGO)
        hop = chosen and self.age % 0.8 < 0.4
        hud.sprite(icons.of_relic(self._content, name), middle, box.y + 29 - hop, scale=3)
        style.fitted(hud, tr(relic.title), middle, box.y + 59, box.width - 8, ink, "big", "centre")
        ink = style.UMBER if chosen else style.PARCHMENT
        style.caption(hud, tr(relic.about), middle, box.y + 73, _CARD_WIDTH - 12, ink)

    def _take(self, name: str) -> None:
        self._session.order(messages.ChooseRelic(name))
        self.close()


class RelicList(Page):
    opened_by = "relics"

    def __init__(self, session: Session) -> None:
        super().__init__(session.app)
        self._world, self._held = session.world, session.world.state.relics
        self._chooser = Chooser(self.app, self._options)

    def on_press(self, press: Press) -> None:
        if self._held and any(press.step):
            self._chooser.handle(press)
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, box = self.app.hud, self._box
        self.draw_frame(tr("Your relics"), box)
        note = wording.about_relics(self._world)
        if self._held:
            self._chooser.draw_options()
            note = self._chooser.current.note
        style.caption(hud, note, box.centre[0], box.bottom - 28, _LIST_WIDTH - 24, colours.FROST)

    @property
    def _box(self) -> Box:
        return self.app.hud.middle(_LIST_WIDTH, 74 - len(self._held) // -_COLUMNS * _ROW)

    def _options(self) -> list[Option]:
        box, width, options = self._box, (_LIST_WIDTH - 16) // _COLUMNS, []
        for index, name in enumerate(self._held):
            (row, column), relic = divmod(index, _COLUMNS), self._world.content.relics[name]
            cell = Box(box.x + 9 + column * width, box.y + 38 + row * _ROW, width - 2, _ROW - 1)
            paint = partial(self._paint, name)
            options.append(Option(cell, tr(relic.title), note=tr(relic.about), paint=paint))
        return options

    def _paint(self, name: str, box: Box, chosen: bool) -> None:
        hud, content = self.app.hud, self._world.content
        ink = style.choice(hud, box, chosen)
        hud.centred(icons.of_relic(content, name), box.x + 11, box.y + 9)
        style.fitted(
            hud, tr(content.relics[name].title), box.x + 21, box.y + 5, box.width - 24, ink
        )
