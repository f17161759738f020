"""The interface's colours, taken from the winter palette."""

import functools

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
"""As a tint, it leaves a sprite as it was drawn."""
SNOW: Colour = (255, 253, 247)
FROST: Colour = (226, 232, 252)
MIST: Colour = (188, 198, 240)
LILAC: Colour = (155, 166, 222)
DUSK: Colour = (101, 100, 171)
TWILIGHT: Colour = (75, 70, 137)
INDIGO: Colour = (53, 48, 102)
NIGHT: Colour = (35, 29, 71)
INK: Colour = (20, 15, 43)
BLUSH: Colour = (255, 179, 207)
PINK: Colour = (247, 111, 168)
BERRY: Colour = (189, 63, 136)
CREAM: Colour = (255, 243, 166)
GOLD: Colour = (255, 200, 74)
AMBER: Colour = (242, 138, 48)
ICE: Colour = (194, 246, 244)
MINT: Colour = (102, 220, 214)
TEAL: Colour = (39, 169, 181)
RED: Colour = (245, 86, 79)
CORAL: Colour = (248, 136, 129)
"""For warnings in words: in greyscale, red is the dimmest text colour."""
CRIMSON: Colour = (196, 43, 72)
LIME: Colour = (180, 224, 106)
GREEN: Colour = (98, 181, 82)
PINE: Colour = (74, 154, 124)
PURPLE: Colour = (162, 92, 200)


@functools.lru_cache(1024)
def mix(first: Colour, second: Colour, part: float) -> Colour:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(first, second, strict=True))
    return red, green, blue


@functools.lru_cache(256)
def lighter(colour: Colour) -> Colour:
    return mix(colour, SNOW, 0.55)


def darker(colour: Colour) -> Colour:
    return mix(colour, INDIGO, 0.35)
