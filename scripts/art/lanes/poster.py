"""The launcher's card: two heroes face each other, each with a monster for the other."""

import numpy as np

from art.kit.picture import Picture, blank, blit, coordinates, noise, outline, oval, recolour, shift
from art.kit.winter import SHADE
from art.lanes.grids import PROPS
from art.world.collage import Collage
from art.world.paint import WORLD, fill
from snowcastle.storage.wardrobe import ROSIE, THEO


def card() -> Picture:
    backdrop = blank(160, 66)
    xs, ys = coordinates(backdrop)
    rift = xs - 80 + (ys - 33) * 0.3 + noise(backdrop, 8, 8, 1) * 2
    fill(backdrop, ys >= 0, "qP9Te", np.digitize(rift, [-10, -8, 8, 10]))
    rays = np.arctan2(ys - 26, xs - 81) * 4.5 % 2 < 1
    recolour(backdrop, (abs(rift) > 10) & rays, SHADE)
    floor = (abs(rift) > 9) & (ys > 50 + np.sin(xs / 9) * 1.5)
    fill(backdrop, floor, "24", shift(floor, 0, 1))
    for x, half_width in ((22, 18), (54, 10), (96, 10), (132, 24)):
        recolour(backdrop, oval(backdrop, x + 2, 61, half_width, 3) & floor, SHADE)
    blit(backdrop, versus(), 65, 6)
    collage = Collage(WORLD.rgba(backdrop))
    collage.sprite("enemies/papa_gnome.idle", 22, 61)
    collage.sprite("enemies/golem.idle", 132, 60, flip=True)
    collage.hero(ROSIE, "throw", 54, 63)
    collage.hero(THEO, "throw", 96, 63, flip=True)
    return collage.pixels


def versus() -> Picture:
    letters = blank(28, 19)
    blit(letters, PROPS["letter_v"], 0, 0)
    blit(letters, PROPS["letter_s"], 15, 2)
    face = letters > 0
    height = coordinates(letters)[1]
    fill(letters, shift(face, 0, 2) | shift(face, 0, 1), "q")
    fill(letters, face, "1Yyo", np.digitize(height, [2, 7, 12]))
    return outline(letters, "0")
