"""What each key and button means on the play screen. Prompts are drawn from the same table."""

from dataclasses import dataclass
from typing import Literal

from snowcastle.ui.kit.input import Device, Inputs, Press, Prompt

Intent = Literal[
    "previous_card", "next_card", "previous_tab", "next_tab", "turn", "start_wave", "shop",
    "hold", "speed", "zoom_out", "zoom_in", "zoom", "home", "undo", "help", "cheat",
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
    "help": Binding("f1", None),
    "cheat": Binding("f9", None),
}
PIECE_KEYS, TOWER_KEYS, MINE_KEY, LURE_KEY = "1234567890", "zxcvbn", "m", "l"


def intent_of(press: Press, holding_piece: bool = False) -> Intent | None:
    found = [
        intent
        for intent, binding in BINDINGS.items()
        if (press.key and press.key == binding.key)
        or (press.button and press.button == binding.button)
    ]
    return found[0 if holding_piece else -1] if found else None


def prompt(inputs: Inputs, intent: Intent) -> Prompt | None:
    """For the kind of device that was used last."""
    binding = BINDINGS[intent]
    if inputs.using_pad:
        return Prompt(binding.button, on_pad=True) if binding.button else None
    return inputs.key_prompt(binding.key) if binding.key else None


def prompts(inputs: Inputs, *intents: Intent) -> list[Prompt]:
    return [found for intent in intents if (found := prompt(inputs, intent))]


def menu_prompt(inputs: Inputs) -> Prompt:
    return Prompt("start", on_pad=True) if inputs.using_pad else inputs.key_prompt("escape")


def panning_keys(inputs: Inputs) -> Device:
    """The half of the keyboard that is not on the arrows, which move the cursor."""
    return inputs.right_keys if "up" in inputs.left_keys.actions else inputs.left_keys
