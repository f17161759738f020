"""Migrates the saves and replays of Lane Wars."""

from snowcastle.storage.migrations.arena import arena_to_2
from snowcastle.storage.migrations.history import Data, History, Step, StoredCommand

RENAMED: dict[str, dict[str, str]] = {}


def _state_to_2(state: Data, about: Data) -> None:
    for team in state["teams"]:
        arena_to_2(team["arena"])


def _command_to_2(name: str, fields: Data) -> list[StoredCommand]:
    return [(name, fields)]


HISTORY = History([Step(_state_to_2, _command_to_2)], RENAMED)
