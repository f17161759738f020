"""The picture of each thing that can be bought."""

from snowcastle.i18n import N_
from snowcastle.render import colours
from snowcastle.render.canvas import Canvas, cached_draw
from snowcastle.render.colours import Colour
from snowcastle.render.font import text_width
from snowcastle.render.hud import Box
from snowcastle.rules.lanes import shop_items
from snowcastle.rules.lanes.shop_items import ShopItem

STALL_COLOURS = {"creeps": colours.CRIMSON, "items": colours.PINE, "tomes": colours.PURPLE}
STALL_TITLES = {"creeps": N_("Creeps"), "items": N_("Items"), "tomes": N_("Tomes")}


def icon_of(item: ShopItem, bought: bool = False) -> str:
    """For something bought level by level: the level on offer, or the one just `bought`."""
    kit = item.player.kit
    match item:
        case shop_items.Recruit():
            return f"enemies/{item.name}.move"
        case shop_items.NextTome():
            return f"lanes/tome.{item.name}"
        case shop_items.BlowScroll():
            return f"lanes/blow.{item.name}"
        case shop_items.WeaponSwap():
            return item.row.icon
        case shop_items.NextMittens():
            return f"lanes/mittens.{kit.mittens if bought else item.level}"
        case shop_items.NextArmour():
            return f"lanes/armour.{kit.armour if bought else item.level}"
    return f"lanes/{item.name}"


@cached_draw
def draw_count(canvas: Canvas, count: int, right: float, bottom: float, backing: Colour) -> None:
    """On a dark tab in an icon's corner, since half of the icons are as white as the digits."""
    width = text_width(str(count)) + 2
    canvas.rect(right - width, bottom - 7, width, 7, backing)
    canvas.text(str(count), right - 1, bottom - 6, colours.SNOW, align="right")


@cached_draw
def draw_handicap(canvas: Canvas, level: int, left: float, top: float) -> None:
    canvas.rect(left, top, 15, 9, colours.INK)
    canvas.centred(
        "lanes/handicap", left + 4, top + 4, tint=colours.WHITE if level else colours.DUSK
    )
    canvas.text(str(level), left + 10, top + 2, colours.LIME if level else colours.LILAC)


def draw_face(canvas: Canvas, enemy: str, brow: int, box: Box, tint: Colour) -> None:
    """The enemy itself at full size, looking out of the box as out of a window."""
    frame = canvas.sprites[f"enemies/{enemy}.idle_down"].frames[0]
    width, top = min(int(box.width), frame.width), brow
    left = max(0, min(frame.anchor_x - width // 2, frame.width - width))
    x, y = box.centre[0] - width // 2 - left + frame.anchor_x, box.y - top + frame.anchor_y
    canvas.sprite(frame, x, y, tint=tint, crop=(left, top, width, int(box.height)))
