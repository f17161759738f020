"""Holds a run and shows who has which controls: on Continue, and while a gamepad is missing."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from snowcastle.gui import widgets
from snowcastle.gui.app import App
from snowcastle.gui.dialog import Dialog
from snowcastle.gui.menu import Item
from snowcastle.gui.seating import SeatCard, device_id, model_in
from snowcastle.gui.skin import Skin
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import shortened
from snowcastle.render.hud import Box
from snowcastle.system.input import Device, Press
from snowcastle.system.input.pads import Pad

_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 142, 58, 6
_HINT_HEIGHT = 16
_HOP_SECONDS = 0.35
_SURPRISE_SECONDS = 1
"""A partner in mid-fight goes on pressing for a moment, and must not choose anything by it."""


class SeatedScreen(Protocol):
    """The part of `RunScreen` that this works with."""

    app: App
    skin: Skin
    devices: dict[int, Device]

    def people(self) -> list[int]: ...

    def lost_seats(self) -> list[int]: ...

    def seat_card(self, seat: int) -> SeatCard: ...

    def lost_pad_items(self) -> list[Item]: ...

    def leave_item(self) -> Item: ...

    def on_seats_changed(self) -> None: ...


class WhoIsWho(Dialog):
    """On Continue it waits to be closed. For an unplugged pad it goes once every seat is filled."""

    def __init__(self, screen: SeatedScreen, resuming: bool) -> None:
        self._screen, self._resuming = screen, resuming
        self._card_height = _CARD_HEIGHT - (0 if screen.devices else _HINT_HEIGHT)
        self.header_height = self._card_height + 10
        self._pressed_at: dict[Device | None, float] = {}
        self._were_lost = screen.lost_seats()
        width = max(300, len(screen.people()) * (_CARD_WIDTH + _CARD_GAP) + 24)
        title = tr("Who is who") if resuming else tr("Gamepad unplugged")
        super().__init__(
            screen.app, title, self._items, width=width, can_close=False, skin=screen.skin
        )
        self.message = self._advice()

    def on_press(self, press: Press) -> None:
        screen, lost = self._screen, self._screen.lost_seats()
        self._pressed_at[press.device] = self.age
        free = press.device if press.device not in screen.devices.values() else None
        if lost and free and (press.action in ("use", "throw") or press.button in ("a", "start")):
            self._give(self._seat_for(free, lost), free)
            self.app.audio.play("join")
        elif self._resuming and not lost and press.action == "pause":
            self.close()
        elif self._resuming or press.device is None or self.age > _SURPRISE_SECONDS:
            super().on_press(press)

    def update(self, seconds: float) -> None:
        self.message = self._advice()
        if (lost := self._screen.lost_seats()) != self._were_lost:
            self._were_lost, self.menu.index = lost, 0
        if not (self._resuming or lost):
            self.close()

    def draw_header(self, box: Box) -> None:
        seats = self._screen.people()
        left = box.centre[0] - (len(seats) * (_CARD_WIDTH + _CARD_GAP) - _CARD_GAP) // 2
        for index, seat in enumerate(seats):
            x = left + index * (_CARD_WIDTH + _CARD_GAP)
            self._draw_card(seat, Box(x, box.y + 1, _CARD_WIDTH, self._card_height))

    def _items(self) -> list[Item]:
        screen = self._screen
        if screen.lost_seats() or not self._resuming:
            return [*screen.lost_pad_items(), screen.leave_item()]
        seats = [
            Item(
                shortened(screen.seat_card(seat).name, 100, "big"),
                adjust=partial(self._step_device, seat),
                value=device.name,
                note=tr("Choosing another player's controls swaps them.")
                if len(screen.devices) > 1
                else "",
            )
            for seat, device in sorted(screen.devices.items())
        ]
        return [Item(tr("Play on"), self.close), *seats, screen.leave_item()]

    def _advice(self) -> str:
        screen, inputs = self._screen, self.app.inputs
        if not (lost := screen.lost_seats()):
            return tr("Push left or right, and your card hops.") if len(screen.devices) > 1 else ""
        name, seated = screen.seat_card(lost[0]).name, screen.devices.values()
        if pad := next((pad for pad in inputs.pads if pad not in seated), None):
            button = pad.button_prompt("a").words
            return tr("{name}, press {button} on your gamepad.").format(name=name, button=button)
        keys = [half.prompt("use").words for half in inputs.invited(seated)]
        advice = (
            tr("{name}, plug in a gamepad and press {button}."),
            tr("{name}, plug in a gamepad and press {button}, or press {key} on the keyboard."),
            tr("{name}, plug in a gamepad and press {button}, or press {key} or {other_key}."),
        )[len(keys)]
        gone = screen.devices[lost[0]]
        button = (gone.button_prompt if isinstance(gone, Pad) else inputs.pad_prompt)("a").words
        return advice.format(
            name=name, button=button, **dict(zip(("key", "other_key"), keys, strict=False))
        )

    def _seat_for(self, device: Device, lost: Sequence[int]) -> int:
        """A pad that comes back goes to its own seat, and anything else to the first."""

        def model(each: Device) -> str:
            return model_in(device_id(self.app.inputs, each))

        own = (seat for seat in lost if model(self._screen.devices[seat]) == model(device))
        return next(own, lost[0])

    def _step_device(self, seat: int, way: int) -> None:
        devices = self.app.inputs.devices
        place = devices.index(self._screen.devices[seat]) + way
        self._give(seat, devices[place % len(devices)])

    def _give(self, seat: int, device: Device) -> None:
        seated = self._screen.devices
        for other in [other for other, own in seated.items() if own is device]:
            seated[other] = seated[seat]
        seated[seat] = device
        self._screen.on_seats_changed()

    def _draw_card(self, seat: int, box: Box) -> None:
        hud, card, device = (
            self.app.hud,
            self._screen.seat_card(seat),
            self._screen.devices.get(seat),
        )
        since = self.age - self._pressed_at.get(device, -math.inf) if device else math.inf
        if hopping := since < _HOP_SECONDS:
            box = box._replace(y=box.y - round(4 * math.sin(math.pi * since / _HOP_SECONDS)))
        missing = device is not None and not device.connected
        widgets.rounded(hud, box, colours.mix(colours.NIGHT, card.colour, 0.3 if hopping else 0.1))
        widgets.border(hud, box, colours.RED if missing else card.colour)
        left = box.x + 7
        if card.portrait:
            frame = Box(box.x + 6, box.y + 6, 30, 30)
            widgets.rounded(hud, frame, colours.mix(colours.INDIGO, card.colour, 0.3))
            hud.sprite(card.portrait, frame.centre[0], frame.bottom)
            left = frame.right + 6
        room = round(box.right - 4 - left)
        hud.text(shortened(card.name, room, "big"), left, box.y + 7, card.colour, "big")
        held = tr("No gamepad") if missing else device.name if device else tr("Any controls")
        ink = colours.RED if missing else colours.SNOW
        hud.text(shortened(held, room, "body"), left, box.y + 19, ink, "body")
        hud.text(shortened(card.note, room), left, box.y + 31, colours.MIST)
        if device and not missing:
            widgets.hint(hud, (device.move_prompts(), tr("Move")), box.x + 6, box.y + 42)
