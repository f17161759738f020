"""Made-up hardware under pyglet's real Controller, so that its own translation is exercised."""

from pyglet.event import EventDispatcher
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import get_mapping

XBOX_360 = "030000005e0400008e02000014010000"
BUTTONS = ["a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "guide"]
BUTTONS += ["leftstick", "rightstick"]
TRIGGERS = {"lefttrigger": "z", "righttrigger": "rz"}
DPAD = {"up": ("hat_y", -1), "down": ("hat_y", 1), "left": ("hat_x", -1), "right": ("hat_x", 1)}


class FakePad(Device):
    def __init__(self, driver):
        super().__init__(None, "fake")
        self._driver = driver
        self._buttons = {name: Button(None) for name in BUTTONS}
        self._axes = {
            name: AbsoluteAxis(name, *((0, 255) if "z" in name else (-32768, 32767)))
            for name in ("x", "y", "z", "rx", "ry", "rz")
        }
        for name in ("hat_x", "hat_y"):
            self._axes[name] = AbsoluteAxis(name, -1, 1, inverted=name == "hat_y")
        self.controller = Controller(self, get_mapping(XBOX_360))

    def get_controls(self):
        return [*self._buttons.values(), *self._axes.values()]

    def hold(self, *controls):
        """Buttons, triggers, or "up", "down", "left" and "right" on the d-pad."""
        for control in controls:
            self._set(control, 1)

    def release(self, *controls):
        for control in controls:
            self._set(control, 0)

    def tap(self, *controls):
        for control in controls:
            self.hold(control)
            self._driver.wait(1 / 30)
            self.release(control)
            self._driver.wait(1 / 15)

    def tilt(self, x, y, stick="left"):
        """y points down, as it does in the hardware."""
        prefix = "" if stick == "left" else "r"
        self._axes[prefix + "x"].value = round(x * 32767)
        self._axes[prefix + "y"].value = round(y * 32767)

    def unplug(self):
        self._driver.pad_manager.dispatch_event("on_disconnect", self.controller)
        self._driver.wait(1 / 60)

    def _set(self, control, down):
        if control in DPAD:
            axis, way = DPAD[control]
            self._axes[axis].value = way * down
        elif control in TRIGGERS:
            self._axes[TRIGGERS[control]].value = 255 * down
        else:
            self._buttons[control].value = bool(down)


class DirectInputDevice(FakePad):
    """Named as pyglet's class on Windows, which mixes up two pads of one model."""


class FakePadManager(EventDispatcher):
    """Stands in for the operating system's detection, which therefore stays untested."""

    def __init__(self, driver):
        self._driver = driver

    def get_controllers(self):
        return []

    def plug_in(self, kind=FakePad):
        pad = kind(self._driver)
        self.dispatch_event("on_connect", pad.controller)
        self._driver.wait(1 / 60)
        return pad


FakePadManager.register_event_type("on_connect")
FakePadManager.register_event_type("on_disconnect")
