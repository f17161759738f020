"""What people have laid on the ground: paving, rugs, boards and rails. All of it is flat."""

from collections.abc import Sequence

import numpy as np

from snowcastle.render.raster import Field, Mask, Point, around, fill, grown, polygon, shift
from snowcastle.ui.coop.map_looks import Decal
from snowcastle.ui.coop.painter.ground import Ground, heart_points, paces, steps

_SQUASH = 1.5
"""How much wider than deep a round thing on the ground looks."""
_COBBLE = np.array([[ord(key) - ord("0") for key in row] for row in (
    "300000133", "111111123", "111111123", "111111123", "322222233", "333333333",
)], np.int8)  # fmt: skip
"""Shine, stone, shade and joint."""


def polar(ground: Ground, x: float, y: float) -> tuple[Field, Field]:
    """Every pixel's distance from a place, and its bearing in whole turns."""
    across, down = ground.xs - x, (ground.ys - y) * _SQUASH
    return np.hypot(across, down), np.arctan2(down, across) / (2 * np.pi) % 1


def block(ground: Ground, x: float, y: float, across: float, down: float) -> Mask:
    inside: Mask = (np.abs(ground.xs - x) <= across) & (np.abs(ground.ys - y) <= down)
    return inside


def sink(ground: Ground, floor: Mask) -> None:
    """Swept snow lies round it in a soft bank."""
    bank = (shift(floor, 4, 0) | shift(floor, -4, 0) | grown(grown(grown(floor)))) & ~floor
    bank &= ~ground.taken
    ground.tone[bank] = 2
    ground.tone[bank & ~shift(bank | floor, 1, 1)] = 1
    ground.shade(shift(bank, 1, 2) & ~bank & ~floor & ~ground.taken, 2)
    ground.tone[floor] = 5
    ground.shade(floor & ~shift(floor, 1, 2), 2)
    ground.marks[floor] = 0
    ground.taken |= floor | bank


