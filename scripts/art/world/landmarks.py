"""The buildings and ornaments that tell one map from another."""

from pathlib import Path

import numpy as np

from art.kit.picture import (
    Picture,
    blank,
    coordinates,
    line,
    noise,
    outline,
    oval,
    read_grids,
    rect,
    shift,
    stand,
    swaps,
    trim,
)
from art.world.houses import chimney, door, gabled, grounded
from art.world.paint import TRIMMINGS, WORLD_INK, fill
from art.world.props import boulder, group
from art.world.snowwork import arch, crystals, drips, garland, icing

TYPED = read_grids(Path(__file__).with_suffix(".txt"), WORLD_INK)


def inked(picture: Picture) -> Picture:
    return outline(picture, WORLD_INK)


def beam(picture: Picture, start: tuple[float, float], end: tuple[float, float], ramp: str) -> None:
    """A pixel thick for each key of the ramp, from its lit side."""
    stroke = line(picture, [start, end])
    upright = abs(end[1] - start[1]) > abs(end[0] - start[0])
    for offset, key in enumerate(ramp):
        picture[shift(stroke, offset * upright, offset * (not upright))] = ord(key)


def column(
    picture: Picture, x: int, top: int, bottom: int, radii: tuple[int, int], ramp: str
) -> None:
    """A round tower, with its radius at the top and at the foot."""
    xs, ys = coordinates(picture)
    across = (xs - x) / np.interp(ys, (top, bottom), radii).clip(0.5)
    belly = np.sqrt((1 - across**2).clip(0)) * radii[1] * 0.25
    body = (np.abs(across) <= 1) & (ys >= top) & (ys < bottom - radii[1] * 0.25 + belly)
    fill(picture, body, ramp, np.digitize(across, [-0.2, 0.55]))


