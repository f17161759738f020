"""The guided first run's panel."""

from collections.abc import Callable

from snowcastle.ui.defender import style
from snowcastle.ui.defender.play import controls
from snowcastle.ui.defender.play.hud.lessons import Lesson, Verbs
from snowcastle.ui.kit import colours
from snowcastle.ui.kit.app import App
from snowcastle.ui.kit.hud import Box
from snowcastle.ui.kit.input import Inputs

BOX = Box(3, 52, 150, 101)
"""It fits the longest lesson, and never changes, so that its button stays under the mouse."""


def verbs(inputs: Inputs, by_mouse: bool) -> Verbs:
    hold = controls.prompts(inputs, "hold")[0].label.title()
    pause = f"Press {hold} to stop time as you build."
    if by_mouse:
        return Verbs("Click a slot", "Drag a card to", "Click the ore", pause, " on the right")
    press = f"Press {inputs.nav_prompt('confirm').label.title()}"
    slot = f"{press} on a road, pick a slot"
    return Verbs(slot, f"{press} at", "Use the Mods tab", pause, " in the pause menu")


def draw(app: App, lesson: Lesson, by_mouse: bool, skip: Callable[[], object]) -> None:
    hud, box = app.hud, BOX
    style.plaque(hud, box)
    hud.text(lesson.title, box.x + 8, box.y + 8, colours.GOLD, "big")
    hud.paragraph(lesson.words, box.x + 8, box.y + 20, round(box.width) - 16, colours.FROST)
    key = None if by_mouse else controls.menu_prompt(app.inputs)
    style.button(hud, Box(box.x + 7, box.bottom - 24, 88, 17), "Skip guide", skip, key=key)
