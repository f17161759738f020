"""Land that changes the rules, and the rare tiles. Both are brighter than mere scenery."""

import numpy as np

from art.defender.brush import SQUASH, add_shadow, centre, checker, disc, fill, rim, rimmed, shade
from art.defender.effects import ICONS
from art.defender.ground import HexPainter
from art.defender.palette import grids
from art.defender.scenery import PARTS as SCENERY
from art.defender.scenery import pine
from art.kit.picture import (
    Mask,
    Picture,
    blank,
    blit,
    coordinates,
    grown,
    noise,
    oval,
    shift,
    stand,
    swaps,
    trim,
)

BUILDINGS = grids("buildings")
VARIANTS = 3
HEADROOM = 12
"""Rows above a hex that a mountain may rise into."""


def _peak(height: int, seed: int) -> Picture:
    """Lit from the left, with a ridge that zigzags down from the summit."""
    picture = blank(2 * height + 1, height + 8)
    xs, ys = coordinates(picture)
    across = xs - height
    skyline = abs(across) * 1.35 + noise(picture[:1], 4, 1, seed) * np.minimum(3, abs(across) / 3)
    foot = height + 5 - abs(across) * 0.25 + noise(picture, 5, 5, seed) * 2
    rock = (ys > skyline) & (ys < foot)
    lit = across < noise(picture[:, :1], 1, 6, seed) * ys * 0.2 + ys * 0.12
    snow = ys < height * 0.4 + noise(picture, 3, 14, seed) * height * 0.17
    gullies = noise(picture, 2, 8, seed + 1) > 0.5
    fill(picture, grown(rock), "1")
    layers = (
        (rock, "s"), (gullies, "3"), (lit, "t"), (lit & gullies, "s"), (snow, "5"),
        (snow & lit, "7"), (snow & lit & gullies, "6"),
    )  # fmt: skip
    for where, key in layers:
        fill(picture, rock & where, key)
    return picture


def mountain(hexes: HexPainter, seed: int) -> Picture:
    picture, side = _tall(hexes.blank()), 1 if seed % 2 else -1
    for across, foot, height in ((8, 62, 60), (-26, 66, 36), (31, 68, 29), (-6, 88, 32)):
        x = hexes.anchor[0] + side * across
        stand(picture, _peak(height + seed * 2 - 2, seed + height), x, foot + HEADROOM)
    return picture


def _water(hexes: HexPainter, water: Mask, seed: int, ramp: str) -> Picture:
    """`ramp` runs from the shadow under the far bank to the ripples."""
    picture = hexes.stencil(water, ramp[1])
    fill(picture, water & (noise(picture, 20, 7, seed) + 0.2 * checker(picture) > 0.45), ramp[2])
    fill(picture, water & ~shift(water, 0, 3), ramp[0])
    for x, y in hexes.scatter(water & (hexes.inset > 14), 15, 9, seed):
        picture[y, x - 3 : x + 2] = picture[y + 1, x + 1 : x + 4] = ord(ramp[3])
    return picture


def lake(hexes: HexPainter, seed: int) -> Picture:
    depth = hexes.inset + noise(hexes.inset, 17, 13, seed) * 3.5
    water = (depth > 9) & (hexes.inset > 5)
    picture = hexes.stencil((depth > 5.5) & (hexes.inset > 2.5), "5")
    fill(picture, grown(water) | shift(water, 0, 2), "6")
    blit(picture, _water(hexes, water, seed, "2BBn"), 0, 0)
    for x, y in hexes.scatter(depth > 17, 30, 2, seed + 5):
        for drop, key in ((2, "n"), (1, "6"), (0, "7")):
            disc(picture, x, y + drop, 4 + x % 3, 2.2, key)
    return _tall(picture)


def hill(hexes: HexPainter, seed: int) -> Picture:
    """Three terraces, like the contours of a map."""
    picture = hexes.blank()
    xs, ys = coordinates(picture)
    for step, (radius, top) in enumerate(((45, "E"), (32, "F"), (18, "D"))):
        reach = np.hypot(xs - hexes.anchor[0], (ys - hexes.anchor[1] + step * 6 + 1) / 0.68)
        terrace = reach + noise(picture, 13, 11, seed + step) * 3 < radius
        for drop, key in ((5, "1"), (4, "h"), (2, "i")):
            fill(picture, shift(terrace, 0, drop), key)
        fill(picture, terrace, top)
        snow = noise(picture, 12, 6, seed + 9) + 0.15 * checker(picture) > 0.5
        fill(picture, terrace & (snow | ~shift(terrace, 0, 1)), "6")
    for x, y in ((-33, 8), (30, 12), (-20 + seed * 4, 22)):
        stand(picture, pine(2, "abEF", "67"), hexes.anchor[0] + x, hexes.anchor[1] + y)
    return _tall(picture)


