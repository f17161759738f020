"""What stands on a strip: caves, sentries, the hearth, stalls, banners and mats."""

import numpy as np

from art.kit.picture import (
    Picture,
    around,
    blank,
    blit,
    coordinates,
    line,
    noise,
    outline,
    oval,
    polygon,
    recolour,
    rect,
    shift,
    stand,
    swaps,
)
from art.kit.winter import SHADE
from art.lanes.grids import PROPS, TEAMS, shape_of
from art.world import paint
from art.world.paint import WORLD, WORLD_INK, fill
from art.world.snowwork import arch, bank, drips, icing

FLAME_FRAMES = 6
HEARTH_STATES = 4
"""Whole, cracked, breaking, and gone out."""
RIM = 7
AWNINGS = {"creeps": "RR", "items": "Rd rc mb", "tomes": "RV rv m8"}

_BOULDERS = (
    (52, 30, 28, 20),
    (28, 35, 15, 15),
    (77, 36, 15, 15),
    (16, 46, 10, 9),
    (88, 47, 10, 9),
    (52, 41, 28, 16),
    (26, 52, 8, 7),
    (79, 52, 8, 7),
)


def cave(seed: int) -> Picture:
    rock = blank(104, 62)
    xs, ys = coordinates(rock)
    rng = np.random.default_rng(seed)
    for x, y, half_width, half_height in _BOULDERS:
        across, down = (xs - x - rng.integers(-2, 3)) / half_width, (ys - y) / half_height
        facets = np.maximum(np.maximum(abs(across), abs(down)), (abs(across) + abs(down)) * 0.72)
        stone = facets + noise(rock, 6, 6, x + seed) * 0.08 < 1
        rock[around(stone) & (rock > 0)] = ord("8")
        light = across + down * 0.3 + noise(rock, 5, 12, y + seed) * 0.3
        fill(rock, stone, "6x78", np.digitize(light, [-0.5, 0.1, 0.7]))
        cap = stone & (down < -0.4 + noise(rock, 5, 20, x) * 0.2)
        cap |= stone & ~shift(stone, 0, half_height * 45 // 100 + 1)
        recolour(rock, shift(cap, 0, 1) & stone, SHADE)
        fill(rock, cap, "K34", np.digitize(across, [-0.35, 0.3]))
    rock = outline(rock, "8")
    xs, ys = coordinates(rock)
    mouth = oval(rock, 53, 54, 21, 24) & (ys < 59 + (xs + ys) % 2 * 2)
    fill(rock, mouth, "90", oval(rock, 53, 48, 17, 11))
    for x in range(37, 70, 5):
        top, length = int(mouth[:, x].argmax()), int(rng.choice([3, 4, 6, 9]))
        rock[polygon(rock, [(x - 1, top), (x + 2, top), (x, top + length)])] = ord("j")
        rect(rock, x, top, 1, length - 1, "I")
    return rock


def eyes() -> list[Picture]:
    """Something waits in the cave, and blinks."""
    wide, narrow = blank(7, 2, "R"), blank(7, 2)
    wide[:, 2:5] = wide[0, [1, 5]] = 0
    narrow[1] = wide[1]
    return [wide] * 9 + [narrow]


def sentry(alarmed: bool) -> Picture:
    return swaps("UM IP Tp tq em")[PROPS["sentry"]] if alarmed else swaps("UR")[PROPS["sentry"]]


def hearth(team: int, state: int) -> Picture:
    oven = blank(51, 56)
    xs, ys = coordinates(oven)
    across = (xs - 25) / 23.5
    bulge = np.sqrt((1 - across**2).clip(0))
    chimney = (abs(xs - 25) < 7) & (ys > 3) & (ys < 22)
    if state >= 2:
        chimney &= ys > 5 * state - 4 + abs(xs - 22) % 5
    fill(oven, chimney, "GgWw", 1 + (xs > 27) + ((ys % 4 == 0) | ((xs + ys // 4 * 3) % 7 == 0)))
    dome = arch(oven, 25, 16, 22, 56) & (ys < 51 + bulge * 5)
    course = (ys - bulge * 4).astype(int)
    joint = (course % 5 == 0) | (
        (np.arcsin(across.clip(-1, 1) * 0.9) * 26 + course // 5 * 4) % 8 < 1
    )
    fill(oven, dome, "gGgWwh", np.digitize(across, [-0.8, -0.4, 0.45]) + joint * (1 + (xs < 16)))
    roof = dome & (ys < 30 + bulge * 2 + abs(np.sin(xs / 2.2)) * 2)
    recolour(oven, shift(roof, 0, 2) & dome, SHADE)
    fill(oven, roof, TEAMS[team][1], np.digitize(across + (ys % 4 == 0) * 0.7, [-0.45, 0.5]))
    fill(oven, dome & (ys < 19 + drips(xs, 1) * 0.8), "13", across > 0.25)
    if state < 2:
        for y, key in enumerate("X0Xx8"):
            rect(oven, 17 + (key == "0") * 2, y + 1, 17 - (key == "0") * 4, 1, key)
    for radius, key in ((13, "h"), (12, "C"), (11, "B"), (9, "h"), (8, "m" if state < 3 else "0")):
        oven[arch(oven, 25, 45 - radius, radius, 55)] = ord(key)
    rect(oven, 11, 53, 29, 1, "C")
    rect(oven, 11, 54, 29, 2, "D")
    fill(oven, oval(oven, 25, 26, 7, 6.6), "9")
    blit(oven, shape_of(team, "1"), 22, 23)
    _crack(oven, dome & ~arch(oven, 25, 32, 13, 56) & ~oval(oven, 25, 26, 7, 6.6), state)
    if state == 3:
        oven = swaps("G5 g6 W7 w8 h9 C4 B5 D7")[oven]
        icing(oven, dome & (ys < 20 + drips(xs, 2)), across, 1)
        stand(oven, bank(26, 1), 24, 57)
    return outline(oven, WORLD_INK)


def rimmed(building: Picture) -> Picture:
    """RGBA, edged with firelight and then with night, to part it from a crowd of any colour."""
    picture = np.pad(building, RIM)
    for key in "Yy000":
        picture[around(picture > 0)] = ord(key)
    pixels = WORLD.rgba(picture)
    for alpha in (180, 90):
        pixels[around(pixels[..., 3] > 0)] = (*WORLD.colours[ord("0"), :3], alpha)
    return pixels


def _crack(oven: Picture, wall: np.ndarray, state: int) -> None:
    cracks = (
        [(9, 30), (12, 35), (8, 39), (10, 44), (7, 48)],
        [(37, 22), (35, 27), (39, 31), (37, 35), (42, 40)],
        [(15, 20), (17, 25), (13, 28), (15, 33)],
        [(45, 36), (41, 43), (44, 47), (41, 52)],
    )
    for points in cracks[: 2 * state]:
        crack = line(oven, points)
        oven[shift(crack, 1, 0) & wall] = ord("O" if state == 2 else "h")
        oven[crack & wall] = ord("0")
    if state >= 2:
        for x, y in ((8, 40), (39, 30)):
            hole = oval(oven, x + noise(oven, 2, 2, x) * 1.5, y, 3.6, 3.2) & wall
            fill(oven, hole, "0O" if state == 2 else "09", shift(hole, 1, 2))


def fire(height: int) -> list[Picture]:
    """Three tongues that rise and sink in turn, over two logs."""
    frames = []
    for beat in np.arange(FLAME_FRAMES) * 2 * np.pi / FLAME_FRAMES:
        flame = blank(15, 17)
        xs, ys = coordinates(flame)
        up, sway = 15 - ys, np.sin(ys / 2.2 + beat) * 0.9
        heat = np.max(
            [
                1 - abs(xs + sway - x) / 4.6 - up / (height * share + np.sin(beat + x) * 2)
                for x, share in ((3.5, 0.72), (7, 1.1), (10.5, 0.8))
            ],
            axis=0,
        )
        fill(flame, heat > 0, "RoyY1", np.digitize(heat, [0.1, 0.28, 0.5, 0.72]))
        fill(flame, ys >= 15, "Wwh", (ys - 15) + (xs % 5 == 2))
        frames.append(flame)
    return frames


def stall(name: str) -> Picture:
    """Its sign hangs low, or it would hide the heroes who shop behind it."""
    booth = np.pad(paint.PROPS["stall"], ((0, 2), (1, 1)))
    booth[:12] = swaps(AWNINGS[name])[booth[:12]]
    for radius, key in ((9, "h"), (8, "g"), (7.2, "C")):
        booth[oval(booth, 20, 16, radius, radius)] = ord(key)
    sign = PROPS[f"sign_{name}"]
    blit(booth, sign, 20 - sign.shape[1] // 2, 16 - len(sign) // 2)
    return booth


def banner(team: int) -> list[Picture]:
    frames = []
    for beat in range(6):
        cloth = blank(17, 13)
        xs, ys = coordinates(cloth)
        wave = np.sin(xs / 3 - beat * np.pi / 3)
        fill(cloth, xs < 17 - (3 - abs(ys - 6)).clip(0), TEAMS[team][1], 1 + (wave > 0.6))
        cloth[0] = ord(TEAMS[team][1][0])
        blit(cloth, shape_of(team, "1" if team != 2 else "w"), 3, 3)
        flag = blank(37, 42)
        for x in range(17):
            blit(flag, cloth[:, x : x + 1], 20 + x, 4 + round(wave[0, x] * max(x - 8, 0) / 5))
        rect(flag, 18, 2, 1, 40, "G")
        rect(flag, 19, 2, 1, 40, "W")
        rect(flag, 17, 0, 4, 3, "y")
        frames.append(outline(flag, WORLD_INK))
    return frames


def mat(team: int) -> Picture:
    """A round, knitted rug that bears the team's shape."""
    rug = blank(35, 27)
    xs, ys = coordinates(rug)
    light, middle, dark = list(TEAMS[team][1])
    out = np.hypot((xs - 17) / 17.5, (ys - 13) / 13.5)
    fill(rug, out < 1, dark + middle + dark, np.digitize(out, [0.68, 0.92]))
    stitch = np.arctan2(ys - 13, xs - 17) * 8 / np.pi % 1 < 0.5
    rug[(abs(out - 0.8) < 0.06) & stitch] = ord("C")
    blit(rug, shape_of(team, light).repeat(2, axis=0).repeat(2, axis=1), 10, 7)
    return rug


def balloon(team: int) -> Picture:
    """It carries a bought creep off to a rival, and hangs from the foot of its string."""
    skin = blank(15, 25)
    xs, ys = coordinates(skin)
    body = oval(skin, 7, 7.5, 7.5, 8.4) | ((ys == 16) & (abs(xs - 7) < 2))
    fill(skin, body, TEAMS[team][1], np.digitize(xs + ys, [8, 19]))
    blit(skin, shape_of(team, "1" if team != 2 else "w"), 4, 4)
    outlined = outline(skin, WORLD_INK)
    rect(outlined, 8, 19, 1, 8, "1")
    return outlined
