"""Gives each seat of a resumed run the device that it had when the run was saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from snowcastle.gui.app import App
from snowcastle.i18n import N_
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.sprites import Frame
from snowcastle.runs.run import Run
from snowcastle.system.input import Action, Device, Inputs, Pad, Prompt


@dataclass(frozen=True)
class SeatCard:
    """How a mode shows the person in a seat."""

    name: str
    colour: Colour = colours.BLUSH
    portrait: Frame | None = None
    """Up to 30 pixels square, and anchored at the middle of its bottom edge."""
    note: str = ""
    """Such as their team."""


class MissingPad(Device):
    """Holds a seat whose pad is not plugged in, until another device or a bot takes it."""

    def __init__(self, stored_id: str = "") -> None:
        super().__init__(N_("Missing gamepad"))
        self.connected, self.stored_id = False, stored_id

    def prompt(self, action: Action) -> Prompt:
        return Prompt("?")


def device_id(inputs: Inputs, device: Device) -> str:
    """As stored in a save: "left_keys", "right_keys", or a pad's model and its number."""
    if isinstance(device, Pad):
        return f"{device.model} {device.number}"
    if isinstance(device, MissingPad):
        return device.stored_id
    return "right_keys" if device is inputs.right_keys else "left_keys"


def model_in(stored_id: str) -> str:
    return stored_id.partition(" ")[0]


def devices_for(app: App, run: Run[Any], seats: Sequence[int]) -> dict[int, Device]:
    """A new run, or a save that names no devices, gets the usual ones."""
    app.connect_devices()
    inputs, stored = app.inputs, run.devices
    if not stored:
        seated = dict(zip(seats, inputs.default_devices(len(seats)), strict=False))
    else:
        seated = _pads_in_order(inputs, {seat: stored[seat] for seat in seats if seat in stored})
        # A pad's number depends on when it was plugged in, so the model alone will do too.
        for likeness in (str, model_in):
            for seat in (seat for seat in seats if seat in stored and seat not in seated):
                for device in (each for each in inputs.devices if each not in seated.values()):
                    if likeness(device_id(inputs, device)) == likeness(stored[seat]):
                        seated[seat] = device
                        break
    return {seat: seated.get(seat) or MissingPad(stored.get(seat, "")) for seat in seats}


def _pads_in_order(inputs: Inputs, stored: dict[int, str]) -> dict[int, Device]:
    """Identical pads differ only in number, and those shift when an earlier pad stays off."""
    seated: dict[int, Device] = {}
    in_order = sorted(stored, key=lambda seat: stored[seat])
    for model in set(map(model_in, stored.values())):
        seats = [seat for seat in in_order if model_in(stored[seat]) == model]
        pads = sorted((pad for pad in inputs.pads if pad.model == model), key=attrgetter("number"))
        if len(pads) == len(seats):
            seated.update(zip(seats, pads, strict=True))
    return seated
