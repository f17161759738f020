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
from snowcastle.ui.coop.item_stats import facts_of_gift
from snowcastle.ui.coop.play import gift_marks
from snowcastle.ui.coop.play.context import PlayContext

_WIDTH, _PITCH, _COLUMNS = 420, 22, 9


class GiftList(Overlay):
    def __init__(self, stage: PlayContext) -> None:
        super().__init__(stage.app)
        self._stage = stage
        players = stage.game.state.players
        self._gifts = [
            (seat, place, name)
            for seat in SEATS
            for place, name in enumerate(dict.fromkeys(players[seat].perks))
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
        box = hud.middle(_WIDTH, 130 + rows * _PITCH)
        middle = box.centre[0]
        hud.hotspot(Box(0, 0, hud.width, hud.height), self.close)
        hud.hotspot(box)
        draw_frame(hud, box, tr("Our gifts"))
        lefts = {}
        for seat, centre in zip(SEATS, (middle - _WIDTH // 4, middle + _WIDTH // 4), strict=True):
            ink = colours.lighter(stage.colour(seat))
            hud.text(stage.name(seat), centre, box.y + 38, ink, "big", "centre")
            columns = min(_COLUMNS, len(set(stage.game.state.players[seat].perks)))
            lefts[seat] = centre + 1 - columns * _PITCH // 2
        for index, (seat, place, name) in enumerate(self._gifts):
            row, column = divmod(place, _COLUMNS)
            spot = Box(lefts[seat] + column * _PITCH, box.y + 50 + row * _PITCH, 20, 20)
            hud.hotspot(spot, on_hover=partial(self._point_at, index))
            gift_marks.draw_plate(hud, name, stage.game.content.perks[name], spot.x, spot.y)
            if (count := stage.game.state.players[seat].perks.count(name)) > 1:
                hud.text(str(count), spot.right - 4, spot.bottom - 6, outline=colours.INK)
            if index == self._index:
                widgets.border(hud, spot.inset(-1), colours.SNOW)
        seat, _, name = self._gifts[self._index]
        perk, y = stage.game.content.perks[name], box.bottom - 73
        width = hud.text(tr(perk.title), middle, y, colours.CREAM, "big", "centre")
        held = stage.game.gifts.stacks(seat, name)
        gift_marks.draw_rarity(hud, perk, held, middle + width // 2 + 8, y + 2, offered=False)
        y += 12 + hud.paragraph(tr(perk.blurb), middle, y + 12, _WIDTH - 16, align="centre")
        facts = facts_of_gift(perk).replace("\n", " · ")
        y += hud.paragraph(facts, middle, y, _WIDTH - 16, colours.MINT, align="centre")
        if not perk.halves:
            duo = gift_marks.duo_line(stage, seat, name)
            hud.paragraph(duo, middle, y, _WIDTH - 16, colours.BLUSH, align="centre")
        prompt = self.app.inputs.nav_prompt
        hints = [(prompt("choose"), tr("Look")), (prompt("back"), tr("Back"))]
        draw_hints(hud, hints, box)

    def _point_at(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.app.audio.play("menu_move")
