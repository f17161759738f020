"""A sign at each cave in the seconds before a wave, with the creeps that will come out of it."""

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes import queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Team
from snowcastle.ui.lanes.hud.forecast import Counts
from snowcastle.ui.lanes.match_layout import MatchLayout

_ICON_WIDTH, _ROW_HEIGHT = 10, 10
_ROWS = 2
"""More would hide a hero at the front, so the smallest creeps go unlisted."""
_HEAVY_SHARE = 0.45
"""A lane with this much of the wave's health gets a red sign."""


def draw_sightings(hud: Hud, game: LanesGame, stage: MatchLayout, team: Team) -> None:
    lanes, creeps = queries.sighted(game, team), game.content.creeps
    if lanes is None:
        return
    healths = [sum(creeps[kind].health * count for kind, count in each.items()) for each in lanes]
    for x, coming, health in zip(game.content.strip.lanes, lanes, healths, strict=True):
        if counts := tuple((kind, coming[kind]) for kind in reversed(creeps) if coming[kind]):
            heavy, per_row = health >= sum(healths) * _HEAVY_SHARE, 2 if stage.zoom < 1 else 3
            _draw_sign(
                hud, counts[: _ROWS * per_row], heavy, per_row, *stage.to_hud(team.number, x, 4)
            )


@cached_draw
def _draw_sign(
    canvas: Canvas, counts: Counts, heavy: bool, per_row: int, x: float, y: float
) -> None:
    pitch = _ICON_WIDTH + max(text_width(str(count)) for _, count in counts) + 2
    width, rows = pitch * min(per_row, len(counts)) + 4, -(-len(counts) // per_row)
    box = Box(x - width // 2, y, width, rows * _ROW_HEIGHT + 4)
    trim = colours.RED if heavy else colours.DUSK
    widgets.panel(canvas, box, trim, snow=False)
    for step in range(3):  # an arrow head that points down the lane
        canvas.rect(x - 3 + step, box.bottom + step, 6 - 2 * step, 1, trim)
    for index, (kind, count) in enumerate(counts):
        row, column = divmod(index, per_row)
        left, top = box.x + 3 + column * pitch, box.y + 2 + row * _ROW_HEIGHT
        canvas.centred(f"enemies/{kind}.icon", left + 4, top + 5)
        canvas.text(str(count), left + _ICON_WIDTH, top + 3, colours.SNOW)
