"""Migrates an `ArenaState`, for the steps of both co-op and Lane Wars."""

from snowcastle.storage.migrations.history import Data

_TIMED_ABILITIES = {"gnome": "sabotage", "gingerbread": "dive", "papa_gnome": "summon"}
"""What the one timer of each kind was for."""


def arena_to_2(arena: Data) -> None:
    for enemy in arena.get("creeps", {}).values():
        own = {"ready_at": enemy.pop("trick_at", 0.0)}
        if "shunned" in enemy:
            own["target"] = enemy.pop("shunned")
        if ability := _TIMED_ABILITIES.get(enemy["kind"]):
            enemy["abilities"] = {ability: own}
        if enemy.get("doing") == "spill":
            enemy["doing"], enemy["using"] = "cast", "summon"
        elif enemy.get("doing") == "hide":
            enemy["using"] = "dive"
