"""Keyboards and gamepads, as devices that players hold and presses that screens answer."""

from snowcastle.ui.kit.input.devices import ACTIONS, Action, Device, Nav, Press, Prompt
from snowcastle.ui.kit.input.hub import Inputs
from snowcastle.ui.kit.input.pads import Pad

__all__ = ["ACTIONS", "Action", "Device", "Inputs", "Nav", "Pad", "Press", "Prompt"]
