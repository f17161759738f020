"""Each player's card along the foot of the window."""

import math
from collections.abc import Iterable

from snowcastle.gui import widgets
from snowcastle.i18n import tr
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.font import shortened, widest_width
from snowcastle.render.hud import Box, Hud
from snowcastle.render.sprites import Frame
from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import LanesState, Player
from snowcastle.system.input import Device
from snowcastle.ui.arena.hero_sprites import portrait
from snowcastle.ui.lanes.hud import tray
from snowcastle.ui.lanes.icons import draw_handicap
from snowcastle.ui.lanes.match_layout import MatchLayout
from snowcastle.ui.lanes.roster import LIVERIES, Roster

_TEXT_LEFT, _TAB_HEIGHT = 28, 17
_POCKETS = 2
_OUCH_SECONDS = 0.5
_ROOM_FOR_A_NUMBER = 60


def card_box(stage: MatchLayout, state: LanesState, seat: int) -> Box:
    """People get the first places."""
    player = state.players[seat]
    members = sorted(state.members(state.teams[player.team]), key=lambda each: not each.person)
    place = [member.seat for member in members].index(seat)
    return stage.card(player.team, place, len(members))


def wallet_of(card: Box) -> Point:
    return card.x + _TEXT_LEFT + 4, card.y + 20


def gold_words(state: LanesState, player: Player) -> str:
    return tr("Free") if state.warming_up else str(player.gold)


def trim_of(player: Player) -> Colour:
    return LIVERIES[player.team].trim if player.person else colours.TWILIGHT


def face_of(hud: Hud, state: LanesState, roster: Roster, player: Player) -> Frame:
    return portrait(hud.sprites, roster.look(player.seat, player.team), _mood(state, player))


def draw_card(
    hud: Hud,
    game: LanesGame,
    roster: Roster,
    player: Player,
    box: Box,
    device: Device | None,
    with_gear: bool,
) -> None:
    """`with_gear` puts two slots of gear on the card, for when there is no room above it."""
    state = game.state
    hero, left = state.hero(player), box.x + _TEXT_LEFT
    face = face_of(hud, state, roster, player)
    name = roster.name(player.seat)
    _draw_identity(hud, box, player.team, trim_of(player), name, player.person, face, with_gear)
    if player.handicap:
        draw_handicap(hud, player.handicap, box.x + 1, box.bottom - 10)
    if not state.teams[player.team].alive:
        hud.text(
            tr("Cheering") if state.winner is None else tr("Out"), left, box.y + 14, colours.LILAC
        )
        return
    if state.winner is not None:
        hud.text(tr("Winner!"), left, box.y + 14, colours.GOLD)
        return
    if player.respawn_at is not None:
        wait = math.ceil(player.respawn_at - state.now)
        hud.text(tr("Back in {seconds}").format(seconds=wait), left, box.y + 14, colours.ICE)
        return
    gear: tuple[tray.Slot, ...] = ()
    if with_gear:
        stores = tray.stores_of(player.kit, device) if player.person else ()
        gear = (stores + tray.outfit_of(game.content, player.kit))[:_POCKETS]
        tray.draw_pockets(hud, box, gear)
    row = Box(left, box.y + 10, box.right - left - 4 - len(gear) * tray.SLOT_WIDTH, 5)
    _draw_health(hud, row, math.ceil(hero.health), math.ceil(hero.max_health))
    _draw_gold(hud, box, gold_words(state, player))


@cached_draw
def _draw_identity(
    hud: Canvas,
    box: Box,
    team: int,
    trim: Colour,
    name: str,
    person: bool,
    face: Frame,
    with_gear: bool,
) -> None:
    team_style, left = LIVERIES[team], box.x + _TEXT_LEFT
    widgets.panel(hud, box, trim, snow=False)
    _draw_bust(hud, face, box.x + _TEXT_LEFT // 2, box.bottom - 2)
    room = int(box.right - left) - 3
    if not person:
        room -= hud.text(tr("Bot"), box.right - 3, box.y + 3, colours.LILAC, align="right") + 2
    elif with_gear:
        room -= _POCKETS * tray.SLOT_WIDTH - 3
    hud.text(shortened(name, room), left, box.y + 3, team_style.light)


def _draw_bust(hud: Canvas, face: Frame, x: float, y: float) -> None:
    """Its last row of coat takes the place of its outline, so that it has shoulders."""
    hud.sprite(face, x, y)
    hud.sprite(face, x, y + 1, crop=(0, face.height - 2, face.width, 1))


@cached_draw
def _draw_health(hud: Canvas, row: Box, health: int, most: int) -> None:
    """A heart, a bar and a number, as the plate has a flame, a bar and a number."""
    left = row.x + hud.text("♥", row.x, row.y, colours.RED) + 2
    right = row.right
    if row.width >= _ROOM_FOR_A_NUMBER:
        hud.text(str(health), right + 1, row.y, colours.MIST, align="right")
        right -= widest_width(str(most)) + 3
    widgets.bar(hud, Box(left, row.y + 1, right - left, 3), health / most, colours.RED)


@cached_draw
def _draw_gold(hud: Canvas, card: Box, words: str) -> None:
    x, y = wallet_of(card)
    hud.centred("effects/coin", x, y)
    hud.text(words, x + 7, y - 3, colours.CREAM, "big")


def draw_seat_offer(hud: Hud, card: Box, devices: Iterable[Device]) -> None:
    """A tab on the card of a seat that any of these devices can take back from a bot."""
    hint = list(dict.fromkeys(device.prompt("use") for device in devices)), tr("Rejoin")
    tab = Box(card.x, card.y - _TAB_HEIGHT + 1, card.width, _TAB_HEIGHT)
    widgets.panel(hud, tab, colours.GOLD, snow=False)
    widgets.border(hud, card, colours.GOLD)
    widgets.hint_row(hud, [hint], tab.centre[0], tab.y + 3)


def _mood(state: LanesState, player: Player) -> str:
    if state.winner is not None:
        return "joy" if state.winner == player.team else "ouch"
    if player.respawn_at is not None:
        return "ice"
    return "ouch" if state.now - state.hero(player).hit_at < _OUCH_SECONDS else "smile"
