"""After each wave, a player picks one of three gifts for the other."""

from functools import partial

from snowcastle.rules.coop.messages import GiveGift
from snowcastle.ui.coop.icons import icon_of
from snowcastle.ui.coop.play.panels.seat_panel import INNER, SeatPanel, Show
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.font import LINE_HEIGHT, shortened, wrapped
from snowcastle.ui.kit.hud import Box
from snowcastle.ui.kit.input import Press

_ROW, _HEAD = 25, 32
# It opens by itself, perhaps under a finger that was meant for something else.
_DEAF_SECONDS = 0.5


class GiftChoice(SeatPanel):
    def __init__(self, stage: Stage, seat: int, show: Show) -> None:
        super().__init__(stage, seat, show)
        self._choices = list(self.game.state.players[seat].gift_choices)
        self._index = 0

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
        lines = max(len(wrapped(perk.blurb, INNER)) for perk in perks)
        box = self.draw_frame(_HEAD + len(perks) * _ROW + lines * LINE_HEIGHT["body"] + 40)
        hud.centred("coop_hud/gift", box.x + 16, box.y + 18 - (stage.seconds % 0.8 < 0.4))
        hud.text("Pick a gift for", box.x + 31, box.y + 10, colours.MIST)
        name = shortened(stage.name(partner), INNER - 26, "big")
        hud.text(name, box.x + 31, box.y + 19, colours.lighter(stage.colour(partner)), "big")
        for index, perk in enumerate(perks):
            spot = Box(box.x + 3, box.y + _HEAD + index * _ROW, box.width - 6, _ROW - 1)
            chosen = index == self._index
            hud.hotspot(spot, partial(self._give, index), partial(self._point_at, index))
            self.draw_row(spot, chosen)
            widgets.rounded(hud, Box(spot.x + 2, spot.y + 2, 20, 20), colours.DUSK)
            hud.centred(icon_of(hud.sprites, self._choices[index]), spot.x + 12, spot.y + 12)
            ink = colours.CREAM if chosen else colours.FROST
            hud.text(
                shortened(perk.title, INNER - 26, "body"), spot.x + 26, spot.y + 8, ink, "body"
            )
        y = box.y + _HEAD + len(perks) * _ROW + 2
        hud.rect(box.x + 5, y, INNER, 1, colours.TWILIGHT)
        hud.paragraph(perks[self._index].blurb, box.x + 5, y + 5, INNER, colours.FROST)
        ways = [self.device.prompt("up")] + [self.device.prompt("down")] * (not self.device.is_pad)
        widgets.hint(hud, (ways, "Look"), box.x + 5, box.bottom - 29)
        self.draw_footer(box, "Give", "Later")

    def _point_at(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.stage.app.audio.play("menu_move")

    def _give(self, index: int) -> None:
        self.stage.run.send(GiveGift(self.seat, self._choices[index]))
        self.show(None)
