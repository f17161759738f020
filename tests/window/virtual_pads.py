"""SDL's virtual gamepads. They are found and read through SDL's real event queue."""

from snowcastle.system.sdl import sdl2

MODELS = {
    "xbox": (0x045E, 0x0B12),
    "playstation": (0x054C, 0x0CE6),
    "nintendo": (0x057E, 0x2009),
    "unknown": (0x1234, 0x5678),
}
DPAD = ("up", "down", "left", "right")
FULL_TILT = 32_767


class VirtualPad:
    """Its face buttons go by position, as in SDL: "a" is the lowest and "b" the right one."""

    def __init__(self, driver, model="xbox"):
        self._driver = driver
        self.rumbles = []
        """The strength of each, from 0 to 1."""
        is_known = model != "unknown"
        self._description = sdl2.SDL_VirtualJoystickDesc(
            version=1,
            type=sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER * is_known,
            naxes=sdl2.SDL_CONTROLLER_AXIS_MAX,
            nbuttons=sdl2.SDL_CONTROLLER_BUTTON_MAX,
            vendor_id=MODELS[model][0],
            product_id=MODELS[model][1],
            name=f"Virtual {model} pad".encode(),
            Rumble=sdl2.joystick.CFUNC_Rumble(self._rumble),
        )
        index = sdl2.SDL_JoystickAttachVirtualEx(self._description)
        self._joystick = sdl2.SDL_JoystickOpen(index)
        assert self._joystick, sdl2.SDL_GetError()
        self._poll()

    @property
    def guid(self):
        return bytes(sdl2.SDL_JoystickGetGUID(self._joystick).data).hex()

    def hold(self, *controls):
        """Buttons, triggers, or "up", "down", "left" and "right" on the d-pad."""
        for control in controls:
            self._set(control, True)

    def release(self, *controls):
        for control in controls:
            self._set(control, False)

    def tap(self, *controls):
        for control in controls:
            self.hold(control)
            self._driver.wait(1 / 30)
            self.release(control)
            self._driver.wait(1 / 15)

    def tilt(self, x, y, stick="left"):
        """y points down."""
        self._move(f"{stick}x", x)
        self._move(f"{stick}y", y)
        self._poll()

    def squeeze(self, trigger, part):
        self._move(trigger, 2 * part - 1)
        self._poll()

    def unplug(self):
        identity = sdl2.SDL_JoystickInstanceID(self._joystick)
        attached = map(sdl2.SDL_JoystickGetDeviceInstanceID, range(sdl2.SDL_NumJoysticks()))
        sdl2.SDL_JoystickDetachVirtual(list(attached).index(identity))
        self._poll()
        self._driver.wait(1 / 60)

    def _set(self, control, down):
        if control.endswith("trigger"):
            self.squeeze(control, down)
            return
        name = f"dp{control}" if control in DPAD else control
        button = sdl2.SDL_GameControllerGetButtonFromString(name.encode())
        assert button >= 0, f"A pad has no {control}"
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, down)
        self._poll()

    def _move(self, axis, value):
        number = sdl2.SDL_GameControllerGetAxisFromString(axis.encode())
        sdl2.SDL_JoystickSetVirtualAxis(self._joystick, number, round(value * FULL_TILT))

    def _poll(self):
        self._driver.app.inputs.poll()

    def _rumble(self, _, strong, weak):
        if strong:
            self.rumbles.append(round(strong / 65_535, 2))
        return 0
