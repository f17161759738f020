"""Lessons as data plus conditions, and the tutor that decides which one is shown.

A lesson's conditions ask a *moment*: any object through which its mode shows them the game.
Each mode draws the tutor's current lesson in its own look.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from snowcastle.i18n import tr
from snowcastle.system.input import Action

M = TypeVar("M")

_READING_SECONDS = 3.5
_PRAISE_SECONDS = 0.9


class Goal(NamedTuple):
    """A place in the world that an arrow points at."""

    x: float
    y: float
    picture: str = ""
    """Stands for it while it is out of view."""


@dataclass(frozen=True, eq=False)
class Lesson(Generic[M]):
    """`text`, `verb`, `title` and `mouse_text` are marked with `N_`."""

    text: str
    due: Callable[[M], object]
    control: Action | Literal["move"] | None = None
    verb: str = ""
    """What the control does."""
    learnt_by: tuple[type, ...] = ()
    """The events that show it was understood."""
    by_each: bool = False
    """Every player must do it, going by the event's `seat`."""
    concerns: Callable[[M, int], object] = lambda moment, seat: True
    """Whose controls are shown."""
    goals: Callable[[M], Sequence[Goal]] = lambda _: ()
    patience: float | None = 25
    """It gives up after this many seconds, so that nobody is nagged. With None it never does."""
    urgent: bool = False
    """It interrupts a lesson that comes later in the list, and goes as soon as it is not due."""
    title: str = ""
    mouse_text: str = ""
    """Replaces `text` for a player who is using the mouse."""
    fill: Callable[[M], Mapping[str, object]] = lambda _: {}
    """Values for the named places in its text and title."""

    def heading(self, moment: M) -> str:
        return tr(self.title).format(**self.fill(moment))

    def words(self, moment: M, by_mouse: bool = False, **values: object) -> str:
        text = self.mouse_text if by_mouse and self.mouse_text else self.text
        return tr(text).format(**values, **self.fill(moment))


def first_due(lessons: Iterable[Lesson[M]], moment: M) -> Lesson[M] | None:
    return next((lesson for lesson in lessons if lesson.due(moment)), None)


class Tutor(Generic[M]):
    """Shows the first lesson of its list that is due, and ticks off who has done it."""

    def __init__(
        self,
        lessons: Sequence[Lesson[M]],
        moment: M,
        seats: Collection[int] = (0,),
        play_sound: Callable[[str], object] = lambda _: None,
    ) -> None:
        """`seats` are the people's, and may be a live view."""
        self.lessons, self.moment = lessons, moment
        self.lesson: Lesson[M] | None = None
        self.age = 0.0
        """Since the current lesson appeared."""
        self._seats, self._play_sound = seats, play_sound
        self._finished: set[Lesson[M]] = set()
        self._seconds_shown: dict[Lesson[M], float] = defaultdict(float)
        self._done_by: dict[Lesson[M], set[int]] = defaultdict(set)
        self._learnt_at = 0.0

    @property
    def learnt(self) -> bool:
        """The current lesson has been done, and stays a moment to be praised."""
        return self.lesson is not None and self._is_learnt(self.lesson)

    @property
    def goals(self) -> Sequence[Goal]:
        return self.lesson.goals(self.moment) if self.lesson and not self.learnt else ()

    def has_done(self, seat: int) -> bool:
        return self.lesson is not None and seat in self._done_by[self.lesson]

    def on_event(self, event: object) -> None:
        # A lesson that was interrupted, as by opening a menu, still takes note.
        for lesson in self._seconds_shown:
            if isinstance(event, lesson.learnt_by) and not self._is_learnt(lesson):
                self._tick_off(lesson, getattr(event, "seat", None) if lesson.by_each else None)

    def dismiss(self) -> None:
        """Takes the current lesson down. It returns if it is still due."""
        self.lesson = None

    def repeat_unlearnt(self) -> None:
        """After a defeat: the lessons that ran out of patience may come again."""
        self._finished = set(filter(self._is_learnt, self._finished))
        self._seconds_shown.clear()

    def update(self, seconds: float, hushed: bool = False) -> None:
        """While `hushed`, something else is being read, and only urgent lessons begin."""
        self.age += seconds
        if lesson := self.lesson:
            self._seconds_shown[lesson] += seconds
            if self._has_run_its_course(lesson):
                self._finished.add(lesson)
        chosen = self._choose(hushed) if self._seats else None
        if chosen is not self.lesson:
            self.lesson, self.age, self._learnt_at = chosen, 0, 0
            if chosen:
                self._play_sound("toast")

    def _tick_off(self, lesson: Lesson[M], seat: int | None) -> None:
        self._done_by[lesson].update(self._seats if seat is None else [seat])
        if not self._is_learnt(lesson):
            return
        if lesson is self.lesson:
            self._learnt_at = self.age
            self._play_sound("ready")
        else:
            self._finished.add(lesson)

    def _choose(self, hushed: bool) -> Lesson[M] | None:
        current = self.lesson if self.lesson in self.lessons else None
        if current and (current in self._finished or not self._holds(current)):
            current = None
        for lesson in self.lessons:
            if lesson is current:
                break
            may_begin = lesson.urgent or not (current or hushed)
            if may_begin and lesson not in self._finished and lesson.due(self.moment):
                return lesson
        return current

    def _holds(self, lesson: Lesson[M]) -> bool:
        """One whose moment comes and goes, as a diving enemy's does, must not flicker."""
        fresh = not lesson.urgent and self.age < _READING_SECONDS
        return fresh or self._is_learnt(lesson) or bool(lesson.due(self.moment))

    def _has_run_its_course(self, lesson: Lesson[M]) -> bool:
        shown = self._seconds_shown[lesson]
        if self._is_learnt(lesson):
            return self.age > self._learnt_at + _PRAISE_SECONDS and shown > _READING_SECONDS
        return lesson.patience is not None and shown > lesson.patience

    def _is_learnt(self, lesson: Lesson[M]) -> bool:
        return self._done_by[lesson].issuperset(self._seats)
