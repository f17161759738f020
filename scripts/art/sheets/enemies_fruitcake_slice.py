"""A slice of fruitcake."""

from art.cast import fruitcake
from art.kit.sheet import Sheet


def draw() -> Sheet:
    return fruitcake.sheet("fruitcake_slice", fruitcake.wedge)
