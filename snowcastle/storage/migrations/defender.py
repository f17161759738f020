"""Migrates the saves and replays of Tower Defender, both Continuous and Battlefield."""

from snowcastle.storage.migrations.history import Data, History, Step, StoredCommand

RENAMED: dict[str, dict[str, str]] = {}


def _state_to_2(state: Data, about: Data) -> None:
    """Version 2 only adds fields that have defaults."""


def _command_to_2(name: str, fields: Data) -> list[StoredCommand]:
    return [(name, fields)]


HISTORY = History([Step(_state_to_2, _command_to_2)], RENAMED)
