"""The icons of Tower Defender's relics and blueprints."""

from art.defender.brush import centre
from art.defender.palette import PALETTE, grids
from art.kit.picture import middle
from art.kit.sheet import Sheet

_DRAWN_ON_BLUEPRINTS = {
    "surveying": "spyglass",
    "smithing": "heavy_shot",
    "tollkeeping": "lucky_coin",
    "pyromancy": "dragon_breath",
    "alchemy": "thermal_shock",
    "prospecting": "miners_pride",
    "gambling": "double_or_nothing",
    "ballistics": "long_fuse",
}


def draw() -> Sheet:
    sheet, icons = Sheet(PALETTE), grids("relics")
    paper = icons.pop("blueprint")
    for name, subject in _DRAWN_ON_BLUEPRINTS.items():
        icons[name] = paper.copy()
        centre(icons[name], icons[subject], *middle(paper))
    for name, icon in icons.items():
        sheet.add(name, icon, middle(icon))
    return sheet
