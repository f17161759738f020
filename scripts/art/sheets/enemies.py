"""The enemies of the snowy modes, each seen from the side, the front and the back.

More of them have a sheet each, `enemies_NAME`, whose sprites are also named "enemies/...".
"""

from functools import partial

from art.cast import gingerbread, gnomes, golem, papa_gnome, snowmen
from art.cast.puppet import add_character, add_enemy, from_every_side
from art.kit.sheet import Sheet
from art.kit.winter import WINTER
from art.lanes import dummy


def draw() -> Sheet:
    sheet = Sheet(WINTER, tight=True)
    add = partial(add_enemy, sheet)
    for name, snowman in (snowmen.SNOWMEN | snowmen.OUTFITS).items():
        add(name, from_every_side(partial(snowmen.animations, snowman)), snowmen.icon(snowman))
    add("gnome", from_every_side(gnomes.animations), gnomes.PARTS["icon"])
    papa = from_every_side(papa_gnome.animations) | papa_gnome.shields()
    add("papa_gnome", papa, gnomes.PARTS["papa.icon"])
    add("golem", from_every_side(golem.animations), golem.PARTS["golem.icon"])
    add("gingerbread", from_every_side(gingerbread.animations), gingerbread.PARTS["ginger.icon"])
    add_character(sheet, "dummy", dummy.animations(), dummy.ICON)
    return sheet
