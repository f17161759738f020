"""The icons of what the stalls sell."""

from art.kit.picture import Picture, blit, shift, swaps
from art.lanes.grids import ICONS, PROPS

ARMOUR_CLOTHS = {
    "jumper": "Xp xq 1P y1 Y1 oP WP wp",
    "coat": "Xj xi 1n",
    "parka": "XV xv 1p W1 w2",
    "plate": "XI xT yt YI oe",
}
MITTEN_WOOLS = {
    "bare": "RS PC rs 1P 2p 3q",
    "woolly": "RR",
    "felt": "Rl PL rc",
    "leather": "Rg PG rW",
    "frost": "RT PI rt",
    "golden": "Ry PY ro",
}
TOME_COVERS = {
    "health": "VR vr",
    "recharge": "Vi ve",
    "speed": "Vl vc",
    "damage": "Vo vW",
    "menace": "VV",
}


def armours() -> dict[str, tuple[Picture, Picture]]:
    """By name: the icon, and what is drawn over a hero's chest."""
    dyed = {
        name: (swaps(cloth)[ICONS["armour"]], swaps(cloth)[PROPS["plate"]])
        for name, cloth in ARMOUR_CLOTHS.items()
    }
    return dyed | {"scarf": (ICONS["scarf"], PROPS["worn_scarf"])}


def mittens() -> dict[str, tuple[Picture, Picture]]:
    """By name: the icon, and what is drawn on a hero's hand."""
    return {
        name: (swaps(wool)[ICONS["mittens"]], swaps(wool)[PROPS["worn_mitten"]])
        for name, wool in MITTEN_WOOLS.items()
    }


def tome(name: str) -> Picture:
    colours = swaps(TOME_COVERS[name])
    book, rune = colours[ICONS["book"]], ICONS[f"rune_{name}"]
    blit(book, shift(rune > 0, 0, 1) * colours[ord("v")], 5, 2)
    blit(book, rune, 5, 2)
    return book
