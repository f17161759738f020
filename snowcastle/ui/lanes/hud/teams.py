"""The plate over each strip and the ledger under it: a team's economy, on show to everyone."""

import math

from snowcastle.rules.lanes import outfit, queries
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.queries import Incoming, Standing
from snowcastle.rules.lanes.state import Team
from snowcastle.rules.lanes.wares import clock
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.colours import Colour
from snowcastle.ui.kit.font import text_width
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.lanes.field.scenery import health_colour
from snowcastle.ui.lanes.roster import LIVERIES

_ALARM_SECONDS = 1.5
_MARGIN = 5
# Of the time between waves. The rest goes on walking and shopping.
_EASY_SHARE = 0.55


def under_attack(game: LanesGame, team: Team) -> bool:
    return team.alive and game.state.now - team.hearth.hit_at < _ALARM_SECONDS


def draw_plate(hud: Hud, game: LanesGame, standing: Standing, box: Box) -> None:
    team, livery = game.state.teams[standing.team], LIVERIES[standing.team]
    alarmed = under_attack(game, team)
    trim = colours.RED if alarmed else livery.trim if team.alive else colours.TWILIGHT
    widgets.panel(hud, box, trim)
    left, right = box.x + _MARGIN, box.right - _MARGIN
    hud.centred(f"lanes/emblem.{team.number}", left + 4, box.y + 10)
    hud.text(standing.name, left + 11, box.y + 7, livery.light, "big")
    if not team.alive:
        hud.text("Knocked out", box.centre[0], box.y + 21, colours.LILAC, "big", "centre")
        return
    width = hud.text(f"+{standing.income}", right, box.y + 7, colours.CREAM, "big", "right")
    hud.text("Income", right - width - 3, box.y + 9, colours.LILAC, align="right")
    _draw_creeps(hud, "Army", standing.army, Box(left, box.y + 16, right - left, 9))

    health = str(math.ceil(team.hearth.health))
    hud.centred("lanes/flame", left + 4, box.y + 29)
    hud.text(health, right, box.y + 27, colours.RED if alarmed else colours.MIST, align="right")
    length = right - left - 14 - text_width(str(round(team.hearth.max_health)))
    bar = Box(left + 11, box.y + 27, length, 5)
    widgets.bar(hud, bar, standing.hearth, health_colour(standing.hearth))
    coming = min(team.mending / team.hearth.max_health, 1 - standing.hearth)
    mended = bar.x + round(length * standing.hearth)
    hud.rect(mended, bar.y, round(length * coming), bar.height, colours.LIME, 0.45)


def draw_forecast(hud: Hud, game: LanesGame, team: Team, box: Box) -> None:
    health, effort, ink = _forecast(game, team, queries.incoming(game, team))
    widgets.panel(hud, box, colours.TWILIGHT)
    for row, (words, colour) in enumerate(
        (("Next wave", colours.LILAC), (health, colours.SNOW), (effort, ink))
    ):
        hud.text(words, box.centre[0], box.y + 9 + row * 9, colour, align="centre")


def draw_ledger(hud: Hud, game: LanesGame, team: Team, box: Box) -> None:
    """With several rivals, no one plate tells a team what is coming for it."""
    widgets.panel(hud, box, colours.TWILIGHT, snow=False)
    left, width = box.x + _MARGIN, box.width - 2 * _MARGIN
    wave = queries.incoming(game, team)
    _draw_creeps(hud, "Next wave", wave.creeps, Box(left, box.y + 3, width, 9))
    health, effort, ink = _forecast(game, team, wave)
    hud.text(health, left, box.y + 15, colours.MIST)
    hud.text(effort, left + width, box.y + 15, ink, align="right")
    tomes = game.content.tomes
    for index, tome in enumerate(tomes.kinds):
        x, level = left + index * width // len(tomes.kinds), team.tomes.get(tome, 0)
        tint = colours.WHITE if level else colours.TWILIGHT
        hud.centred(f"lanes/tome.{tome}", x + 9, box.y + 31, tint=tint)
        hud.text(str(level), x + 20, box.y + 29, colours.SNOW if level else colours.TWILIGHT)


def _forecast(game: LanesGame, team: Team, wave: Incoming) -> tuple[str, str, Colour]:
    """The wave's health, and how long the team must throw without a miss to use it up."""
    firepower = sum(outfit.firepower(game, member) for member in game.state.members(team))
    seconds = wave.health / firepower
    share = seconds / game.content.rules.waves.every_seconds
    ink = colours.LIME if share < _EASY_SHARE else colours.GOLD if share < 1 else colours.RED
    return f"♥{wave.health:.0f}", f"Takes {clock(math.ceil(seconds))}", ink


def _draw_creeps(hud: Hud, heading: str, counts: dict[str, int], box: Box) -> None:
    """The heading gives way when the row is full."""
    present = {kind: str(count) for kind, count in counts.items() if count}
    needed = sum(10 + text_width(count) for count in present.values())
    x, heading_width = box.x, text_width(heading) + 4
    if needed + 2 * len(present) + heading_width <= box.width:
        hud.text(heading, x, box.y + 2, colours.LILAC)
        x += heading_width
    if not present:
        hud.text("None yet", x, box.y + 2, colours.TWILIGHT)
        return
    gap = min(5, (box.right - x - needed) // len(present))
    for kind, count in present.items():
        hud.centred(f"foes/{kind}.icon", x + 4, box.y + 4)
        x += 10 + gap + hud.text(count, x + 10, box.y + 2, colours.SNOW, outline=colours.NIGHT)
