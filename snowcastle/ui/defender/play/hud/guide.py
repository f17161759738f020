"""The guided first run's panel."""

from collections.abc import Callable

from snowcastle.gui.app import App
from snowcastle.gui.tutorial import Tutor
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, wrapped
from snowcastle.render.hud import Box
from snowcastle.rules.defender.world import DefenderWorld
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play.building.builder import Builder
from snowcastle.ui.defender.play.hud import lessons
from snowcastle.ui.defender.play.hud.lessons import Moment

BOX = Box(3, 52, 165, 86)
"""The most that it covers."""
_MARGIN, _HEADING_HEIGHT = 8, 26


class Guide(Tutor[Moment]):
    """It names the controls of the player who was last active."""

    def __init__(self, app: App, world: DefenderWorld) -> None:
        super().__init__(lessons.LESSONS, Moment(world, weak_in_the_air=False))
        self._app = app

    def advise(self, seconds: float, weak_in_the_air: bool) -> None:
        self.moment = Moment(self.moment.world, weak_in_the_air)
        self.lessons = lessons.LESSONS if self.moment.world.state.advised else ()
        self.update(seconds)

    def box(self, reader: Builder) -> Box | None:
        lines = self._lines(reader)
        height = _HEADING_HEIGHT + len(lines) * LINE_HEIGHT["body"] + 5
        return BOX._replace(height=height) if lines else None

    def draw(self, reader: Builder, skip: Callable[[], object]) -> None:
        """The button is at the top, so that it stays under the mouse when the lesson changes."""
        hud, box = self._app.hud, self.box(reader)
        if self.lesson is None or box is None:
            return
        style.plaque(hud, box)
        left, heading = box.x + _MARGIN, self.lesson.heading(self.moment)
        style.fitted(hud, heading, left, box.y + 10, box.width - 76, colours.GOLD, "big")
        for index, line in enumerate(self._lines(reader)):
            top = box.y + _HEADING_HEIGHT + index * LINE_HEIGHT["body"]
            hud.text(line, left, top, colours.FROST, "body")
        key = None if reader.mouse else reader.controls.prompt("pause")
        label = tr("Skip guide") if reader.mouse else tr("Skip")
        style.button(hud, Box(box.right - 64, box.y + 6, 58, 17), label, skip, key=key)

    def _lines(self, reader: Builder) -> tuple[str, ...]:
        if self.lesson is None:
            return ()
        keys = {
            action: "".join(prompt.words for prompt in reader.controls.prompts(action))
            for action in ("select", "wheel", "stop_time")
        }
        words = self.lesson.words(self.moment, bool(reader.mouse), **keys)
        if self.lesson in lessons.NEED_TIME and keys["stop_time"]:
            words += " " + tr("Press {stop_time} to stop time as you build.").format(**keys)
        width = round(BOX.width) - 2 * _MARGIN
        lines = wrapped(words, width)
        return lines if " " in lines[-1] else style.evenly_wrapped(words, width)
