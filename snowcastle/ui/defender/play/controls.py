"""What each key and button means on the play screen. Prompts are drawn from the same table."""

import functools
from dataclasses import dataclass
from typing import Literal

from snowcastle.system.input import Device, Inputs, Press, Prompt
from snowcastle.system.input.devices import STEPS

Intent = Literal[
    "previous_card", "next_card", "previous_tab", "next_tab", "turn", "start_wave", "shop",
    "hold", "speed", "zoom_out", "zoom_in", "zoom", "home", "undo", "briefing", "help", "cheat",
]  # fmt: skip


@dataclass(frozen=True)
class Binding:
    key: str | None
    button: str | None


BINDINGS: dict[Intent, Binding] = {
    "previous_card": Binding("q", "leftshoulder"),
    "next_card": Binding("e", "rightshoulder"),
    "previous_tab": Binding(None, "lefttrigger"),
    "next_tab": Binding("tab", "righttrigger"),
    "turn": Binding("r", "x"),
    # The pad shares this with turning: it calls the wave when no piece is in hand.
    "start_wave": Binding("t", "x"),
    "shop": Binding("u", "y"),
    "hold": Binding("space", "back"),
    "speed": Binding("f", "leftstick"),
    "zoom_out": Binding("minus", None),
    "zoom_in": Binding("equal", None),
    "zoom": Binding(None, "rightstick"),
    "home": Binding("h", None),
    "undo": Binding("backspace", None),
    "briefing": Binding("i", None),
    "help": Binding("f1", None),
    "cheat": Binding("f9", None),
}
PIECE_KEYS, TOWER_KEYS = tuple("1234567890"), (*"zxcvbn", "comma", "period", "slash")
MINE_KEY, LURE_KEY = "m", "l"
_HOTKEYS = (
    *(binding.key for binding in BINDINGS.values() if binding.key),
    *PIECE_KEYS,
    *TOWER_KEYS,
    MINE_KEY,
    LURE_KEY,
)
_SPARE_KEYS = "wasdyojk"
"""As many as there are movement keys, so that there is always one free."""


def hotkey_of(inputs: Inputs, press: Press) -> str | None:
    """The key of the tables above that a press stands for."""
    places = _hotkey_places(inputs)
    return next((hotkey for hotkey, place in places.items() if place == press.key), None)


def hotkey_prompt(inputs: Inputs, hotkey: str) -> Prompt:
    return inputs.key_prompt(_hotkey_places(inputs)[hotkey])


def intent_of(inputs: Inputs, press: Press, holding_piece: bool = False) -> Intent | None:
    hotkey = hotkey_of(inputs, press)
    found = [
        intent
        for intent, binding in BINDINGS.items()
        if (hotkey and hotkey == binding.key) or (press.button and press.button == binding.button)
    ]
    return found[0 if holding_piece else -1] if found else None


def prompt(inputs: Inputs, intent: Intent) -> Prompt | None:
    """For the kind of device that was used last."""
    binding = BINDINGS[intent]
    if inputs.using_pad:
        return Prompt(binding.button, on_pad=True) if binding.button else None
    return hotkey_prompt(inputs, binding.key) if binding.key else None


def prompts(inputs: Inputs, *intents: Intent) -> list[Prompt]:
    return [found for intent in intents if (found := prompt(inputs, intent))]


def menu_prompt(inputs: Inputs) -> Prompt:
    return Prompt("start", on_pad=True) if inputs.using_pad else inputs.key_prompt("escape")


def panning_keys(inputs: Inputs) -> Device:
    """The half of the keyboard that is not on the arrows, which move the cursor."""
    return inputs.right_keys if "up" in inputs.left_keys.actions else inputs.left_keys


def _hotkey_places(inputs: Inputs) -> dict[str, str]:
    bound = inputs.left_keys.actions | inputs.right_keys.actions
    return _places_beside(frozenset(place for place, action in bound.items() if action in STEPS))


@functools.lru_cache(1)
def _places_beside(movement_keys: frozenset[str]) -> dict[str, str]:
    """A hotkey whose place the player has given to moving goes to a spare key."""
    spares = (place for place in _SPARE_KEYS if place not in movement_keys)
    return {key: next(spares) if key in movement_keys else key for key in _HOTKEYS}
