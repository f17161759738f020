"""The gifts that each hero has been given so far, to look at during a pause."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.dialog import draw_frame, draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.hud import Box
from snowcastle.rules.coop.state import SEATS
from snowcastle.system.input import Press
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.item_stats import facts_of_gift
from snowcastle.ui.coop.play.context import PlayContext

_WIDTH, _PITCH, _COLUMNS = 304, 22, 6


class GiftList(Overlay):
    def __init__(self, stage: PlayContext) -> None:
        super().__init__(stage.app)
        self._stage = stage
        players = stage.game.state.players
        self._gifts = [
            (seat, place, name) for seat in SEATS for place, name in enumerate(players[seat].perks)
        ]
        self._index = 0

    def on_press(self, press: Press) -> None:
        if step := sum(press.step):
            self._point_at((self._index + step) % len(self._gifts))
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, stage = self.app.hud, self._stage
        rows = max(place for _, place, _ in self._gifts) // _COLUMNS + 1
        box = hud.middle(_WIDTH, 108 + rows * _PITCH)
        middle = box.centre[0]
        hud.hotspot(Box(0, 0, hud.width, hud.height), self.close)
        hud.hotspot(box)
        draw_frame(hud, box, tr("Our gifts"))
        lefts = {}
        for seat, centre in zip(SEATS, (middle - _WIDTH // 4, middle + _WIDTH // 4), strict=True):
            ink = colours.lighter(stage.colour(seat))
            hud.text(stage.name(seat), centre, box.y + 38, ink, "big", "centre")
            columns = min(_COLUMNS, len(stage.game.state.players[seat].perks))
            lefts[seat] = centre + 1 - columns * _PITCH // 2
        for index, (seat, place, name) in enumerate(self._gifts):
            row, column = divmod(place, _COLUMNS)
            spot = Box(lefts[seat] + column * _PITCH, box.y + 50 + row * _PITCH, 20, 20)
            hud.hotspot(spot, on_hover=partial(self._point_at, index))
            widgets.rounded(hud, spot, colours.DUSK)
            hud.centred(icon_of(hud.sprites, name), *spot.centre)
            if index == self._index:
                widgets.border(hud, spot.inset(-1), colours.GOLD)
        perk = stage.game.content.perks[self._gifts[self._index][2]]
        hud.text(tr(perk.title), middle, box.bottom - 51, colours.CREAM, "big", "centre")
        y = box.bottom - 39
        y += hud.paragraph(tr(perk.blurb), middle, y, _WIDTH - 16, align="centre")
        facts = facts_of_gift(perk).replace("\n", " · ")
        hud.text(facts, middle, y, colours.MINT, "body", "centre")
        prompt = self.app.inputs.nav_prompt
        hints = [(prompt("choose"), tr("Look")), (prompt("back"), tr("Back"))]
        draw_hints(hud, hints, box)

    def _point_at(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.app.audio.play("menu_move")
