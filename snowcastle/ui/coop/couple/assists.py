"""The menu lines for one player's assists."""

from collections.abc import Callable
from dataclasses import replace

from snowcastle.gui.menu import Item
from snowcastle.rules.coop.assists import Assists
from snowcastle.storage.couple import MOST_EXTRA_HEARTS


def assist_items(assists: Assists, on_change: Callable[[Assists], object]) -> list[Item]:
    def more_hearts(step: int) -> None:
        hearts = (assists.extra_hearts + step) % (MOST_EXTRA_HEARTS + 1)
        on_change(replace(assists, extra_hearts=hearts))

    return [
        Item(
            "Auto-throw",
            adjust=lambda _: on_change(replace(assists, auto_throw=not assists.auto_throw)),
            value="On" if assists.auto_throw else "Off",
            note="You throw whenever an enemy is in reach. All you do is walk!",
        ),
        Item(
            "No holding",
            adjust=lambda _: on_change(replace(assists, toggles=not assists.toggles)),
            value="On" if assists.toggles else "Off",
            note="Press once to start throwing or digging, and again to stop.",
        ),
        Item(
            "Extra hearts",
            adjust=more_hearts,
            value=str(assists.extra_hearts),
            note="Take more hits before you freeze into a snowman.",
        ),
    ]
