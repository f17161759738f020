"""The book itself: its covers and tabs, and the turning of its pages."""

import math
from collections.abc import Callable
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.screen import Overlay
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.system.input import Press
from snowcastle.ui import modes
from snowcastle.ui.almanac import illustration, pages
from snowcastle.ui.almanac.contents import Chapter, Controls, Entry, Volume
from snowcastle.ui.arena.snowfall import Snowfall

_TAB_WIDTH, _TAB_PITCH = 80, 24
_LEAF_WIDTH, _LEAF_HEIGHT, _COVER = 266, 304, 6
_TURN_SECONDS = 0.16
_VOLUME_STEPS = {"tab": 1, "rightshoulder": 1, "leftshoulder": -1}


class Almanac(Overlay):
    animated = True

    def __init__(self, app: App, package: str | None = None) -> None:
        """Opens at the volume of that mode, or else at the first."""
        super().__init__(app)
        self._volumes: dict[int, Volume] = {}
        packages = [card.package for card in modes.CARDS]
        self._volume = packages.index(package) if package else 0
        self._chapter = self._page = 0
        self._turned_at, self._way = -_TURN_SECONDS, 1
        self._wheel = 0.0
        self._snowfall = Snowfall(260)

    @property
    def volume(self) -> Volume:
        if self._volume not in self._volumes:
            package = modes.CARDS[self._volume].package
            self._volumes[self._volume] = modes.volume_of(self.app, package)
        return self._volumes[self._volume]

    @property
    def chapter(self) -> Chapter:
        return self.volume.chapters[self._chapter]

    @property
    def page(self) -> Entry | Controls:
        return self.chapter.pages[self._page]

    @property
    def cover(self) -> Box:
        width, height = 2 * (_LEAF_WIDTH + _COVER), _LEAF_HEIGHT + 2 * _COVER
        box = self.app.hud.middle(width, height)
        return box._replace(x=box.x + _TAB_WIDTH // 2, y=box.y + 1)

    @property
    def print_areas(self) -> tuple[Box, Box]:
        """Of the left page and the right."""
        middle, top = self.cover.centre[0], self.cover.y + _COVER + 10
        left = Box(middle - _LEAF_WIDTH + 11, top, illustration.WIDTH, _LEAF_HEIGHT - 20)
        return left, left._replace(x=middle + 15)

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if step := _VOLUME_STEPS.get(press.key or press.button or ""):
            self._open_volume((self._volume + step) % len(modes.CARDS))
        elif down:
            self._open_chapter((self._chapter + down) % len(self.volume.chapters))
        elif across or press.nav == "confirm":
            self._turn(across or 1)
        else:
            super().on_press(press)

    def on_wheel(self, steps: float) -> None:
        # A touchpad sends many small steps.
        self._wheel += steps
        if abs(self._wheel) >= 1:
            self._turn(-1 if self._wheel > 0 else 1)
            self._wheel = 0

    def draw(self) -> None:
        hud, page, colour = self.app.hud, self.page, self.volume.colour
        left, right = self.print_areas
        widgets.dim(hud, 1)
        self._snowfall.draw(hud, self.age, (0, 0, hud.width, hud.height))
        self._draw_volume_tabs()
        self._draw_chapter_tabs()
        self._draw_blank_book()
        if isinstance(page, Controls):
            pages.draw_controls(hud, left, right, page, colour)
        else:
            self._draw_plate(left, page)
            pages.draw_entry(hud, right, page, colour)
            entries = [each for each in self.chapter.pages if isinstance(each, Entry)]
            pages.draw_icons(hud, right, entries, self._page, self._open_page)
        self._draw_turning_leaf()
        self._draw_hints()

    def _turn(self, way: int) -> None:
        """Past the end of a chapter comes the next, and past the last, the next volume."""
        if 0 <= self._page + way < len(self.chapter.pages):
            self._page += way
        else:
            if 0 <= self._chapter + way < len(self.volume.chapters):
                self._chapter += way
            else:
                self._volume = (self._volume + way) % len(modes.CARDS)
                self._chapter = min(0, way) % len(self.volume.chapters)
            self._page = min(0, way) % len(self.chapter.pages)
        self._rustle(way)

    def _open_volume(self, index: int) -> None:
        self._rustle(index - self._volume)
        self._volume, self._chapter, self._page = index, 0, 0

    def _open_chapter(self, index: int) -> None:
        self._rustle(index - self._chapter)
        self._chapter, self._page = index, 0

    def _open_page(self, index: int) -> None:
        self._rustle(index - self._page)
        self._page = index

    def _rustle(self, way: int) -> None:
        if way:
            self._turned_at, self._way = self.age, 1 if way > 0 else -1
            self.app.audio.play("card_pick")

    def _shut(self) -> None:
        self.app.audio.play("menu_back")
        self.close()

    def _draw_volume_tabs(self) -> None:
        hud, cover = self.app.hud, self.cover
        x, y = cover.x - _TAB_WIDTH + 8, cover.y - 12
        hud.text(tr("Almanac"), x, y, colours.GOLD, "big", outline=colours.INK)
        x = cover.x + 12
        for index, card in enumerate(modes.CARDS):
            chosen = index == self._volume
            box = Box(x, cover.y - 17 - 2 * chosen, text_width(tr(card.title), "big") + 24, 22)
            self._draw_tab(box, chosen, partial(self._open_volume, index))
            ink = colours.CREAM if chosen else colours.MIST
            hud.text(tr(card.title), box.centre[0], box.y + 5, ink, "big", "centre")
            x = box.right + 4
        width = text_width(tr("Close"), "big") + 20
        box = Box(cover.right - 12 - width, cover.y - 17, width, 22)
        self._draw_tab(box, False, self._shut)
        hud.text(tr("Close"), box.centre[0], box.y + 5, colours.MIST, "big", "centre")

    def _draw_chapter_tabs(self) -> None:
        cover = self.cover
        for index, chapter in enumerate(self.volume.chapters):
            chosen = index == self._chapter
            x, y = cover.x - _TAB_WIDTH + 5 * (not chosen), cover.y + 12 + index * _TAB_PITCH
            box = Box(x, y, cover.x - x + 2, _TAB_PITCH - 4)
            self._draw_tab(box, chosen, partial(self._open_chapter, index))
            ink = colours.CREAM if chosen else colours.MIST
            self.app.hud.text(chapter.title, x + 7, y + 6, ink, "body")

    def _draw_tab(self, box: Box, chosen: bool, on_click: Callable[[], object]) -> None:
        hud = self.app.hud
        hovered = hud.hotspot(box, on_click)
        widgets.rounded(hud, box, self.volume.colour if chosen else colours.INDIGO)
        widgets.border(hud, box, colours.GOLD if chosen or hovered else colours.TWILIGHT)

    def _draw_blank_book(self) -> None:
        hud, cover, colour = self.app.hud, self.cover, self.volume.colour
        hud.hotspot(cover)
        widgets.border(hud, cover.inset(-1), colours.INK)
        widgets.rounded(hud, cover, colour)
        widgets.border(hud, cover, colours.darker(colour))
        for x in (cover.x, cover.right - 14):
            for y in (cover.y, cover.bottom - 14):
                widgets.rounded(hud, Box(x, y, 14, 14), colours.AMBER)
                widgets.rounded(hud, Box(x + 1, y + 1, 12, 11), colours.GOLD)
        paper = cover.inset(_COVER)
        for leaf, tone in enumerate((pages.PAPER_EDGE, pages.TINTED_PAPER, pages.PAPER_EDGE)):
            out = 3 - leaf
            edges = Box(paper.x - out, paper.y + out, paper.width + 2 * out, paper.height)
            widgets.border(hud, edges, tone)
        hud.rect(*paper, pages.PAPER)
        for half, alpha in ((9, 0.25), (5, 0.35), (2, 0.5), (1, 1)):
            hud.rect(
                paper.centre[0] - half, paper.y, 2 * half, paper.height, pages.PAPER_EDGE, alpha
            )

    def _draw_plate(self, page: Box, entry: Entry) -> None:
        hud, volume = self.app.hud, self.volume
        box = page._replace(height=illustration.HEIGHT)
        illustration.draw(
            hud, box, volume.landscape, entry.picture, max(0, self.age - self._turned_at)
        )
        widgets.border(hud, box.inset(-1), pages.PRINT)
        widgets.border(hud, box.inset(-3), pages.PAPER_EDGE)
        caption = tr("{chapter} · {page} of {pages}").format(
            chapter=self.chapter.title, page=self._page + 1, pages=len(self.chapter.pages)
        )
        hud.text(caption, box.centre[0], page.bottom - 8, pages.FAINT_PRINT, "body", "centre")
        for way, arrow, x in ((-1, "←", page.x), (1, "→", page.right - 28)):
            button = Box(x, page.bottom - 12, 28, 15)
            widgets.button(hud, button, arrow, partial(self._turn, way), colour=volume.colour)

    def _draw_turning_leaf(self) -> None:
        part = (self.age - self._turned_at) / _TURN_SECONDS
        if part < 1:
            paper = self.cover.inset(_COVER)
            reach = round(math.cos(part * math.pi) * _LEAF_WIDTH) * self._way
            lift = round(math.sin(part * math.pi) * 4)
            leaf = Box(paper.centre[0] + min(0, reach), paper.y - lift, abs(reach), paper.height)
            # It melts into the page that it lands on, which would otherwise blink.
            self.app.hud.rect(*leaf, pages.PAPER, min(1, 2 * (1 - part)) ** 2)
            widgets.border(self.app.hud, leaf, pages.PAPER_EDGE)

    def _draw_hints(self) -> None:
        inputs = self.app.inputs
        shoulders = [inputs.pad_prompt(f"{side}shoulder") for side in ("left", "right")]
        hints: list[widgets.Hint] = [
            (inputs.nav_prompt("choose"), tr("Page")),
            (inputs.nav_prompt("up_down"), tr("Chapter")),
            (shoulders if inputs.using_pad else inputs.key_prompt("tab"), tr("Game")),
            (inputs.nav_prompt("back"), tr("Back")),
        ]
        widgets.hint_bar(self.app.hud, hints)
