"""The rooms. Each is a typed picture, and a function that paints it at work."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from art.kit.picture import (
    Mask,
    Picture,
    around,
    blit,
    coordinates,
    keys,
    line,
    noise,
    oval,
    read_grids,
    recolour,
    rect,
    shift,
    stand,
    swaps,
)
from art.world.houses import cog
from art.world.paint import TRIMMINGS, WORLD, WORLD_INK, fill

ROOMS = read_grids(Path(__file__).with_name("rooms.txt"), WORLD_INK)
FRAMES = 12
HEADROOM = 16
"""Clear rows above each room, for its smoke."""

Box = tuple[int, int, int, int]
Worker = Callable[[Picture, float], None]
"""Paints on a room's picture. The number goes from 0 to 1 in each loop."""

_LIT, _FLARING = swaps("yz YZ oO"), swaps("yZ YZ oz")


def standing(name: str) -> Picture:
    return np.pad(ROOMS[name], ((HEADROOM, 0), (0, 0)))


def at_work(name: str, worker: Worker) -> list[Picture]:
    """Only what differs from the room at rest, so that it can be laid over a damaged one."""
    frames = []
    for frame in range(FRAMES):
        picture = standing(name)
        worker(picture, frame / FRAMES)
        frames.append(np.where(picture != standing(name), picture, 0).astype(np.uint8))
    return frames


def unlit(picture: Picture) -> Picture:
    """In blues alone, with whatever shone gone black."""
    brightness = WORLD.rgba(picture)[..., :3] @ (0.3, 0.55, 0.15)
    dark = np.zeros_like(picture)
    fill(dark, picture > 0, "0@k%&H", np.digitize(brightness, [56, 88, 125, 175, 228]))
    dark[np.isin(picture, keys("ZzO"))] = ord("9")
    return dark


