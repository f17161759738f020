"""The plate over each strip and the ledger under it: a team's economy, on show to everyone."""

import math

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.font import Font, text_width, widest_width
from snowcastle.render.hud import Box, Hud
from snowcastle.rules.lanes import armies
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Team
from snowcastle.ui.lanes.field.scenery import health_colour
from snowcastle.ui.lanes.hud.forecast import Counts, ForecastLabel
from snowcastle.ui.lanes.icons import draw_count
from snowcastle.ui.lanes.match_layout import SHORTEST_LEDGER
from snowcastle.ui.lanes.roster import LIVERIES, team_name

_ALARM_SECONDS = 1.5
_MARGIN, _AFTER_A_HEADING = 5, 4
_ICON_WIDTH, _TOME_PITCH = 10, 23


def under_attack(game: LanesGame, team: Team) -> bool:
    fighting = team.alive and game.state.winner is None
    return fighting and game.state.now - team.hearth.hit_at < _ALARM_SECONDS


def draw_plate(hud: Hud, game: LanesGame, team: Team, box: Box) -> None:
    alarmed, content = under_attack(game, team), game.content
    army = tuple([(kind, team.army.get(kind, 0)) for kind in content.creeps])
    rounds = (team.rounds_won, content.rounds_to_win if content.rounds_to_win > 1 else 0)
    income = armies.wave_income(game, team) if team.alive else None
    _draw_economy(
        hud, box, team.number, team_name(content, team.number), rounds, alarmed, income, army
    )
    if team.alive:
        row = Box(box.x + _MARGIN, box.y + 27, box.width - 2 * _MARGIN, 5)
        gauge_width = row.width // 5
        _draw_hearth_bar(hud, team, alarmed, row._replace(width=row.width - gauge_width - 4))
        _draw_charge(hud, game, team, row._replace(x=row.right - gauge_width, width=gauge_width))


def _draw_hearth_bar(hud: Hud, team: Team, alarmed: bool, row: Box) -> None:
    """After the health comes what repairs will add, or else what the latest waves took."""
    hearth = team.hearth
    part, ink = hearth.health / hearth.max_health, colours.CORAL if alarmed else colours.MIST
    hud.centred("effects/danger" if alarmed else "lanes/flame", row.x + 4, row.y + 2)
    hud.text(str(math.ceil(hearth.health)), row.right, row.y, ink, align="right")
    bar = row._replace(
        x=row.x + 11, width=row.width - 14 - widest_width(str(math.ceil(hearth.max_health)))
    )
    widgets.bar(hud, bar, part, health_colour(part))
    change = team.mending or team.this_wave.leak + team.last_wave.leak
    width = round(bar.width * min(change / hearth.max_health, 1 - part))
    tint = colours.LIME if team.mending else colours.RED
    hud.rect(bar.x + round(bar.width * part), bar.y, width, bar.height, tint, 0.45)


def _draw_charge(hud: Hud, game: LanesGame, team: Team, row: Box) -> None:
    blinks = team.charge >= 1 and int(game.state.now * 3) % 2
    hud.centred("lanes/charge", row.x + 3, row.y + 2 - bool(blinks))
    gauge = row._replace(x=row.x + 9, width=row.width - 9)
    widgets.bar(hud, gauge, team.charge, colours.CREAM if blinks else colours.AMBER)


@cached_draw
def _draw_economy(
    hud: Canvas,
    box: Box,
    team: int,
    name: str,
    rounds: tuple[int, int],
    alarmed: bool,
    income: int | None,
    army: Counts,
) -> None:
    """`rounds` has those won and those needed. A team that is out has no income."""
    team_style, left, right = LIVERIES[team], box.x + _MARGIN, box.right - _MARGIN
    trim = colours.TWILIGHT if income is None else team_style.trim
    widgets.panel(hud, box, colours.RED if alarmed else trim)
    hud.centred(f"lanes/emblem.{team}", left + 4, box.y + 10)
    x = left + 11 + hud.text(name, left + 11, box.y + 7, team_style.light, "big")
    x += draw_rounds(hud, *rounds, x + 3, box.y + 10) + 3
    if income is None:
        hud.text(tr("Knocked out"), box.centre[0], box.y + 21, colours.LILAC, "big", "centre")
        return
    right_of_label = (
        right - hud.text(f"+{income}", right, box.y + 7, colours.CREAM, "big", "right") - 3
    )
    if x + text_width(tr("Income")) < right_of_label:
        hud.text(tr("Income"), right_of_label, box.y + 9, colours.LILAC, align="right")
    _draw_army(hud, army, Box(left, box.y + 16, right - left, 9))


