"""The enemies of the snowy modes. All face right, and poses ending in "_up" show backs."""

from art.cast import gingerbread, gnomes, golem, papa_gnome, snowmen
from art.cast.puppet import add_character
from art.kit.sheet import Sheet
from art.kit.winter import WINTER
from art.lanes import dummy


def draw() -> Sheet:
    sheet = Sheet(WINTER)
    for name, snowman in snowmen.SNOWMEN.items():
        add_character(sheet, name, snowmen.animations(snowman), snowmen.icon(snowman))
    add_character(sheet, "gnome", gnomes.animations(), gnomes.PARTS["icon"])
    add_character(sheet, "papa_gnome", papa_gnome.animations(), gnomes.PARTS["papa.icon"])
    add_character(sheet, "golem", golem.animations(), golem.PARTS["golem.icon"])
    add_character(sheet, "gingerbread", gingerbread.animations(), gingerbread.PARTS["ginger.icon"])
    add_character(sheet, "dummy", dummy.animations(), dummy.ICON)
    return sheet
