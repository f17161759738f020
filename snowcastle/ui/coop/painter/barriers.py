"""Water, cliffs and bridges. Each stays within its own cells, give or take a rounded corner."""

import numpy as np

from snowcastle.render.raster import Mask, around, fill, grown, shift
from snowcastle.rules.arena.terrain import CELL, Box, Terrain, boxes_over, cell_at
from snowcastle.ui.coop.painter.floors import block
from snowcastle.ui.coop.painter.ground import LEVEL, Ground, blurred, steps
from snowcastle.ui.coop.painter.site import Site
from snowcastle.ui.coop.painter.snow import darken
from snowcastle.ui.coop.painter.stamps import stamps

_FACE, _BANK = 30, 7
"""The heights of a cliff and of the water's edge."""
_LONGEST_STONE_BRIDGE = 6 * CELL


def flood(ground: Ground, water: Mask, quay: Mask) -> None:
    """`quay` is where the bank is masonry."""
    ground.tone[grown(grown(water)) & ~quay] = 1
    bank = water & ~(_holds(water, 0, -_BANK) & _holds(water, 2, 0) & _holds(water, -2, 0))
    surface, swell = water & ~bank, ground.noise(26, 3)
    depth = blurred(water, 16) + ground.noise(60, 24) * 0.07 + swell * 0.025 + ground.dither(0.02)
    fill(ground.marks, surface, "%k@", steps(depth, 0.64, 0.93))
    ripples = surface & (swell > 0.72) & (ground.ys % 3 == 0)
    fill(ground.marks, ripples, "&%", (swell < 0.9) | (depth > 0.97))
    ground.marks[surface & shift(bank, 0, 3)] = ord("@")
    ground.marks[surface & ~_holds(water, 0, 2) & (swell > -0.4)] = ord("&")

    drop = shift(water, 0, 2).astype(np.int8) + shift(water, 0, 4) + shift(water, 0, 6)
    icicle = ground.rng.random(ground.xs.shape) < 0.3
    fill(ground.marks, bank, "3567", drop)
    fill(ground.marks, bank & icicle & (drop > 0), "Inj", drop - 1)
    joint = ((ground.xs + ground.ys // 4 * 5) % 10 == 0) | (ground.ys % 4 == 3)
    fill(ground.marks, bank & quay, "5678", (drop > 1) + joint * 2)
    kerb = grown(grown(grown(water))) & ~water & quay
    fill(ground.marks, kerb, "K46", (ground.xs % 12 == 0) | (ground.ys % 12 == 6))


def raise_cliffs(ground: Ground, mass: Mask, rock: str) -> Mask:
    """Returns their tops, which are dark and broken, so that nobody takes them for a path."""
    darken(ground, (shift(mass, 10, 6) | shift(mass, 4, 10) | shift(mass, 0, 3)) & ~mass)
    top, grain = _top_of(ground, mass), ground.noise(11, 7)
    snow = top & (ground.noise(46, 30) + grain * 0.3 + ~shift(top, 0, -9) > -0.2)
    tile = stamps().pictures["rock"][0] - ord("1")
    stone = np.tile(tile, -(-np.array(mass.shape) // tile.shape))[: len(mass), : mass.shape[1]]
    stone = stone + (~_holds(mass, 0, 8) | ~_holds(mass, 6, 0))
    fill(ground.marks, mass, rock, stone)
    ground.marks[around(mass)] = ord(rock[-1])

    ground.marks[shift(snow, 0, 4) & mass] = ord(rock[-2])
    lengths = ground.rng.choice([0, 0, 0, 0, 4, 6, 9], ground.xs.shape)
    for length, key in ((9, "u"), (6, "n"), (4, "n")):
        ground.marks[shift(snow, 0, length) & mass & ~top & (lengths >= length)] = ord(key)
    fill(ground.marks, shift(snow, 0, 2) & mass, "56", ~shift(snow, 0, 1))
    ground.marks[snow] = 0
    ground.tone[snow] = (LEVEL + steps(grain * 0.3 + ground.noise(60, 18), -0.3, 0.4))[snow]
    ground.tone[snow & ~(shift(snow, 1, 1) & shift(snow, 0, -2))] = 1
    return top


def _top_of(ground: Ground, mass: Mask) -> Mask:
    """The face takes up the south side of the mass, so it hides nothing that walks."""
    rough = ground.noise(8, 12) > 0
    top = mass.copy()
    for dx, dy in ((0, 9), (0, 18), (0, _FACE), (12, 4), (-10, 4), (0, -7)):
        top &= np.where(rough, _holds(mass, dx, dy), _holds(mass, dx * 3 // 4, dy * 7 // 8))
    return top


def _holds(mass: Mask, dx: int, dy: int) -> Mask:
    """Whether the mass is also there so far away. It goes on beyond the picture."""
    return ~shift(~mass, -dx, -dy)


def span(site: Site) -> None:
    for box in boxes_over(site.terrain.bridges):
        ground = site.ground.window(box.left - 24, box.top - 24, box.right + 24, box.bottom + 36)
        (_span_across if _runs_across(site.terrain, box) else _span_down)(ground, box)


def _runs_across(terrain: Terrain, box: Box) -> bool:
    (x, y), closed = box.middle, terrain.barrier_cells
    sides = sum(cell_at(x, edge) in closed for edge in (box.top - 1, box.bottom + 1))
    ends = sum(cell_at(edge, y) in closed for edge in (box.left - 1, box.right + 1))
    return sides > ends or (sides == ends and box.right - box.left >= box.bottom - box.top)


def _span_across(ground: Ground, box: Box) -> None:
    (x, y), half, xs, ys = box.middle, (box.right - box.left) / 2, ground.xs, ground.ys
    along, under = xs - box.left, ys - box.bottom
    side = (np.abs(xs - x) <= half) & (under >= 0) & (under < 15)
    darken(ground, shift(side, 3, 7) | side)
    if 2 * half <= _LONGEST_STONE_BRIDGE:
        pitch = 2 * half / max(1, round(half / 18))
        opening = np.hypot((along % pitch - pitch / 2) / (pitch * 0.36), (under - 15) / 10.5)
        joint = (under % 4 == 3) | ((along + under // 4 * 4) % 8 == 0)
        fill(ground.marks, side, "4H6", joint * 2 + (under > 8))
        fill(ground.marks, side & (opening < 1.25), "30", opening < 1)
    else:
        fill(ground.marks, side & (along % CELL < 4), "wh", along % CELL > 1)
    _deck(ground, block(ground, x, y, half + 5, box.bottom - y), xs, ys)
    for edge in (box.top - 1, box.bottom):
        rail = block(ground, x, edge - 3, half + 6, 3)
        posts = block(ground, x, edge - 5, half + 6, 6) & ((along + 6) % (half + 3.5) < 6)
        _parapet(ground, rail)
        _parapet(ground, posts)


def _span_down(ground: Ground, box: Box) -> None:
    (x, y), half = box.middle, (box.bottom - box.top) / 2
    deck = block(ground, x, y, box.right - x, half + 5)
    darken(ground, shift(deck, 11, 0) & block(ground, x, y, 999, half))
    _deck(ground, deck, ground.ys, ground.xs)
    for edge in (box.left, box.right):
        _parapet(ground, block(ground, edge, y - 1, 2, half + 5))
        for post in (box.top - 5, y - 2, box.bottom + 1):
            _parapet(ground, block(ground, edge, post, 3, 6))


def _deck(ground: Ground, deck: Mask, along: np.ndarray, across: np.ndarray) -> None:
    planks, within = divmod(along, 6)
    luck = ground.rng.random(64)[planks % 64]
    tone = np.where(within == 5, 3, (luck > 0.55) + (within > 0) * 1)
    nail = (within == 2) & (across % CELL == 4)
    fill(ground.marks, deck, "gFWw", np.where(nail, 3, tone))
    snow = ground.noise(10, 5) + ground.dither(0.06) > 0.62
    fill(ground.marks, deck & snow, "3H", ~shift(snow, 0, -1))


def _parapet(ground: Ground, wall: Mask) -> None:
    """Stone, with snow along its top."""
    ground.marks[around(wall)] = ord("8")
    fill(ground.marks, wall, "2K5", 2 - shift(wall, 0, -3) - 1 * (shift(wall, -1, -4) & wall))
