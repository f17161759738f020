"""What people have laid on the ground: paving, rugs, boards and rails. All of it is flat."""

from collections.abc import Sequence

import numpy as np

from art.kit.picture import Field, Mask, Point, around, grown, line, polygon, shift
from art.world.ground import Ground, heart_points
from art.world.paint import fill

SQUASH = 1.5
"""How much wider than deep a round thing on the ground looks."""


def curve(*points: Point) -> list[Point]:
    """A smooth line from the first point to the last, that cuts the corners between."""
    path = np.array(points, float)
    for _ in range(3):
        cuts = np.stack([path[:-1] * 0.75 + path[1:] * 0.25, path[:-1] * 0.25 + path[1:] * 0.75], 1)
        path = np.vstack([path[:1], cuts.reshape(-1, 2), path[-1:]])
    return [(x, y) for x, y in path]


def paces(path: Sequence[Point], stride: float) -> list[tuple[int, int]]:
    """Places at even distances along a line."""
    xs, ys = np.transpose(path)
    walked = np.append(0, np.hypot(np.diff(xs), np.diff(ys)).cumsum())
    stops = np.arange(0, walked[-1] + 1, stride)
    return [(round(np.interp(at, walked, xs)), round(np.interp(at, walked, ys))) for at in stops]


def polar(ground: Ground, x: float, y: float) -> tuple[Field, Field]:
    """Every pixel's distance from a place, and its bearing in whole turns."""
    across, down = ground.xs - x, (ground.ys - y) * SQUASH
    return np.hypot(across, down), np.arctan2(down, across) / (2 * np.pi) % 1


def block(ground: Ground, x: float, y: float, across: float, down: float) -> Mask:
    inside: Mask = (np.abs(ground.xs - x) <= across) & (np.abs(ground.ys - y) <= down)
    return inside


def heart(ground: Ground, x: int, y: int, size: float) -> Mask:
    return polygon(ground.marks, heart_points(ground.origin[0] + x, ground.origin[1] + y, size))


def sink(ground: Ground, floor: Mask) -> None:
    """Swept snow lies round it in a soft bank."""
    bank = (shift(floor, 4, 0) | shift(floor, -4, 0) | grown(grown(grown(floor)))) & ~floor
    bank &= ~ground.taken
    ground.tone[bank] = 2
    ground.tone[bank & ~shift(bank | floor, 1, 1)] = 1
    ground.tone[(shift(bank, 1, 2) & ~bank & ~floor) & ~ground.taken] += 2
    ground.tone[floor] = 5 + 2 * ~shift(floor, 1, 2)[floor]
    ground.marks[floor] = 0
    ground.taken |= floor | bank


