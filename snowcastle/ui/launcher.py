"""The title screen: a card for each mode, and a row of words beneath them."""

import math
from collections.abc import Callable
from functools import partial

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.quitting import quit_when_saved
from snowcastle.gui.screen import Screen
from snowcastle.i18n import N_, tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.storage.couple import load_couple
from snowcastle.storage.paths import replay_paths, run_paths
from snowcastle.system.input import Press
from snowcastle.ui import modes
from snowcastle.ui.title_scene import TitleScene

_CARDS, _WORDS = range(2)
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 170, 98, 10
_LIFT, _LIFT_PER_SECOND = 5, 50
_WORD_GAP = 32
_DIMMED = (186, 190, 232)


class Launcher(Screen):
    music = "launcher"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scene = TitleScene(load_couple())
        self._cards = list(modes.CARDS)
        self._words = self._list_words()
        self._row, self._columns = _CARDS, [0, 0]
        self._lifts = [0.0] * len(self._cards)

    @property
    def chosen(self) -> str:
        return self._labels(self._row)[self._columns[self._row]]

    def on_press(self, press: Press) -> None:
        across, down = press.step
        if down:
            self._point_at(1 - self._row, self._columns[1 - self._row])
        elif across:
            column = (self._columns[self._row] + across) % len(self._labels(self._row))
            self._point_at(self._row, column)
        elif press.nav == "confirm" or press.button == "start":
            self._choose(self._row, self._columns[self._row])
        elif press.nav == "back":
            # It only points at Quit, so that one Escape too many never closes the game.
            self._point_at(_WORDS, len(self._words) - 1)

    def update(self, seconds: float) -> None:
        for index, card in enumerate(self._cards):
            step = _LIFT_PER_SECOND * seconds * (1 if card.title == self.chosen else -1)
            self._lifts[index] = min(_LIFT, max(0, self._lifts[index] + step))

    def draw(self) -> None:
        hud, inputs = self.app.hud, self.app.inputs
        seconds = 0 if self.app.calm else self.app.time
        self._scene.draw(self.app.world, seconds)
        if self.overlays:
            return
        self._scene.draw_logo(self.app.world, seconds)
        horizon = self.app.world.to_hud(0, 34)[1]
        spare = hud.height - widgets.HINT_BAR_HEIGHT - horizon - _CARD_HEIGHT - 20
        top = round(horizon + min(spare / 2, 40)) + 3
        left = (hud.width + _CARD_GAP - len(self._cards) * (_CARD_WIDTH + _CARD_GAP)) // 2
        for index in range(len(self._cards)):
            x = left + index * (_CARD_WIDTH + _CARD_GAP)
            self._draw_card(index, Box(x, top, _CARD_WIDTH, _CARD_HEIGHT))
        self._draw_words(top + _CARD_HEIGHT + 8)
        verb = tr("Play") if self._row == _CARDS else tr(self.chosen)
        ways = inputs.steering_prompts()
        widgets.hint_bar(hud, [(ways, tr("Choose")), (inputs.nav_prompt("confirm"), verb)])

    def _draw_card(self, index: int, place: Box) -> None:
        hud, card = self.app.hud, self._cards[index]
        lit = card.title == self.chosen
        self._make_clickable(place, _CARDS, index)
        box = place._replace(y=place.y - round(self._lifts[index]))
        trim = (colours.GOLD, colours.AMBER) if lit else (colours.DUSK, colours.TWILIGHT)
        for inset, colour in enumerate((colours.INK, *trim, colours.INK, colours.NIGHT)):
            _frame(hud, box.inset(inset), colour)
        hud.rect(box.x + 4, box.y + 71, box.width - 8, box.height - 75, colours.NIGHT)
        tint = colours.WHITE if lit else _DIMMED
        hud.centred(card.picture, box.centre[0], box.y + 38, tint=tint)
        hud.sprite("title/card_snow", box.x, box.y + 1, tint=tint)
        x = box.centre[0]
        width = hud.text(
            tr(card.title), x, box.y + 75, colours.CREAM if lit else colours.FROST, "big", "centre"
        )
        hud.text(
            tr(card.note), x, box.y + 86, colours.BLUSH if lit else colours.LILAC, align="centre"
        )
        if lit:
            self._draw_pointers(x, box.y + 78, width)

    def _draw_words(self, y: float) -> None:
        hud = self.app.hud
        x = (
            hud.width
            + _WORD_GAP
            - sum(text_width(tr(word), "big") + _WORD_GAP for word in self._words)
        ) // 2
        for index, word in enumerate(self._words):
            lit = word == self.chosen
            width = hud.text(
                tr(word), x, y, colours.CREAM if lit else colours.MIST, "big", outline=colours.INK
            )
            self._make_clickable(Box(x - 12, y - 5, width + 24, 17), _WORDS, index)
            if lit:
                self._draw_pointers(x + width // 2, y + 3, width)
            if index:
                hud.rect(x - _WORD_GAP // 2 - 1, y + 3, 2, 2, colours.DUSK)
            x += width + _WORD_GAP

    def _draw_pointers(self, x: float, y: float, width: int) -> None:
        hud = self.app.hud
        pointer = hud.sprites["ui/pointer"].frames[0]
        pointer = pointer._replace(anchor_x=pointer.width, anchor_y=pointer.height // 2)
        gap = width // 2 + 4 + round(math.sin(self.app.time * 6) * 0.8)
        hud.sprite(pointer, x - gap, y)
        hud.sprite(pointer, x + gap + width % 2, y, flip=True)

    def _list_words(self) -> dict[str, Callable[[], object]]:
        app = self.app
        words: dict[str, Callable[[], object]] = {}
        if run_paths():
            words[N_("Continue")] = self._open_continue
        if replay_paths():
            words[N_("Replays")] = self._open_replays
        return words | {
            N_("Almanac"): app.open_almanac,
            N_("Settings"): app.open_settings,
            N_("Quit"): partial(quit_when_saved, app),
        }

    def _relist_words(self) -> None:
        self._words = self._list_words()

    def _open_continue(self) -> None:
        # Both lists are imported on demand, so that the launcher opens sooner.
        from snowcastle.ui.resume import ContinueMenu

        self.open(ContinueMenu(self.app, on_delete=self._relist_words))

    def _open_replays(self) -> None:
        from snowcastle.ui.replays import ReplayMenu

        self.open(ReplayMenu(self.app, on_delete=self._relist_words))

    def _labels(self, row: int) -> list[str]:
        return [card.title for card in self._cards] if row == _CARDS else list(self._words)

    def _make_clickable(self, box: Box, row: int, column: int) -> None:
        self.app.hud.hotspot(
            box, partial(self._choose, row, column), partial(self._point_at, row, column)
        )

    def _point_at(self, row: int, column: int) -> None:
        if (row, column) != (self._row, self._columns[self._row]):
            self._row, self._columns[row] = row, column
            self.app.audio.play("menu_move")

    def _choose(self, row: int, column: int) -> None:
        self._row, self._columns[row] = row, column
        self.app.audio.play("menu_confirm")
        if row == _CARDS:
            self.app.sprites.enlarge_first_page()
            modes.entry_of(self._cards[column].package).open_menu(self.app)
        else:
            self._words[self.chosen]()


def _frame(hud: Hud, box: Box, colour: colours.Colour) -> None:
    x, y, width, height = box
    edges = [
        (x, y, width, 1),
        (x, box.bottom - 1, width, 1),
        (x, y, 1, height),
        (box.right - 1, y, 1, height),
    ]
    hud.rects(edges, colour)
