"""Shots and what they leave behind. Each tower's shot has its own shape as well as colour."""

import numpy as np

from art.defender.brush import SQUASH, centre, checker, disc, fill, rim, rimmed
from art.defender.palette import grids
from art.defender.towers import AIMS, PARTS
from art.kit.picture import Picture, blank, flip, grown, line, oval, polygon, stand

ICONS = grids("icons")
_HEADINGS = [
    np.array([np.cos(angle), np.sin(angle) * SQUASH])
    for angle in np.arange(AIMS) * 2 * np.pi / AIMS
]


def arrows() -> list[Picture]:
    frames = []
    for ahead in _HEADINGS:
        picture, side = blank(17, 17), ahead[::-1] * (1, -1)
        tail, tip = 8.5 - ahead * 5, 8.5 + ahead * 6
        fill(picture, line(picture, [tuple(tail), tuple(tip)]), "m")
        fill(picture, line(picture, [tuple(tail + side), tuple(tail - side)]), "r")
        barbs = [tip - ahead * 3 + side * 1.5, tip, tip - ahead * 3 - side * 1.5]
        fill(picture, polygon(picture, [tuple(point) for point in barbs]), "w")
        frames.append(rimmed(picture, "#"))
    return frames


def streaks(layers: tuple[tuple[float, str], ...], length: int) -> list[Picture]:
    """A bright head with a tapering tail. `layers` are radius and key, outermost first."""
    frames = []
    for ahead in _HEADINGS:
        picture = blank(25, 25)
        for radius, key in layers:
            for back in range(length):
                size = radius - back * layers[0][0] / length
                if size > 0.5:
                    x, y = 12 - ahead * back
                    disc(picture, x, y, size, size, key)
        frames.append(picture)
    return frames


def bolts() -> list[Picture]:
    """Short zigzags that the game lays end to end: every aim, kinked one way and then the other."""
    frames = []
    for kink in (1.8, -1.8):
        for ahead in _HEADINGS:
            picture, side = blank(17, 17), ahead[::-1] * (kink, -kink)
            path = 8.5 + np.array([ahead * -5, side - ahead * 2, ahead * 2 - side, ahead * 5])
            core = line(picture, [tuple(point) for point in path])
            fill(picture, np.roll(core, 1, 0) | np.roll(core, 1, 1), "x")
            fill(picture, core, "w")
            frames.append(picture)
    return frames


def firework() -> list[Picture]:
    """White, for the game to tint: two rings of streaks that spread, droop and burn out."""
    frames = []
    for age in np.linspace(0.12, 1, 12):
        picture, reach = blank(91, 91), 1 - (1 - age) ** 2
        for rays, radius in ((18, 40), (9, 23)):
            for angle in (np.arange(rays) + radius / 7) * 2 * np.pi / rays:
                way = np.array([np.cos(angle), np.sin(angle)])
                head = (45, 42 + 6 * age**2) + way * radius * reach
                tail = head - way * radius * reach * 0.5 * (1 - age**2)
                fill(picture, line(picture, [tuple(tail), tuple(head)]), "7")
                size = 1 + 1.3 * np.sin(np.pi * age**1.5)
                disc(picture, head[0], head[1], size, size, "w")
        frames.append(picture)
    return frames


def cannonball() -> Picture:
    picture = blank(9, 9)
    disc(picture, 4, 4, 3.2, 3.2, "2")
    disc(picture, 3.4, 3.4, 2, 2, "4")
    disc(picture, 3, 3, 1, 1, "w")
    return rimmed(picture, "w")


def burst() -> list[Picture]:
    """Nine pixels from the middle to the edge of the fire: the cannon's true splash."""
    stages = ("wwww", "OyYw", "oOyY", "hoOy", "shoO", "stth", "tuuv", "uvvv")
    frames = []
    for age, stage in enumerate(stages):
        picture = blank(33, 33)
        reach = (2.5, 5, 6, 6.5, 7, 7.5, 8, 9)[age]
        size = (3.5, 4.4, 4.6, 4.4, 3.9, 3.2, 2.4, 1.5)[age]
        for layer, key in enumerate(stage):
            pull = 1 - layer * (0.25 if age < 4 else 0.05)
            for index, angle in enumerate(np.arange(7) * 0.9 + 0.3):
                out = (reach - index % 2) * pull
                x, y = 16 + np.cos(angle) * out, 17 + np.sin(angle) * out * 0.85 - age * 0.6
                radius = max(size - layer * 0.65, 0.1)
                disc(picture, x, y - layer * 0.3, radius, radius, key)
        if 0 < age < 5:
            for angle in np.arange(7) * 0.9:
                out = 8 + age * 1.7
                disc(picture, 16 + np.cos(angle) * out, 16 + np.sin(angle) * out * 0.85, 1, 1, "Y")
        frames.append(picture)
    return frames


