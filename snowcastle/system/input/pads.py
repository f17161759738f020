"""One gamepad, read from pyglet's events: polling gives other signs on other platforms."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, cast

from pyglet.input.base import Controller
from pyglet.math import Vec2

from snowcastle.storage.settings import PadButtons, Settings
from snowcastle.system.input.devices import STEPS, Action, Device, Direction, Nav, Press, Prompt

# Pressed above the first, released below the second, so that a wobble is not many presses.
_TRIGGER_ON, _TRIGGER_OFF = 0.3, 0.15
_FLICK_ON, _FLICK_OFF = 0.6, 0.4
_NAV: dict[str, Nav] = {"a": "confirm", "b": "back"}


class Pad(Device):
    def __init__(
        self, controller: Controller, number: int, settings: Settings, emit: Callable[[Press], None]
    ) -> None:
        super().__init__(f"Gamepad {number}")
        self.is_pad = True
        self.number = number
        self.controller = controller
        self.settings = settings
        self._emit = emit
        self._sticks = {"leftstick": (0.0, 0.0), "rightstick": (0.0, 0.0)}
        self._flick: Direction | None = None
        controller.push_handlers(self)

    @property
    def buttons(self) -> PadButtons:
        return self.settings.first_pad if self.number == 1 else self.settings.second_pad

    @property
    def move(self) -> tuple[float, float]:
        return self._past_dead_zone("leftstick") or super().move

    @property
    def aim(self) -> tuple[float, float] | None:
        return self._past_dead_zone("rightstick")

    def prompt(self, action: Action) -> Prompt:
        if action in STEPS:
            return Prompt("dpad", on_pad=True)
        return Prompt("start" if action == "pause" else getattr(self.buttons, action), on_pad=True)

    def move_prompts(self) -> list[Prompt]:
        return [Prompt("leftstick", on_pad=True)]

    def holds(self, control: str) -> bool:
        return super().holds(control) or control == self._flick

    def rumble(self, strength: float = 0.5, seconds: float = 0.15) -> None:
        if self.connected and self.settings.rumble:
            # On Linux it raises for a pad that has just gone, or that has no motors.
            with contextlib.suppress(OSError, AssertionError):
                self.controller.rumble_play_strong(strength, seconds)

    def could_pass_for(self, other: "Pad") -> bool:
        """Whether the system may name this pad when it is the other that was unplugged."""
        by_model = type(self.controller.device).__name__ == "DirectInputDevice"
        return by_model and other is not self and other.controller.guid == self.controller.guid

    def close(self) -> None:
        self.controller.remove_handlers(self)
        with contextlib.suppress(OSError):
            self.controller.close()

    def release_all(self) -> None:
        super().release_all()
        self._sticks = dict.fromkeys(self._sticks, (0.0, 0.0))
        self._flick = None

    def on_button_press(self, _: Any, button: str) -> None:
        if super().holds(button):
            return
        actions = {"start": "pause", "righttrigger": "throw"}
        actions |= {bound: action for action, bound in asdict(self.buttons).items()}
        action = cast(Action | None, actions.get(button))
        self.press(button, action)
        self._emit(Press(self, action, _NAV.get(button), button=button))

    def on_button_release(self, _: Any, button: str) -> None:
        self.release(button)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        if value > _TRIGGER_ON:
            self.on_button_press(controller, trigger)
        elif value < _TRIGGER_OFF:
            self.release(trigger)

    def on_dpad_motion(self, _: Any, vector: Vec2) -> None:
        for direction, (x, y) in STEPS.items():
            if x * vector.x - y * vector.y <= 0:
                self.release(direction)
            elif not super().holds(direction):
                self.press(direction, direction)
                self._emit(Press(self, direction, direction, button=direction))

    def on_stick_motion(self, _: Any, stick: str, vector: Vec2) -> None:
        self._sticks[stick] = (vector.x, -vector.y)
        if stick != "leftstick":
            return
        reach = {way: x * vector.x - y * vector.y for way, (x, y) in STEPS.items()}
        if self._flick and reach[self._flick] < _FLICK_OFF:
            self._flick = None
        strongest = max(reach, key=reach.__getitem__)
        if self._flick is None and reach[strongest] > _FLICK_ON:
            self._flick = strongest
            self._emit(Press(self, strongest, strongest, button=strongest))

    def _past_dead_zone(self, stick: str) -> tuple[float, float] | None:
        x, y = self._sticks[stick]
        length, dead_zone = math.hypot(x, y), self.settings.dead_zone
        if length <= dead_zone:
            return None
        strength = min(1, (length - dead_zone) / (0.95 - dead_zone))
        return x / length * strength, y / length * strength
