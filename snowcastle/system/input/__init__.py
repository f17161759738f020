"""Keyboards and gamepads, as devices that players hold and presses that screens answer."""

from snowcastle.system.input.devices import ACTIONS, Action, Device, Nav, Press, Prompt
from snowcastle.system.input.hub import Inputs
from snowcastle.system.input.pads import Pad

__all__ = ["ACTIONS", "Action", "Device", "Inputs", "Nav", "Pad", "Press", "Prompt"]
