"""Leafs through the saved postcards, the newest first."""

from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.render.sprites import Frame
from snowcastle.storage import postcards
from snowcastle.storage.couple import load_couple
from snowcastle.storage.files import UnusableFile
from snowcastle.system.input import Press
from snowcastle.ui.coop.words import balanced, draw_title

_SLIDE_SECONDS = 0.18


def card_box(hud: Hud) -> Box:
    box = hud.middle(postcards.WIDTH, postcards.HEIGHT)
    return box._replace(y=box.y - 16)


def draw_card(hud: Hud, card: Frame, box: Box, caption: str) -> None:
    hud.rect(box.x + 3, box.y + 3, box.width, box.height, colours.INK, 0.7)
    hud.centred(card, *box.centre)
    caption = shortened(caption, hud.width - 20, "body")
    top, width = card_box(hud).bottom + 4, text_width(caption, "body") + 12
    widgets.rounded(hud, Box((hud.width - width) // 2, top, width, 14), colours.INK)
    hud.text(caption, hud.width // 2, top + 3, colours.MIST, "body", "centre")


class Album(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paths = postcards.postcard_paths()
        self._pookie = f"friends/pookie.{load_couple().pookie_colour}.idle"
        self._page = self._way = 0
        self._turned_at = 0.0
        self._card: Frame | None = None
        self._excuse = tr("No postcards yet. Each level that you finish together ends with one.")
        if self._paths:
            self._read()

    def on_press(self, press: Press) -> None:
        if across := press.step[0]:
            self._turn(across)
        else:
            super().on_press(press)

    def draw(self) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        widgets.dim(hud, 0.8)
        box = card_box(hud)
        if self._card:
            slide = round(
                24 * self._way * max(0, 1 - (self.age - self._turned_at) / _SLIDE_SECONDS) ** 2
            )
            caption = tr("Postcard {number} of {count}").format(
                number=self._page + 1, count=len(self._paths)
            )
            draw_card(hud, self._card, box._replace(x=box.x + slide), caption)
            corner = box
        else:
            corner = self._draw_excuse()
        hints: list[widgets.Hint] = [(inputs.nav_prompt("back"), tr("Back"))]
        if len(self._paths) > 1:
            hints.insert(0, (inputs.nav_prompt("choose"), tr("Turn the page")))
            for way, arrow, x in ((-1, "←", box.x - 32), (1, "→", box.right + 8)):
                widgets.button(
                    hud, Box(x, box.centre[1] - 16, 24, 32), arrow, partial(self._turn, way)
                )
        widgets.hint_bar(hud, hints)
        widgets.button(hud, Box(corner.right + 8, corner.y, 24, 20), "×", self.close)

    def _draw_excuse(self) -> Box:
        hud = self.app.hud
        note, excuse = hud.middle(320, 174), balanced(self._excuse, 280)
        middle, hill = note.centre[0], Box(note.x + 14, note.y + 38, 292, 92)
        widgets.panel(hud, note, colours.PINK)
        draw_title(hud, tr("Album"), middle, note.y + 14, colours.BLUSH)
        hud.sprite("coop_hud/backdrop", hill.x, hill.y, scale=2)
        hud.sprite(self._pookie, middle, hill.bottom - 8, self.age, scale=2)
        hud.paragraph(excuse, middle, hill.bottom + 12, 280, colours.FROST, align="centre")
        return note

    def _turn(self, way: int) -> None:
        if len(self._paths) > 1:
            self._page, self._way = (self._page + way) % len(self._paths), way
            self._turned_at = self.age
            self.app.audio.play("card_pick")
            self._read()

    def _read(self) -> None:
        try:
            pixels = postcards.read_postcard(self._paths[self._page])
        except UnusableFile as error:
            self._card, self._excuse = None, str(error)
        else:
            self._card = self.app.sprites.add("postcard/shown", pixels).frames[0]
