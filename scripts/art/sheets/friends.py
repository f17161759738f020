"""The pets, which face right, up and down, and the Pookie."""

from art.cast import pets, pookie
from art.cast.puppet import add_character
from art.kit.sheet import Sheet
from art.kit.winter import WINTER


def draw() -> Sheet:
    sheet = Sheet(WINTER)
    for pet in (pets.FOX, pets.BEAR, pets.KITTY):
        add_character(sheet, pet.name, pets.animations(pet), pets.PARTS[f"{pet.name}.icon"])
    for colour, dye in pookie.COLOURS.items():
        icon = dye[pookie.PARTS["pookie.icon"]]
        add_character(sheet, f"pookie.{colour}", pookie.animations(colour), icon)
    return sheet
