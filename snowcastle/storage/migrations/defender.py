"""Migrates the saves and replays of Tower Defender, both Continuous and Battlefield."""

from snowcastle.storage.migrations.history import Data, History, Step, StoredCommand

RENAMED: dict[str, dict[str, str]] = {}

_COLUMNS_ADDED_IN_2 = (
    "born_at",
    "armour",
    "mark",
    "marked_until",
    "buried_until",
    "turns",
    "bearing",
)


def _state_to_2(state: Data, about: Data) -> None:
    """The run gets no terrain, so nothing appears under what was built or in its way."""
    if horde := state.get("horde"):
        horde |= {column: [0] * len(horde.get("id", [])) for column in _COLUMNS_ADDED_IN_2}
    towers = list(state.get("towers", []))
    for purchase in reversed(state.get("purchases", [])):
        del purchase["zone_before"]
        if purchase["what"] == "tower":
            purchase["slot"] = towers.pop()["slot"]
    state["origins"] = {
        group["tag"]: _origin_of(group["tag"], state["tiles"])
        for running in state["schedule"].get("running", [])
        for subwave in running["wave"]["subwaves"]
        for group in subwave["groups"]
    }


def _origin_of(tag: str, tiles: list[Data]) -> Data:
    """Version 1 wrote a group's source in its tag, and then the numbers that said where."""
    match tag.split():
        case ["boss", zone]:
            return {"source": "boss", "zone": int(zone)}
        case ["wave", index, edge]:
            return {"source": "wave", "at": tiles[int(index)]["at"], "edge": int(edge)}
        case [source, index]:
            return {"source": source, "at": tiles[int(index)]["at"]}
    return {"source": "wave"}


def _command_to_2(name: str, fields: Data) -> list[StoredCommand]:
    return [(name, fields)]


HISTORY = History([Step(_state_to_2, _command_to_2)], RENAMED)
