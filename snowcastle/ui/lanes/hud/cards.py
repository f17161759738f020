"""Each player's card along the foot of the window, and their gear above it."""

import math
from collections.abc import Iterable

from snowcastle.rules.arena.terrain import Point
from snowcastle.rules.lanes.game import LanesGame
from snowcastle.rules.lanes.state import Kit, LanesState, Player
from snowcastle.ui.arena.looks import portrait
from snowcastle.ui.kit import colours, widgets
from snowcastle.ui.kit.canvas import Canvas, remembered
from snowcastle.ui.kit.font import shortened
from snowcastle.ui.kit.hud import Box, Hud
from snowcastle.ui.kit.input import Action, Device, Prompt
from snowcastle.ui.kit.sprites import Frame
from snowcastle.ui.lanes.icons import ware_icon
from snowcastle.ui.lanes.roster import LIVERIES, Roster
from snowcastle.ui.lanes.stage import GEAR_HEIGHT, Stage

_Slot = tuple[str, int, Action | None]
"""An icon, how many there are, and the action that uses one."""

_TEXT_LEFT, _SLOT, _TAB_HEIGHT = 28, 18, 17
_POCKETS = 2
_OUCH_SECONDS = 0.5
_ROOM_FOR_NUMBERS = 100


def card_box(stage: Stage, state: LanesState, seat: int) -> Box:
    """People get the first places."""
    player = state.players[seat]
    members = sorted(state.members(state.teams[player.team]), key=lambda each: not each.person)
    place = [member.seat for member in members].index(seat)
    return stage.card(player.team, place, len(members))


def purse_of(card: Box) -> Point:
    return card.x + _TEXT_LEFT + 4, card.y + 19


def purse_words(state: LanesState, player: Player) -> str:
    return "Free" if state.warming_up else str(player.gold)


def health_words(state: LanesState, player: Player) -> str:
    return f"♥{math.ceil(state.hero(player).health)}"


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
    _draw_identity(hud, box, player.team, name, player.person, face, with_gear)
    if not state.teams[player.team].alive:
        hud.text("Cheering" if state.winner is None else "Out", left, box.y + 14, colours.LILAC)
        return
    if player.respawn_at is not None:
        wait = math.ceil(player.respawn_at - state.now)
        hud.text(f"Back in {wait}", left, box.y + 14, colours.ICE)
        return
    gear = _slots(game, player.kit, with_stores=player.person)[:_POCKETS] if with_gear else []
    for index, (icon, count, action) in enumerate(gear):
        button = device.prompt(action) if action and device else None
        _draw_pocket(hud, box.right - 2 - index * _SLOT, box.y, icon, count, button)
    bar = Box(left, box.y + 10, box.right - left - 4 - len(gear) * _SLOT, 3)
    widgets.bar(hud, bar, hero.health / hero.max_health, colours.RED)
    hud.centred("effects/coin", *purse_of(box))
    hud.text(purse_words(state, player), left + 11, box.y + 16, colours.CREAM, "big")
    if box.width >= _ROOM_FOR_NUMBERS and not gear:
        hud.text(
            health_words(state, player), box.right - 4, box.y + 17, colours.BLUSH, align="right"
        )


@remembered
def _draw_identity(
    hud: Canvas, box: Box, team: int, name: str, person: bool, face: Frame, with_gear: bool
) -> None:
    livery, left = LIVERIES[team], box.x + _TEXT_LEFT
    widgets.panel(hud, box, livery.trim if person else colours.TWILIGHT, snow=False)
    hud.sprite(face, box.x + 14, box.bottom - 1)
    room = int(box.right - left) - 3
    if not person:
        room -= hud.text("Bot", box.right - 3, box.y + 3, colours.LILAC, align="right") + 2
    elif with_gear:
        room -= _POCKETS * _SLOT - 3
    hud.text(shortened(name, room), left, box.y + 3, livery.light)


@remembered
def _draw_pocket(
    hud: Canvas, right: float, top: float, icon: str, count: int, button: Prompt | None
) -> None:
    """A slot on the card itself. Its button straddles the card's top edge."""
    hud.centred(icon, right - 8, top + 17)
    if button:
        widgets.prompt(hud, button, right - 8 - widgets.prompt_width(hud, button) // 2, top - 2)
    if count:
        _draw_count(hud, count, right, top + 19)


def draw_kit(
    hud: Hud, game: LanesGame, player: Player, card: Box, device: Device | None, from_right: bool
) -> None:
    """A person is shown the button for whatever they can use."""
    is_wide, used, top = card.width >= _ROOM_FOR_NUMBERS, 0, card.y - GEAR_HEIGHT
    for icon, count, action in _slots(game, player.kit):
        button = device.prompt(action) if action and device else None
        # Over the slot, a button would cover the ledger or the yard, except on the narrowest cards.
        beside = widgets.prompt_width(hud, button) + 1 if button and is_wide else 0
        used += beside + _SLOT
        if used > card.width + 1:
            break
        left = card.right - used + 1 if from_right else card.x + used - beside - _SLOT
        _draw_slot(hud, left, top, icon, button, beside)
        if count:
            _draw_count(hud, count, left + beside + _SLOT - 1, top + 13)


@remembered
def _draw_slot(
    hud: Canvas, left: float, top: float, icon: str, button: Prompt | None, beside: int
) -> None:
    slot = Box(left, top, beside + _SLOT - 1, GEAR_HEIGHT - 2)
    widgets.rounded(hud, slot, colours.INDIGO, 0.85)
    hud.centred(icon, slot.right - _SLOT // 2, slot.centre[1])
    if button:
        x, y = (left + 1, top + 4) if beside else (left + 3, top - widgets.PROMPT_HEIGHT)
        widgets.prompt(hud, button, x, y)


def draw_seat_offer(hud: Hud, card: Box, devices: Iterable[Device]) -> None:
    """A tab on the card of a seat that any of these devices can take back from a bot."""
    hint = list(dict.fromkeys(device.prompt("use") for device in devices)), "Rejoin"
    tab = Box(card.x, card.y - _TAB_HEIGHT + 1, card.width, _TAB_HEIGHT)
    widgets.panel(hud, tab, colours.GOLD, snow=False)
    widgets.border(hud, card, colours.GOLD)
    widgets.hint_row(hud, [hint], tab.centre[0], tab.y + 3)


def _draw_count(hud: Canvas, count: int, right: float, y: float) -> None:
    hud.text(str(count), right, y, colours.SNOW, align="right", outline=colours.INK)


def _slots(game: LanesGame, kit: Kit, with_stores: bool = True) -> list[_Slot]:
    """What can be used up, then the weapon and armour once they beat everyone's first."""
    stores: list[_Slot] = [
        ("lanes/mine", kit.mines, "use"),
        ("lanes/capsule", kit.capsules, "heart"),
        *((f"lanes/{name}", throws, None) for name, throws in kit.ammunition.items()),
    ]
    worn = [ware for ware, tier in (("weapon", kit.weapon), ("armour", kit.armour)) if tier]
    return [slot for slot in stores if slot[1] and with_stores] + [
        (ware_icon(game.content, "items", ware, kit), 0, None) for ware in worn
    ]


def _mood(state: LanesState, player: Player) -> str:
    if player.respawn_at is not None:
        return "snow"
    if state.winner is not None:
        return "joy" if state.winner == player.team else "ouch"
    return "ouch" if state.now - state.hero(player).hit_at < _OUCH_SECONDS else "smile"
