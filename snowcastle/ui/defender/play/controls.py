"""What a press means to one player, and the prompts for it. Both come from the live bindings."""

import functools
from collections.abc import Sequence
from dataclasses import asdict
from typing import Literal, cast, get_args

from snowcastle.gui.app import App
from snowcastle.storage.defender_bindings import DefenderKeys
from snowcastle.storage.settings import BINDABLE_KEYS
from snowcastle.system.input import Action as HeroAction
from snowcastle.system.input import Device, Pad, Press, Prompt
from snowcastle.system.input.devices import STEPS

Action = Literal[
    "move", "pan", "select", "back", "pause", "previous_card", "next_card", "previous_tab",
    "next_tab", "take_card", "turn", "undo", "upgrade_all", "wheel", "stamp", "ping", "shop",
    "start_wave", "leave", "stop_time", "speed", "zoom_out", "zoom_in", "zoom", "home", "map",
    "reach", "relics", "briefing", "help", "join", "skip_guide", "cheat",
]  # fmt: skip

HERO_ACTIONS: dict[Action, HeroAction] = {
    "select": "use",
    "back": "slide",
    "next_card": "throw",
    "turn": "heart",
    "wheel": "menu",
}
"""For two players on one keyboard, who each have only a hero's keys."""
_FIXED_KEYS: dict[Action, str] = {
    "select": "enter",
    "back": "escape",
    "pause": "escape",
    "help": "f1",
    "cheat": "f9",
}
_FIXED_BUTTONS: dict[Action, str] = {"select": "a", "back": "b", "pause": "start"}
_PREFERRED_SPARE_KEYS = "wasd"


class Controls:
    """The devices in one player's hands."""

    def __init__(self, app: App, devices: Sequence[Device], has_mouse: bool) -> None:
        """The keys that belong to neither half of the keyboard go with the mouse."""
        self._app = app
        self.devices, self.has_mouse = list(devices), has_mouse
        self.pad = next(iter(self.pads), None)
        """The pad in use, or None after a key or the mouse. It chooses the prompts."""

    @property
    def pads(self) -> list[Pad]:
        return [device for device in self.devices if isinstance(device, Pad)]

    @property
    def halves(self) -> list[Device]:
        return [device for device in self.devices if not device.is_pad]

    @property
    def hero_keys(self) -> Device | None:
        """This player's half, while the keyboard is shared."""
        return self.halves[0] if len(self.halves) == 1 else None

    @property
    def pan(self) -> tuple[float, float]:
        pushes = [pad.aim for pad in self.pads if pad.aim]
        if len(self.halves) == 2:
            pushes.append(panning_keys(self._app).move)
        return sum(x for x, _ in pushes), sum(y for _, y in pushes)

    def owns(self, press: Press) -> bool:
        return press.device in self.devices if press.device else self.has_mouse

    def is_down(self, press: Press) -> bool:
        """Whether the key or the button of an earlier press is still held."""
        if press.device and press.button:
            return press.device.holds(press.button)
        return press.key in self._app.inputs.keys_down

    def action_of(self, press: Press) -> Action | None:
        if press.button:
            buttons = asdict(self._app.settings.defender_buttons) | _FIXED_BUTTONS
            action = next((a for a, button in buttons.items() if button == press.button), None)
            return "move" if any(press.step) else cast(Action | None, action)
        if self.hero_keys and press.action == "pause":
            return "pause"
        if press.device and self.hero_keys:
            return next((a for a, hero in HERO_ACTIONS.items() if hero == press.action), "move")
        if press.device is panning_keys(self._app) and press.action in STEPS:
            return "pan"
        if binding := self.binding_of(press):
            return cast(Action, binding) if binding in get_args(Action) else "take_card"
        if any(press.step):
            return "move"
        if press.nav in ("confirm", "back"):
            return "select" if press.nav == "confirm" else "back"
        return next((action for action, key in _FIXED_KEYS.items() if key == press.key), None)

    def binding_of(self, press: Press) -> str | None:
        """The field of `DefenderKeys` that has the key."""
        return next((name for name, key in live_keys(self._app).items() if key == press.key), None)

    def prompts(self, *actions: str) -> list[Prompt]:
        """For the device used last. An action that it has no control for is left out."""
        return [prompt for action in actions if (prompt := self.prompt(action))]

    def prompt(self, action: str) -> Prompt | None:
        if self.pad:
            return button_prompt(self._app, action, self.pad)
        half, inputs = self.hero_keys, self._app.inputs
        if half is None or action == "pause":
            return key_prompt(self._app, action)
        if action in HERO_ACTIONS:
            return half.prompt(HERO_ACTIONS[action])
        key = live_keys(self._app).get(action)
        is_hero_key = key in inputs.left_keys.actions or key in inputs.right_keys.actions
        return key_prompt(self._app, action) if self.has_mouse and not is_hero_key else None


def key_prompt(app: App, action: str) -> Prompt | None:
    key = live_keys(app).get(action) or _FIXED_KEYS.get(cast(Action, action))
    return app.inputs.key_prompt(key) if key else None


def button_prompt(app: App, action: str, pad: Pad | None = None) -> Prompt | None:
    fixed = _FIXED_BUTTONS.get(cast(Action, action))
    button = fixed or getattr(app.settings.defender_buttons, action, None)
    return app.inputs.pad_prompt(button, pad.number if pad else None) if button else None


def panning_keys(app: App) -> Device:
    """The half of the keyboard that is not on the arrows, which move the cursor."""
    inputs = app.inputs
    return inputs.right_keys if "up" in inputs.left_keys.actions else inputs.left_keys


def movement_keys(app: App) -> frozenset[str]:
    bound = app.inputs.left_keys.actions | app.inputs.right_keys.actions
    return frozenset(key for key, action in bound.items() if action in STEPS).union(STEPS)


def live_keys(app: App) -> dict[str, str]:
    """The key of each binding. One that has since been given to moving gets a spare key."""
    return _keys_beside(app.settings.defender_keys, movement_keys(app))


@functools.lru_cache(1)
def _keys_beside(bindings: DefenderKeys, moving: frozenset[str]) -> dict[str, str]:
    keys = asdict(bindings)
    candidates = dict.fromkeys((*_PREFERRED_SPARE_KEYS, *BINDABLE_KEYS))
    spares = (key for key in candidates if key not in moving and key not in keys.values())
    return {name: next(spares) if key in moving else key for name, key in keys.items()}