def draw_rounds(hud: Canvas, won: int, needed: int, left: float, middle: float) -> int:
    """A flame for each round that wins the match, lit once it is won. Returns the width."""
    for index in range(needed):
        hud.centred(
            "lanes/flame" if index < won else "lanes/flame_unlit", left + 4 + index * 9, middle
        )
    return needed * 9


@cached_draw
def draw_forecast(hud: Canvas, forecast: ForecastLabel, box: Box) -> None:
    widgets.panel(hud, box, colours.TWILIGHT)
    middle = box.centre[0]
    hud.text(tr("Next wave"), middle, box.y + 9, colours.LILAC, align="centre")
    hud.text(forecast.size, middle, box.y + 18, colours.SNOW, align="centre")
    hud.text(forecast.verdict, middle, box.y + 27, forecast.ink, align="centre")


def draw_ledger(hud: Hud, game: LanesGame, team: Team, forecast: ForecastLabel, box: Box) -> None:
    """With several rivals, no one plate tells a team what is coming for it."""
    levels = team.tomes
    tomes = tuple([(tome, levels[tome]) for tome in game.content.tomes.kinds if levels.get(tome)])
    _draw_ledger(hud, forecast, tomes, box)


@cached_draw
def _draw_ledger(hud: Canvas, forecast: ForecastLabel, tomes: Counts, box: Box) -> None:
    widgets.panel(hud, box, colours.TWILIGHT, snow=False)
    left, width = box.x + _MARGIN, box.width - 2 * _MARGIN
    is_tall = box.height > SHORTEST_LEDGER
    top = box.y + 4 + is_tall
    font: Font = "big" if is_tall else "small"
    room = width - hud.text(forecast.verdict, left + width, top, forecast.ink, font, "right") - 4
    heading = tr("Next wave: {size}").format(size=forecast.size)
    if text_width(heading) > room:
        heading = forecast.size
    hud.text(heading, left, top + is_tall, colours.LILAC)
    if is_tall:
        widgets.bar(hud, Box(left, top + 11, width, 4), forecast.danger, forecast.ink)
    row = Box(left, box.bottom - 30 - 4 * is_tall, width, 9)
    _draw_enemies(hud, forecast.enemies, row, forecast.only)
    middle = box.bottom - 11
    left += _draw_heading(hud, tr("Tomes"), left, middle - 2, is_empty=not tomes)
    for index, (tome, level) in enumerate(tomes):
        x = left + index * min(_TOME_PITCH, (box.right - left - 4) // len(tomes))
        hud.centred(f"lanes/tome.{tome}", x + 8, middle)
        draw_count(hud, level, x + 20, middle + 8, colours.NIGHT)


def _draw_heading(hud: Canvas, words: str, x: float, y: float, is_empty: bool) -> int:
    """Of a row. Returns the room that it takes."""
    width = hud.text(words, x, y, colours.LILAC) + _AFTER_A_HEADING
    if is_empty:
        hud.text(tr("None yet"), x + width, y, colours.DUSK)
    return width


def _draw_army(hud: Canvas, army: Counts, row: Box) -> None:
    """The heading gives way when the row is full."""
    widths = _widths_of(army)
    if sum(widths) + 3 * len(widths) + text_width(tr("Army")) + _AFTER_A_HEADING <= row.width:
        taken = _draw_heading(hud, tr("Army"), row.x, row.y + 2, is_empty=not widths)
        row = row._replace(x=row.x + taken, width=row.width - taken)
    _draw_enemies(hud, army, row)


def _draw_enemies(hud: Canvas, counts: Counts, row: Box, title: str | None = None) -> None:
    """A `title` replaces a count that would repeat the total. In a full row, the cheapest go."""
    while sum(_widths_of(counts)) > row.width:
        counts = counts[1:]
    x, widths = row.x, _widths_of(counts)
    gap = min(5, (row.width - sum(widths)) // max(1, len(widths)))
    for kind, count in counts:
        if count:
            hud.centred(f"enemies/{kind}.icon", x + 4, row.y + 4)
            x += _ICON_WIDTH + 2 * bool(title)
            x += hud.text(title or str(count), x, row.y + 2, colours.SNOW) + gap


def _widths_of(counts: Counts) -> list[int]:
    return [_ICON_WIDTH + text_width(str(count)) for _, count in counts if count]
