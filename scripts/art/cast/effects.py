"""Snowballs, puffs and marks. Those drawn in white are tinted by the game."""

import math

import numpy as np

from art.cast.puppet import Puppet, parts
from art.kit.picture import Picture, recolour, shift
from art.kit.winter import SHADE

PARTS = parts("effects")

GIANT_RADII = range(6, 32, 2)


def snowball(radius: float) -> Picture:
    puppet = Puppet()
    puppet.ball(radius % 1, radius % 1, radius, radius)
    return puppet.outlined()


def enemy_snowball() -> Picture:
    """Packed with coal, so that it is never taken for a friend's."""
    puppet = Puppet()
    puppet.ball(0.5, 0.5, 3.6, 3.6)
    for x, y in ((-1, -1), (2, 0), (0, 2)):
        puppet.fill(puppet.thread((x, y), (x, y)), "8")
    puppet.fill(puppet.halo(), "v")
    return puppet.picture


def giant_snowball(radius: int, turn: float) -> Picture:
    """Clumps and twigs travel over it as it rolls to the right."""
    puppet = Puppet()
    puppet.ball(0, 0, radius, radius)
    ball = puppet.picture > 0
    dice = np.random.default_rng(4)
    for number in range(radius * 2):
        latitude = dice.uniform(-0.85, 0.85)
        angle = dice.uniform(0, math.tau) + turn * math.tau
        if math.cos(angle) > 0.15:
            x = math.sin(angle) * math.sqrt(1 - latitude**2) * radius
            y = latitude * radius
            if number % 9 == 8:
                puppet.fill(ball & puppet.thread((x, y), (x + 2, y - 1)), "Wd"[number % 2])
            else:
                dent = puppet.disc(x, y, 1 + 1.6 * math.cos(angle), 1.2)
                recolour(puppet.picture, dent, SHADE)
    return puppet.outlined()


def puff(radius: float, frames: int = 6) -> list[Picture]:
    """Blue-edged, so that it shows against the snow."""
    flash = Puppet()
    spikes = abs(np.arctan2(flash.ys, flash.xs) / math.tau * 8 % 1 - 0.5) * 2
    flash.shade(np.hypot(flash.xs, flash.ys) < radius * (0.45 + 0.7 * spikes**2), "11I")
    flash.fill(flash.halo(), "e")
    pictures = [flash.picture]
    for age in np.linspace(0.3, 0.95, frames - 1):
        puppet = Puppet()
        for number in range(9):
            angle = number * 2.4
            reach = radius * (0.3 + 0.8 * age**0.6) * (0.45 + number / 15)
            size = radius * (0.52 - number * 0.022) * (1.05 - age) ** 0.8 + 0.4
            x, y = math.cos(angle) * reach, math.sin(angle) * reach * 0.85 - age * radius / 4
            puppet.shade(puppet.disc(x, y, size), "11I", edge="j")
        puppet.fill(puppet.halo(), "i" if age < 0.7 else "j")
        pictures.append(puppet.picture)
    return pictures


def hit() -> list[Picture]:
    """A star that bursts into clods. Tinted and inked, it shows on an enemy that flashes white."""
    pictures = []
    for outer, inner in ((11, 0), (13, 0), (15, 7)):
        star = Puppet()
        turn = (np.arctan2(star.ys, star.xs) / math.tau * 8 + 0.3) % 8
        lengths = np.array([1, 0.65, 0.9, 0.7, 1, 0.6, 0.95, 0.75])[turn.astype(int)]
        edge = outer * (0.36 + (lengths - 0.36) * (1 - abs(turn % 1 - 0.5) * 2) ** 1.3)
        reach = np.hypot(star.xs, star.ys)
        star.shade((reach < edge) & (reach >= inner), "112")
        star.fill(star.halo(), "9")
        pictures.append(star.picture)
    for flown, size in ((11, 2), (13, 1.6), (14, 1.2)):
        clods = Puppet()
        for number in range(7):
            angle, fall = number * math.tau / 7, (flown - 11) ** 2 / 3
            x, y = math.cos(angle) * flown, math.sin(angle) * flown * 0.85 + fall
            clods.shade(clods.disc(x, y, size - number % 2 * 0.4), "112")
        clods.fill(clods.halo(), "8")
        pictures.append(clods.picture)
    return pictures


