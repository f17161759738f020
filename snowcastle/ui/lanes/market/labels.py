"""The tags on top of a panel: the gist of the card, ledger or hearth that the panel may hide."""

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.colours import Colour
from snowcastle.render.font import shortened, text_width
from snowcastle.render.hud import Box, Hud
from snowcastle.render.sprites import Frame
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import LanesState, Player, Team
from snowcastle.ui.lanes.field.scenery import health_colour
from snowcastle.ui.lanes.hud.cards import gold_words
from snowcastle.ui.lanes.hud.forecast import ForecastLabel
from snowcastle.ui.lanes.hud.teams import under_attack
from snowcastle.ui.lanes.market.layout import AWNING_HEIGHT, FACE_WIDTH, NARROWEST, TAG_HEIGHT
from snowcastle.ui.lanes.roster import LIVERIES

_MARGIN, _COIN_WIDTH, _EMBLEM_WIDTH = 3, 13, 11
_HEARTH_WIDTH, _SHORTEST_BAR = 38, 20


def draw_shopper(
    hud: Hud, state: LanesState, player: Player, name: str, face: Frame | None, room: Box
) -> None:
    """Their name over their health, and their gold. Give the face where their hero is hidden.

    Without one, the team's emblem says whose a panel is that stands under a neighbour's strip.
    """
    team_style, hero, left = LIVERIES[player.team], state.hero(player), room.x + 1
    if face:
        hud.sprite(face, left + FACE_WIDTH // 2, room.y - AWNING_HEIGHT + 1)
        left += FACE_WIDTH
    gold = gold_words(state, player)
    indent = 0 if face else _EMBLEM_WIDTH
    beside_name = indent + _COIN_WIDTH + text_width(gold) + 2 * _MARGIN
    name = shortened(name, int(room.right - left) - beside_name - 2)
    width = max(text_width(name), _SHORTEST_BAR)
    tag = _draw_tag(hud, left, room.y, width + beside_name, team_style.trim)
    if not face:
        hud.centred(f"lanes/emblem.{player.team}", tag.x + 4, tag.y + 5)
    x = tag.x + indent
    hud.text(name, x, tag.y, team_style.light)
    widgets.bar(hud, Box(x, tag.y + 7, width, 2), hero.health / hero.max_health, colours.RED)
    hud.centred("effects/coin", x + width + 7, tag.y + 5)
    hud.text(gold, tag.right, tag.y + 3, colours.GOLD, align="right")


def draw_rating(hud: Hud, forecast: ForecastLabel, team: int, panel: Box) -> float:
    """At the panel's right end. Returns the x of the tag's left."""
    heading = tr("Next wave") if panel.width > NARROWEST else tr("Wave")
    width = max(text_width(heading), text_width(forecast.verdict)) + 2 * _MARGIN
    tag = _draw_tag(hud, panel.right - width - 1, panel.y, width, LIVERIES[team].trim)
    hud.text(heading, tag.centre[0], tag.y - 1, colours.LILAC, align="centre")
    hud.text(forecast.verdict, tag.centre[0], tag.y + 5, forecast.ink, align="centre")
    return tag.x - _MARGIN


def draw_hearth(hud: Hud, game: LanesGame, team: Team, panel: Box) -> float:
    """At the panel's right end. Returns the x of the tag's left."""
    alarmed, part = under_attack(game, team), team.hearth.health / team.hearth.max_health
    trim = colours.RED if alarmed else LIVERIES[team.number].trim
    tag = _draw_tag(hud, panel.right - _HEARTH_WIDTH - 1, panel.y, _HEARTH_WIDTH, trim)
    hud.text(
        tr("Hearth"),
        tag.centre[0],
        tag.y,
        colours.CORAL if alarmed else colours.CREAM,
        align="centre",
    )
    widgets.bar(hud, Box(tag.x, tag.y + 7, tag.width, 3), part, health_colour(part))
    return tag.x - _MARGIN


def _draw_tag(hud: Hud, left: float, panel_top: float, width: int, trim: Colour) -> Box:
    """Returns the room inside it."""
    tag = Box(left, panel_top - TAG_HEIGHT, width, TAG_HEIGHT)
    widgets.panel(hud, tag, trim, snow=False)
    return tag.inset(_MARGIN)
