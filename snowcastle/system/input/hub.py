"""All devices, and the one stream of presses that they make."""

import dataclasses
import itertools
from collections.abc import Callable
from typing import Any, Protocol

from pyglet.input.base import Controller, DeviceException

from snowcastle.storage.settings import Settings
from snowcastle.system.input.devices import STEPS, Action, Device, Nav, Press, Prompt
from snowcastle.system.input.keyboard import KeyboardHalf
from snowcastle.system.input.layouts import KeyPlaces
from snowcastle.system.input.pads import Pad

_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.38, 0.11
_NAV_OF_ACTION: dict[Action | None, Nav] = {"use": "confirm", "menu": "back"}
_NAV_OF_ACTION.update({way: way for way in STEPS})
_NAV_OF_KEY: dict[str, Nav] = {"enter": "confirm", "space": "confirm", "escape": "back"}
_NAV_OF_KEY.update({way: way for way in STEPS})
_NAV_PROMPTS = {
    "confirm": ("Enter", "a"),
    "back": ("Esc", "b"),
    "pause": ("Esc", "start"),
    "choose": ("←→", "dpad"),
    "up_down": ("↑↓", "dpad"),
}


class PadManager(Protocol):
    """The part of pyglet's `ControllerManager` that we use."""

    def get_controllers(self) -> list[Controller]: ...

    def push_handlers(self, *handlers: Any, **named: Any) -> None: ...


class Inputs:
    def __init__(
        self,
        window: Any,
        settings: Settings,
        on_press: Callable[[Press], None],
        on_pads_changed: Callable[[Pad], None],
    ) -> None:
        self.places = KeyPlaces(window)
        self.left_keys = KeyboardHalf("Left keys", self.places)
        self.right_keys = KeyboardHalf("Right keys", self.places)
        self.pads: list[Pad] = []
        self.keys_down: set[str] = set()
        self.using_pad = False
        """Whether the last press came from a pad, for choosing which prompts to show."""
        self._on_press = on_press
        self._on_pads_changed = on_pads_changed
        self._manager: PadManager | None = None
        self._last_used: Device | None = None
        self._twins: dict[Pad, Pad] = {}
        """For a pad that is said to be gone, the one of the same model that may be gone instead."""
        self._repeating: dict[Device | None, tuple[Press, float]] = {}
        self.configure(settings)

    @property
    def devices(self) -> list[Device]:
        return [self.left_keys, self.right_keys, *self.pads]

    def default_devices(self, players: int) -> list[Device]:
        """For a run that skips the join screen: pads where there are any, then keys.

        Someone who plays alone keeps the device that they chose the run with.
        """
        if players == 1 and self._last_used and self._last_used.connected:
            return [self._last_used]
        keys = [self.left_keys, self.right_keys][: max(0, players - len(self.pads))]
        return [*keys, *self.pads][:players]

    def nav_prompt(self, what: str) -> Prompt:
        """For "confirm", "back", "pause", "choose" or "up_down", on the device used last."""
        return Prompt(_NAV_PROMPTS[what][self.using_pad], self.using_pad)

    def key_prompt(self, place: str) -> Prompt:
        return Prompt(self.places.label(place))

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self.places.layout = settings.layout
        self.left_keys.bind(settings.left_keys)
        self.right_keys.bind(settings.right_keys)
        for pad in self.pads:
            pad.settings = settings

    def watch(self, manager: PadManager) -> None:
        self._manager = manager  # pyglet holds handlers weakly, and this keeps it alive in turn
        manager.push_handlers(on_connect=self._connect, on_disconnect=self._disconnect)
        for controller in manager.get_controllers():
            self._connect(controller)

    def key_pressed(self, symbol: int) -> None:
        place = self.places.place_of(symbol)
        self.keys_down.add(place)
        half = next((h for h in (self.left_keys, self.right_keys) if place in h.actions), None)
        action = half.actions[place] if half else "pause" if place == "escape" else None
        if half:
            half.press(place, action)
        # A player's own binding comes first, or a half with Use on an arrow could never confirm.
        self._emit(Press(half, action, _NAV_OF_ACTION.get(action) or _NAV_OF_KEY.get(place), place))

    def key_released(self, symbol: int) -> None:
        place = self.places.place_of(symbol)
        self.keys_down.discard(place)
        self.left_keys.release(place)
        self.right_keys.release(place)

    def release_all(self) -> None:
        self.keys_down.clear()
        self.places.forget_held()
        for device in self.devices:
            device.release_all()

    def end_frame(self, seconds: float) -> None:
        for device in self.devices:
            device.age(seconds)
        for owner, (press, wait) in list(self._repeating.items()):
            if not (press.key in self.keys_down or (owner and owner.holds(press.button or ""))):
                del self._repeating[owner]
            elif wait > seconds:
                self._repeating[owner] = (press, wait - seconds)
            else:
                self._repeating[owner] = (press, _REPEAT_SECONDS)
                self._on_press(dataclasses.replace(press, repeat=True))

    def close(self) -> None:
        for pad in (*self.pads, *self._twins):
            pad.close()

    def _emit(self, press: Press) -> None:
        if isinstance(press.device, Pad) and not press.device.connected:
            self._hear_from_the_gone(press.device)
            return
        self.using_pad = press.button is not None
        self._last_used = press.device or self.left_keys
        if press.nav in STEPS:
            self._repeating[press.device] = (press, _FIRST_REPEAT_SECONDS)
        self._on_press(press)

    def _connect(self, controller: Controller) -> None:
        if any(pad.controller is controller for pad in self.pads):
            return
        try:
            controller.open()
        except (OSError, DeviceException):  # one pad that will not open must not stop the game
            return
        taken = {pad.number for pad in self.pads}
        number = next(number for number in itertools.count(1) if number not in taken)
        self._add(Pad(controller, number, self._settings, self._emit))

    def _disconnect(self, controller: Controller) -> None:
        for pad in [pad for pad in self.pads if pad.controller is controller]:
            # DirectInput tells pads apart by model only, so one with a twin is still listened to.
            if twin := next(filter(pad.could_pass_for, self.pads), None):
                self._twins[pad] = twin
            self._remove(pad)

    def _hear_from_the_gone(self, pad: Pad) -> None:
        twin = self._twins.pop(pad)
        if twin.connected:
            self._remove(twin)
        pad.connected, pad.settings = True, self._settings
        self._add(pad)

    def _add(self, pad: Pad) -> None:
        self.pads.append(pad)
        self._on_pads_changed(pad)

    def _remove(self, pad: Pad) -> None:
        self.pads.remove(pad)
        pad.connected = False
        pad.release_all()
        if pad not in self._twins:
            pad.close()
        self._on_pads_changed(pad)
        self.using_pad &= bool(self.pads)  # only now, since screens ask whether it was in use