def townhouse(walls: str, roof: str, height: int, seed: int) -> Picture:
    house = gabled(48, height, 22, walls, roof, seed)
    middle, foot = house.shape[1] // 2, len(house)
    for up in (23, height - 1):
        rect(house, middle - 24, foot - up, 49, 2, "w")
    for dx in (-24, -8, 7, 23):
        rect(house, middle + dx, foot - height + 2, 2, height - 24, "w")
    for dx in (-15, 0, 16):
        stand(house, TRIMMINGS["window"], middle + dx, foot - 27)
    door(house, middle - 12, 5, 17, roof[1:], "w")
    rect(house, middle, foot - 16, 20, 12, "w")
    rect(house, middle + 1, foot - 15, 18, 10, "z")
    xs, ys = coordinates(house)
    awning = (np.abs(xs - middle - 10) < 13) & (ys > foot - 22) & (ys < foot - 15 + (xs % 3 == 1))
    fill(house, awning, "1" + roof[0], xs // 3 % 2)
    stand(house, TRIMMINGS["wreath"], middle, foot - height - 2)
    if seed % 2:
        chimney(house, middle + 13, 5, 15)
    return grounded(house, seed)


def sentry_box() -> Picture:
    box = gabled(18, 26, 10, "111", "Rrmh", 3)
    xs, ys = coordinates(box)
    middle, foot = box.shape[1] // 2, len(box)
    fill(box, (box > 0) & (ys > foot - 24), "1R", (np.abs(xs - middle) + ys) // 4 % 2)
    box[arch(box, middle, foot - 21, 5, foot)] = ord("h")
    rect(box, middle - 1, foot - 18, 3, 3, "z")
    return inked(trim(box))


def flagpole(phase: float) -> Picture:
    pole = blank(35, 44)
    xs, ys = coordinates(pole)
    wave = ys - 9 - np.sin(xs / 3 - phase * 2 * np.pi) * (xs - 18) / 9
    cloth = (xs > 18) & (np.abs(wave) < 5.5 - (xs - 18) / 3.2)
    fill(pole, cloth, "Ryr", np.digitize(wave, [-1, 1]))
    beam(pole, (16, 3), (16, 43), "Yo")
    pole[oval(pole, 16.5, 2, 2.4, 2.4)] = ord("z")
    rect(pole, 14, 40, 6, 4, "x")
    return inked(pole)


def drum() -> Picture:
    shell = blank(29, 28)
    xs, ys = coordinates(shell)
    column(shell, 14, 7, 28, (14, 14), "Rrm")
    down = ys - np.sqrt((1 - ((xs - 14) / 14.5) ** 2).clip(0)) * 4
    shell[(shell > 0) & (np.abs(np.abs(xs % 8 - 4) * 3 + 11 - down) < 2)] = ord("C")
    fill(shell, (shell > 0) & ((down < 11) | (down > 21)), "yo", xs > 20)
    fill(shell, oval(shell, 14, 7, 14.4, 6), "y12", oval(shell, 14, 7, 12.5, 4.6) * (1 + (xs > 18)))
    for x in (5, 23):
        beam(shell, (x, 1), (28 - x, 9), "W")
    return inked(shell)


def waterfall(phase: float) -> Picture:
    fall = blank(48, 58)
    xs, ys = coordinates(fall)
    lanes = np.random.default_rng(2).random(48)[xs // 2]
    streak = (ys / 24 - phase + lanes * 3) % 1
    sheet = (np.abs(xs - 23.5) < 9 + ys / 9) & (ys > np.abs(xs - 23.5) / 4) & (ys < 52)
    fill(
        fall,
        sheet,
        "1Inji",
        np.digitize(streak, [0.14, 0.4, 0.75]) + (np.abs(xs - 22) > 8 + ys / 12),
    )
    for puff, x in enumerate((7, 40, 15, 32, 23)):
        size = 5 + 1.4 * np.sin((phase + puff * 0.37) * 2 * np.pi)
        spray = oval(fall, x, 49 + puff // 2, size + 1, size)
        fill(fall, spray, "12n", np.digitize(ys - 49 - puff // 2, [0, 3]))
    return fall


def wheel(radius: int, turn: float, ramp: str, spokes: int = 8) -> Picture:
    """Its turn is counted in spokes."""
    disc = blank(2 * radius + 1, 2 * radius + 1)
    xs, ys = coordinates(disc)
    far, angle = np.hypot(xs - radius, ys - radius), np.arctan2(ys - radius, xs - radius)
    off = np.abs((angle / (2 * np.pi) * spokes - turn) % 1 - 0.5) * far * 2 * np.pi / spokes
    parts = (far < radius + 0.4) & ((far > radius * 0.76) | (off < 0.9) | (far < 2.5))
    fill(disc, parts, ramp, (xs + ys > 2 * radius).astype(int) + (far > radius - 0.8))
    return inked(disc)


def chalet(roof: str = "Rrmh") -> Picture:
    house = gabled(52, 24, 22, "gWw", roof, 6)
    middle, foot = house.shape[1] // 2, len(house)
    door(house, middle, 5, 16, roof[1:], "h")
    for dx in (-16, 16):
        rect(house, middle + dx - 7, foot - 16, 15, 8, "c")
        stand(house, TRIMMINGS["window"], middle + dx, foot - 6)
    stand(house, TRIMMINGS["heart_window"], middle, foot - 26)
    garland(house, (middle - 24, foot - 25), (middle + 24, foot - 25), 4)
    chimney(house, middle + 15, 6, 14)
    return grounded(house, 6)


def watermill(turn: float) -> Picture:
    return group(97, 78, (chalet("Tteb")[:, ::-1], 0, 2), (wheel(17, turn, "gWw"), 29, 0))


def windmill(turn: float) -> Picture:
    mill = blank(89, 104)
    column(mill, 44, 44, 104, (12, 20), "CBA")
    xs, ys = coordinates(mill)
    cap = oval(mill, 44, 47, 15, 16) & (ys < 49)
    fill(mill, cap, "Rrm", np.digitize(xs, [40, 52]))
    icing(mill, cap & (ys < 36 + drips(xs, 1)), (xs - 44) / 15, 1)
    door(mill, 44, 5, 16, "Ww", "h")
    stand(mill, TRIMMINGS["window"], 44, 78)
    sails = blank(89, 104)
    for arm in range(4):
        spun = (xs - 44 + 1j * (ys - 44)) * np.exp(-1j * (arm + turn) * np.pi / 2)
        out, aside = spun.real, spun.imag
        cloth = (out > 10) & (out < 41) & (aside > 0) & (aside < 10)
        fill(sails, cloth, "1B", (out % 6 < 1.2) | (aside > 8.8))
        sails[(out > 0) & (out < 42) & (np.abs(aside) < 1.2)] = ord("W")
    sails[oval(sails, 44, 44, 3, 3)] = ord("y")
    return group(91, 106, (inked(mill), 0, 0), (inked(sails), 0, 0))


def haystack() -> Picture:
    stack = blank(33, 30)
    xs, ys = coordinates(stack)
    body = oval(stack, 16, 24, 16.4, 23)
    fill(stack, body, "YyGgW", np.digitize(xs, [8, 17, 26]) + (noise(stack, 1, 5, 1) > 0.3))
    icing(stack, body & (ys < 8 + drips(xs, 4)), (xs - 16) / 12, 4)
    return inked(stack)


def tunnel() -> Picture:
    mouth = blank(66, 56)
    xs, ys = coordinates(mouth)
    hill = oval(mouth, 32 + noise(mouth, 8, 8, 1) * 3, 56, 31, 53)
    fill(mouth, hill, "x789", np.digitize(xs / 22 + noise(mouth, 6, 9, 2), [0.7, 1.8, 2.9]))
    icing(mouth, hill & (ys < 11 + drips(xs, 2)), (xs - 32) / 24, 2)
    mouth[arch(mouth, 33, 18, 17, 56)] = ord("0")
    for start, end in (((14, 22), (14, 55)), ((49, 22), (49, 55)), ((11, 20), (55, 20))):
        beam(mouth, start, end, "GgWw")
    rect(mouth, 32, 25, 3, 4, "z")
    return inked(mouth)


def headframe(turn: float) -> Picture:
    frame = blank(50, 66)
    for start, end in (((12, 26), (38, 44)), ((38, 26), (10, 44)), ((9, 46), (41, 62))):
        beam(frame, start, end, "Ww")
    beam(frame, (24, 6), (24, 52), "X")
    for start, end in (
        ((15, 4), (5, 65)),
        ((32, 4), (42, 65)),
        ((9, 24), (40, 24)),
        ((6, 44), (43, 44)),
    ):
        beam(frame, start, end, "gWw")
    rect(frame, 11, 3, 28, 3, "W")
    rect(frame, 11, 1, 28, 2, "1")
    rect(frame, 36, 29, 3, 4, "z")
    return group(
        53, 84, (inked(frame), 0, 0), (wheel(11, turn, "Rrm", 6), 0, 57), (ore_heap(), 0, 0)
    )


def amethyst(height: int = 30) -> Picture:
    return inked(swaps("IP TQ tV ev jV iv")[crystals(height)])


def ore_heap() -> Picture:
    return group(41, 30, (amethyst(16), 8, 10), (boulder(), -2, 0), (amethyst(12), 9, 0))


def chapel() -> Picture:
    nave = gabled(56, 32, 24, "K35", "ie88", 2)
    middle, foot = nave.shape[1] // 2, len(nave)
    xs, ys = coordinates(nave)
    door(nave, middle, 7, 22, "rm", "y")
    for dx in (-18, 18):
        nave[arch(nave, middle + dx, foot - 27, 5, foot - 7)] = ord("8")
        fill(nave, arch(nave, middle + dx, foot - 26, 4, foot - 8), "zQUZ", (xs // 3 + ys // 4) % 4)
    nave[oval(nave, middle, foot - 37, 8, 8)] = ord("8")
    petals = np.arctan2(ys - foot + 37, xs - middle) * 4 / np.pi % 2
    fill(nave, oval(nave, middle, foot - 37, 6.6, 6.6), "QU", petals)
    nave[oval(nave, middle, foot - 37, 2.5, 2.5)] = ord("Z")
    steeple = blank(23, 50)
    column(steeple, 11, 28, 50, (8, 8), "K35")
    column(steeple, 11, 0, 33, (0, 11), "jie")
    steeple[arch(steeple, 11, 36, 3, 45)] = ord("z")
    return group(
        73, 128, (inked(steeple), 0, 68), (TRIMMINGS["star"], 0, 116), (grounded(nave, 2), 0, 0)
    )


def lighthouse() -> Picture:
    tower = blank(35, 104)
    xs, ys = coordinates(tower)
    column(tower, 17, 26, 104, (9, 15), "123")
    stripes = (ys - xs // 3) // 13 % 2 == 1
    tower[stripes] = swaps("1R 2r 3m")[tower[stripes]]
    column(tower, 17, 11, 26, (7, 7), "ZzO")
    tower[(xs % 5 == 0) & (tower > 0) & (ys < 26)] = ord("8")
    column(tower, 17, 0, 14, (0, 11), "Rrm")
    column(tower, 17, 24, 31, (13, 13), "Xx8")
    door(tower, 17, 4, 14, "te", "8")
    stand(tower, TRIMMINGS["slit"], 17, 62)
    return inked(tower)


def ship() -> Picture:
    boat = blank(132, 96)
    xs, ys = coordinates(boat)
    for x, top in ((42, 4), (84, 14)):
        beam(boat, (x, top), (x, 78), "Ww")
        for yard, half in ((top + 8, 13), (top + 30, 19)):
            across = xs - x - np.sin((ys - yard) / 20 * np.pi) * 3
            sail = (
                (np.abs(across) < half)
                & (ys > yard)
                & (ys < yard + 21 - 3 * np.cos(across / half * 1.5))
            )
            fill(boat, sail, "CPBp", (across + 40) // 5 % 2 + 2 * (across > half * 0.5))
            beam(boat, (x - half - 1, yard), (x + half + 2, yard), "1w")
    deck = 76 - ((xs - 62) / 58) ** 4 * 12
    hull = (ys > deck) & (np.abs(xs - 62) < 60 - (ys - 64).clip(0) ** 2 / 48)
    fill(boat, hull, "1tyWWWwWWWwWWWwwwhh", ys - deck)
    for x in range(28, 100, 14):
        boat[oval(boat, x, 84, 2.4, 2.4)] = ord("z")
    beam(boat, (116, 66), (131, 58), "Ww")
    for start, end in (((4, 62), (42, 4)), ((42, 4), (84, 14)), ((84, 14), (128, 58))):
        garland(boat, start, end, 3)
    return inked(boat)


def barrel() -> Picture:
    cask = blank(15, 20)
    column(cask, 7, 3, 20, (7, 7), "gWw")
    xs, ys = coordinates(cask)
    cask[(cask > 0) & np.isin(ys + (np.abs(xs - 7) > 4), (9, 16))] = ord("x")
    fill(cask, oval(cask, 7, 3, 7.4, 3.4), "12", xs > 9)
    return inked(cask)


def barrels() -> Picture:
    return group(35, 30, (barrel(), 1, 7), (barrel(), -8, 0), (barrel(), 8, 1))


def barn() -> Picture:
    hall = gabled(70, 32, 28, "Rrm", "x789", 3)
    middle, foot = hall.shape[1] // 2, len(hall)
    rect(hall, middle - 16, foot - 26, 33, 26, "1")
    for left in (middle - 14, middle + 1):
        rect(hall, left, foot - 24, 14, 24, "m")
        beam(hall, (left, foot - 24), (left + 12, foot - 1), "2")
        beam(hall, (left + 12, foot - 24), (left, foot - 1), "2")
    hall[arch(hall, middle, foot - 48, 7, foot - 32)] = ord("1")
    hall[arch(hall, middle, foot - 47, 6, foot - 33)] = ord("z")
    stand(hall, TYPED["reindeer"][:11, 14:], middle, foot - 33)
    for dx in (-26, 26):
        stand(hall, TRIMMINGS["window"], middle + dx, foot - 10)
    garland(hall, (middle - 33, foot - 31), (middle + 33, foot - 31), 3)
    return grounded(hall, 3)


def ripples() -> list[Picture]:
    """A glimmer on open water, which spreads and fades."""
    frames = []
    for half, key in ((1, "%"), (2, "&"), (4, "u"), (5, "&"), (6, "&"), (6, "%")):
        frames.append(blank(13, 1))
        rect(frames[-1], 6 - half, 0, 2 * half + 1, 1, key)
        frames[-1][0, 10 - half : 3 + half] = 0
    return frames
