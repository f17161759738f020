"""The keepsakes, close up: those that have been earned, and what would earn the rest."""

import math
from dataclasses import dataclass
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import draw_frame, draw_hints
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import level_text, tr
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas
from snowcastle.render.hud import Box
from snowcastle.storage.campaign import Campaign, load_campaign
from snowcastle.storage.coop_content import load_content
from snowcastle.storage.levels import CAMPAIGN, bundled_level
from snowcastle.system.input import Press

SHELF = 6
_SLOT, _WIDTH = 52, 340


@dataclass(frozen=True)
class Shelved:
    name: str
    level: str
    challenge: str
    earned: bool


def shelf_of(campaign: Campaign) -> list[Shelved]:
    return [
        Shelved(challenge.keepsake, level, challenge.title, level in campaign.challenges)
        for level in CAMPAIGN
        if (challenge := bundled_level(level).challenge) and challenge.keepsake
    ]


def keepsake_picture(name: str | None) -> str:
    return f"home/keepsake_{name}" if name else "home/rosette"


def draw_keepsake(
    canvas: Canvas, each: Shelved, x: float, y: float, scale: int = 1, depth: float | None = None
) -> None:
    """One that is still to be earned is a shadow of itself."""
    tint, alpha = (colours.WHITE, 1) if each.earned else (colours.INK, 0.45)
    picture = keepsake_picture(each.name)
    canvas.sprite(picture, x, y, tint=tint, alpha=alpha, glow=1, scale=scale, depth=depth)


class Keepsakes(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._campaign = load_campaign()
        self._shelf, self._index = shelf_of(self._campaign), 0

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if across or down:
            self._point_at((self._index + across + down * SHELF) % len(self._shelf))
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        rows = math.ceil(len(self._shelf) / SHELF)
        box = hud.middle(_WIDTH, 104 + rows * _SLOT)
        hud.hotspot(Box(0, 0, hud.width, hud.height), self.close)
        hud.hotspot(box)
        draw_frame(hud, box, tr("Our keepsakes"))
        left, top = box.centre[0] - SHELF * _SLOT // 2, box.y + 38
        for number, each in enumerate(self._shelf):
            row, column = divmod(number, SHELF)
            slot = Box(left + column * _SLOT, top + row * _SLOT, _SLOT, _SLOT - 4)
            point = partial(self._point_at, number)
            hud.hotspot(slot, point, point)
            chosen = number == self._index
            widgets.rounded(hud, slot.inset(1), colours.DUSK if chosen else colours.TWILIGHT)
            if chosen:
                widgets.border(hud, slot.inset(1), colours.GOLD)
            hop = round(1 + math.sin(self.age * 5)) * (chosen and each.earned)
            draw_keepsake(hud, each, slot.centre[0], slot.bottom - 5 - hop, scale=3)
        self._draw_words(self._shelf[self._index], box.centre[0], top + rows * _SLOT + 4)
        hints = [(inputs.nav_prompt("choose"), tr("Look")), (inputs.nav_prompt("back"), tr("Back"))]
        draw_hints(hud, hints, box)

    def _draw_words(self, each: Shelved, x: float, y: float) -> None:
        hud, keepsake = self.app.hud, load_content().home.keepsakes[each.name]
        title = tr(keepsake.title) if each.earned else tr("Still to find")
        hud.text(title, x, y, colours.CREAM if each.earned else colours.MIST, "big", "centre")
        if each.earned or self._campaign.is_open(each.level):
            place = level_text(bundled_level(each.level).name)
            hud.text(place, x, y + 14, colours.LILAC, "body", "centre")
            line = tr(keepsake.blurb) if each.earned else level_text(each.challenge)
        else:
            line = tr("It lies further up the road.")
        hud.paragraph(line, x, y + 28, _WIDTH - 24, colours.FROST, align="centre")

    def _point_at(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.app.audio.play("menu_move")
