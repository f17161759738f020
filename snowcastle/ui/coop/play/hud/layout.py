"""Lays out everything that is drawn over the field."""

from collections.abc import Callable

from snowcastle.render.hud import Box
from snowcastle.rules.arena.terrain import centre_of
from snowcastle.rules.coop.state import SEATS
from snowcastle.ui.coop.play.camera import PANELS, Margins
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.announcer import Announcer
from snowcastle.ui.coop.play.hud.currency import CurrencyDisplay
from snowcastle.ui.coop.play.hud.hero_cards import draw_hero_card
from snowcastle.ui.coop.play.hud.markers import Markers
from snowcastle.ui.coop.play.hud.offscreen_indicators import OffscreenIndicators
from snowcastle.ui.coop.play.hud.preview import draw_preview
from snowcastle.ui.coop.play.hud.prompts import draw_names, draw_prompts
from snowcastle.ui.coop.play.hud.radar import draw_radar, radar_box
from snowcastle.ui.coop.play.hud.readouts import Readouts
from snowcastle.ui.coop.play.hud.speech import Speech
from snowcastle.ui.coop.play.hud.tags import draw_tag, tag_width
from snowcastle.ui.coop.play.panels import seat_panel
from snowcastle.ui.coop.play.panels.menus import Menus
from snowcastle.ui.coop.play.tutorial.enemy_cards import PassingCards
from snowcastle.ui.coop.play.tutorial.lessons import Walked
from snowcastle.ui.coop.play.tutorial.tutor import CoopTutor

_TOP, _FOOT, _SIDE = 46, 29, seat_panel.WIDTH + 6


class CoopHud:
    def __init__(self, stage: PlayContext, menus: Menus, pause: Callable[[], object]) -> None:
        self.tutor = CoopTutor(stage, menus.open)
        self.enemy_cards = PassingCards(stage)
        self._stage, self._menus, self._pause = stage, menus, pause
        self._readouts, self._currency = Readouts(stage), CurrencyDisplay(stage)
        self._announcer, self._speech = Announcer(stage), Speech(stage)
        self._markers, self._rim = Markers(stage, self._readouts), OffscreenIndicators(stage)

    @property
    def room(self) -> Box:
        """What the panels leave of the screen."""
        hud, card = self._stage.app.hud, self.tutor.box or self.enemy_cards.box
        left, right = (_SIDE * self._menus.is_browsing(seat) for seat in SEATS)
        bottom = card.y - 2 if card else hud.height - _FOOT
        return Box(left, _TOP, hud.width - left - right, bottom - _TOP)

    @property
    def margins(self) -> Margins:
        """The camera keeps the heroes out from under every panel."""
        left, right = (_SIDE - 20 if self._menus.fills_side(seat) else 0 for seat in SEATS)
        bottom = self._stage.app.hud.height - self.room.bottom
        return Margins(*map(max, PANELS, (left, 0, right, bottom)))

    def on_event(self, event: object) -> None:
        for part in (self._currency, self._announcer, self._speech, self.tutor, self.enemy_cards):
            part.on_event(event)

    def update(self, seconds: float) -> None:
        self._readouts.update(seconds)
        self._currency.update()
        self._markers.update()
        self._announcer.update(seconds)
        self._speech.update()
        self.tutor.update(seconds, hushed=self._announcer.showing or self._menus.gifts_are_coming)
        if not self.tutor.lesson:
            self.enemy_cards.update(seconds)

    def draw(self, lag: float, covered: bool) -> None:
        """Under a dialog, only the read-outs stay."""
        stage, radar = self._stage, radar_box(self._stage)
        self._currency.draw_flyers()
        if not covered:
            self._draw_over_the_field(lag, radar)
        for seat in SEATS:
            draw_hero_card(stage, seat)
        self._readouts.draw()
        if radar:
            draw_radar(stage, radar)
        self._currency.draw_counts()
        if not covered:
            self._draw_pause_button(radar.x if radar else stage.app.hud.width)
            self._menus.draw()

    def _draw_over_the_field(self, lag: float, radar: Box | None) -> None:
        stage, room, cursors = self._stage, self.room, self._cursor_boxes()
        self._rim.begin_frame(room, self._readouts.notch)
        self._announcer.place(self._rim)
        covered = [self._announcer.box, radar, *self._menus.boxes, *cursors]
        self._rim.keep_clear_of(filter(None, covered))
        draw_preview(stage, self._rim)
        self._markers.draw(self._rim, self.tutor.goals)
        if not self._announcer.showing:
            self._speech.draw(room, cursors)
        if self._introducing:
            draw_names(stage)
        else:
            draw_prompts(stage, lag, self._menus.open, self.tutor.lesson)
        self._announcer.draw()
        if self.tutor.lesson:
            self.tutor.draw()
        else:
            self.enemy_cards.draw()

    def _cursor_boxes(self) -> list[Box]:
        spots = (self._stage.on_hud(*centre_of(cursor.cell)) for cursor in self._menus.cursors)
        return [Box(x - 20, y - 40, 40, 56) for x, y in spots]

    @property
    def _introducing(self) -> bool:
        lesson, game = self.tutor.lesson, self._stage.game
        opening = self._announcer.showing and game.wave == 0 and not game.state.retries
        return opening or (lesson is not None and Walked in lesson.learnt_by)

    def _draw_pause_button(self, right: float) -> None:
        """In a wave, only for whoever reaches for the mouse."""
        hud, inputs = self._stage.app.hud, self._stage.app.inputs
        if not self._stage.game.in_grace and hud.mouse is None:
            return
        pads = [device for device in self._stage.devices.values() if device.is_pad]
        hint = pads[0].prompt("pause") if pads else inputs.key_prompt("escape"), "Pause"
        draw_tag(hud, hint, right - 5 - tag_width(hud, hint), hud.height - 20, self._pause)
