"""Brings stored runs up to date. Each mode has its own versions, shared by saves and replays."""

from snowcastle.storage.migrations import coop, defender, lanes
from snowcastle.storage.migrations.history import History

HISTORIES: dict[str, History] = {
    "coop": coop.HISTORY,
    "continuous": defender.HISTORY,
    "battlefield": defender.HISTORY,
    "lanes": lanes.HISTORY,
}
