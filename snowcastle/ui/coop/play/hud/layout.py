"""Lays out everything that is drawn over the field."""

from collections.abc import Callable

from snowcastle.i18n import tr
from snowcastle.render.hud import Box
from snowcastle.rules.arena.terrain import centre_of
from snowcastle.rules.coop.state import SEATS
from snowcastle.ui.coop.endless import wave_choice
from snowcastle.ui.coop.play import boss_tasks
from snowcastle.ui.coop.play.camera import Margins
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.play.hud.announcer import Announcer
from snowcastle.ui.coop.play.hud.currency import CurrencyDisplay
from snowcastle.ui.coop.play.hud.goal import GoalPlate
from snowcastle.ui.coop.play.hud.hero_labels import HeroLabels
from snowcastle.ui.coop.play.hud.hero_status import draw_hero_status
from snowcastle.ui.coop.play.hud.markers import Markers
from snowcastle.ui.coop.play.hud.prompts import cues_for
from snowcastle.ui.coop.play.hud.radar import draw_radar, radar_box
from snowcastle.ui.coop.play.hud.readouts import Readouts
from snowcastle.ui.coop.play.hud.speech import Speech
from snowcastle.ui.coop.play.hud.tags import draw_tag
from snowcastle.ui.coop.play.hud.use_highlight import draw_use_highlight
from snowcastle.ui.coop.play.panels import seat_panel
from snowcastle.ui.coop.play.panels.menus import Menus
from snowcastle.ui.coop.play.tutorial.enemy_cards import PassingCards
from snowcastle.ui.coop.play.tutorial.lessons import Walked
from snowcastle.ui.coop.play.tutorial.tutor import CoopTutor

_SIDE = seat_panel.WIDTH + 6


class CoopHud:
    def __init__(self, stage: PlayContext, menus: Menus, pause: Callable[[], object]) -> None:
        self.tutor = CoopTutor(stage, menus.open)
        self.enemy_cards = PassingCards(stage)
        self.markers = Markers(stage)
        self._stage, self._menus, self._pause = stage, menus, pause
        self.readouts, self._currency = Readouts(stage), CurrencyDisplay(stage)
        self._announcer, self._speech = Announcer(stage), Speech(stage)
        self._labels, self._goal = HeroLabels(stage), GoalPlate(stage)

    @property
    def room(self) -> Box:
        """What the strip, a card and the panels leave of the screen."""
        hud, card = self._stage.app.hud, self._card
        left, right = (_SIDE * self._menus.is_browsing(seat) for seat in SEATS)
        bottom = card.y - 2 if card else hud.height - strip.HEIGHT
        return Box(left, 0, hud.width - left - right, bottom)

    @property
    def margins(self) -> Margins:
        """The camera keeps the heroes out from under every panel."""
        left, right = (_SIDE - 20 if self._menus.fills_side(seat) else 0 for seat in SEATS)
        cards = boss_tasks.cards_box(self._stage) or wave_choice.cards_box(self._stage)
        top = cards.bottom if cards else 0
        return Margins(left, top, right, self._stage.app.hud.height - self.room.bottom)

    def on_event(self, event: object) -> None:
        for part in (self._currency, self._announcer, self._speech, self.tutor, self.enemy_cards):
            part.on_event(event)

    def update(self, seconds: float) -> None:
        self.readouts.update(seconds)
        self._currency.update()
        self.markers.update()
        self._goal.update()
        self._announcer.update(seconds)
        self._speech.update()
        reading = self._announcer.showing or self.enemy_cards.box is not None
        self.tutor.update(seconds, hushed=reading or self._menus.gifts_are_coming)
        if not self.tutor.lesson:
            self.enemy_cards.update(seconds)

    def draw(self, covered: bool) -> None:
        """Under a dialog, only the strip and the radar stay."""
        stage, radar, layout = (
            self._stage,
            radar_box(self._stage),
            strip.layout_of(self._stage.app.hud),
        )
        self._currency.draw_flyers(layout.currency)
        if radar:
            draw_radar(stage, radar)
        if not covered:
            self._draw_over_the_field(radar)
        strip.draw_background(stage.app.hud, layout)
        for seat in SEATS:
            draw_hero_status(stage, seat, layout.heroes[seat])
        self.readouts.draw(layout)
        self._currency.draw_counts(layout.currency)
        if not covered:
            self._menus.draw()

    @property
    def _card(self) -> Box | None:
        return self.tutor.box or self.enemy_cards.box

    def _draw_over_the_field(self, radar: Box | None) -> None:
        stage, room, cursors = self._stage, self.room, self._cursor_boxes()
        tasks = boss_tasks.cards_box(stage)
        self._announcer.place(room, tasks)
        covered = [self._draw_pause_button(), self._announcer.box, radar, self._card]
        covered.append(None if self._introducing else self._goal.draw())
        covered += [wave_choice.cards_box(stage), tasks]
        panels = [*filter(None, covered), *self._menus.boxes]
        self.markers.draw(self.tutor.goals, [*panels, *cursors])
        prompted = () if self._introducing else stage.devices.keys() - self._menus.open.keys()
        cues = {seat: cues_for(stage, seat, self.tutor.lesson) for seat in prompted}
        labels = self._labels.place(cues)
        if not self._announcer.showing:
            self._speech.draw(room, cursors, labels, panels)
            wave_choice.draw_cards(stage)
        if tasks:
            boss_tasks.draw_cards(stage, tasks)
            boss_tasks.draw_labels(stage, [*panels, *labels])
        for seat in prompted:
            draw_use_highlight(stage, seat)
        self._labels.draw(cues)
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

    def _draw_pause_button(self) -> Box | None:
        """In a wave, only for whoever reaches for the mouse."""
        hud, inputs = self._stage.app.hud, self._stage.app.inputs
        if not self._stage.game.in_grace and hud.mouse is None:
            return None
        pads = [device for device in self._stage.devices.values() if device.is_pad]
        hint = pads[0].prompt("pause") if pads else inputs.key_prompt("escape"), tr("Pause")
        return draw_tag(hud, hint, 3, 3, self._pause)
