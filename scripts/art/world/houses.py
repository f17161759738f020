"""Things with roofs: gingerbread houses, huts, tents and Papa Gnome's workshop."""

import numpy as np

from art.kit.picture import (
    Picture,
    around,
    blank,
    coordinates,
    noise,
    outline,
    oval,
    polygon,
    recolour,
    rect,
    shift,
    stand,
    trim,
)
from art.kit.winter import SHADE
from art.world.paint import PROPS, TRIMMINGS, WORLD_INK, fill
from art.world.snowwork import arch, bank, drips, garland, icing


def gabled(width: int, wall: int, depth: int, walls: str, roof: str, seed: int) -> Picture:
    """A house with its gable towards us. Both ramps run from light to dark."""
    rise, half = round(width * 0.42), width // 2
    house = blank(width + 11, wall + rise + depth + 6)
    xs, ys = coordinates(house)
    middle, foot = half + 5, len(house)
    dx = np.abs(xs - middle)
    eave = foot - wall - rise * (1 - dx / half) + np.sin(dx / half * np.pi) * -1.5
    front = (dx <= half) & (ys > eave)
    grain = (ys % 5 == 0) if walls[0] != "G" else noise(house, 2, 2, seed) > 0.7
    fill(house, front, walls, grain.astype(int) + (xs > middle + half - 4))
    slope = (dx <= half + 4) & (ys <= eave) & (ys > eave - depth)
    back = (eave - ys).astype(int)
    scallop = (dx + np.abs(back % 6 - 2.5) * 0.7) % 6 < 1.2
    fill(house, slope, roof, (xs > middle).astype(int) + scallop)
    cover = slope & (dx < half * 0.42 + drips(back * 1.2, seed) * 1.6)
    recolour(house, around(cover) & slope, SHADE)
    fill(
        house,
        cover | slope & ~shift(slope, 0, 2),
        "123",
        (xs > middle).astype(int) + (xs > middle + 6),
    )
    piping = (dx <= half + 4) & (ys > eave - 3) & (ys < eave + drips(xs * 1.4, seed) * 0.7)
    icing(house, piping, (xs - middle) / half * 0.7, seed)
    return house


def door(house: Picture, x: int, radius: int, height: int, ramp: str, frame: str) -> None:
    foot = len(house)
    house[arch(house, x, foot - height - 1, radius + 1, foot)] = ord(frame)
    fill(house, arch(house, x, foot - height, radius, foot), ramp, coordinates(house)[0] % 3 == 0)
    rect(house, x + radius - 2, foot - height // 2, 1, 2, "y")


def chimney(house: Picture, x: int, top: int, height: int) -> None:
    stack = blank(8, height)
    xs, ys = coordinates(stack)
    fill(stack, ys > 1, "Rrm", (ys % 3 == 0).astype(int) + (xs > 5))
    fill(stack, ys < 3, "12", xs > 5)
    rect(stack, 2, 0, 4, 1, "8")
    stand(house, outline(stack, WORLD_INK), x, top + height)


def grounded(house: Picture, seed: int) -> Picture:
    outlined = np.pad(outline(house, WORLD_INK), ((0, 2), (2, 2)))
    width = outlined.shape[1]
    for x in (width // 5, width - width // 5):
        stand(outlined, bank(width // 3, seed + x), x, len(outlined))
    return trim(outlined)


def gingerbread_house(roof: str, seed: int) -> Picture:
    house = gabled(54, 25, 30, "GgW", roof, seed)
    xs, ys = coordinates(house)
    middle, foot = house.shape[1] // 2, len(house)
    for side in (-1, 1):
        cane = (np.abs(xs - middle - side * 26) < 2) & (ys > foot - 22)
        fill(house, cane, "1R2r", (xs + ys) // 3 % 2 + 2 * (xs > middle + side * 26))
        stand(house, TRIMMINGS["window"], middle + side * 16, foot - 8)
    door(house, middle, 6, 19, roof[1:], "1")
    stand(house, TRIMMINGS["heart_window" if seed % 2 else "porthole"], middle, foot - 25)
    for count, dx in enumerate(range(-27, 28, 6)):
        y = foot - 51 + round(abs(dx) * 0.8)
        fill(
            house,
            oval(house, middle + dx, y, 2.1, 2.1),
            ("PR", "Ll", "Yy", "IT")[count % 4],
            ys >= y,
        )
    chimney(house, middle + (16 if seed % 2 else -17), 12, 15)
    return grounded(house, seed)


def fishing_hut() -> Picture:
    hut = gabled(34, 19, 20, "Rrm", "tebb", 2)
    middle = hut.shape[1] // 2
    door(hut, middle - 7, 4, 15, "Ww", "2")
    stand(hut, TRIMMINGS["window"], middle + 8, len(hut) - 5)
    stand(hut, PROPS["fish"], middle, len(hut) - 19)
    return grounded(hut, 2)


def tent() -> Picture:
    canvas = gabled(40, 2, 24, "yog", "yogW", 4)
    middle, foot = canvas.shape[1] // 2, len(canvas)
    canvas[polygon(canvas, [(middle, foot - 14), (middle + 7, foot), (middle - 7, foot)])] = ord(
        "O"
    )
    canvas[polygon(canvas, [(middle, foot - 10), (middle + 4, foot), (middle - 4, foot)])] = ord(
        "Z"
    )
    return grounded(canvas, 4)


def cog(radius: int, turn: float = 0) -> Picture:
    wheel = blank(2 * radius + 1, 2 * radius + 1)
    xs, ys = coordinates(wheel)
    far, angle = np.hypot(xs - radius, ys - radius), np.arctan2(ys - radius, xs - radius)
    teeth = np.sin(angle * 8 + turn * 2 * np.pi) > 0
    fill(
        wheel,
        far < radius - 2 + teeth * 2.4,
        "Yyo",
        np.digitize(xs + ys - 2 * radius, [-radius * 0.8, radius * 0.4]),
    )
    wheel[(far < radius * 0.55) & (far > radius * 0.2)] = ord("W")
    return outline(wheel, WORLD_INK)


def workshop_wing(seed: int) -> Picture:
    wing = gabled(54, 30, 30, "Www", "Vv89", seed)
    middle, foot = wing.shape[1] // 2, len(wing)
    for dx in (-12, 12):
        stand(wing, TRIMMINGS["window"], middle + dx, foot - 9)
    stand(wing, TRIMMINGS["porthole"], middle, foot - 33)
    chimney(wing, middle + 16, 8, 20)
    return grounded(wing, seed)


def workshop() -> Picture:
    """The timber hall, with the great door that its enemies march out of."""
    hall = gabled(84, 52, 34, "Www", "Rrmh", 7)
    middle, foot = hall.shape[1] // 2, len(hall)
    for radius, key in ((28, "h"), (27, "y"), (25, "h"), (24, "m"), (19, "r"), (13, "O"), (7, "z")):
        hall[arch(hall, middle, foot - 22 - radius, radius, foot)] = ord(key)
    stand(hall, cog(11), middle, foot - 52)
    for side in (-1, 1):
        stand(hall, TRIMMINGS["banner"], middle + side * 35, foot - 26)
        garland(hall, (middle + side * 12, foot - 62), (middle + side * 41, foot - 48), 4)
    return outline(hall, WORLD_INK)