def dust() -> list[Picture]:
    pictures = []
    for rise, size in enumerate((1.6, 2.6, 2.8, 2.0, 1.1)):
        puppet = Puppet()
        puppet.shade(puppet.disc(0, -1 - rise, size) | puppet.disc(2, -rise, size * 0.6), "223")
        pictures.append(puppet.picture)
    return pictures


def splat() -> list[Picture]:
    pictures = []
    for age in np.linspace(0.2, 1, 5):
        puppet = Puppet()
        puppet.shade(puppet.disc(0, 0, 2 + 3 * age, 2.4 - age), "123")
        for side in (-1, -0.45, 0.3, 1):
            height = math.sin(age * math.pi) * (8 - 4 * abs(side))
            puppet.fill(puppet.disc(side * age * 9, -height, 1.7 - age * 0.8), "1")
        pictures.append(puppet.picture)
    return pictures


def shatter() -> list[Picture]:
    pictures = []
    for age in np.linspace(0.1, 1, 7):
        puppet = Puppet()
        reach = 24 * age**0.55
        if age < 0.6:
            puppet.fill(puppet.disc(0, 0, reach * 0.8) & ~puppet.disc(0, 0, reach * 0.8 - 2), "I")
        for number in range(10):
            angle = number * math.tau / 10 + 0.2
            along = puppet.xs * math.cos(angle) + puppet.ys * math.sin(angle)
            across = puppet.ys * math.cos(angle) - puppet.xs * math.sin(angle)
            middle, size = reach * (1, 0.7)[number % 2], 1.15 - age
            puppet.shade(abs(along - middle) / 8 + abs(across) / 3 < size, "1IT")
        puppet.fill(puppet.halo(), "e")
        pictures.append(puppet.picture)
    return pictures


def sparkle() -> list[Picture]:
    pictures = []
    for reach in (1, 2, 4, 3, 1):
        puppet = Puppet()
        cross = puppet.thread((-reach, 0), (reach, 0)) | puppet.thread((0, -reach), (0, reach))
        puppet.fill(cross, "Y")
        puppet.fill(puppet.disc(0.5, 0.5, reach / 2.6), "1")
        pictures.append(puppet.picture)
    return pictures


def coin() -> list[Picture]:
    pictures = []
    for half_width in (3.6, 2.8, 1.2, 2.8):
        puppet = Puppet()
        puppet.shade(puppet.disc(0.5, 0.5, half_width, 3.6), "Yyo")
        if half_width > 2:
            puppet.fill(puppet.thread((0, -1), (0, 1)), "o")
        pictures.append(puppet.outlined())
    return pictures


def ring(style: int) -> Picture:
    """Solid, dashed, double or dotted: one for each of four players."""
    puppet = Puppet()
    band = puppet.disc(0, 0, 13, 6.4) & ~puppet.disc(0, 0, 11, 5)
    turn = np.arctan2(puppet.ys * 2, puppet.xs) / math.tau
    thin = puppet.disc(0, 0, 14, 7) & ~puppet.disc(0, 0, 13, 6)
    inner = puppet.disc(0, 0, 11, 5) & ~puppet.disc(0, 0, 10, 4)
    shapes = (
        band,
        band & ((turn * 6 + 0.3) % 1 < 0.62),
        thin | inner,
        band & (turn * 14 % 1 < 0.5),
    )
    puppet.fill(shift(shapes[style], 0, 1), "6")
    puppet.fill(shapes[style], "1")
    return puppet.picture


def shadow(half_width: int) -> Picture:
    puppet = Puppet()
    puppet.fill(puppet.disc(0, 0, max(2, half_width), max(1.4, half_width * 0.36)), "9")
    return puppet.picture


def centred(part: Picture) -> Picture:
    puppet = Puppet()
    puppet.centre(part, 0, 0)
    return puppet.picture
