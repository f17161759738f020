"""The launcher's pictures. The co-op card is made from the castle and cast, so draw those first."""

import numpy as np

from art.kit.picture import Picture, blank, coordinates, outline, oval, stand
from art.kit.sheet import Sheet
from art.world import vista
from art.world.collage import Collage
from art.world.logo import logo
from art.world.paint import TRIMMINGS, WORLD, WORLD_INK, add_cropped, fill, lay
from art.world.snowwork import crowned, drips, icicles, roofed
from snowcastle.storage.wardrobe import ROSIE, THEO

CARD_WIDTH = 172


def draw() -> Sheet:
    sheet = Sheet(WORLD)
    middle = (vista.WIDTH // 2, vista.HEIGHT // 2)
    sheet.add("sky", vista.sky(), middle)
    add_cropped(sheet, "land", [WORLD.rgba(vista.land())], middle)
    sheet.add("aurora", [vista.aurora_ray(height) for height in range(56, 136, 8)])
    sheet.add("logo", logo())
    sheet.add("card_snow", _card_snow(), (2, 6))
    sheet.add("card_coop", _coop_card(), (0, 0))
    sheet.add("icon", _icon(), (0, 0))
    return sheet


def _card_snow() -> Picture:
    cap = blank(CARD_WIDTH + 2, 18)
    xs, ys = coordinates(cap)
    from_end = np.minimum(xs, CARD_WIDTH + 1 - xs).clip(0, 2)
    hem = 5 + from_end + drips(xs * 0.6, 3) * 0.8
    snow = (ys > 3 - from_end - np.sin(xs / 9) * 0.9) & (ys < hem)
    fill(cap, snow, "13", ys > hem - 1.2)
    outlined = outline(cap, "8")
    icicles(outlined, np.pad(snow, 1), 2)
    return outlined


def _coop_card() -> Picture:
    backdrop = blank(160, 66)
    xs, ys = coordinates(backdrop)
    fill(backdrop, ys >= 0, "9876", np.digitize(ys + (xs + ys) % 2 * 2, [9, 20, 29]))
    backdrop[(xs * 7 + ys * 31) % 149 == 0] = ord("3")
    for x, height in ((84, 22), (140, 28)):
        stand(backdrop, vista.mountain(height, x, "7845"), x, 38)
    below = ys + np.sin(xs / 17) * 1.5 - 35
    fill(backdrop, below > 0, "3E4", np.digitize(below, [2, 16]))
    for x, y in ((16, 62), (48, 63), (73, 46), (118, 62), (143, 58)):
        backdrop[oval(backdrop, x + 1, y, 11, 3)] = ord("5")
    card = Collage(WORLD.rgba(backdrop))
    for name, x, y in (("wall_ew_0", 50, 38), ("turret_0", 4, 38), ("gate_0", 31, 41)):
        card.sprite(f"castle/{name}", x, y)
    card.hero(THEO, "seated", 73, 47)
    card.sprite("towers/cannon", 92, 43)
    card.sprite("friends/pookie.pink.cheer", 16, 63)
    card.hero(ROSIE, "throw", 48, 64)
    card.sprite("enemies/snowman.windup", 143, 59, flip=True)
    card.sprite("enemies/gnome.move", 118, 63, flip=True)
    for name, x, y in (("snowball", 80, 56), ("snowball_big", 124, 19), ("heart", 56, 15)):
        card.sprite(f"effects/{name}", x, y)
    return card.pixels


def _icon() -> Picture:
    icon = blank(62, 62)
    for x in (13, 49):
        lay(icon, crowned(9, 20, x), x, 61)
    lay(icon, roofed(13, 27, 25, "Ppqm", 2), 31, 62, "6")
    stand(icon, TRIMMINGS["heart_big"], 31, 56)
    return outline(icon, WORLD_INK)
