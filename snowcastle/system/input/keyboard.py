"""Half a keyboard."""

from dataclasses import asdict
from typing import cast

from snowcastle.storage.settings import LeftKeys
from snowcastle.system.input.devices import Action, Device
from snowcastle.system.input.layouts import KeyPlaces
from snowcastle.system.input.prompts import Prompt


class KeyboardHalf(Device):
    def __init__(self, name: str, places: KeyPlaces) -> None:
        super().__init__(name)
        self._places = places
        self.actions: dict[str, Action] = {}
        self._prompts: dict[Action, Prompt] = {}

    def bind(self, keys: LeftKeys) -> None:
        self.actions = {place: cast(Action, action) for action, place in asdict(keys).items()}
        labelled: dict[str, Action] = {**self.actions, "escape": "pause"}
        self._prompts = {
            action: Prompt(self._places.label(place)) for place, action in labelled.items()
        }

    def prompt(self, action: Action) -> Prompt:
        return self._prompts[action]
