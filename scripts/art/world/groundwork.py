"""Traps, wrapped presents and the marks that digging leaves."""

import numpy as np

from art.kit.picture import (
    Picture,
    around,
    blank,
    coordinates,
    line,
    noise,
    outline,
    oval,
    shift,
    stand,
)
from art.world.paint import TRIMMINGS, WORLD_INK, fill, lay
from art.world.snowwork import snowball

GLINT_FRAMES = 8


def ice_patch(frame: int) -> Picture:
    patch = blank(28, 26)
    xs, ys = coordinates(patch)
    squircle = (np.abs(xs - 13.5) / 11.5) ** 3 + (np.abs(ys - 12.5) / 10.5) ** 3
    ice = squircle < 1 + noise(patch, 4, 4, 2) * 0.15
    patch[around(ice)] = ord("1")
    patch[around(patch > 0)] = ord("e")
    fill(patch, ice, "iTI", shift(ice, 1, 2).astype(int) + ~shift(ice, -1, -1))
    streak = xs + ys - frame * 9
    patch[ice & shift(ice, 1, 2) & ((np.abs(streak - 14) < 2) | (streak == 19))] = ord("I")
    for turn in np.arange(3) * np.pi / 3:
        dx, dy = round(5 * np.sin(turn)), round(5 * np.cos(turn))
        patch[line(patch, [(14 - dx, 13 - dy), (14 + dx, 13 + dy)])] = ord("1")
    return patch


def spikes(sunk: int = 0) -> Picture:
    """Sharpened candy canes; `sunk` pushes them down into their bed."""
    trap = blank(28, 30)
    bed = oval(trap, 13.5, 19, 12.5, 9)
    fill(trap, bed, "345", (~shift(bed, 0, 1)).astype(int) + ~shift(bed, 0, -1) + 1)
    trap[around(bed)] = ord("7")
    spike = TRIMMINGS["spike"][: -1 - sunk]
    for x, y in ((9, 15), (18, 15), (5, 21), (14, 21), (22, 21), (9, 27), (18, 27)):
        stand(trap, spike, x, y)
    return trap


def present(width: int, height: int, paper: str = "Rrm") -> Picture:
    """A box in spotted paper, with a ribbon and a bow."""
    lid = width // 3
    box = blank(width, height + lid)
    xs, ys = coordinates(box)
    face = np.where(ys < lid, 0, 1 + ((xs > width - 4) | (ys == lid + 3)))
    body = (ys < lid + 3) | ((xs > 0) & (xs < width - 1))
    fill(box, body, paper, face)
    fill(box, body & (ys % 4 == 1) & ((xs + ys // 4 * 2) % 5 == 2), "CBA", face)
    ribbon = (np.abs(xs - (width - 1) / 2) < width / 12) | (ys == lid // 2)
    fill(box, ribbon, "Yyo", face)
    wrapped = np.pad(outline(box, WORLD_INK), ((6, 0), (0, 0)))
    stand(wrapped, TRIMMINGS["bow"], wrapped.shape[1] // 2, lid // 2 + 10)
    return wrapped


def dug(depth: int) -> Picture:
    """A patch dug a little (1), a lot (2) or down to the earth (3)."""
    patch = blank(32, 26)
    radius = 4 + depth * 2.2
    pit = oval(patch, 15 + noise(patch, 4, 3, depth) * 1.6, 13, radius, radius * 0.66)
    patch[(shift(pit, 0, 2) | shift(pit, 2, 0) | shift(pit, -2, 0) | shift(pit, 0, -1))] = ord("3")
    patch[shift(pit, 0, 1)] = ord("2")
    floor = pit & shift(pit, 0, depth + 1)
    fill(patch, pit, " 567"[depth] + "H57"[depth - 1], floor)
    if depth == 3:
        fill(patch, floor, "wWc", np.digitize(noise(patch, 3, 2, 5), [0.1, 0.65]))
    for x, y in ((27, 11), (4, 19), (25, 21))[:depth]:
        lay(patch, snowball(2), x, y)
    return patch


def cell_marker() -> Picture:
    """Four white corners, to be tinted."""
    marker = blank(24, 24)
    xs, ys = coordinates(marker)
    dx, dy = np.abs(xs - 11.5), np.abs(ys - 11.5)
    marker[(np.maximum(dx, dy) > 10) & (np.minimum(dx, dy) > 5) & (dx + dy < 23)] = ord("1")
    return marker


def smoke(puffs: int, phase: float) -> Picture:
    """What rises from a battered machine."""
    plume = blank(16, 26)
    for puff in range(puffs):
        age = (phase + puff / puffs) % 1
        x, y, size = 7 + 3 * np.sin(age * 5 + puff), 22 - age * 18, 1.4 + 2.6 * np.sin(age * np.pi)
        fill(plume, oval(plume, x, y, size, size), "8x", oval(plume, x - 1, y - 1, size, size))
    return plume
