"""Picking a decoration from the trunk, and steering it to its place."""

import math
from functools import partial

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import OVERHEAD
from snowcastle.render.font import shortened
from snowcastle.render.hud import Box as HudBox
from snowcastle.rules.arena.terrain import CELL, Box, centre_of
from snowcastle.rules.coop.home.day import HomeByDay
from snowcastle.system.input import Press
from snowcastle.ui.coop import refusals
from snowcastle.ui.coop.home.furnishings import picture_of, place_of
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.cursor import Card, Cursor
from snowcastle.ui.coop.play.panels.seat_panel import INNER, SeatPanel, Show

_COLUMNS, _SLOT, _HEAD = 4, 33, 24


class Trunk(SeatPanel):
    def __init__(self, stage: PlayContext, seat: int, show: Show, day: HomeByDay) -> None:
        super().__init__(stage, seat, show)
        self._day, self._kinds = day, day.content.home.decorations
        self._names, self._index = list(self._kinds), 0
        self._cursor: Decorating | None = None
        """Kept, so that the next decoration starts where the last was put."""

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if across or down:
            self._point_at((self._index + across + down * _COLUMNS) % len(self._names))
        elif press.nav == "confirm":
            self._take(self._index)
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, rows = self.hud, math.ceil(len(self._names) / _COLUMNS)
        box = self.draw_frame(_HEAD + rows * _SLOT + 46)
        hud.text(tr("Decorations"), box.centre[0], box.y + 11, colours.BLUSH, "big", "centre")
        for number, name in enumerate(self._names):
            row, column = divmod(number, _COLUMNS)
            slot = HudBox(box.x + 5 + column * _SLOT, box.y + _HEAD + row * _SLOT, 32, 32)
            hud.hotspot(slot, partial(self._take, number), partial(self._point_at, number))
            chosen = number == self._index
            widgets.rounded(hud, slot, colours.LILAC if chosen else colours.DUSK)
            self._draw_small(picture_of(name, self._kinds[name]), slot.inset(1))
            if chosen:
                widgets.border(hud, slot, colours.GOLD)
        y, title = box.y + _HEAD + rows * _SLOT + 4, self._kinds[self._names[self._index]].title
        title = shortened(tr(title), INNER, "body")
        hud.text(title, box.centre[0], y, colours.CREAM, "body", "centre")
        hud.text(tr("They are all free"), box.centre[0], y + 13, colours.MINT, align="centre")
        self.draw_footer(box, tr("Take"))

    def _draw_small(self, picture: str, slot: HudBox) -> None:
        """Of a large one, the top shows."""
        frame, side = self.hud.sprites[picture].frames[0], int(slot.width)
        left = max(0, frame.anchor_x - side // 2)
        crop = left, 0, min(frame.width - left, side), min(frame.height, side)
        foot = slot.y + max(0, side - frame.anchor_y) // 2 + frame.anchor_y
        self.hud.sprite(frame, slot.centre[0], foot, crop=crop)

    def _point_at(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.stage.app.audio.play("menu_move")

    def _take(self, index: int) -> None:
        self._index, last = index, self._cursor
        self._cursor = Decorating(self, self._day, self._names[index])
        if last:
            self._cursor.cell = last.cell
        self.stage.app.audio.play("menu_confirm")
        self.show(self._cursor)


class Decorating(Cursor):
    def __init__(self, trunk: Trunk, day: HomeByDay, name: str) -> None:
        super().__init__(trunk.stage, trunk.seat, trunk.show)
        self._trunk, self._day, self._name = trunk, day, name
        self._kind = day.content.home.decorations[name]
        start = centre_of(self.cell)
        self.cell = min(
            self.reachable().cells(),
            key=lambda cell: (
                cell in day.decorations or day.decorating_refusal(cell) is not None,
                math.dist(centre_of(cell), start),
            ),
        )

    def reachable(self) -> Box:
        return self.game.arena.terrain.field.grown(-CELL / 2)

    def confirm(self) -> None:
        """Where a decoration stands, it puts that one away."""
        stage, (x, y) = self.stage, place_of(self.cell)
        if self._day.decorations.pop(self.cell, None):
            stage.sound("sell", x)
        elif self._day.decorating_refusal(self.cell):
            stage.app.audio.play("menu_refuse")
            return
        else:
            self._day.decorations[self.cell] = self._name
            stage.sound("toy_jingle", x)
        stage.arena_view.particles.burst(x, y - 10, (colours.SNOW, colours.BLUSH), 14, 60)
        self.device.rumble(0.3, 0.08)

    def switch(self) -> None:
        self.stage.app.audio.play("menu_open")
        self.show(self._trunk)

    def draw(self) -> None:
        world, taken = self.stage.app.world, self.cell in self._day.decorations
        refusal = None if taken else refusals.words(self._day.decorating_refusal(self.cell))
        tint = colours.CRIMSON if refusal else colours.GOLD if taken else colours.LIME
        world.centred("castle/cell", *centre_of(self.cell), tint=tint)
        if not taken:
            picture, alpha = picture_of(self._name, self._kind), 0.35 if refusal else 0.75
            world.sprite(picture, *place_of(self.cell), alpha=alpha, glow=1, depth=OVERHEAD)
        self.draw_pointer()
        verb = tr("Put away") if taken else tr("Place")
        advice = tr("Put it anywhere that you like. It is never in anyone's way.")
        title, other = tr(self._kind.title), tr("Pick another")
        self.draw_card(Card("heart", title, verb, advice, refusal=refusal, switch_to=other))
