"""Shows one lesson at a time, with each player's own controls, and ticks off who has done it."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, shortened, text_width
from snowcastle.render.hud import Box
from snowcastle.rules.coop.messages import WaveRetried
from snowcastle.rules.engine.schedule import WaveCleared, WaveStarted
from snowcastle.system.input import Prompt
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.panels.seat_panel import SeatPanel
from snowcastle.ui.coop.play.tutorial.lessons import Lesson, Walked
from snowcastle.ui.coop.play.tutorial.moments import Goal, Moment
from snowcastle.ui.coop.words import balanced

_TEXT_WIDTH, _NAME_WIDTH, _INDENT, _SEAT_GAP = 286, 60, 38, 14
_ROOM_FOR_THE_POOKIE = 35
_READING_SECONDS = 3.5
_PRAISE_SECONDS = 0.9
_A_WALK = 40.0


class Tutor:
    def __init__(
        self, stage: PlayContext, lessons: Sequence[Lesson], panels: Mapping[int, SeatPanel]
    ) -> None:
        self.lessons = lessons
        self.lesson: Lesson | None = None
        self._stage = stage
        self._moment = Moment(stage.game, stage.devices.keys(), panels)
        self._finished: set[Lesson] = set()
        self._seconds_shown: dict[Lesson, float] = defaultdict(float)
        self._pupils: dict[Lesson, set[int]] = defaultdict(set)
        """Who has done each."""
        self._walked: dict[int, float] = defaultdict(float)
        self._since = self._learnt_at = 0.0

    @property
    def goal(self) -> Goal | None:
        lesson = self.lesson
        return lesson.goal(self._moment) if lesson and not self._is_learnt(lesson) else None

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
        return Box((hud.width - width) // 2, hud.height - 30 - height, width, height)

    def on_event(self, event: object) -> None:
        if isinstance(event, WaveRetried):  # what went unheeded may be what was missing
            self._finished = {each for each in self._finished if self._is_learnt(each)}
            self._seconds_shown.clear()
        if isinstance(event, WaveStarted | WaveCleared | WaveRetried):
            self.lesson = None
        # A lesson that was interrupted, as opening a menu does, still takes note.
        for lesson in self._seconds_shown:
            if isinstance(event, lesson.learnt_by) and not self._is_learnt(lesson):
                self._tick_off(lesson, getattr(event, "seat", None) if lesson.by_each else None)

    def update(self, seconds: float, hushed: bool) -> None:
        """While `hushed`, something else is being read, and only urgent lessons speak."""
        self._count_steps(seconds)
        if lesson := self.lesson:
            self._seconds_shown[lesson] += seconds
            if self._has_run_its_course(lesson):
                self._finished.add(lesson)
        chosen = self._choose(hushed)
        if chosen is not self.lesson:
            self.lesson, self._since = chosen, self._stage.seconds
            if chosen:
                self._stage.app.audio.play("toast")

    def draw(self) -> None:
        stage, hud, lesson, box = self._stage, self._stage.app.hud, self.lesson, self.box
        if lesson is None or box is None:
            return
        box = box._replace(
            y=box.y - round(14 * max(0, 1 - (stage.seconds - self._since) / 0.2) ** 2)
        )
        learnt = self._is_learnt(lesson)
        widgets.panel(hud, box, colours.LIME if learnt else colours.GOLD)
        pose = "cheer" if learnt else "worry" if stage.game.state.rescue else "idle"
        hud.sprite(stage.pookie(pose), box.x + 20, box.centre[1] + 13, stage.seconds)
        lines, pitch = self._lines(lesson), LINE_HEIGHT["body"]
        top = box.y + 10 if lesson.control else box.y + 4 + (box.height - len(lines) * pitch) // 2
        for index, line in enumerate(lines):
            hud.text(line, box.x + _INDENT, top + index * pitch, font="body")
        x, y = box.x + _INDENT, box.bottom - 15
        for seat in self._seats_shown(lesson):
            self._draw_controls(lesson, seat, x, y)
            x += self._controls_width(lesson, seat)

    def _tick_off(self, lesson: Lesson, seat: int | None) -> None:
        self._pupils[lesson].update(self._stage.devices if seat is None else [seat])
        if not self._is_learnt(lesson):
            return
        if lesson is self.lesson:
            self._learnt_at = self._stage.seconds
            self._stage.app.audio.play("ready")
        else:
            self._finished.add(lesson)

    def _seats_shown(self, lesson: Lesson) -> list[int]:
        seats = sorted(self._stage.devices) if lesson.control else []
        learnt = self._is_learnt(lesson)
        return [seat for seat in seats if learnt or lesson.concerns(self._moment, seat)]

    def _controls(self, lesson: Lesson, seat: int) -> list[Prompt]:
        device, control = self._stage.devices[seat], lesson.control
        assert control
        return device.move_prompts() if control == "move" else [device.prompt(control)]

    def _controls_width(self, lesson: Lesson, seat: int) -> int:
        hint = self._controls(lesson, seat), lesson.verb
        name = min(_NAME_WIDTH, text_width(self._stage.name(seat)))
        return name + 4 + widgets.hint_width(self._stage.app.hud, hint) + _SEAT_GAP

    def _draw_controls(self, lesson: Lesson, seat: int, x: float, y: float) -> None:
        stage, hud = self._stage, self._stage.app.hud
        name = shortened(stage.name(seat), _NAME_WIDTH)
        x += hud.text(name, x, y + 3, colours.lighter(stage.colour(seat))) + 4
        verb, ink = (
            ("✓", colours.LIME) if seat in self._pupils[lesson] else (lesson.verb, colours.MIST)
        )
        widgets.hint(hud, (self._controls(lesson, seat), verb), x, y, ink)

    def _choose(self, hushed: bool) -> Lesson | None:
        if self._stage.game.outcome or not self._stage.devices:
            return None
        current = self.lesson if self.lesson in self.lessons else None
        if current and (current in self._finished or not self._holds(current)):
            current = None
        for lesson in self.lessons:
            if lesson is current:
                break
            may_speak = lesson.urgent or not (current or hushed or self._moment.choosing_gifts)
            if may_speak and lesson not in self._finished and lesson.due(self._moment):
                return lesson
        return current

    def _holds(self, lesson: Lesson) -> bool:
        """One whose moment comes and goes, as a diving enemy's does, must not flicker."""
        if self._moment.choosing_gifts and not lesson.urgent:
            return False
        fresh = not lesson.urgent and self._stage.seconds < self._since + _READING_SECONDS
        return fresh or self._is_learnt(lesson) or bool(lesson.due(self._moment))

    def _has_run_its_course(self, lesson: Lesson) -> bool:
        shown = self._seconds_shown[lesson]
        if self._is_learnt(lesson):
            praised = self._stage.seconds > self._learnt_at + _PRAISE_SECONDS
            return praised and shown > _READING_SECONDS
        return lesson.patience is not None and shown > lesson.patience

    def _is_learnt(self, lesson: Lesson) -> bool:
        return self._pupils[lesson] >= self._stage.devices.keys()

    def _count_steps(self, seconds: float) -> None:
        for seat in self._stage.devices:
            hero = self._stage.game.hero(seat)
            self._walked[seat] += math.hypot(hero.vx, hero.vy) * seconds
            if self._walked[seat] > _A_WALK:
                self.on_event(Walked(seat))

    def _lines(self, lesson: Lesson) -> list[str]:
        text = lesson.text.format(pookie=self._stage.couple.pookie_name)
        return balanced(text, _TEXT_WIDTH).splitlines()
