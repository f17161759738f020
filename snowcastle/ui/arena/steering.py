"""Turns what the players hold into the arena's one command."""

from collections.abc import Collection, Mapping

from snowcastle.rules.arena.messages import Steer
from snowcastle.rules.arena.state import HeroInput
from snowcastle.system.input import Action, Device

_BUTTONS: tuple[Action, ...] = ("throw", "use", "heart", "slide")
# A resting thumb trembles, and every change of input is a line in the replay.
_STICK_STEPS = 32


def hero_input(device: Device, ignoring: Collection[Action] = ()) -> HeroInput:
    axes = (*device.move, *(device.aim or (0.0, 0.0)))
    move_x, move_y, aim_x, aim_y = (round(axis * _STICK_STEPS) / _STICK_STEPS for axis in axes)
    held = {button: device.held(button) and button not in ignoring for button in _BUTTONS}
    return HeroInput(move_x, move_y, aim_x, aim_y, **held)


class Steering:
    def __init__(self, always_live: Collection[Action] = ()) -> None:
        """Those buttons work as soon as a menu closes, even if they were held all along."""
        self._spendable = [button for button in _BUTTONS if button not in always_live]
        self._sent: dict[int, HeroInput] = {}
        self._spent: dict[int, set[Action]] = {}

    def commands(self, devices: Mapping[int, Device], busy: Collection[int] = ()) -> list[Steer]:
        """One for each seat whose input has changed. `busy` seats are in a menu and stand still."""
        changes = []
        for seat, device in devices.items():
            # The press that closed a menu, or began the game, must not also dig or slide.
            spent = self._spendable if seat in busy else self._spent.get(seat, self._spendable)
            self._spent[seat] = {button for button in spent if device.held(button)}
            held = HeroInput() if seat in busy else hero_input(device, self._spent[seat])
            if held != self._sent.get(seat):
                changes.append(Steer(seat, held))
                self._sent[seat] = held
        return changes

    def reset(self) -> None:
        """Call when play goes on after a pause or a retry, or a person takes a bot's seat."""
        self._sent.clear()
        self._spent.clear()
