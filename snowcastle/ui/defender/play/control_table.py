"""The table of controls for the page and the almanac, from the bindings that the screen obeys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from snowcastle.gui.app import App
from snowcastle.gui.widgets import Hint
from snowcastle.i18n import N_, tr
from snowcastle.system.input import Device, Pad, Prompt
from snowcastle.system.input.devices import STEPS
from snowcastle.ui.defender.play import controls


class Row(NamedTuple):
    what: str
    mouse: str
    actions: tuple[str, ...]
    on_wheel: bool = False


ROWS = (
    Row(N_("Move the cursor"), N_("Point"), ("move",)),
    Row(N_("Select, place"), N_("Click, or drag a card"), ("select",)),
    Row(N_("Put back, object"), N_("Right click"), ("back",)),
    Row(N_("Change card"), N_("Click it"), ("previous_card", "next_card")),
    Row(N_("Change tab"), N_("Click it"), ("previous_tab", "next_tab")),
    Row(N_("Turn a piece"), N_("Scroll"), ("turn",)),
    Row(N_("Pan"), N_("Drag the land"), ("pan",)),
    Row(N_("Zoom"), N_("Scroll"), ("zoom_out", "zoom_in", "zoom")),
    Row(N_("Stop time, speed"), N_("The speed buttons"), ("stop_time", "speed")),
    Row(N_("Wheel of tools"), N_("Middle click, or Tools"), ("wheel",)),
    Row(N_("Upgrades"), N_("Its button"), ("shop",), on_wheel=True),
    Row(N_("Start the wave"), N_("Its button"), ("start_wave",), on_wheel=True),
    Row(N_("Undo"), N_("Its button"), ("undo",), on_wheel=True),
    Row(N_("Stamp, ping"), N_("On the wheel"), ("stamp", "ping"), on_wheel=True),
    Row(N_("Whole map, reach"), N_("On the wheel"), ("map", "reach"), on_wheel=True),
    Row(N_("Briefing"), N_("Point at the figures"), ("briefing",), on_wheel=True),
    Row(N_("Pause menu"), N_("Its button"), ("pause",)),
)


def keyboard_column(app: App) -> list[Hint]:
    arrows = [app.inputs.key_prompt(way) for way in STEPS]
    pan = controls.panning_keys(app).move_prompts()
    return _column(partial(controls.key_prompt, app), arrows, pan)


def half_column(app: App, half: Device) -> list[Hint]:
    """For one of two players on a keyboard."""
    return _column(controls.Controls(app, [half], has_mouse=False).prompt, half.move_prompts(), [])


def pad_column(app: App, pad: Pad | None = None) -> list[Hint]:
    marked = partial(app.inputs.pad_prompt, number=pad.number if pad else None)
    move, pan = [marked("leftstick"), marked("dpad")], [marked("rightstick")]
    return _column(partial(controls.button_prompt, app, pad=pad), move, pan)


def _column(
    prompt: Callable[[str], Prompt | None], move: list[Prompt], pan: list[Prompt]
) -> list[Hint]:
    """A stick that is to be pushed in says so, as does what has no control of its own."""
    cells: list[Hint] = []
    for row in ROWS:
        if row.actions in (("move",), ("pan",)):
            cells.append((move if row.actions == ("move",) else pan, ""))
        elif prompts := [each for each in map(prompt, row.actions) if each]:
            pushed = prompts[-1].on_pad and "stick" in prompts[-1].label
            cells.append((prompts, tr("Press") * pushed))
        else:
            cells.append(([], tr("On the wheel") * row.on_wheel))
    return cells