def cobble(ground: Ground, road: Mask, ramps: str, joint: str, bare: float = 0.0) -> None:
    """Rounded stones. Each ramp is a shine, a stone and its shade, and the first is commonest."""
    sink(ground, road)
    rows = ground.ys // 6
    along = ground.xs + rows * 37 + (np.sin(ground.xs / 5 + rows * 2.4) * 1.6).astype(int)
    across, down = along % 9, ground.ys % 6
    luck, cover = ground.rng.random((2, 256, 256))[:, rows % 256, along // 9 % 256]
    stone = ((across - 3.5) / 4.3) ** 4 + ((down - 2) / 2.6) ** 4 < 1
    showing = road & shift(road, 1, 2) & (cover * 0.5 + ground.noise(40, 18) * 0.5 + 0.3 > bare)
    ground.marks[showing] = ord(joint)
    kind = (luck**2.2 * len(ramps.split())).astype(int)
    tone = np.where(down == 0, across > 5, 1 + ((down == 4) | (across == 7)))
    fill(ground.marks, showing & stone, ramps.replace(" ", ""), kind * 3 + tone)


def slabs(ground: Ground, road: Mask, ramp: str) -> None:
    """Bevelled squares, like biscuits."""
    sink(ground, road)
    across, down = ground.xs % 12, ground.ys % 8
    lit, shaded = (across == 0) | (down == 0), (across == 11) | (down == 7)
    pricked = (across % 5 == 3) & (down == 3)
    fill(ground.marks, road & shift(road, 1, 2), ramp, np.where(shaded | pricked, 2, ~lit))


def stepping_stones(ground: Ground, path: Sequence[Point], ramp: str) -> None:
    for count, (x, y) in enumerate(paces(path, 14)):
        box = ground.near(x, y, 12)
        across, down = ground.xs[box] - x, ground.ys[box] - y - count % 2 * 3
        stone = np.abs(across / ground.rng.uniform(4.6, 6.4)) ** 2.6 + np.abs(down / 3.3) ** 2.6 < 1
        if not (ground.marks[box] > 0)[stone].any():
            ground.tone[box] -= around(stone) * 2
            tone = np.where(shift(stone, -1, -1), shift(stone, 1, 1), 2)
            fill(ground.marks[box], stone, ramp, tone)
            ground.taken[box] |= grown(stone)


def boards(ground: Ground, deck: Mask) -> None:
    """Weathered planks. They all lie east to west, for upright ones would pass for a fence."""
    rows, down = divmod(ground.ys, 5)
    planks, along = divmod(ground.xs + rows * 23, 38)
    luck = ground.rng.random((256, 256))[rows % 256, planks % 256]
    tone = np.where((down == 4) | (along == 0), 3, (luck > 0.6).astype(int) + (down > 0))
    ground.marks[shift(deck, 0, 2) | shift(deck, 1, 2)] = ord("7")
    fill(ground.marks, deck, "BAD6", np.where((along == 2) & (down == 2), 3, tone))
    snow = ground.noise(12, 4) + ground.checker * 0.06 > 0.7
    fill(ground.marks, deck & snow, "3E", ~shift(snow, 0, -1))
    ground.taken |= deck | shift(deck, 0, 2)


def brook(ground: Ground, water: Mask) -> None:
    """Narrow enough to step over, and dark, so that nobody takes it for ice."""
    sink(ground, water)
    ripples = ground.noise(5, 2)
    fill(ground.marks, water, "tee7", np.digitize(ripples, [-0.6, 0, 0.8]))
    ground.marks[water & (ripples < -0.92)] = ord("n")
    fill(ground.marks, water & ~shift(water, 2, 2), "6b", shift(water, 1, 1))


def rug(ground: Ground, x: int, y: int, across: int, down: int, ramp: str) -> None:
    """Checked, and thrown down askew. The ramp runs from its light squares to its dark ones."""
    dx, dy = ground.xs - x + (ground.ys - y) // 2, ground.ys - y - (ground.xs - x) // 7
    cloth = (np.abs(dx) <= across) & (np.abs(dy) <= down)
    ground.tone += shift(cloth, 1, 1) * 2
    fill(ground.marks, cloth, ramp, dx // 4 % 2 + dy // 3 % 2)
    ground.taken |= grown(grown(cloth))


def peppermint(ground: Ground, x: int, y: int, radius: int, ramp: str) -> None:
    """A round of swirled paving. The ramp is two colours, and then their shades."""
    away, bearing = polar(ground, x, y)
    sweet = away < radius
    sink(ground, sweet)
    stripe = (bearing * 7 + away / radius * 1.1) % 1 < 0.5
    fill(ground.marks, sweet, ramp, stripe + 2 * (away > radius - 3))


def rosette(ground: Ground, x: int, y: int, radius: int, points: int, ramp: str) -> None:
    """A star in a ring, set into paving: its lit facets, its shaded ones and their ground."""
    away, bearing = polar(ground, x, y)
    turn = (bearing * points + 0.5) % 1 - 0.5
    star = away < (radius - 4) / (1 + np.abs(turn) * 2.6)
    tone = np.select([away > radius - 1.5, away > radius - 3.5, star], [1, 0, turn > 0], 2)
    fill(ground.marks, away < radius, ramp, tone)


def cogwheel(ground: Ground, x: int, y: int, radius: int, ramp: str) -> None:
    """Lying flat: its lit edge, its face and its shaded edge."""
    away, bearing = polar(ground, x, y)
    rim = (away < radius - 4 * (bearing * (radius // 3 + 3) % 1 < 0.5)) & (away > radius * 0.55)
    spokes = (away < radius * 0.6) & (np.abs(bearing * 6 % 1 - 0.5) * away < radius * 0.075)
    wheel = (rim | spokes | (away < radius * 0.25)) & (away > radius * 0.1)
    ground.marks[(away < radius + 3) & (ground.marks > 0)] = ord("5")  # a bed for it in paving
    ground.marks[shift(wheel, 1, 1)] = ord("7")
    fill(ground.marks, wheel, ramp, np.where(shift(wheel, 0, -1), shift(wheel, 0, 1), 2))
    ground.taken |= away < radius


def railway(ground: Ground, path: Sequence[Point]) -> None:
    """A toy's, which may bend."""
    spots = np.array([complex(*spot) for spot in paces(path, 8)]) + complex(*ground.origin)
    sideways = np.gradient(spots) / np.abs(np.gradient(spots)) * 1j

    def through(places: Sequence[complex] | Field) -> Mask:
        return line(ground.marks, [(round(each.real), round(each.imag)) for each in places])

    sleepers = np.zeros_like(ground.taken)
    for spot, side in zip(spots, sideways, strict=True):
        sleepers |= through([spot - side * 6, spot + side * 6])
    sleepers |= shift(sleepers, 1, 0) | shift(sleepers, 0, 1)
    rails = through(spots - sideways * 3.6) | through(spots + sideways * 3.6)
    bed = grown(grown(grown(sleepers)))
    ground.tone += bed & ~ground.taken
    fill(ground.marks, sleepers, "Ww", ~shift(sleepers, -1, -1))
    ground.marks[shift(rails, 0, 1) | shift(rails, 1, 0)] = ord("8")
    ground.marks[rails] = ord("X")
    ground.taken |= bed


def grate(ground: Ground, x: int, y: int) -> None:
    """With a furnace glowing below."""
    frame, bars = block(ground, x, y, 9, 5), block(ground, x, y, 7, 3)
    fill(ground.marks, frame, "x8", ~shift(frame, -1, -1))
    fill(ground.marks, bars, "O8", (ground.xs - x) % 3 > 0)
    ground.taken |= frame
