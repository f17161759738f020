"""The guided first run's panel."""

from collections.abc import Callable

from snowcastle.gui.app import App
from snowcastle.render import colours
from snowcastle.render.font import LINE_HEIGHT, wrapped
from snowcastle.render.hud import Box
from snowcastle.system.input import Inputs
from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import controls
from snowcastle.ui.defender.play.hud.lessons import Lesson, Verbs

BOX = Box(3, 52, 165, 86)
"""The most that it covers."""
_MARGIN, _HEADING_HEIGHT = 8, 26


def verbs(inputs: Inputs, by_mouse: bool) -> Verbs:
    hold = controls.prompts(inputs, "hold")[0].label.title()
    pause = f"Press {hold} to stop time as you build."
    if by_mouse:
        return Verbs("Click a slot", "Drag a card to", "Click the ore", pause, " on the right")
    press = f"Press {inputs.nav_prompt('confirm').label.title()}"
    slot = f"{press} on a road, pick a slot"
    return Verbs(slot, f"{press} at", "Use the Mods tab", pause, " in the pause menu")


def box_of(lesson: Lesson) -> Box:
    height = _HEADING_HEIGHT + len(_lines_of(lesson)) * LINE_HEIGHT["body"] + 5
    return BOX._replace(height=height)


def draw(app: App, lesson: Lesson, by_mouse: bool, skip: Callable[[], object]) -> None:
    """The button is at the top, so that it stays under the mouse when the lesson changes."""
    hud, box = app.hud, box_of(lesson)
    style.plaque(hud, box)
    hud.text(lesson.title, box.x + _MARGIN, box.y + 10, colours.GOLD, "big")
    for index, line in enumerate(_lines_of(lesson)):
        top = box.y + _HEADING_HEIGHT + index * LINE_HEIGHT["body"]
        hud.text(line, box.x + _MARGIN, top, colours.FROST, "body")
    key = None if by_mouse else controls.menu_prompt(app.inputs)
    label = "Skip guide" if by_mouse else "Skip"
    style.button(hud, Box(box.right - 64, box.y + 6, 58, 17), label, skip, key=key)


def _lines_of(lesson: Lesson) -> tuple[str, ...]:
    width = round(BOX.width) - 2 * _MARGIN
    lines = wrapped(lesson.words, width)
    return lines if " " in lines[-1] else style.evenly_wrapped(lesson.words, width)
