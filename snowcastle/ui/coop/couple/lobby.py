"""Who has which seat before a game, and the couple as they are being edited."""

from dataclasses import dataclass, replace
from typing import Any

from snowcastle.storage.couple import load_couple, update_couple, update_player
from snowcastle.system.input import Device


@dataclass
class Seat:
    device: Device | None = None
    ready: bool = False


class Lobby:
    def __init__(self) -> None:
        self.couple = load_couple()
        self.seats = (Seat(), Seat())
        self.with_a_bot = False

    @property
    def devices(self) -> dict[int, Device]:
        return {number: seat.device for number, seat in enumerate(self.seats) if seat.device}

    @property
    def can_start(self) -> bool:
        ready = sum(seat.ready for seat in self.seats)
        return ready == 2 or (self.with_a_bot and ready == len(self.devices) == 1)

    def seat_of(self, device: Device | None) -> int | None:
        return next((number for number, held in self.devices.items() if held is device), None)

    def free_seat(self, wish: int) -> int | None:
        """The seat wished for, or else the other. None when both are taken."""
        return next((number for number in (wish, 1 - wish) if number not in self.devices), None)

    def join(self, number: int, device: Device) -> None:
        self.seats[number].device = device
        self.with_a_bot = False

    def leave(self, number: int) -> None:
        self.seats[number].device, self.seats[number].ready = None, False
        self.with_a_bot = False

    def swap(self) -> None:
        self.seats = (Seat(self.seats[1].device), Seat(self.seats[0].device))

    def change_player(self, number: int, **changes: Any) -> None:
        self.couple = update_player(number, **changes)

    def change_pookie(self, **changes: Any) -> None:
        self.couple = update_couple(lambda couple: replace(couple, **changes))
