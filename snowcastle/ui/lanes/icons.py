"""The picture of each thing that can be bought."""

from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.lanes.content import LanesContent
from snowcastle.rules.lanes.state import Kit
from snowcastle.rules.lanes.strip import Stall

STALL_COLOURS = {"creeps": colours.CRIMSON, "items": colours.PINE, "tomes": colours.PURPLE}

_ARENA_WEAPONS = ("hand", "shotgun", "rifle")
# How far below the top of an enemy's picture the part that shows its face begins.
_BROWS = {
    "gnome": 3,
    "golem": 6,
    "papa_gnome": 16,
    "snowman": 3,
    "snowman_big": 6,
    "snowman_behemoth": 7,
}


def weapon_icon(content: LanesContent, tier: int) -> str:
    weapon = content.items.weapons[tier].weapon
    return f"effects/{weapon}" if weapon in _ARENA_WEAPONS else f"lanes/{weapon}"


def item_icon(content: LanesContent, stall: Stall, ware: str, kit: Kit, ahead: int = 0) -> str:
    """Weapons and armour come in tiers: the one that the kit has, or the one `ahead` of it."""
    if stall == "creeps":
        return f"enemies/{ware}.move"
    if stall == "tomes":
        return f"lanes/tome.{ware}"
    if ware == "weapon":
        return weapon_icon(content, min(kit.weapon + ahead, len(content.items.weapons) - 1))
    if ware == "armour":
        return f"lanes/armour.{min(kit.armour + ahead, len(content.items.armour) - 1)}"
    return f"lanes/{ware}"


@cached_draw
def draw_count(canvas: Canvas, count: int, right: float, bottom: float, backing: Colour) -> None:
    """On a dark tab in an icon's corner, since half of the icons are as white as the digits."""
    width = text_width(str(count)) + 2
    canvas.rect(right - width, bottom - 7, width, 7, backing)
    canvas.text(str(count), right - 1, bottom - 6, colours.SNOW, align="right")


def draw_face(canvas: Canvas, enemy: str, box: Box, tint: Colour) -> None:
    """The enemy itself at full size, looking out of the box as out of a window."""
    frame = canvas.sprites[f"enemies/{enemy}.idle_down"].frames[0]
    width, top = min(int(box.width), frame.width), _BROWS.get(enemy, 0)
    left = max(0, min(frame.anchor_x - width // 2, frame.width - width))
    x, y = box.centre[0] - width // 2 - left + frame.anchor_x, box.y - top + frame.anchor_y
    canvas.sprite(frame, x, y, tint=tint, crop=(left, top, width, int(box.height)))
