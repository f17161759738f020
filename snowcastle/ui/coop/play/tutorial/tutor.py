"""Co-op's lesson card: the Pookie speaks, and each player sees their own controls."""

import math
from collections import defaultdict
from collections.abc import Mapping

from snowcastle.gui import widgets
from snowcastle.gui.tutorial import Lesson, Tutor
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, text_width
from snowcastle.render.hud import Box
from snowcastle.rules.coop.messages import JobUsed, WaveRetried
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.storage.couple import update_player
from snowcastle.system.input import Prompt
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud import strip
from snowcastle.ui.coop.play.panels.seat_panel import SeatPanel
from snowcastle.ui.coop.play.tutorial.lessons import Walked
from snowcastle.ui.coop.play.tutorial.moments import Moment
from snowcastle.ui.coop.words import balanced

_TEXT_WIDTH, _NAME_WIDTH, _INDENT, _SEAT_GAP = 286, 60, 38, 14
_ROOM_FOR_THE_POOKIE = 35
_OVER_THE_TAGS = 21
_A_WALK = 40.0


class CoopTutor(Tutor[Moment]):
    def __init__(self, stage: PlayContext, panels: Mapping[int, SeatPanel]) -> None:
        people = stage.devices.keys()
        super().__init__((), Moment(stage.game, people, panels), people, stage.app.audio.play)
        self._stage = stage
        self._walked: dict[int, float] = defaultdict(float)

    @property
    def box(self) -> Box | None:
        if (lesson := self.lesson) is None:
            return None
        hud, lines = self._stage.app.hud, self._lines(lesson)
        controls = sum(self._controls_width(lesson, seat) for seat in self._seats_shown(lesson))
        widest = max(controls - _SEAT_GAP, *(text_width(line, "body") for line in lines))
        width = _INDENT + widest + 10
        height = 13 + len(lines) * LINE_HEIGHT["body"] + 14 * bool(lesson.control)
        height = max(height, _ROOM_FOR_THE_POOKIE)
        gap = _OVER_THE_TAGS if self._stage.game.in_grace else 3
        return Box(
            (hud.width - width) // 2, hud.height - strip.HEIGHT - gap - height, width, height
        )

    def on_event(self, event: object) -> None:
        if isinstance(event, WaveRetried):
            self.repeat_unlearnt()
        if isinstance(event, WaveStarted | WaveCleared | WaveRetried):
            self.dismiss()
        if isinstance(event, JobUsed) and event.seat in self._stage.devices:
            self._note_job(event.seat, event.job)
        super().on_event(event)

    def update(self, seconds: float, hushed: bool = False) -> None:
        self._count_steps(seconds)
        choosing = self.moment.choosing_gifts
        if self._stage.game.outcome or (choosing and self.lesson and not self.lesson.urgent):
            self.dismiss()
        if not self._stage.game.outcome:
            super().update(seconds, hushed or choosing)

    def draw(self) -> None:
        stage, hud, lesson, box = self._stage, self._stage.app.hud, self.lesson, self.box
        if lesson is None or box is None:
            return
        box = box._replace(y=box.y - round(14 * max(0, 1 - self.age / 0.2) ** 2))
        widgets.panel(hud, box, colours.LIME if self.learnt else colours.GOLD)
        pose = "cheer" if self.learnt else "worry" if stage.game.state.rescue else "idle"
        hud.sprite(stage.pookie(pose), box.x + 20, box.centre[1] + 13, stage.seconds)
        lines, pitch = self._lines(lesson), LINE_HEIGHT["body"]
        top = box.y + 10 if lesson.control else box.y + 4 + (box.height - len(lines) * pitch) // 2
        for index, line in enumerate(lines):
            hud.text(line, box.x + _INDENT, top + index * pitch, font="body")
        x, y = box.x + _INDENT, box.bottom - 15
        for seat in self._seats_shown(lesson):
            self._draw_controls(lesson, seat, x, y)
            x += self._controls_width(lesson, seat)

    def _note_job(self, seat: int, job: str) -> None:
        if job not in (learnt := self._stage.couple.players[seat].jobs_learnt):
            self._stage.couple = update_player(seat, jobs_learnt=(*learnt, job))

    def _seats_shown(self, lesson: Lesson[Moment]) -> list[int]:
        seats = sorted(self._stage.devices) if lesson.control else []
        if self.learnt:
            return seats
        # In a menu the buttons do other things, and only the urgent lessons are about those.
        free = (seat for seat in seats if lesson.urgent or seat not in self.moment.panels)
        return [seat for seat in free if lesson.concerns(self.moment, seat)]

    def _controls(self, lesson: Lesson[Moment], seat: int) -> list[Prompt]:
        device, control = self._stage.devices[seat], lesson.control
        assert control
        return device.move_prompts() if control == "move" else [device.prompt(control)]

    def _controls_width(self, lesson: Lesson[Moment], seat: int) -> int:
        hint = self._controls(lesson, seat), tr(lesson.verb)
        name = min(_NAME_WIDTH, text_width(self._stage.name(seat)))
        return name + 4 + widgets.hint_width(self._stage.app.hud, hint) + _SEAT_GAP

    def _draw_controls(self, lesson: Lesson[Moment], seat: int, x: float, y: float) -> None:
        stage, hud = self._stage, self._stage.app.hud
        name = shortened(stage.name(seat), _NAME_WIDTH)
        x += hud.text(name, x, y + 3, colours.lighter(stage.colour(seat))) + 4
        verb, ink = ("✓", colours.LIME) if self.has_done(seat) else (tr(lesson.verb), colours.MIST)
        widgets.hint(hud, (self._controls(lesson, seat), verb), x, y, ink)

    def _count_steps(self, seconds: float) -> None:
        for seat in self._stage.devices:
            hero = self._stage.game.hero(seat)
            self._walked[seat] += math.hypot(hero.vx, hero.vy) * seconds
            if self._walked[seat] > _A_WALK:
                self.on_event(Walked(seat))

    def _lines(self, lesson: Lesson[Moment]) -> list[str]:
        text = lesson.words(self.moment, pookie=self._stage.couple.shown_pookie_name)
        return balanced(text, _TEXT_WIDTH).splitlines()
