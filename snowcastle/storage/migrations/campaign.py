"""Migrates campaign.toml."""

import itertools

from snowcastle.storage.migrations.history import Data

_ROAD_IN_1 = ("clearing", "lake", "village", "blizzard", "workshop", "endless")


def campaign_to_2(data: Data) -> Data:
    """New levels lie between the old ones, so those that a win had opened are written down."""
    hearts = data.get("hearts")
    tables = hearts.items() if isinstance(hearts, dict) else ()
    won = {level for level, best in tables if isinstance(best, dict) and any(best.values())}
    opened = [after for before, after in itertools.pairwise(_ROAD_IN_1) if before in won]
    return {"opened": opened} | data
