"""Keyboards and gamepads, as devices that players hold and presses that screens answer."""

from snowcastle.system.input.devices import ACTIONS, Action, Device, Nav, Press
from snowcastle.system.input.hub import Inputs
from snowcastle.system.input.pads import Pad
from snowcastle.system.input.prompts import Prompt

__all__ = ["ACTIONS", "Action", "Device", "Inputs", "Nav", "Pad", "Press", "Prompt"]
