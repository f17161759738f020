"""The plate over each strip and the ledger under it: a team's economy, on show to everyone."""

import math

from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.queries import Standing
from snowcastle.rules.lanes.state import Team
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.canvas import Canvas, remembered
from snowcastle.ui.kit.font import Font, text_width
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.lanes.field.scenery import health_colour
from snowcastle.ui.lanes.hud.forecast import Counts, Forecast
from snowcastle.ui.lanes.roster import LIVERIES
from snowcastle.ui.lanes.stage import SHORTEST_LEDGER

_ALARM_SECONDS = 1.5
_MARGIN = 5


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


@remembered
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
    livery, left, right = LIVERIES[team], box.x + _MARGIN, box.right - _MARGIN
    widgets.panel(hud, box, colours.RED if alarmed else livery.trim if alive else colours.TWILIGHT)
    hud.centred(f"lanes/emblem.{team}", left + 4, box.y + 10)
    hud.text(name, left + 11, box.y + 7, livery.light, "big")
    if not alive:
        hud.text("Knocked out", box.centre[0], box.y + 21, colours.LILAC, "big", "centre")
        return
    width = hud.text(f"+{income}", right, box.y + 7, colours.CREAM, "big", "right")
    hud.text("Income", right - width - 3, box.y + 9, colours.LILAC, align="right")
    _draw_creeps(hud, "Army", army, Box(left, box.y + 16, right - left, 9))


@remembered
def draw_forecast(hud: Canvas, forecast: Forecast, box: Box) -> None:
    widgets.panel(hud, box, colours.TWILIGHT)
    middle = box.centre[0]
    hud.text("Next wave", middle, box.y + 9, colours.LILAC, align="centre")
    hud.text(forecast.size, middle, box.y + 18, colours.SNOW, align="centre")
    hud.text(forecast.verdict, middle, box.y + 27, forecast.ink, align="centre")


def draw_ledger(hud: Hud, game: LanesGame, team: Team, forecast: Forecast, box: Box) -> None:
    """With several rivals, no one plate tells a team what is coming for it."""
    tomes = tuple([(tome, team.tomes.get(tome, 0)) for tome in game.content.tomes.kinds])
    _draw_ledger(hud, forecast, tomes, box)


@remembered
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
    _draw_creeps(hud, "Coming", forecast.creeps, Box(left, box.bottom - 30 - 3 * is_tall, width, 9))
    for index, (tome, level) in enumerate(tomes):
        x, y = left + index * width // len(tomes), box.bottom - 11
        hud.centred(f"lanes/tome.{tome}", x + 9, y, alpha=1 if level else 0.25)
        hud.text(str(level), x + 20, y - 2, colours.SNOW if level else colours.TWILIGHT)


def _draw_creeps(hud: Canvas, heading: str, counts: Counts, box: Box) -> None:
    """The heading gives way when the row is full."""
    present = {kind: str(count) for kind, count in counts if count}
    needed = sum(10 + text_width(count) for count in present.values())
    x, heading_width = box.x, text_width(heading) + 4
    if needed + 3 * len(present) + heading_width <= box.width:
        hud.text(heading, x, box.y + 2, colours.LILAC)
        x += heading_width
    if not present:
        hud.text("None yet", x, box.y + 2, colours.DUSK)
        return
    gap = min(5, (box.right - x - needed) // len(present))
    for kind, count in present.items():
        hud.centred(f"foes/{kind}.icon", x + 4, box.y + 4)
        x += 10 + gap + hud.text(count, x + 10, box.y + 2, colours.SNOW, outline=colours.NIGHT)
