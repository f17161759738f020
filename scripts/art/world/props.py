"""Scenery that is too big or too round to type."""

import numpy as np

from art.kit.picture import (
    Picture,
    blank,
    coordinates,
    line,
    noise,
    outline,
    oval,
    rect,
    shift,
    stand,
    swaps,
    trim,
)
from art.world.groundwork import present
from art.world.houses import cog, gabled
from art.world.paint import PROPS, TRIMMINGS, WORLD_INK, fill
from art.world.snowwork import bank, drips, garland, icing
from art.world.trees import pine

FLAMES = [PROPS[f"flame_{letter}"] for letter in "abc"]


def group(width: int, height: int, *pieces: tuple[Picture, int, int]) -> Picture:
    """Pieces standing at x from the middle and so far up, back to front."""
    picture = blank(width, height)
    for piece, x, up in pieces:
        stand(picture, piece, width // 2 + x, height - up)
    return picture


def festive_tree() -> Picture:
    tree = np.pad(pine(58, 251, 0.34, 0.5), ((7, 0), (0, 0)))
    middle = tree.shape[1] // 2
    for y, half in ((22, 5), (33, 9), (44, 13), (54, 16)):
        garland(tree, (middle - half, y), (middle + half, y + 3), 3)
    stand(tree, TRIMMINGS["star"], middle, 11)
    return tree


def gifts() -> Picture:
    gift = PROPS["gift"]
    return group(23, 14, (swaps("RT rt me")[gift], 5, 3), (gift, -4, 0))


def gift_tree() -> Picture:
    tree, gift = festive_tree(), PROPS["gift"]
    green = swaps("RL rl mc")[gift]
    return group(55, len(tree) + 4, (tree, 0, 4), (gifts(), -13, 0), (green, 15, 1))


def gift_pile() -> Picture:
    boxes = (
        ("Tte", 20, 16, -7, 10),
        ("Vv8", 16, 11, 10, 8),
        ("Ppq", 14, 9, 1, 24),
        ("Rrm", 18, 11, -9, 0),
        ("Llc", 15, 8, 10, 1),
    )
    return group(41, 48, *((present(w, h, paper), x, up) for paper, w, h, x, up in boxes))


def crate(size: int) -> Picture:
    box = blank(size, size + 5)
    xs, ys = coordinates(box)
    fill(box, ys >= 0, "Ww", xs % 4 == 0)
    frame = (xs < 2) | (xs >= size - 2) | (ys < 8) | (ys > size + 2) | (np.abs(xs - ys + 6) < 1.5)
    fill(box, frame, "Gg", xs + ys > size)
    fill(box, ys < 5 + drips(xs * 1.5, size) * 0.6, "123", (xs > size - 5).astype(int) + (ys > 5))
    return outline(box, WORLD_INK)


def crates() -> Picture:
    return group(39, 40, (crate(17), 7, 7), (crate(18), -7, 0), (crate(12), -3, 19))


def boulder() -> Picture:
    rock = blank(31, 25)
    xs, ys = coordinates(rock)
    across, down = (xs - 15) / 15, (ys - 15) / 14
    body = (
        np.maximum(np.abs(across), (np.abs(across) + np.abs(down)) * 0.76)
        + noise(rock, 6, 6, 3) * 0.1
        < 0.95
    )
    fill(
        rock,
        body,
        "Xx8",
        np.digitize(across + down * 0.4 + noise(rock, 5, 9, 1) * 0.3, [-0.3, 0.55]),
    )
    rock[line(rock, [(12, 13), (14, 18), (12, 23)])] = ord("8")
    icing(rock, body & (ys < 7 + drips(xs, 2)), across, 3)
    return group(37, 29, (outline(rock, WORLD_INK), 0, 2), (bank(20, 2), -7, -1))


def lollipop() -> Picture:
    sweet = blank(21, 42)
    xs, ys = coordinates(sweet)
    rect(sweet, 9, 18, 3, 24, "1")
    rect(sweet, 11, 18, 1, 24, "3")
    swirl = (np.arctan2(ys - 10, xs - 10) / np.pi * 1.5 + np.hypot(xs - 10, ys - 10) / 5) % 1 < 0.5
    fill(sweet, oval(sweet, 10, 10, 10.4, 10.4), "1p3q", swirl + 2 * ~oval(sweet, 8.5, 8.5, 10, 10))
    return group(23, 44, (outline(sweet, WORLD_INK), 0, 0), (TRIMMINGS["bow"], 0, 14))


def big_cane() -> Picture:
    cane = blank(27, 44)
    xs, ys = coordinates(cane)
    hook = oval(cane, 7, 8, 8.4, 8.4) & ~oval(cane, 7, 8, 3.6, 3.6) & (ys < 12)
    body = hook | (np.abs(xs - 13) < 2.5) & (ys > 7)
    fill(cane, body, "1R3r", (xs + ys) // 4 % 2 + 2 * ~shift(body, -1, 0))
    return outline(cane, WORLD_INK)


def gumdrops() -> Picture:
    def drop(ramp: str, radius: int) -> Picture:
        sweet = blank(2 * radius + 1, round(radius * 1.8))
        xs, ys = coordinates(sweet)
        body = oval(sweet, radius, len(sweet) - 3, radius + 0.4, len(sweet) - 2.6)
        fill(sweet, body, ramp, np.digitize(xs + ys * 0.5, [radius * 0.9, radius * 1.9]))
        sweet[body & ((xs * 3 + ys * 7) % 13 == 0)] = ord("1")
        return outline(sweet, WORLD_INK)

    return group(31, 23, (drop("Llc", 8), 1, 6), (drop("Ppq", 6), -7, 0), (drop("Yyo", 5), 8, 1))


def well() -> Picture:
    ring = blank(27, 22)
    xs, ys = coordinates(ring)
    side = oval(ring, 13, 15, 13.4, 6.5) | (np.abs(ys - 11) < 5)
    fill(ring, side, "GgW", (xs > 18).astype(int) + ((ys % 4 == 0) | ((xs + ys // 4 * 3) % 6 == 0)))
    ring[oval(ring, 13, 6, 13.4, 6.5)] = ord("1")
    fill(ring, oval(ring, 13, 6, 9.5, 4), "hw", ys > 5)
    post = outline(np.resize(np.frombuffer(b"11RRR111RR", np.uint8), (20, 2)), WORLD_INK)
    roof = trim(gabled(22, 0, 9, "hhh", "Ppqm", 1))
    return group(
        37,
        52,
        (outline(ring, WORLD_INK), 0, 0),
        (post, -10, 13),
        (post, 10, 13),
        (outline(roof, WORLD_INK), 0, 28),
    )


def boiler(turn: float) -> Picture:
    tank = blank(35, 60)
    xs, ys = coordinates(tank)
    side = np.digitize(xs, [5, 12, 23, 30])
    fill(tank, (np.abs(xs - 24) < 4) & (ys < 24), "Xx8", np.digitize(xs, [23, 26]) + (ys % 8 == 3))
    body = oval(tank, 17, 28, 17.4, 12) | oval(tank, 17, 53, 17.4, 7) | (np.abs(ys - 40) < 13)
    fill(tank, body, "gGgWw", side)
    curve = ys - np.sqrt((17.5**2 - (xs - 17) ** 2).clip(0)) * 0.3
    fill(tank, body & ((np.abs(curve - 29) < 1.2) | (np.abs(curve - 51) < 1.2)), "xXxx8", side)
    icing(tank, body & (curve < 17 + drips(xs, 1)), (xs - 17) / 17, 1)
    tank[oval(tank, 15, 46, 8, 7)] = ord("h")
    fill(tank, oval(tank, 15, 46, 6.5, 5.5) & (xs % 3 != 0), "OzZ", np.digitize(ys, [44, 48]))
    return group(
        51, 62, (cog(9, turn), 14, 12), (outline(tank, WORLD_INK), 0, 0), (cog(6, -turn), -17, 4)
    )


def campfire() -> list[Picture]:
    return [
        group(
            21,
            20,
            (PROPS["fire_ring"], 0, 0),
            (FLAMES[n - 1], -2, 4),
            (FLAMES[n - 2], 3, 4),
            (flame, 0, 8),
        )
        for n, flame in enumerate(FLAMES)
    ]


def brazier() -> list[Picture]:
    return [group(15, 18, (flame, 0, 9), (PROPS["brazier_bowl"], 0, 0)) for flame in FLAMES]


def wagon() -> Picture:
    tub = blank(30, 13)
    xs, ys = coordinates(tub)
    fill(
        tub,
        np.abs(xs - 14.5) < 15 - ys / 5,
        "Tte",
        (ys > 1).astype(int) + ((ys > 9) | (xs % 7 == 0)),
    )
    load = [(present(12, 8, "Llc"), -6, 13), (present(11, 6, "Ppq"), 6, 13)]
    return group(35, 36, *load, (outline(tub, WORLD_INK), 0, 4), (cog(4), -8, 0), (cog(4), 8, 0))