def hill_ledges(hexes: HexPainter) -> Picture:
    """What shows of a hill on the tile that is laid over it."""
    picture = hexes.blank()
    for inset in (10, 24):
        terrace = hexes.inset + noise(picture, 15, 12, inset) * 3 > inset
        for drop, key in ((4, "_"), (3, "i"), (2, "j"), (1, "k")):
            fill(picture, shift(terrace, 0, drop) & ~terrace & (hexes.inset > 3), key)
        fill(picture, rim(terrace), "L")
    return picture


def ruin(hexes: HexPainter, seed: int) -> Picture:
    picture, (x, y) = hexes.blank(), hexes.anchor
    xs, ys = coordinates(picture)
    floor = oval(picture, x, y + 4, 40, 23) & (noise(picture, 6, 4, seed) > -0.45)
    fill(picture, floor | oval(picture, x, y + 4, 28, 15), "s")
    joints = (ys % 5 == 0) | ((xs + ys // 5 * 4) % 9 == 0)
    fill(picture, (picture > 0) & joints, "2")
    columns = BUILDINGS["ruin"]
    stand(picture, columns, x - 16, y + 1)
    stand(picture, columns[:, :15][:, ::-1], x + 22, y + 3 + seed)
    stand(picture, SCENERY["rock"], x - 22, y + 18)
    return _tall(picture)


def old_road(hexes: HexPainter, seed: int) -> Picture:
    """What is left of its cobbles, under brambles and behind a barrier."""
    picture, (x, y) = hexes.blank(), hexes.anchor
    paved = hexes.inset + noise(picture, 9, 6, seed) * 9 > 16
    blit(picture, np.where(paved, swaps("vj wk ui")[cobbles(hexes)], 0).astype(picture.dtype), 0, 0)
    fill(picture, paved & (noise(picture, 11, 5, seed + 3) + 0.2 * checker(picture) > 0.4), "5")
    for spot in hexes.scatter(hexes.inset > 12, 19, 8, seed):
        stand(picture, SCENERY["bush"], *spot)
    stand(picture, SCENERY["barrier"], x, y + 6)
    return _tall(picture)


def _tall(picture: Picture) -> Picture:
    return np.pad(picture, ((HEADROOM, 0), (0, 0)))


def river(hexes: HexPainter) -> Picture:
    """Under a bridge."""
    water = hexes.inset + noise(hexes.inset, 15, 12, 3) * 2.5 > 7
    picture = hexes.stencil(grown(grown(water)), "l")
    blit(picture, _water(hexes, water, 1, "BnnC"), 0, 0)
    return picture


def paving(hexes: HexPainter) -> Picture:
    """Under a bastion."""
    picture = hexes.stencil(hexes.inset > 11, "s")
    xs, ys = coordinates(picture)
    inside = hexes.inset > 12
    fill(picture, inside, "t")
    fill(picture, inside & (noise(picture, 7, 5, 1) > 0.45), "u")
    fill(picture, inside & ((ys % 6 == 0) | ((xs + ys // 6 * 5) % 10 == 0)), "s")
    wall = (hexes.inset > 8) & (hexes.inset < 12)
    fill(picture, shift(wall, 0, 2), "s")
    fill(picture, wall, "v")
    fill(picture, wall & ((xs + ys // 2) % 8 < 2), "u")
    return picture


def puddles(hexes: HexPainter) -> Picture:
    """Beside a tar road."""
    picture = hexes.blank()
    for x, y in hexes.scatter(hexes.inset > 12, 17, 9, 2):
        disc(picture, x, y, 4 + x % 4, 2.6, "1")
        disc(picture, x - 1, y - 1, 1.6, 0.9, "4")
    return picture


def planks(hexes: HexPainter) -> Picture:
    """A surface fills the whole hex, and the game cuts the road out of it."""
    xs, ys = coordinates(hexes.blank())
    return shade("jllkl", (xs // 2 + ys) % 5)


def pitch(hexes: HexPainter) -> Picture:
    sheen = noise(hexes.inset, 5, 2, 4)
    return shade("11122346", (sheen + 1) * 3.7)


def cobbles(hexes: HexPainter) -> Picture:
    xs, ys = coordinates(hexes.blank())
    picture = shade("vvw", noise(xs, 4, 3, 1) * 1.5 + 1.6)
    fill(picture, (ys % 3 == 0) | ((xs + ys // 3 * 2) % 4 == 0), "u")
    return picture


def overpass(axis: int) -> Picture:
    """The deck that carries one road of a crossing over the other, from edge `axis` across."""
    picture = blank(51, 45)
    xs, ys = coordinates(picture)
    turned = (xs - 25 + 1j * (ys - 20) / SQUASH) * np.exp(1j * np.radians(60 * axis + 30))
    along, across = abs(turned.real), abs(turned.imag)
    deck = (along < 17) & (across < 8)
    fill(picture, shift(deck & (along < 10), 0, 5), "1")
    fill(picture, shift(deck, 0, 2), "i")
    fill(picture, deck, "l")
    fill(picture, deck & (np.floor(turned.real) % 4 == 0), "j")
    fill(picture, deck & (across > 6), "w")
    return rimmed(picture, "#")


def landmark(name: str) -> list[Picture]:
    """What stands on a rare tile. Its flag flutters, or its fire or its sign flickers."""
    still = np.pad(BUILDINGS[name], 3)
    stirred = swaps("Yy yY Oo oO")[still]
    stirred[:7] = shift(stirred[:7], 1, 0)
    x, y = still.shape[1] // 2, len(still) - 5
    return [add_shadow(each, x + 1, y, x - 1, 3.5) for each in (still, stirred)]


def miniature(whole: Picture) -> Picture:
    """A fifth of the size, as an icon."""
    return rimmed(np.pad(trim(whole)[2::5, 2::5], 1), "#")


def tunnel() -> list[Picture]:
    """A hole in the road, with eyes in it."""
    frames = []
    for step in range(6):
        picture = blank(41, 29)
        for radius, drop, key in ((17, 2, "h"), (16, 0, "j"), (14, -1, "k"), (12, 0, "i")):
            lumps = noise(picture, 4, 4, radius) * 1.5
            fill(
                picture, oval(picture, 20 + lumps, 15 + drop + lumps / 2, radius, radius * 0.6), key
            )
        disc(picture, 20, 16, 11, 5.5, "#")
        for index, (x, y) in enumerate(((14, 16), (20, 14), (24, 18))):
            if (step + index * 2) % 6:
                picture[y, x] = picture[y, x + 2] = ord("rYr"[index])
        frames.append(rimmed(picture, "#"))
    return frames


def cracks() -> list[Picture]:
    """Where a tunnel is about to open."""
    frames = []
    for key in "oOyO":
        picture = blank(41, 29)
        xs, ys = coordinates(picture)
        place = xs - 20 + 1j * (ys - 14) / 0.65
        turn = np.angle(place) + noise(picture, 4, 4, 3) * 0.3
        split = (abs(np.sin(turn * 3.5)) * abs(place) < 2.6) & (abs(place) < 18)
        fill(picture, grown(split), "h")
        fill(picture, split, key)
        frames.append(picture)
    return frames


def stun() -> list[Picture]:
    """A cap of snow on a tower, with stars going round."""
    frames = []
    for step in range(8):
        picture = blank(29, 21)
        for inset, key in ((0, "6"), (1, "w")):
            disc(picture, 14 - inset / 2, 14 - inset, 8 - inset / 2, 4.5 - inset / 2, key)
        picture = rimmed(picture, "#")
        for angle in step * np.pi / 8 + np.array([0, np.pi]):
            centre(picture, ICONS["star_small"], 14 + np.cos(angle) * 10, 6 + np.sin(angle) * 3)
        frames.append(picture)
    return frames


def plinth() -> Picture:
    """Under a tower that stands alone."""
    picture = blank(35, 23)
    for drop, key in ((4, "s"), (2, "t"), (0, "v")):
        disc(picture, 17, 9 + drop, 15, 7.5, key)
    disc(picture, 17, 9, 12, 5.6, "u")
    return rimmed(picture, "#")
