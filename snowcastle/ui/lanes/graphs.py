"""A line for each team over the length of the match."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from snowcastle.gui import widgets
from snowcastle.i18n import decimal
from snowcastle.render import colours
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.engine.clock import clock
from snowcastle.rules.lanes.state import Sample, Team
from snowcastle.ui.lanes.roster import LIVERIES

_MARK_SPACING = 52
_MOST_TIMES = 4


def round_ceiling(value: float) -> int:
    """The least round number that is no smaller, and has a round half."""
    unit: int = 10 ** max(1, math.floor(math.log10(max(value, 1))))
    return next(step * unit for step in (1, 2, 3, 4, 6, 8, 10) if step * unit >= value)


def _brief(value: float) -> str:
    return f"{decimal(value / 1000)}k" if value >= 1000 else decimal(value)


def draw_graph(
    hud: Hud,
    box: Box,
    title: str,
    teams: Sequence[Team],
    measure: Callable[[Sample], float],
    revealed: float,
) -> None:
    """Only the first `revealed` share of the match is drawn. Each line bears its team's shape."""
    widgets.panel(hud, box, colours.TWILIGHT, snow=False)
    hud.text(title, box.centre[0], box.y + 5, colours.CREAM, "big", "centre")
    plot = Box(box.x + 28, box.y + 21, box.width - 38, box.height - 34)
    length = max(1, *(team.history[-1].seconds for team in teams))
    ceiling = round_ceiling(max(measure(sample) for team in teams for sample in team.history))
    for part in (0, 0.5, 1):
        y = round(plot.bottom - part * plot.height)
        hud.rect(plot.x, y, plot.width, 1, colours.INDIGO)
        hud.text(_brief(ceiling * part), plot.x - 4, y - 2, colours.LILAC, align="right")
    for moment in range(0, int(length) + 1, 60 * math.ceil(length / 60 / _MOST_TIMES)):
        x = min(plot.x + plot.width * moment // length, plot.right - 2)
        hud.rect(x, plot.y, 1, plot.height + 3, colours.INDIGO, 0.6)
        hud.text(clock(moment), x, plot.bottom + 5, colours.LILAC, align="centre")
    marks = []
    for team in sorted(teams, key=lambda each: each.alive):
        times = [sample.seconds / length * plot.width for sample in team.history]
        columns = np.arange(max(2, math.ceil(min(times[-1], revealed * plot.width)) + 1))
        values = np.interp(columns, times, [measure(sample) for sample in team.history])
        ys = np.round(plot.bottom - values / ceiling * plot.height)
        tops, heights = np.minimum(ys[:-1], ys[1:]) - 1, np.abs(np.diff(ys)) + 2
        strokes = np.column_stack([plot.x + columns[:-1], tops, np.ones_like(tops), heights])
        if team.alive:
            under = np.column_stack([plot.x + columns, ys, np.ones_like(ys), plot.bottom - ys])
            hud.rects(under, LIVERIES[team.number].trim, 0.16)
        hud.rects(strokes, LIVERIES[team.number].trim)
        first = _MARK_SPACING * (team.number + 1) // (len(teams) + 1)
        for column in (*columns[first:-12:_MARK_SPACING], columns[-1]):
            marks.append((f"lanes/emblem.{team.number}", plot.x + column, ys[column]))
    for mark in marks:  # last, so that no line crosses one
        hud.centred(*mark)