def cobbles(ground: Ground, road: Mask, decal: Decal) -> None:
    """The colours are ramps of a shine, a stone and its shade, the commonest first, and last the
    joint. The size is how much snow lies on them.
    """
    *ramps, joint = decal.colours.split()
    sink(ground, road)
    laid = road & shift(road, 1, 2)
    ys, xs = np.nonzero(laid)
    ys, xs = ys + ground.top, xs + ground.left
    rows = ys // 6
    along = xs + rows * 37 + (np.sin(xs / 5 + rows * 2.4, dtype=np.float32) * 1.6).astype(int)
    luck, cover = ground.rng.random((2, 128, 128))[:, rows % 128, along // 9 % 128]
    showing = cover * 0.5 + ground.noise(40, 18)[laid] * 0.5 + 0.3 > decal.size
    table = np.array([list(map(ord, ramp + joint)) for ramp in ramps], np.uint8)
    ground.marks[laid] = (
        table[(luck**2 * len(ramps)).astype(int), _COBBLE[ys % 6, along % 9]] * showing
    )


def slabs(ground: Ground, road: Mask, decal: Decal) -> None:
    """Bevelled squares, like biscuits."""
    sink(ground, road)
    across, down = ground.xs % 12, ground.ys % 8
    lit, shaded = (across == 0) | (down == 0), (across == 11) | (down == 7)
    pricked = (across % 5 == 3) & (down == 3)
    tone = np.where(shaded | pricked, 2, ~lit)
    fill(ground.marks, road & shift(road, 1, 2), decal.colours, tone)


def boards(ground: Ground, deck: Mask, decal: Decal) -> None:
    """Weathered planks. They all lie east to west, for upright ones would pass for a fence."""
    rows, down = divmod(ground.ys, 5)
    planks, along = divmod(ground.xs + rows * 23, 38)
    luck = ground.rng.random((64, 64))[rows % 64, planks % 64]
    tone = np.where((down == 4) | (along == 0), 3, (luck > 0.6).astype(int) + (down > 0))
    ground.marks[shift(deck, 0, 2) | shift(deck, 1, 2)] = ord("7")
    fill(ground.marks, deck, "BAD6", np.where((along == 2) & (down == 2), 3, tone))
    snow = ground.noise(12, 4) + ground.dither(0.06) > 0.7
    fill(ground.marks, deck & snow, "3E", ~shift(snow, 0, -1))
    ground.taken |= deck | shift(deck, 0, 2)


def brook(ground: Ground, water: Mask, decal: Decal) -> None:
    """Narrow enough to step over, and dark, so that nobody takes it for ice."""
    water = water & ~ground.taken
    sink(ground, water)
    ripples = ground.noise(5, 2)
    fill(ground.marks, water, "tee7", steps(ripples, -0.6, 0, 0.8))
    ground.marks[water & (ripples < -0.92)] = ord("n")
    fill(ground.marks, water & ~shift(water, 2, 2), "6b", shift(water, 1, 1))


def furrows(ground: Ground, land: Mask, decal: Decal) -> None:
    """A ploughed field, with snow lying along its ridges."""
    land = land & ~ground.taken
    down = (ground.ys + (ground.noise(40, 30) * 1.6).astype(np.int16)) % 9
    bare = land & (down < 4) & (ground.noise(14, 4) < 0.55)
    ground.shade(land & (down == 4), -2)
    ground.shade(land & (down > 6))
    fill(ground.marks, bare, decal.colours, 2 - down + (ground.noise(3, 2) > 0.3))
    ground.taken |= land


def stepping_stones(ground: Ground, path: Sequence[Point], decal: Decal) -> None:
    for count, (x, y) in enumerate(paces(path, 14)):
        spot = ground.near(x, y, 12)
        across, down = spot.xs - x, spot.ys - y - count % 2 * 3
        stone = np.abs(across / ground.rng.uniform(4.6, 6.4)) ** 2.6 + np.abs(down / 3.3) ** 2.6 < 1
        if not spot.marks[stone].any():
            spot.shade(around(stone), -2)
            tone = np.where(shift(stone, -1, -1), shift(stone, 1, 1), 2)
            fill(spot.marks, stone, decal.colours, tone)
            spot.taken |= grown(stone)


def railway(ground: Ground, path: Sequence[Point], decal: Decal) -> None:
    """The size is half its gauge."""
    spots = np.array([complex(*spot) for spot in paces(path, 8)])
    sideways = np.gradient(spots) / np.abs(np.gradient(spots)).clip(1e-6) * 1j

    def through(ground: Ground, places: Field) -> Mask:
        return ground.trace([(each.real, each.imag) for each in places])

    sleepers = np.zeros_like(ground.taken)
    for spot, side in zip(spots, sideways * (decal.size + 2.4), strict=True):
        near = ground.near(spot.real, spot.imag, 12)
        sleepers[near.box] |= through(near, np.array([spot - side, spot + side]))
    sleepers |= shift(sleepers, 1, 0) | shift(sleepers, 0, 1)
    rails = through(ground, spots - sideways * decal.size)
    rails |= through(ground, spots + sideways * decal.size)
    bed = grown(grown(grown(sleepers)))
    ground.shade(bed & ~ground.taken)
    fill(ground.marks, sleepers, "Ww", ~shift(sleepers, -1, -1))
    ground.marks[shift(rails, 0, 1) | shift(rails, 1, 0)] = ord("8")
    ground.marks[rails] = ord("X")
    ground.taken |= bed


def rug(ground: Ground, decal: Decal, x: float, y: float, across: float, down: float) -> None:
    """Checked, and thrown down askew."""
    dx, dy = ground.xs - x + (ground.ys - y) // 2, ground.ys - y - (ground.xs - x) // 7
    cloth = (np.abs(dx) <= across) & (np.abs(dy) <= down)
    ground.shade(shift(cloth, 1, 1), 2)
    fill(ground.marks, cloth, decal.colours, dx // 4 % 2 + dy // 3 % 2)
    ground.taken |= grown(grown(cloth))


def peppermint(ground: Ground, decal: Decal, x: float, y: float, radius: float) -> None:
    """A round of swirled paving, in two colours and then their shades."""
    away, bearing = polar(ground, x, y)
    sink(ground, away < radius)
    stripe = (bearing * 7 + away / radius * 1.1) % 1 < 0.5
    fill(ground.marks, away < radius, decal.colours, stripe + 2 * (away > radius - 3))


def rosette(ground: Ground, decal: Decal, x: float, y: float, radius: float, points: float) -> None:
    """A star in a ring, set into paving: its lit facets, its shaded ones and their ground."""
    away, bearing = polar(ground, x, y)
    turn = (bearing * points + 0.5) % 1 - 0.5
    star = away < (radius - 4) / (1 + np.abs(turn) * 2.6)
    tone = np.select([away > radius - 1.5, away > radius - 3.5, star], [1, 0, turn > 0], 2)
    fill(ground.marks, away < radius, decal.colours, tone)


def cogwheel(ground: Ground, decal: Decal, x: float, y: float, radius: float) -> None:
    """Lying flat: its lit edge, its face and its shaded edge."""
    away, bearing = polar(ground, x, y)
    rim = (away < radius - 4 * (bearing * (radius // 3 + 3) % 1 < 0.5)) & (away > radius * 0.55)
    spokes = (away < radius * 0.6) & (np.abs(bearing * 6 % 1 - 0.5) * away < radius * 0.075)
    wheel = (rim | spokes | (away < radius * 0.25)) & (away > radius * 0.1)
    ground.marks[(away < radius + 3) & (ground.marks > 0)] = ord("5")  # a bed for it in paving
    ground.marks[shift(wheel, 1, 1)] = ord("7")
    fill(ground.marks, wheel, decal.colours, np.where(shift(wheel, 0, -1), shift(wheel, 0, 1), 2))
    ground.taken |= away < radius


def mosaic(ground: Ground, decal: Decal, x: float, y: float) -> None:
    """A heart of pink tiles, set into paving."""
    heart = polygon(ground.marks, ground.local(heart_points(x, y, 1.1)))
    ground.marks[around(heart)] = ord("C")
    joint = (ground.ys % 4 == 0) | ((ground.xs + ground.ys // 4 * 2) % 5 == 0)
    fill(ground.marks, heart, "PAq", np.where(shift(heart, 0, 1), joint, 2))


def grate(ground: Ground, decal: Decal, x: float, y: float) -> None:
    """With a furnace glowing below."""
    frame, bars = block(ground, x, y, 9, 5), block(ground, x, y, 7, 3)
    fill(ground.marks, frame, "x8", ~shift(frame, -1, -1))
    fill(ground.marks, bars, "O8", (ground.xs - x) % 3 > 0)
    ground.taken |= frame
