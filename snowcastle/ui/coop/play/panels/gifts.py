"""After each wave, a player picks one of three gifts for the other."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.coop.messages import GiveGift
from snowcastle.system.input import Press
from snowcastle.ui.coop.item_stats import facts_of_gift
from snowcastle.ui.coop.play import gift_marks
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.seat_panel import INNER, TOP, SeatPanel, Show, side_box

_ROW, _HEAD = 25, 32
# It opens by itself, perhaps under a finger that was meant for something else.
_DEAF_SECONDS = 0.5


class GiftChoice(SeatPanel):
    def __init__(self, stage: PlayContext, seat: int, show: Show) -> None:
        super().__init__(stage, seat, show)
        self._choices = list(self.game.state.players[seat].gift_choices)
        self._index = 0
        self._extra_from = next(iter(self.game.buildings_that_add("extra_gifts")), None)

    def on_press(self, press: Press) -> None:
        if down := press.step[1]:
            if not press.repeat:
                self._point_at((self._index + down) % len(self._choices))
        elif press.nav != "confirm":
            super().on_press(press)
        elif self.age > _DEAF_SECONDS:
            self._give(self._index)

    def draw(self) -> None:
        hud, stage, partner = self.hud, self.stage, 1 - self.seat
        perks = [self.game.content.perks[name] for name in self._choices]
        duos = [gift_marks.duo_line(stage, partner, name) for name in self._choices]
        lines = max(
            len(wrapped("\n".join(filter(None, [tr(perk.blurb), facts_of_gift(perk), duo])), INNER))
            for perk, duo in zip(perks, duos, strict=True)
        )
        box = self.draw_frame(_HEAD + len(perks) * _ROW + lines * LINE_HEIGHT["body"] + 40)
        hud.centred("coop_hud/gift", box.x + 16, box.y + 18 - (stage.seconds % 0.8 < 0.4))
        hud.text(tr("Pick a gift for"), box.x + 31, box.y + 10, colours.MIST)
        name = shortened(stage.name(partner), INNER - 26, "big")
        hud.text(name, box.x + 31, box.y + 19, colours.lighter(stage.colour(partner)), "big")
        for index, perk in enumerate(perks):
            spot = Box(box.x + 3, box.y + _HEAD + index * _ROW, box.width - 6, _ROW - 1)
            chosen = index == self._index
            hud.hotspot(spot, partial(self._give, index), partial(self._point_at, index))
            self.draw_row(spot, chosen)
            gift, ink = self._choices[index], colours.CREAM if chosen else colours.FROST
            gift_marks.draw_plate(hud, gift, perk, spot.x + 2, spot.y + 2)
            title = shortened(tr(perk.title), INNER - 26, "body")
            hud.text(title, spot.x + 26, spot.y + 4, ink, "body")
            held = self.game.gifts.stacks(partner, gift)
            gift_marks.draw_rarity(hud, perk, held, spot.x + 26, spot.y + 15, offered=True)
            gift_marks.draw_duo_mark(stage, partner, gift, spot.right - 9, spot.y + 17)
            if self._extra_from and index >= self.game.rules.gifts_offered:
                source = shortened(tr(self.game.kind_of(self._extra_from).title), INNER // 2 - 8)
                aside = 20 if duos[index] else 3
                hud.text(source, spot.right - aside, spot.y + 15, colours.GOLD, align="right")
        y = box.y + _HEAD + len(perks) * _ROW + 2
        self.draw_rule(box, y)
        y += 5 + hud.paragraph(tr(perks[self._index].blurb), box.x + 5, y + 5, INNER, colours.FROST)
        if facts := facts_of_gift(perks[self._index]):
            y += hud.paragraph(facts, box.x + 5, y, INNER, colours.MINT)
        hud.paragraph(duos[self._index], box.x + 5, y, INNER, colours.BLUSH)
        ways = [self.device.prompt("up")] + [self.device.prompt("down")] * (not self.device.is_pad)
        widgets.hint(hud, (ways, tr("Look")), box.x + 5, box.bottom - 29)
        self.draw_footer(box, tr("Give"), tr("Later"))

    def _point_at(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.stage.app.audio.play("menu_move")

    def _give(self, index: int) -> None:
        self.stage.run.send(GiveGift(self.seat, self._choices[index]))
        self.show(None)


def draw_received(stage: PlayContext, seat: int, name: str) -> Box:
    """Tells a player what they have just been given."""
    hud, perk = stage.app.hud, stage.game.content.perks[name]
    box = side_box(
        hud, seat, TOP + 20, 36 + len(wrapped(tr(perk.blurb), INNER)) * LINE_HEIGHT["body"]
    )
    widgets.panel(hud, box, colours.GOLD)
    gift_marks.draw_plate(hud, name, perk, box.x + 5, box.y + 8)
    giver = shortened(tr("From {name} ♥").format(name=stage.name(1 - seat)), INNER - 24)
    hud.text(giver, box.x + 29, box.y + 10, colours.BLUSH)
    title = shortened(tr(perk.title), INNER - 24, "body")
    hud.text(title, box.x + 29, box.y + 19, colours.CREAM, "body")
    hud.paragraph(tr(perk.blurb), box.x + 5, box.y + 33, INNER, colours.FROST)
    return box
