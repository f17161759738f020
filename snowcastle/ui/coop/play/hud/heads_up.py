"""Lays out everything that is drawn over the field."""

from collections.abc import Callable

from snowcastle.rules.coop.state import SEATS
from snowcastle.ui.coop.play.camera import PANELS, Margins
from snowcastle.ui.coop.play.hud.banners import Banners
from snowcastle.ui.coop.play.hud.hero_cards import draw_hero_card
from snowcastle.ui.coop.play.hud.markers import Markers
from snowcastle.ui.coop.play.hud.preview import draw_preview
from snowcastle.ui.coop.play.hud.prompts import draw_names, draw_prompts
from snowcastle.ui.coop.play.hud.purse import Purse
from snowcastle.ui.coop.play.hud.radar import draw_radar
from snowcastle.ui.coop.play.hud.readouts import Readouts
from snowcastle.ui.coop.play.hud.speech import Speech
from snowcastle.ui.coop.play.panels import seat_panel
from snowcastle.ui.coop.play.panels.menus import Menus
from snowcastle.ui.coop.play.stage import Stage
from snowcastle.ui.coop.play.teaching.enemy_cards import PassingCards
from snowcastle.ui.coop.play.teaching.lessons import Walked
from snowcastle.ui.coop.play.teaching.tutor import Tutor
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.hud import Box

_TOP_IN_GRACE, _TOP_IN_A_WAVE = 64, 48
_FOOT, _SIDE = 28, seat_panel.WIDTH + 6


class HeadsUp:
    def __init__(self, stage: Stage, menus: Menus, pause: Callable[[], object]) -> None:
        self.tutor = Tutor(stage, (), menus.open)
        self.enemy_cards = PassingCards(stage)
        self._stage, self._menus, self._pause = stage, menus, pause
        self._readouts, self._purse = Readouts(stage), Purse(stage)
        self._markers, self._banners, self._speech = Markers(stage), Banners(stage), Speech(stage)

    @property
    def room(self) -> Box:
        """What the panels leave of the screen."""
        hud, card = self._stage.app.hud, self.tutor.box or self.enemy_cards.box
        left, right = (_SIDE * (seat in self._menus.open) for seat in SEATS)
        bottom = card.y - 2 if card else hud.height - _FOOT
        top = _TOP_IN_GRACE if self._stage.game.in_grace else _TOP_IN_A_WAVE
        return Box(left, top, hud.width - left - right, bottom - top)

    @property
    def margins(self) -> Margins:
        """The camera keeps the heroes out from under every panel."""
        left, right = (_SIDE - 20 if self._menus.fills_side(seat) else 0 for seat in SEATS)
        bottom = self._stage.app.hud.height - self.room.bottom
        return Margins(*map(max, PANELS, (left, 0, right, bottom)))

    def on_event(self, event: object) -> None:
        for part in (self._purse, self._banners, self._speech, self.tutor):
            part.on_event(event)

    def update(self, seconds: float) -> None:
        self._readouts.update(seconds)
        self._purse.update()
        self._markers.update()
        self._banners.update()
        self._speech.update()
        self.tutor.update(seconds, hushed=self._banners.showing or self._menus.gifts_are_coming)
        if not self.tutor.lesson:
            self.enemy_cards.update(seconds)

    def draw(self, lag: float, covered: bool) -> None:
        """Under a dialog, only the read-outs stay."""
        stage, room = self._stage, self.room
        if not covered:
            draw_preview(stage, room)
            self._markers.draw(room, self.tutor.goal)
            if not self._banners.showing:
                self._speech.draw(room)
            if self._introducing:
                draw_names(stage)
            else:
                draw_prompts(stage, lag, self._menus.open, self.tutor.lesson)
            self._banners.draw()
            if self.tutor.lesson:
                self.tutor.draw()
            else:
                self.enemy_cards.draw()
        for seat in SEATS:
            draw_hero_card(stage, seat)
        self._readouts.draw()
        draw_radar(stage)
        self._purse.draw()
        if not covered:
            self._draw_pause_button()
            self._menus.draw()

    @property
    def _introducing(self) -> bool:
        lesson = self.tutor.lesson
        opening = (
            self._banners.showing
            and self._stage.game.wave == 0
            and not self._stage.game.state.retries
        )
        return opening or (lesson is not None and Walked in lesson.learnt_by)

    def _draw_pause_button(self) -> None:
        hud, inputs = self._stage.app.hud, self._stage.app.inputs
        pads = [device for device in self._stage.devices.values() if device.is_pad]
        hint = pads[0].prompt("pause") if pads else inputs.key_prompt("escape"), "Pause"
        box = Box(hud.width // 2 + 100, hud.height - 18, widgets.hint_width(hud, hint), 11)
        lit = hud.hotspot(box, self._pause)
        widgets.hint(hud, hint, box.x, box.y, colours.CREAM if lit else colours.MIST)