def fire_patch() -> list[Picture]:
    frames = []
    for step in range(4):
        picture = blank(17, 17)
        disc(picture, 8, 11, 7, 5, "h")
        fill(picture, oval(picture, 8, 11, 5.5, 3.8) & checker(picture), "o")
        for index, (x, y) in enumerate(((8, 10), (4, 13), (12, 14))):
            tongue = PARTS["fire"][(step + index) % 3 :]
            stand(picture, flip(tongue) if (step + index) % 2 else tongue, x, y)
        frames.append(picture)
    return frames


def flames() -> list[Picture]:
    tongue = PARTS["fire"]
    taller = np.vstack([tongue[:3], tongue[2:]])
    return [tongue, flip(taller), flip(tongue), taller]


def star(ramp: str, size: int) -> list[Picture]:
    """A four-pointed flash that opens and dies: a hit, a muzzle, a glint."""
    frames = []
    for reach in (0.6, 1, 0.75, 0.4):
        picture = blank(size * 2 + 1, size * 2 + 1)
        for layer, key in enumerate(ramp):
            long = size * reach - layer * 0.9
            if long > 0.4:
                disc(picture, size, size, long + 0.3, max(long / 3, 0.6), key)
                disc(picture, size, size, max(long / 3, 0.6), long + 0.3, key)
        frames.append(picture)
    return frames


def puff() -> list[Picture]:
    frames = []
    for age, radius in enumerate((2.4, 3.8, 4.2, 3.6, 2.7, 1.6)):
        picture = blank(13, 16)
        disc(picture, 6, 10.7 - age, radius, radius, "u")
        disc(picture, 5.6, 10 - age, radius - 0.3, radius - 0.5, "w")
        frames.append(picture)
    return frames


def dust_cloud() -> list[Picture]:
    """Big enough at once to hide a falling turret. It billows out, and thins away."""
    lumps = np.random.default_rng(4).uniform((-11, -9, 0.6), (11, 9, 1.1), (11, 3))
    frames = []
    for age, size in enumerate((8, 9.5, 9.5, 8.5, 7, 5.5, 4, 2.8)):
        picture, spread = blank(65, 65), 0.8 + age * 0.12
        for across, down, share in sorted(lumps.tolist(), key=lambda lump: lump[1]):
            x, y, radius = 32 + across * spread, 34 + down * spread - age, size * share
            for layer, key in enumerate("tuv"):
                inner = radius * (1 - layer * 0.2)
                disc(picture, x - layer * radius / 9, y - layer * radius / 6, inner, inner, key)
        frames.append(picture * checker(picture) if age > 5 else picture)
    return frames


def ring(radius: int) -> Picture:
    """A range on the ground, white for tinting."""
    picture = blank(radius * 2 + 3, int(radius * SQUASH) * 2 + 5)
    inside = oval(picture, radius + 1, len(picture) // 2, radius + 0.4, radius * SQUASH + 0.4)
    fill(picture, grown(inside), "_")
    fill(picture, inside, "~")
    fill(picture, rim(inside), "w")
    return picture


def lamplight() -> Picture:
    """A pool of warm light, in three dithered steps, as RGBA."""
    picture = blank(65, 49)
    glow = np.zeros((*picture.shape, 4), np.uint8)
    for radius, opacity in ((31, 20), (24, 40), (16, 64)):
        pool = oval(picture, 32, 24, radius - 2, (radius - 2) * 0.75)
        pool |= oval(picture, 32, 24, radius, radius * 0.75) & checker(picture)
        glow[pool] = (255, 226, 110, opacity)
    return glow


def aura() -> list[Picture]:
    """The ring of gold under an overcharged tower, with sparks running round it."""
    frames = []
    for step in range(8):
        picture = blank(41, 33)
        swell = step % 4
        fill(picture, rim(oval(picture, 20, 18, 13 + swell, 8.4 + swell * 0.7)), "YyyO"[swell])
        disc(picture, 20, 18, 12, 7.5, "y")
        disc(picture, 20, 18, 10, 6, "Y")
        for angle in step * np.pi / 8 + np.array([0, np.pi]):
            centre(picture, ICONS["bolt"], 20 + np.cos(angle) * 16, 13 + np.sin(angle) * 9)
        frames.append(picture)
    return frames


def spinning_coin() -> list[Picture]:
    coin = ICONS["coin_small"]
    narrow = coin.copy()
    narrow[:] = 0
    narrow[:, 1:5] = coin[:, [0, 1, 4, 5]]
    return [coin, narrow, flip(coin), narrow]


def dot(radius: float, key: str) -> Picture:
    size = int(radius) * 2 + 1
    picture = blank(size, size)
    disc(picture, size // 2, size // 2, radius, radius, key)
    return picture
