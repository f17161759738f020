"""Migrates the saves and replays of Lane Wars."""

from snowcastle.storage.migrations.arena import arena_to_2
from snowcastle.storage.migrations.history import Data, History, Step, StoredCommand

RENAMED: dict[str, dict[str, str]] = {
    "weapon": {"mittens": "hand"},
    "snowball": {"mittens": "hand"},
}

# Version 1 had one ladder of weapons. Each rung is now a weapon, and the nearest mittens.
_WEAPONS = ("hand", "hand", "shotgun", "rifle", "launcher", "avalanche")
_MITTENS = ("bare", "woolly", "felt", "frost", "golden", "golden")
_ARMOUR = ("jumper", "scarf", "coat", "parka", "plate")
_STALLS = {"creeps": -44, "items": 0, "tomes": 44}


def _state_to_2(state: Data, about: Data) -> None:
    for team in state["teams"]:
        arena_to_2(team["arena"])
        _add_stalls(team["arena"])
    for player in state["players"]:
        kit = player.setdefault("kit", {})
        tier = kit.get("weapon", 0)
        kit.update(weapon=_WEAPONS[tier], mittens=_MITTENS[tier])
        kit["armour"] = _ARMOUR[kit.get("armour", 0)]
    if "winner" in state:
        state["teams"][state["winner"]]["rounds_won"] = 1


def _add_stalls(arena: Data) -> None:
    """They became structures, so that gnomes can wrap them."""
    shape = {"y": 246, "half_width": 18, "half_depth": 10, "health": 1, "max_health": 1}
    for index, (kind, x) in enumerate(_STALLS.items()):
        stall = {"id": ~index, "kind": kind, "x": x, "blocks": "none", "defence": True}
        arena["structures"][str(~index)] = stall | shape


def _command_to_2(name: str, fields: Data) -> list[StoredCommand]:
    if name == "Buy" and fields.get("ware") == "weapon":
        return [(name, fields | {"ware": "mittens"})]
    return [(name, fields)]


HISTORY = History([Step(_state_to_2, _command_to_2)], RENAMED)
