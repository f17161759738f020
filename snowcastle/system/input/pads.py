"""One gamepad: its bindings, its dead zones, and the presses that its sticks make in menus.

"a" is the button that confirms and "b" the one that goes back, wherever the maker has put them.
"x" is the left face button and "y" the top one.
"""

import math
from collections.abc import Callable
from dataclasses import asdict
from typing import Protocol, cast

from snowcastle.i18n import N_
from snowcastle.storage.settings import PAD_TABLES, PadButtons, Settings
from snowcastle.system.input.devices import STEPS, Action, Device, Direction, Nav, NavHint, Press
from snowcastle.system.input.prompts import PadFamily, Prompt

# Pressed above the first, released below the second, so that a wobble is not many presses.
_TRIGGER_ON, _TRIGGER_OFF = 0.3, 0.15
_FLICK_ON, _FLICK_OFF = 0.6, 0.4
_NAV: dict[str, Nav] = {"a": "confirm", "b": "back", **{way: way for way in STEPS}}
NAV_BUTTONS: dict[NavHint, str] = {
    "confirm": "a",
    "back": "b",
    "pause": "start",
    "choose": "dpad_across",
    "up_down": "dpad_up_down",
}


class Controller(Protocol):
    """The hardware behind a `Pad`."""

    family: PadFamily
    model: str
    """The same for the same pad on another evening, and perhaps for its twins too."""

    def rumble(self, strength: float, seconds: float) -> None: ...

    def show_number(self, number: int) -> None:
        """On the pad's player lights, if it has any."""


class Pad(Device):
    def __init__(
        self, controller: Controller, number: int, settings: Settings, emit: Callable[[Press], None]
    ) -> None:
        super().__init__(N_("Gamepad {number}"))
        self.is_pad = True
        self.number = number
        self.family, self.model = controller.family, controller.model
        self.settings = settings
        self._controller = controller
        self._emit = emit
        self._axes = dict.fromkeys(("leftx", "lefty", "rightx", "righty"), 0.0)
        self._flick: Direction | None = None
        controller.show_number(number)

    @property
    def name(self) -> str:
        return super().name.format(number=self.number)

    @property
    def buttons(self) -> PadButtons:
        table = PAD_TABLES[min(self.number, len(PAD_TABLES)) - 1]
        return cast(PadButtons, getattr(self.settings, table))

    @property
    def move(self) -> tuple[float, float]:
        return self._past_dead_zone("left") or super().move

    @property
    def aim(self) -> tuple[float, float] | None:
        return self._past_dead_zone("right")

    def button_prompt(self, button: str) -> Prompt:
        return Prompt(button, on_pad=True, family=self.family)

    def prompt(self, action: Action) -> Prompt:
        if action in STEPS:
            return self.nav_prompt("up_down" if STEPS[action][1] else "choose")
        return self.button_prompt("start" if action == "pause" else getattr(self.buttons, action))

    def nav_prompt(self, what: NavHint) -> Prompt:
        return self.button_prompt(NAV_BUTTONS[what])

    def move_prompts(self) -> list[Prompt]:
        return [self.button_prompt("leftstick")]

    def holds(self, control: str) -> bool:
        return super().holds(control) or control == self._flick

    def rumble(self, strength: float = 0.5, seconds: float = 0.15) -> None:
        if self.connected and self.settings.rumble:
            self._controller.rumble(strength, seconds)

    def release_all(self) -> None:
        super().release_all()
        self._axes = dict.fromkeys(self._axes, 0.0)
        self._flick = None

    def on_button(self, button: str, down: bool) -> None:
        """The d-pad's buttons are named after their directions."""
        if not down:
            self.release(button)
        elif not super().holds(button):
            actions = {way: way for way in STEPS} | {"start": "pause", "righttrigger": "throw"}
            actions |= {bound: action for action, bound in asdict(self.buttons).items()}
            action = cast(Action | None, actions.get(button))
            self.press(button, action)
            self._emit(Press(self, action, _NAV.get(button), button=button))

    def on_axis(self, axis: str, value: float) -> None:
        """A trigger runs from 0 to 1, and a stick from -1 to 1 with y down."""
        if axis in self._axes:
            self._axes[axis] = value
            self._follow_flick()
        elif not _TRIGGER_OFF <= value <= _TRIGGER_ON:
            self.on_button(axis, down=value > _TRIGGER_ON)

    def _follow_flick(self) -> None:
        across, down = self._axes["leftx"], self._axes["lefty"]
        reach = {way: x * across + y * down for way, (x, y) in STEPS.items()}
        if self._flick and reach[self._flick] < _FLICK_OFF:
            self._flick = None
        strongest = max(reach, key=reach.__getitem__)
        if self._flick is None and reach[strongest] > _FLICK_ON:
            self._flick = strongest
            self._emit(Press(self, strongest, strongest, button=strongest))

    def _past_dead_zone(self, side: str) -> tuple[float, float] | None:
        x, y = self._axes[f"{side}x"], self._axes[f"{side}y"]
        length, dead_zone = math.hypot(x, y), self.settings.dead_zone
        if length <= dead_zone:
            return None
        strength = min(1, (length - dead_zone) / (0.95 - dead_zone))
        return x / length * strength, y / length * strength
