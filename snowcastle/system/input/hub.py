"""All devices, and the one stream of presses that they make."""

import dataclasses
import itertools
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from snowcastle.i18n import N_
from snowcastle.storage.settings import Settings
from snowcastle.system.input.devices import NAV_ACTIONS, STEPS, Action, Device, Nav, NavHint, Press
from snowcastle.system.input.keyboard import KeyboardHalf
from snowcastle.system.input.layouts import KeyPlaces
from snowcastle.system.input.pads import NAV_BUTTONS, Controller, Pad
from snowcastle.system.input.prompts import Prompt, joined
from snowcastle.system.platforms.desktop import DesktopWindow

if TYPE_CHECKING:
    from snowcastle.system.input.sdl_pads import SdlPads

_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.38, 0.11
_NAV_OF_ACTION: dict[Action | None, Nav] = {"use": "confirm", "menu": "back"}
_NAV_OF_ACTION.update({way: way for way in STEPS})
_NAV_OF_KEY: dict[str, Nav] = {"enter": "confirm", "space": "confirm", "escape": "back"}
_NAV_OF_KEY.update({way: way for way in STEPS})
_FIXED_NAV_KEYS: dict[NavHint, str] = {"confirm": "enter", "back": "escape", "pause": "escape"}


class Inputs:
    def __init__(
        self,
        window: DesktopWindow,
        settings: Settings,
        on_press: Callable[[Press], None],
        on_pads_changed: Callable[[Pad], None],
    ) -> None:
        self._window = window
        self.places = KeyPlaces(window)
        self.left_keys = KeyboardHalf(N_("Left keys"), self.places)
        self.right_keys = KeyboardHalf(N_("Right keys"), self.places)
        self.pads: list[Pad] = []
        self.keys_down: set[str] = set()
        self.using_pad = False
        """Whether the last press came from a pad, for choosing which prompts to show."""
        self._on_press = on_press
        self._on_pads_changed = on_pads_changed
        self._sdl: SdlPads | None = None
        self._last_used: Device | None = None
        self._last_pad: Pad | None = None
        self._repeating: dict[Device | None, tuple[Press, float]] = {}
        self.configure(settings)

    @property
    def devices(self) -> list[Device]:
        return [self.left_keys, self.right_keys, *self.pads]

    @property
    def pad_in_use(self) -> Pad | None:
        return self._last_pad if self.using_pad else None

    def default_devices(self, players: int) -> list[Device]:
        """For a run that skips the join screen: pads where there are any, then keys.

        Someone who plays alone keeps the device that they chose the run with.
        """
        if players == 1 and self._last_used and self._last_used.connected:
            return [self._last_used]
        keys = [self.left_keys, self.right_keys][: max(0, players - len(self.pads))]
        return [*keys, *self.pads][:players]

    def nav_prompt(self, what: NavHint) -> Prompt:
        """The control whose presses have this `nav`, on the device used last."""
        if self.using_pad:
            return self.pad_prompt(NAV_BUTTONS[what])
        if what in _FIXED_NAV_KEYS:
            return self.key_prompt(_FIXED_NAV_KEYS[what])
        return joined([self.key_prompt(self.steering_key(way)) for way in NAV_ACTIONS[what]])

    def steering_key(self, way: str) -> str:
        """The arrow, unless it has been bound to something else."""
        return way if self._nav_of(way) == way else str(getattr(self._settings.right_keys, way))

    def invited(self, seated: Collection[Device] = ()) -> list[Device]:
        """The free devices to show prompts for. Keys are left out while only pads are in use."""
        only_pads = self.using_pad and all(device.is_pad for device in seated)
        return [each for each in (self.pads if only_pads else self.devices) if each not in seated]

    def steering_prompts(self) -> list[Prompt]:
        """For a menu that is steered in all four directions."""
        if self.using_pad:
            return [self.pad_prompt("dpad")]
        return [self.nav_prompt("choose"), self.nav_prompt("up_down")]

    def pad_prompt(self, button: str, number: int | None = None) -> Prompt:
        """As it is marked on the pad of that number, or else on the pad used last."""
        pad = next((pad for pad in self.pads if pad.number == number), self._last_pad)
        return pad.button_prompt(button) if pad else Prompt(button, on_pad=True)

    def key_prompt(self, place: str) -> Prompt:
        return Prompt(self.places.label(place))

    def configure(self, settings: Settings) -> None:
        self._settings = settings
        self.places.layout = settings.layout
        self.left_keys.bind(settings.left_keys)
        self.right_keys.bind(settings.right_keys)
        for pad in self.pads:
            pad.settings = settings

    def connect(self) -> None:
        """Loads SDL, and finds the pads that are plugged in already."""
        from snowcastle.system.input.sdl_pads import SdlPads

        self._sdl = SdlPads(self._add, self._remove)
        self.poll()

    def poll(self) -> None:
        if self._sdl:
            self._sdl.poll()

    def sample_pads(self) -> None:
        """Notes what is pressed now, for the next `poll` to pass on."""
        if self._sdl and self.pads:
            self._sdl.sample()

    def key_pressed(self, symbol: int) -> None:
        place = self.places.place_of(symbol)
        self.keys_down.add(place)
        half = self._half_with(place)
        action = half.actions[place] if half else "pause" if place == "escape" else None
        if half:
            half.press(place, action)
        self._emit(Press(half, action, self._nav_of(place), place))

    def key_released(self, symbol: int) -> None:
        place = self.places.place_of(symbol)
        self.keys_down.discard(place)
        self.left_keys.release(place)
        self.right_keys.release(place)

    def release_all(self) -> None:
        self.keys_down.clear()
        self._window.forget_held_keys()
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
        if self._sdl:
            self._sdl.close()
        self._sdl = None

    def _half_with(self, place: str) -> KeyboardHalf | None:
        halves = self.left_keys, self.right_keys
        return next((half for half in halves if place in half.actions), None)

    def _nav_of(self, place: str) -> Nav | None:
        # A player's own binding comes first, or a half with Use on an arrow could never confirm.
        half = self._half_with(place)
        own = _NAV_OF_ACTION.get(half.actions[place]) if half else None
        return own if own or (half and place in STEPS) else _NAV_OF_KEY.get(place)

    def _emit(self, press: Press) -> None:
        self.using_pad = press.button is not None
        self._last_used = press.device or self.left_keys
        if isinstance(press.device, Pad):
            self._last_pad = press.device
        if press.nav in STEPS:
            self._repeating[press.device] = (press, _FIRST_REPEAT_SECONDS)
        self._on_press(press)

    def _add(self, controller: Controller) -> Pad:
        taken = {pad.number for pad in self.pads}
        number = next(number for number in itertools.count(1) if number not in taken)
        pad = Pad(controller, number, self._settings, self._emit)
        self.pads.append(pad)
        if not (self._last_pad and self._last_pad.connected):
            self._last_pad = pad
        # Someone who has only a pad must not be shown keys until their first press.
        self.using_pad |= self._last_used is None or not self._last_used.connected
        self._on_pads_changed(pad)
        return pad

    def _remove(self, pad: Pad) -> None:
        self.pads.remove(pad)
        pad.connected = False
        pad.release_all()
        if self._last_pad is pad and self.pads:
            self._last_pad = self.pads[0]
        self._on_pads_changed(pad)
        self.using_pad &= bool(self.pads)  # only now, since screens ask whether it was in use
