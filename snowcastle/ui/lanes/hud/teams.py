"""The plate over each strip and the ledger under it: a team's economy, on show to everyone."""

import math

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.font import Font, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.queries import Standing
from snowcastle.rules.lanes.state import Team
from snowcastle.ui.lanes.field.scenery import health_colour
from snowcastle.ui.lanes.hud.forecast import Counts, Forecast
from snowcastle.ui.lanes.icons import draw_count
from snowcastle.ui.lanes.match_layout import SHORTEST_LEDGER
from snowcastle.ui.lanes.roster import LIVERIES

_ALARM_SECONDS = 1.5
_MARGIN, _AFTER_A_HEADING = 5, 4
_ICON_WIDTH, _TOME_PITCH = 10, 23


def under_attack(game: LanesGame, team: Team) -> bool:
    fighting = team.alive and game.state.winner is None
    return fighting and game.state.now - team.hearth.hit_at < _ALARM_SECONDS


def draw_plate(hud: Hud, game: LanesGame, standing: Standing, box: Box) -> None:
    team = game.state.teams[standing.team]
    alarmed, army = under_attack(game, team), tuple(standing.army.items())
    _draw_economy(hud, box, team.number, standing.name, team.alive, alarmed, standing.income, army)
    if not team.alive:
        return
    left, right = box.x + _MARGIN, box.right - _MARGIN
    health = str(math.ceil(team.hearth.health))
    hud.centred("effects/danger" if alarmed else "lanes/flame", left + 4, box.y + 29)
    hud.text(health, right, box.y + 27, colours.CORAL if alarmed else colours.MIST, align="right")
    length = right - left - 14 - text_width(str(round(team.hearth.max_health)))
    bar = Box(left + 11, box.y + 27, length, 5)
    widgets.bar(hud, bar, standing.hearth, health_colour(standing.hearth))
    coming = min(team.mending / team.hearth.max_health, 1 - standing.hearth)
    mended = bar.x + round(length * standing.hearth)
    hud.rect(mended, bar.y, round(length * coming), bar.height, colours.LIME, 0.45)


@cached_draw
def _draw_economy(
    hud: Canvas,
    box: Box,
    team: int,
    name: str,
    alive: bool,
    alarmed: bool,
    income: int,
    army: Counts,
) -> None:
    team_style, left, right = LIVERIES[team], box.x + _MARGIN, box.right - _MARGIN
    widgets.panel(
        hud, box, colours.RED if alarmed else team_style.trim if alive else colours.TWILIGHT
    )
    hud.centred(f"lanes/emblem.{team}", left + 4, box.y + 10)
    hud.text(name, left + 11, box.y + 7, team_style.light, "big")
    if not alive:
        hud.text("Knocked out", box.centre[0], box.y + 21, colours.LILAC, "big", "centre")
        return
    width = hud.text(f"+{income}", right, box.y + 7, colours.CREAM, "big", "right")
    hud.text("Income", right - width - 3, box.y + 9, colours.LILAC, align="right")
    _draw_army(hud, army, Box(left, box.y + 16, right - left, 9))


@cached_draw
def draw_forecast(hud: Canvas, forecast: Forecast, box: Box) -> None:
    widgets.panel(hud, box, colours.TWILIGHT)
    middle = box.centre[0]
    hud.text("Next wave", middle, box.y + 9, colours.LILAC, align="centre")
    hud.text(forecast.size, middle, box.y + 18, colours.SNOW, align="centre")
    hud.text(forecast.verdict, middle, box.y + 27, forecast.ink, align="centre")


def draw_ledger(hud: Hud, game: LanesGame, team: Team, forecast: Forecast, box: Box) -> None:
    """With several rivals, no one plate tells a team what is coming for it."""
    levels = team.tomes
    tomes = tuple([(tome, levels[tome]) for tome in game.content.tomes.kinds if levels.get(tome)])
    _draw_ledger(hud, forecast, tomes, box)


@cached_draw
def _draw_ledger(hud: Canvas, forecast: Forecast, tomes: Counts, box: Box) -> None:
    widgets.panel(hud, box, colours.TWILIGHT, snow=False)
    left, width = box.x + _MARGIN, box.width - 2 * _MARGIN
    is_tall = box.height > SHORTEST_LEDGER
    top = box.y + 4 + is_tall
    hud.text(f"Next wave: {forecast.size}", left, top + is_tall, colours.LILAC)
    font: Font = "big" if is_tall else "small"
    hud.text(forecast.verdict, left + width, top, forecast.ink, font, "right")
    if is_tall:
        widgets.bar(hud, Box(left, top + 11, width, 4), forecast.share, forecast.ink)
    row = Box(left, box.bottom - 30 - 4 * is_tall, width, 9)
    _draw_enemies(hud, forecast.enemies, row, forecast.only)
    middle = box.bottom - 11
    left += _draw_heading(hud, "Tomes", left, middle - 2, is_empty=not tomes)
    for index, (tome, level) in enumerate(tomes):
        x = left + index * _TOME_PITCH
        hud.centred(f"lanes/tome.{tome}", x + 8, middle)
        draw_count(hud, level, x + 20, middle + 8, colours.NIGHT)


def _draw_heading(hud: Canvas, words: str, x: float, y: float, is_empty: bool) -> int:
    """Of a row. Returns the room that it takes."""
    width = hud.text(words, x, y, colours.LILAC) + _AFTER_A_HEADING
    if is_empty:
        hud.text("None yet", x + width, y, colours.DUSK)
    return width


def _draw_army(hud: Canvas, army: Counts, row: Box) -> None:
    """The heading gives way when the row is full."""
    widths = _widths_of(army)
    if sum(widths) + 3 * len(widths) + text_width("Army") + _AFTER_A_HEADING <= row.width:
        taken = _draw_heading(hud, "Army", row.x, row.y + 2, is_empty=not widths)
        row = row._replace(x=row.x + taken, width=row.width - taken)
    _draw_enemies(hud, army, row)


def _draw_enemies(hud: Canvas, counts: Counts, row: Box, title: str | None = None) -> None:
    """A `title` takes the place of a count that would only repeat the total."""
    x, widths = row.x, _widths_of(counts)
    gap = min(5, (row.width - sum(widths)) // max(1, len(widths)))
    for kind, count in counts:
        if count:
            hud.centred(f"enemies/{kind}.icon", x + 4, row.y + 4)
            x += _ICON_WIDTH + 2 * bool(title)
            x += hud.text(title or str(count), x, row.y + 2, colours.SNOW) + gap


def _widths_of(counts: Counts) -> list[int]:
    return [_ICON_WIDTH + text_width(str(count)) for _, count in counts if count]
