"""Migrates co-op's saves and replays."""

from snowcastle.storage.migrations.arena import arena_to_2
from snowcastle.storage.migrations.history import Data, History, Step, StoredCommand

RENAMED: dict[str, dict[str, str]] = {}

_SHOVELS_IN_1 = {0: "wooden", 1: "steel", 2: "golden"}
_KEEP_STAGES_IN_1 = {0: "fort", 1: "keep", 2: "castle", 3: "palace"}


def _state_to_2(state: Data, about: Data) -> None:
    _progress_to_2(state)
    if "checkpoint" in state:
        _progress_to_2(state["checkpoint"])


def _progress_to_2(progress: Data) -> None:
    arena_to_2(progress["arena"])
    progress["keep_stage"] = _KEEP_STAGES_IN_1[progress.get("keep_stage", 0)]
    for player in progress["players"].values():
        player["shovel"] = _SHOVELS_IN_1[player.get("shovel", 0)]
        if "job" in player:
            player["task"] = player["job"]
        player["job"] = "skater"


def _command_to_2(name: str, fields: Data) -> list[StoredCommand]:
    return [("UpgradeTower" if name == "UpgradeCannon" else name, fields)]


HISTORY = History([Step(_state_to_2, _command_to_2)], RENAMED)
