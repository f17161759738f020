"""The pets, each seen from the side, the front and the back, and the Pookie."""

from functools import partial

from art.cast import pets, pookie
from art.cast.puppet import add_character, from_every_side
from art.kit.sheet import Sheet
from art.kit.winter import WINTER


def draw() -> Sheet:
    sheet = Sheet(WINTER)
    for pet in (pets.FOX, pets.BEAR, pets.KITTY):
        poses = from_every_side(partial(pets.animations, pet))
        add_character(sheet, pet.name, poses, pets.PARTS[f"{pet.name}.icon"])
    for colour, dye in pookie.COLOURS.items():
        icon = dye[pookie.PARTS["pookie.icon"]]
        add_character(sheet, f"pookie.{colour}", pookie.animations(colour), icon)
    return sheet
