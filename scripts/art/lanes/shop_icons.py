"""The icons of what the stalls sell."""

from art.kit.picture import Picture, blit, shift, swaps
from art.lanes.grids import ICONS, PROPS

ARMOUR_TIERS = (1, 2, 3, 4)
ARMOUR_CLOTHS = {
    0: "Xp xq 1P y1 Y1 oP WP wp",
    2: "Xj xi 1n",
    3: "XV xv 1p W1 w2",
    4: "XI xT yt YI oe",
}
"""Wool, padding, fur and ice. Tier 1 is a scarf."""
TOME_COVERS = {
    "health": "VR vr",
    "recharge": "Vi ve",
    "speed": "Vl vc",
    "damage": "Vo vW",
    "menace": "VV",
}


def armour(tier: int) -> Picture:
    return swaps(ARMOUR_CLOTHS[tier])[ICONS["armour"]] if tier != 1 else ICONS["scarf"]


def worn_armour(tier: int) -> Picture:
    """What is drawn over a hero's chest."""
    return swaps(ARMOUR_CLOTHS[tier])[PROPS["plate"]] if tier > 1 else PROPS["worn_scarf"]


def tome(name: str) -> Picture:
    colours = swaps(TOME_COVERS[name])
    book, rune = colours[ICONS["book"]], ICONS[f"rune_{name}"]
    blit(book, shift(rune > 0, 0, 1) * colours[ord("v")], 5, 2)
    blit(book, rune, 5, 2)
    return book
