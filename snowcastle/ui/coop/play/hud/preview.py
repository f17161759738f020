"""In a grace period: a tab for each way that enemies will come, and beside it who they are."""

from collections import Counter
from collections.abc import Sequence

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.coop import queries
from snowcastle.ui.coop.play.context import PlayContext
from snowcastle.ui.coop.play.hud.edge_tabs import PlacedTab, Tab, beside, nearest_free

_ROW, _ICON, _GAP = 12, 13, 4


def preview_tabs(stage: PlayContext) -> list[Tab]:
    return [
        Tab(arrival.entry, count=sum(arrival.enemies.values()), roster=Counter(arrival.enemies))
        for arrival in queries.preview(stage.game)
    ]


def draw_rosters(
    stage: PlayContext, tabs: Sequence[PlacedTab], view: Box, obstacles: Sequence[Box]
) -> None:
    """A column beside a tab on the left or right, and a row for one at the top or bottom."""
    hud, met = stage.app.hud, stage.known_enemies.union(stage.game.state.met)
    taken = [*obstacles, *(each.box for each in tabs)]
    for tab, side, box in tabs:
        if not tab.roster:
            continue
        widths = [_entry_width(count, enemy not in met) for enemy, count in tab.roster.items()]
        upright = side in ("left", "right")
        width = (max(widths) if upright else sum(widths)) + 2
        height = _ROW * (len(widths) if upright else 1) + 2
        if plate := nearest_free(beside(box, side, width, height, view), side, view, taken):
            taken.append(plate)
            widgets.rounded(hud, plate, colours.NIGHT, 0.85)
            x, y = plate.x + 2, plate.y + 1
            for (enemy, count), its_width in zip(tab.roster.items(), widths, strict=True):
                _draw_entry(hud, x, y, enemy, count, enemy not in met)
                x, y = (x, y + _ROW) if upright else (x + its_width, y)


def _entry_width(count: int, is_new: bool) -> int:
    return _ICON + text_width(f"×{count}") + _GAP + is_new * (text_width(tr("New!")) + _GAP)


def _draw_entry(hud: Hud, x: float, y: float, enemy: str, count: int, is_new: bool) -> None:
    hud.centred(f"enemies/{enemy}.icon", x + 5, y + _ROW // 2)
    x += _ICON + hud.text(f"×{count}", x + _ICON, y + 4) + _GAP
    if is_new:
        hud.text(tr("New!"), x, y + 4, colours.GOLD)
