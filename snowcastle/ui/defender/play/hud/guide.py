"""The guided first run's panel."""

from collections.abc import Callable

from snowcastle.gui.app import App
from snowcastle.gui.tutorial import Lesson, Tutor, first_due
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.system.input import Inputs
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import controls
from snowcastle.ui.defender.play.hud import lessons
from snowcastle.ui.defender.play.hud.lessons import Moment

BOX = Box(3, 52, 165, 86)
"""The most that it covers."""
_MARGIN, _HEADING_HEIGHT = 8, 26


class Guide(Tutor[Moment]):
    def __init__(self, app: App, world: DefenderWorld) -> None:
        super().__init__(lessons.LESSONS, Moment(world, weak_in_the_air=False))
        self._app = app

    def advise(self, seconds: float, weak_in_the_air: bool) -> None:
        self.moment = Moment(self.moment.world, weak_in_the_air)
        self.lessons = lessons.LESSONS if self.moment.world.state.advised else ()
        self.update(seconds)

    def box(self, by_mouse: bool) -> Box | None:
        lesson, inputs = self.lesson, self._app.inputs
        return _box(_lines(inputs, lesson, self.moment, by_mouse)) if lesson else None

    def draw(self, by_mouse: bool, skip: Callable[[], object]) -> None:
        """The button is at the top, so that it stays under the mouse when the lesson changes."""
        if self.lesson is None:
            return
        hud, inputs = self._app.hud, self._app.inputs
        lines = _lines(inputs, self.lesson, self.moment, by_mouse)
        box = _box(lines)
        style.plaque(hud, box)
        hud.text(self.lesson.heading(self.moment), box.x + _MARGIN, box.y + 10, colours.GOLD, "big")
        for index, line in enumerate(lines):
            top = box.y + _HEADING_HEIGHT + index * LINE_HEIGHT["body"]
            hud.text(line, box.x + _MARGIN, top, colours.FROST, "body")
        key = None if by_mouse else controls.menu_prompt(inputs)
        label = tr("Skip guide") if by_mouse else tr("Skip")
        style.button(hud, Box(box.right - 64, box.y + 6, 58, 17), label, skip, key=key)


def box_at(inputs: Inputs, moment: Moment) -> Box | None:
    """What the guide would cover at this moment."""
    lesson = first_due(lessons.LESSONS, moment)
    return _box(_lines(inputs, lesson, moment, by_mouse=False)) if lesson else None


def _box(lines: tuple[str, ...]) -> Box:
    return BOX._replace(height=_HEADING_HEIGHT + len(lines) * LINE_HEIGHT["body"] + 5)


def _lines(
    inputs: Inputs, lesson: Lesson[Moment], moment: Moment, by_mouse: bool
) -> tuple[str, ...]:
    hold, confirm = controls.prompts(inputs, "hold")[0], inputs.nav_prompt("confirm")
    words = lesson.words(moment, by_mouse, hold=hold.label.title(), confirm=confirm.label.title())
    width = round(BOX.width) - 2 * _MARGIN
    lines = wrapped(words, width)
    return lines if " " in lines[-1] else style.evenly_wrapped(words, width)
