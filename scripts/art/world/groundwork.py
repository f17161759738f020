"""Traps, what the jobs put down, wrapped presents, and the marks that digging leaves."""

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
    rect,
    shift,
    stand,
    swaps,
)
from art.world.lathe import BRASS, STEEL, Lathe, heading
from art.world.paint import TRIMMINGS, WORLD_INK, fill, lay
from art.world.snowwork import bank, snowball

GLINT_FRAMES = 8
RADAR_FRAMES = 12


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


def radar(frame: int) -> Picture:
    lathe = Lathe(27, 42, 40)
    rect(lathe.picture, 12, 19, 2, 10, "x")
    dish = [(-3, 0, STEEL), (-2, 5, "1223"), (1.5, 9, "1223"), (2, 8, "1112"), (-1, 4.5, "2XXx")]
    feed = [(-1.5, 1, "XXxx"), (7, 0.5, BRASS), (8, 1.6, "MMMM"), (10, 0, "MMMM")]
    lathe.turn(dish + feed, (0, 0, 30), heading(frame / RADAR_FRAMES + 0.15, 0.45))
    picture = outline(lathe.picture, WORLD_INK)
    stand(picture, TRIMMINGS["radar_box"], 14, 44)
    return picture


def holly_hedge(rustle: int) -> Picture:
    hedge = blank(28, 26)
    xs, ys = coordinates(hedge)
    for x, y in ((8, 8), (19, 8), (14, 13), (7, 18), (20, 18)):
        x += rustle * (1 if y % 2 else -1)
        points = np.cos(np.arctan2(ys - y, xs - x) * 7 + x) > 0.2
        clump = np.hypot(xs - x, (ys - y) * 1.1) < 4.6 + points * 1.8
        hedge[around(clump) & (hedge > 0)] = ord("a")
        fill(hedge, clump, "ldcb", np.digitize(xs - x + (ys - y) * 1.4 - points * 2, [-5, 0, 4]))
        rect(hedge, x - 3, y - 4, 4, 1, "1")
        for dx, dy in ((0, 0), (2, 1)):
            rect(hedge, x + dx - 1, y + dy - 1, 2, 2, "R")
            rect(hedge, x + dx - 1, y + dy - 1, 1, 1, "P")
    return outline(hedge, WORLD_INK)


def firework(frame: int | None) -> Picture:
    """Three rockets in a drift, with a fuse that fizzes. With no frame, their burnt sticks."""
    picture = blank(26, 30)
    for x, top, paper in ((6, 8, "Vv"), (19, 7, "lc"), (13, 1, "Rr")):
        rect(picture, x, top + 12, 1, 14 - top, "h" if frame is None else "g")
        if frame is not None:
            stand(picture, swaps(f"R{paper[0]} r{paper[1]}")[TRIMMINGS["rocket"]], x, top + 16)
    picture = outline(picture, WORLD_INK) if frame is None else np.pad(picture, 1)
    drift = bank(24, 2)
    stand(picture, outline(swaps("1X 2x 38 49")[drift] if frame is None else drift, "6"), 14, 32)
    if frame is not None:
        rect(picture, 10 + frame % 2, 20 - frame % 3, 2, 2, "ZzO"[frame % 3])
    return picture


def barricade(damage: int) -> Picture:
    """Sharpened planks in a drift. They snap as it is battered."""
    fence = blank(24, 30)
    xs, ys = coordinates(fence)
    for number, x in enumerate(range(0, 24, 6)):
        top = (2, 0, 1, 3)[number] + (0, 9, 4, 11)[number] * damage // 2
        plank = (xs >= x) & (xs < x + 6) & (ys >= top + np.abs(xs - x - 2) * 1.3) & (ys < 27)
        fill(fence, plank, "GgggWw", xs - x)
    for y in (13, 20)[damage // 2 :]:
        fill(fence, (ys >= y) & (ys < y + 3), "Yy80", (xs + ys) // 3 % 2 * 2 + (ys > y))
    stand(fence, bank(24, 3), 12, 31)
    return outline(fence, WORLD_INK)


def biscuit(bites: int) -> Picture:
    """A big jam biscuit."""
    picture = blank(21, 17)
    xs, ys = coordinates(picture)
    frill = np.cos(np.arctan2(ys - 7, xs - 10) * 10) * 0.07
    top = np.hypot((xs - 10) / 10, (ys - 7) / 7) < 0.95 + frill
    for x, y in ((18, 3), (2, 10), (13, 14))[: (0, 1, 3)[bites]]:
        top &= ~oval(picture, x, y, 5, 4.5)
    picture[shift(top, 0, 2)] = ord("W")
    fill(picture, top, "CGg", np.digitize(xs + ys, [9, 24]))
    stand(picture, TRIMMINGS["heart"], 10, 11)
    return outline(picture, WORLD_INK)
