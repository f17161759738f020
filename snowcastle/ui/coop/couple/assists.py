"""The menu lines for one player's assists."""

from collections.abc import Callable
from dataclasses import replace

from snowcastle.gui.menu import Item, on_or_off
from snowcastle.i18n import tr
from snowcastle.rules.coop.assists import Assists
from snowcastle.storage.couple import MOST_EXTRA_HEARTS


def assist_items(assists: Assists, on_change: Callable[[Assists], object]) -> list[Item]:
    def more_hearts(step: int) -> None:
        hearts = (assists.extra_hearts + step) % (MOST_EXTRA_HEARTS + 1)
        on_change(replace(assists, extra_hearts=hearts))

    return [
        Item(
            tr("Auto-throw"),
            adjust=lambda _: on_change(replace(assists, auto_throw=not assists.auto_throw)),
            value=on_or_off(assists.auto_throw),
            note=tr("You throw whenever an enemy is in reach. All you do is walk!"),
        ),
        Item(
            tr("No holding"),
            adjust=lambda _: on_change(replace(assists, toggles=not assists.toggles)),
            value=on_or_off(assists.toggles),
            note=tr("Press once to start throwing or digging, and again to stop."),
        ),
        Item(
            tr("Extra hearts"),
            adjust=more_hearts,
            value=str(assists.extra_hearts),
            note=tr("Take more hits before you freeze solid."),
        ),
    ]
