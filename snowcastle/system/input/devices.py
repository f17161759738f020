"""What a player holds: half a keyboard or a gamepad."""

import math
from dataclasses import dataclass
from typing import Literal, get_args

from snowcastle.i18n import tr
from snowcastle.system.input.prompts import Prompt, joined

Direction = Literal["up", "left", "down", "right"]
Action = Literal[Direction, "throw", "use", "menu", "heart", "slide", "pause"]
Nav = Literal[Direction, "confirm", "back"]
NavHint = Literal["confirm", "back", "pause", "choose", "up_down"]
"""What a menu's hints can show. "choose" is left and right."""

ACTIONS: tuple[Action, ...] = get_args(Action)
STEPS: dict[Direction, tuple[int, int]] = {
    "up": (0, -1),
    "left": (-1, 0),
    "down": (0, 1),
    "right": (1, 0),
}
NAV_ACTIONS: dict[NavHint, tuple[Action, ...]] = {
    "confirm": ("use",),
    "back": ("menu",),
    "pause": ("pause",),
    "choose": ("left", "right"),
    "up_down": ("up", "down"),
}

# A tap that begins and ends between two ticks must still be seen by one of them.
_SHORTEST_HOLD_SECONDS = 0.04


@dataclass(frozen=True)
class Press:
    device: "Device | None"
    """None for a key that belongs to neither half, such as Enter."""
    action: Action | None = None
    nav: Nav | None = None
    """What it means in a menu."""
    key: str | None = None
    """The key's place, as on a QWERTY keyboard: "q", "1", "enter", "escape", "tab"."""
    button: str | None = None
    """The pad's button: "a", "leftshoulder", "righttrigger", "start"."""
    repeat: bool = False
    """A direction that is being held."""

    @property
    def step(self) -> tuple[int, int]:
        return next((step for way, step in STEPS.items() if way == self.nav), (0, 0))


class Device:
    def __init__(self, name: str) -> None:
        self._name = name
        self.connected = True
        self.is_pad = False
        self._down: dict[str, Action | None] = {}
        self._lingering: dict[Action, float] = {}

    @property
    def name(self) -> str:
        return tr(self._name)

    def held(self, action: Action) -> bool:
        return action in self._lingering or action in self._down.values()

    def holds(self, control: str) -> bool:
        """Whether a key or button is down, by its own name."""
        return control in self._down

    @property
    def move(self) -> tuple[float, float]:
        """No longer than 1, with y down."""
        x, y = self.held("right") - self.held("left"), self.held("down") - self.held("up")
        length = math.hypot(x, y) or 1
        return x / length, y / length

    @property
    def aim(self) -> tuple[float, float] | None:
        return None

    def prompt(self, action: Action) -> Prompt:
        """The control whose presses have this `action`, as it is bound now."""
        raise NotImplementedError

    def nav_prompt(self, what: NavHint) -> Prompt:
        """The control whose presses have this `nav`. On a pad, no rebinding moves it."""
        return joined([self.prompt(action) for action in NAV_ACTIONS[what]])

    def move_prompts(self) -> list[Prompt]:
        return [self.prompt(direction) for direction in STEPS]

    def rumble(self, strength: float = 0.5, seconds: float = 0.15) -> None:
        """Only pads can."""

    def press(self, control: str, action: Action | None) -> None:
        self._down[control] = action
        if action:
            self._lingering[action] = _SHORTEST_HOLD_SECONDS

    def release(self, control: str) -> None:
        self._down.pop(control, None)

    def release_all(self) -> None:
        self._down.clear()
        self._lingering.clear()

    def age(self, seconds: float) -> None:
        self._lingering = {
            action: left - seconds for action, left in self._lingering.items() if left > seconds
        }