def battered(picture: Picture, damage: int) -> Picture:
    """Split at 1, and holed and boarded up at 2."""
    broken, (height, width) = picture.copy(), picture.shape
    inside = (picture > 0) & ~around(picture == 0)
    starts = ((width // 2 - 7, height - 44), (width // 2 + 11, height - 36), (9, height - 26))
    for x, y in starts[: (0, 2, 3)[damage]]:
        split = line(broken, [(x, y), (x + 3, y + 5), (x - 1, y + 9), (x + 3, y + 15)])
        broken[shift(split, 2, 0) & inside] = ord("C")
        broken[(split | shift(split, 1, 0)) & inside] = ord("0")
    if damage > 1:
        x, y = width // 2 + 3, height - 33
        hole = oval(broken, x + noise(broken, 2, 2, 1) * 2, y, 7, 6) & inside
        broken[around(hole) & inside] = ord("C")
        broken[hole] = ord("0")
        plank = line(broken, [(x - 9, y + 3), (x + 9, y - 4)])
        for drop, key in enumerate("Ggh"):
            broken[shift(plank, 0, drop)] = ord(key)
    return broken


def _within(picture: Picture, box: Box) -> Mask:
    """The box is a left, top, right and bottom on the typed picture."""
    (xs, ys), (left, top, right, bottom) = coordinates(picture), box
    inside: Mask = (xs >= left) & (xs <= right) & (ys >= top + HEADROOM) & (ys <= bottom + HEADROOM)
    return inside


def _light(picture: Picture, box: Box, flaring: bool = False) -> None:
    recolour(picture, _within(picture, box), _FLARING if flaring else _LIT)


def _smoke(picture: Picture, x: int, y: int, phase: float, ramp: str = "31") -> None:
    for puff in range(3):
        age = (phase + puff / 3) % 1
        size = 1.2 + 2.2 * np.sin(age * np.pi)
        at = x + 2.5 * np.sin(age * 5 + puff * 2), HEADROOM + y - age * 13
        lit = oval(picture, at[0] - 1, at[1] - 1, size, size)
        fill(picture, oval(picture, *at, size, size), ramp, lit)


def _twinkle(picture: Picture, spots: list[tuple[int, int]], phase: float) -> None:
    for number, (x, y) in enumerate(spots):
        size = (1, 2, 1, 0, 0, 0)[int((phase + number / len(spots)) % 1 * 6)]
        if size:
            rect(picture, x - size, y + HEADROOM, 2 * size + 1, 1, "1")
            rect(picture, x, y + HEADROOM - size, 1, 2 * size + 1, "1")


def lamplit(picture: Picture, phase: float) -> None:
    """For a room with no animation of its own."""
    height, width = picture.shape
    _light(picture, (0, 0, width, height), flaring=phase < 0.3)
    _twinkle(picture, [(width // 3, 8), (width * 2 // 3, 16)], phase)


def _bakery(picture: Picture, phase: float) -> None:
    _light(picture, (8, 44, 25, 54), flaring=phase * 3 % 1 < 0.4)
    _smoke(picture, 37, -1, phase)


def _ice_house(picture: Picture, phase: float) -> None:
    _light(picture, (17, 44, 30, 58))
    xs, ys = coordinates(picture)
    gleam = np.abs(xs + ys - phase * 190 - 20) < 2.5
    recolour(picture, gleam, swaps("I1 jI ij"))
    _twinkle(picture, [(23, 1), (8, 28), (38, 33), (31, 11)], phase)


def _cocoa_kitchen(picture: Picture, phase: float) -> None:
    _light(picture, (5, 41, 35, 49))
    _smoke(picture, 9, 16, phase, "BC")
    _smoke(picture, 26, 6, phase + 0.5, "BC")


def _kennel(picture: Picture, phase: float) -> None:
    """Somebody peeps out, blinks, and ducks."""
    doorway = picture[HEADROOM + 39 : HEADROOM + 51, 19:29]
    face = np.where(np.isin(doorway, keys("7120B")), doorway, 0).astype(np.uint8)
    doorway[face > 0] = ord("y")
    if 0.3 < phase < 0.4:
        face[7] = swaps("01")[face[7]]
    blit(doorway, face, 0, (0, 0, 0, 0, 0, 0, -1, 0, 2, 6, 6, 2)[round(phase * FRAMES)])
    _light(picture, (17, 36, 31, 50))


def _workshop(picture: Picture, phase: float) -> None:
    _light(picture, (0, 30, 47, 46))
    _light(picture, (23, 50, 40, 65), flaring=phase * 2 % 1 < 0.2)
    picture[_within(picture, (2, 47, 20, 65))] = ord("w")
    stand(picture, cog(8, phase * 3), 11, HEADROOM + 66)
    _smoke(picture, 8, -1, phase, "xX")
    flown = phase * 2 % 1 * 12
    for way in (-1, -0.3, 0.8) if flown < 8 else ():
        rect(picture, round(31 + way * flown), round(HEADROOM + 59 - flown), 1, 2, "r")


def _swing_bell(picture: Picture, lean: float) -> None:
    loft = picture[HEADROOM + 27 : HEADROOM + 41, 12:28]
    bell = loft.copy()
    loft[:] = ord("h")
    for row in range(1, len(bell)):
        blit(loft, bell[row : row + 1], round(lean * row / len(bell)), row)
    _light(picture, (17, 47, 23, 52))


def _bell_tower(picture: Picture, phase: float) -> None:
    _swing_bell(picture, 1.4 * np.sin(phase * 2 * np.pi))
    _twinkle(picture, [(19, 2), (17, 31)], phase)


def _bell_ringing(picture: Picture, phase: float) -> None:
    swing = np.sin(phase * 6 * np.pi)
    _swing_bell(picture, 5 * swing)
    for far in (14, 17) if abs(swing) > 0.5 else ():
        x = 19 + round(np.sign(swing) * far)
        rect(picture, x, HEADROOM + 41 - far // 2 - 3, 2, far // 2, "Z")


def _nursery(picture: Picture, phase: float) -> None:
    _light(picture, (8, 42, 41, 50))
    _twinkle(picture, [(29, 6), (21, 11), (14, 25), (29, 28)], phase)
    for heart in range(2):
        age = (phase + heart / 2) % 1
        x, y = 7 + round(2 * np.sin(age * 6)), HEADROOM + 22 - round(age * 22)
        stand(picture, TRIMMINGS["heart_small"], x, y)


def _gift_shop(picture: Picture, phase: float) -> None:
    _light(picture, (7, 41, 23, 52))
    _twinkle(picture, [(9, 4), (37, 6), (22, 12)], phase)
    for bulb, x in enumerate(range(3, 44, 5)):
        rect(picture, x, HEADROOM + 28 + bulb % 2, 2, 2, "QUzNM"[(bulb + int(phase * 5)) % 5])


WORKERS: dict[str, Worker] = {
    "bakery": _bakery,
    "ice_house": _ice_house,
    "cocoa_kitchen": _cocoa_kitchen,
    "kennel": _kennel,
    "workshop": _workshop,
    "bell_tower": _bell_tower,
    "nursery": _nursery,
    "gift_shop": _gift_shop,
}
BUSY: dict[str, Worker] = {"bell_tower": _bell_ringing}
"""For a moment after it has acted."""
