"""A player's gear: in a tray that is joined to their card, or in pockets on the card itself."""

from typing import NamedTuple

from snowcastle.gui import widgets
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.hud import Box
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.hero_stats import starting_kit
from snowcastle.rules.lanes.state import Kit
from snowcastle.system.input import Action, Device, Prompt
from snowcastle.ui.lanes.icons import draw_count
from snowcastle.ui.lanes.match_layout import GEAR_HEIGHT

SLOT_WIDTH = 18

_ROOM_FOR_BUTTONS = 100


class Slot(NamedTuple):
    icon: str
    count_left: int = 0
    button: Prompt | None = None


def stores_of(kit: Kit, device: Device | None) -> tuple[Slot, ...]:
    """What can be used up. A person is shown the button for it."""
    usable: tuple[tuple[str, int, Action | None], ...] = (
        ("mine", kit.mines, "use"),
        ("capsule", kit.capsules, "heart"),
        *((name, throws, None) for name, throws in kit.ammunition.items()),
    )
    return tuple(
        Slot(f"lanes/{name}", count, device.prompt(action) if device and action else None)
        for name, count, action in usable
        if count
    )


def outfit_of(content: LanesContent, kit: Kit) -> tuple[Slot, ...]:
    """The weapon, the mittens and the armour, once they beat everyone's first."""
    plain = starting_kit(content.items)
    icons = {
        content.items.weapons[kit.weapon].icon: kit.weapon != plain.weapon,
        f"lanes/mittens.{kit.mittens}": kit.mittens != plain.mittens,
        f"lanes/armour.{kit.armour}": kit.armour != plain.armour,
    }
    return tuple(Slot(icon) for icon, bought in icons.items() if bought)


def room_above(card: Box) -> Box:
    return Box(card.x, card.y - GEAR_HEIGHT + 1, card.width, GEAR_HEIGHT)


def room_beside(card: Box, column: Box) -> Box:
    left = column.x if card.x > column.x else card.right - 1
    return card._replace(x=left, width=column.width - card.width + 1)


@cached_draw
def draw_tray(
    hud: Canvas, room: Box, slots: tuple[Slot, ...], trim: Colour, from_right: bool
) -> None:
    """As many of the slots as there is room for."""
    is_tall = room.height > GEAR_HEIGHT
    pitch, width, placed = SLOT_WIDTH + 4 * is_tall, 4, []
    # Over its slot, a button would cover the ledger or the yard, except on the narrowest cards.
    has_room = room.width >= _ROOM_FOR_BUTTONS
    for slot in slots:
        button = slot.button if has_room else None
        beside = widgets.prompt_width(hud, button) + 1 if button else 0
        if width + beside + pitch > room.width:
            break
        placed.append((slot, width - 2, beside))
        width += beside + pitch
    tray = room._replace(x=room.right - width if from_right else room.x, width=width)
    widgets.panel(hud, tray, trim, snow=False)
    for slot, along, beside in placed:
        left = tray.right - along - pitch if from_right else tray.x + along + beside
        _draw_item(hud, slot, Box(left, tray.y + 1, pitch, tray.height - 2))
        if slot.button and beside:
            widgets.prompt(hud, slot.button, left - beside + is_tall, tray.centre[1] - 5)
    if not has_room:
        edge, way = (tray.right - 2, -1) if from_right else (tray.x + 2, 1)
        _draw_buttons(hud, slots, edge, way, tray.y - widgets.PROMPT_HEIGHT + 1)


@cached_draw
def draw_pockets(hud: Canvas, card: Box, slots: tuple[Slot, ...]) -> None:
    """Their buttons straddle the card's top edge."""
    for index, slot in enumerate(slots, start=1):
        pocket = Box(card.right - 2 - index * SLOT_WIDTH, card.y + 8, SLOT_WIDTH, card.height - 9)
        _draw_item(hud, slot, pocket)
    _draw_buttons(hud, slots, card.right - 2, -1, card.y - 2)


def _draw_item(hud: Canvas, slot: Slot, box: Box) -> None:
    hud.centred(slot.icon, *box.centre)
    if slot.count_left:
        draw_count(hud, slot.count_left, box.right, box.bottom - 1, colours.NIGHT)


def _draw_buttons(hud: Canvas, slots: tuple[Slot, ...], edge: float, way: int, top: float) -> None:
    """Over slots that run `way` from the edge. A key with a long name nudges the next along."""
    for slot in slots:
        width = widgets.prompt_width(hud, slot.button) if slot.button else 0
        step = way * max(SLOT_WIDTH, width + 1)
        if slot.button:
            widgets.prompt(hud, slot.button, edge + step // 2 - width // 2, top)
        edge += step
