"""Finds gamepads through SDL, and passes what is done with them on to `Pad`s."""

import os
from collections.abc import Callable
from typing import Any

import arcade

from snowcastle.i18n import tr
from snowcastle.storage import notices
from snowcastle.storage.pad_mappings import own_mappings
from snowcastle.system.input.pads import Controller, Pad
from snowcastle.system.input.prompts import PadFamily
from snowcastle.system.sdl import sdl2, take_events

_FAMILIES: dict[int, PadFamily] = {
    sdl2.SDL_CONTROLLER_TYPE_PS3: "playstation",
    sdl2.SDL_CONTROLLER_TYPE_PS4: "playstation",
    sdl2.SDL_CONTROLLER_TYPE_PS5: "playstation",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: "nintendo",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: "nintendo",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: "nintendo",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: "nintendo",
}
# SDL's "a" is the lowest face button. Ours is the one that confirms, which Nintendo puts right.
_NINTENDO_NAMES = {"a": "b", "b": "a"}
_MAYBE_PADS = sdl2.SDL_JOYSTICK_TYPE_UNKNOWN, sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
_LAST_PAD_EVENT = sdl2.SDL_FINGERDOWN - 1
_FULL_TILT, _FULL_RUMBLE = 32_767, 65_535


class SdlController:
    def __init__(self, handle: Any) -> None:
        self.handle = handle
        self.family = _FAMILIES.get(sdl2.SDL_GameControllerGetType(handle), "xbox")
        guid = sdl2.SDL_JoystickGetGUID(sdl2.SDL_GameControllerGetJoystick(handle))
        serial = sdl2.SDL_GameControllerGetSerial(handle) or b""
        self.model = bytes(guid.data).hex() + serial.hex()

    def rumble(self, strength: float, seconds: float) -> None:
        level = round(min(strength, 1) * _FULL_RUMBLE)
        sdl2.SDL_GameControllerRumble(self.handle, level, level // 2, round(seconds * 1000))

    def show_number(self, number: int) -> None:
        sdl2.SDL_GameControllerSetPlayerIndex(self.handle, number - 1)


class SdlPads:
    def __init__(
        self, on_connect: Callable[[Controller], Pad], on_disconnect: Callable[[Pad], None]
    ) -> None:
        self._on_connect, self._on_disconnect = on_connect, on_disconnect
        self._open: dict[int, tuple[SdlController, Pad]] = {}
        sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
        # SDL's own table is small. Arcade ships the community's, and SDL picks this system's lines.
        community = arcade.resources.resolve(":system:gamecontrollerdb.txt")
        sdl2.SDL_GameControllerAddMappingsFromFile(os.fsencode(community))
        for mapping in own_mappings(sdl2.SDL_GetPlatform().decode()):
            sdl2.SDL_GameControllerAddMapping(mapping.encode())

    def sample(self) -> None:
        sdl2.SDL_GameControllerUpdate()

    def poll(self) -> None:
        self.sample()
        for event in take_events(sdl2.SDL_JOYAXISMOTION, _LAST_PAD_EVENT):
            match event.type:
                case sdl2.SDL_JOYDEVICEADDED:
                    self._open_new_devices()
                case sdl2.SDL_JOYDEVICEREMOVED if event.jdevice.which in self._open:
                    controller, pad = self._open.pop(event.jdevice.which)
                    self._on_disconnect(pad)
                    sdl2.SDL_GameControllerClose(controller.handle)
                case sdl2.SDL_CONTROLLERBUTTONDOWN | sdl2.SDL_CONTROLLERBUTTONUP:
                    self._pass_on_button(event.cbutton)
                case sdl2.SDL_CONTROLLERAXISMOTION if event.caxis.which in self._open:
                    axis = sdl2.SDL_GameControllerGetStringForAxis(event.caxis.axis).decode()
                    self._open[event.caxis.which][1].on_axis(axis, event.caxis.value / _FULL_TILT)

    def close(self) -> None:
        for _, pad in self._open.values():
            pad.connected = False
        self._open.clear()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def _open_new_devices(self) -> None:
        """All of them, as the index in an event is stale once another device has come or gone."""
        for index in range(sdl2.SDL_NumJoysticks()):
            if (identity := sdl2.SDL_JoystickGetDeviceInstanceID(index)) in self._open:
                continue
            if handle := sdl2.SDL_GameControllerOpen(index):
                controller = SdlController(handle)
                self._open[identity] = controller, self._on_connect(controller)
            elif sdl2.SDL_JoystickGetDeviceType(index) in _MAYBE_PADS:
                _say_why_it_cannot_be_used(index)

    def _pass_on_button(self, event: Any) -> None:
        if event.which in self._open:
            controller, pad = self._open[event.which]
            name = sdl2.SDL_GameControllerGetStringForButton(event.button).decode()
            if controller.family == "nintendo":
                name = _NINTENDO_NAMES.get(name, name)
            pad.on_button(name.removeprefix("dp"), down=bool(event.state))


def _say_why_it_cannot_be_used(index: int) -> None:
    name = (sdl2.SDL_JoystickNameForIndex(index) or b"?").decode(errors="replace")
    if sdl2.SDL_IsGameController(index):
        words = tr('The gamepad "{name}" will not open. Try plugging it in again.')
    else:
        words = tr(
            'Snowcastle does not know the buttons of "{name}". '
            "Switch the pad to its Xbox or X-input mode, or start the game from Steam."
        )
    notices.post_once(words.format(name=name))
