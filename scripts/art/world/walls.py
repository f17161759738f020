"""Walls, gates and turrets. A wall is drawn round the middle of its cell."""

import numpy as np

from art.kit.picture import (
    Mask,
    Picture,
    around,
    blank,
    coordinates,
    keys,
    line,
    noise,
    outline,
    rect,
    shift,
    stand,
)
from art.world.paint import SHADOW, TRIMMINGS, WORLD, WORLD_INK, fill, lay
from art.world.snowwork import arch, crack, crowned, damaged, icicles, knock_hole, pat, snowball

CELL = 24
SIZE = 96
MIDDLE = SIZE // 2
HALF_THICKNESS, HEIGHT = 6, 14
SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
GATE_FRAMES = 4
CRACKS = (
    ((2, 0), (-1, 5), (3, 10), (-1, 15), (2, 19), (0, 23)),
    ((-3, 8), (-7, 12), (-5, 16), (-9, 21)),
    ((3, 9), (7, 12), (6, 17), (9, 22)),
)


def wall(joins: str, damage: int) -> Picture:
    """RGBA. `joins` holds the letters of the sides on which the wall goes on."""
    endless, own = _snow(joins, SIZE), _snow(joins, CELL // 2)
    picture = np.where(own > 0, endless, 0).astype(np.uint8)
    edge = around(endless > 0) & around(own > 0)
    picture[edge] = ord("8")
    silhouette = endless > 0
    for x, y, radius in _battlements(joins, damage):
        lay(picture, snowball(radius), MIDDLE + x, MIDDLE + y - HEIGHT + 2, "4")
    picture[around((picture > 0) & (picture != ord("8"))) & (picture == 0) & ~silhouette] = ord("8")
    _batter(picture, joins, damage)
    pixels = WORLD.rgba(picture)
    ground = _plan(joins, SIZE)
    ys = coordinates(ground)[1]
    shadow = (shift(ground, 3, 2) | shift(ground, 6, 4)) & (np.abs(ys - MIDDLE + 0.5) < CELL / 2)
    pixels[shadow & (picture == 0)] = SHADOW
    pixels[:, : MIDDLE - CELL // 2] = pixels[:, MIDDLE + CELL // 2 :] = 0
    return pixels


def _batter(picture: Picture, joins: str, damage: int) -> None:
    """Cracks run right across what shows: the face, or the top where a neighbour hides that."""
    top = MIDDLE - HEIGHT - (11 if "s" in joins else 4)
    for path in CRACKS[: (0, 1, 3)[damage]]:
        crack(picture, [(MIDDLE + x, top + y) for x, y in path])
    if damage > 1:
        knock_hole(picture, MIDDLE - 2, top + 8, 1)


def _battlements(joins: str, damage: int) -> list[tuple[int, int, float]]:
    """The snowballs on top, as x, y and radius. Those on an edge are shared with the neighbour."""
    own: list[tuple[int, int, float]] = [(0, 0, 4.5 if joins in ("ew", "ns") else 5.5)]
    if not joins:
        own = [(-5, 0, 4.5), (5, 0, 4.5)]
    shared = [(12 * SIDES[side][0], 12 * SIDES[side][1], 4.5) for side in joins if side != "s"]
    return shared + own[damage // 2 :]


def _plan(joins: str, reach: int) -> Mask:
    """The ground that the wall stands on."""
    xs, ys = coordinates(blank(SIZE, SIZE))
    dx, dy = xs - MIDDLE + 0.5, ys - MIDDLE + 0.5
    plan: Mask = (np.abs(dx) / (8 if joins else 11)) ** 3 + (np.abs(dy) / HALF_THICKNESS) ** 3 < 1
    for side in joins:
        x, y = SIDES[side]
        along, across = dx * x + dy * y, np.abs(dx * y + dy * x)
        plan |= (along > 0) & (along < reach) & (across < HALF_THICKNESS + 2 * abs(y))
    return plan


def _snow(joins: str, reach: int) -> Picture:
    plan = _plan(joins, reach)
    picture = blank(SIZE, SIZE)
    xs, _ = coordinates(picture)
    wave = np.sin(xs * 2 * np.pi / CELL)  # one period a cell, so that neighbours meet
    for up in range(HEIGHT):
        fill(picture, shift(plan, 0, -up), "432", np.digitize(up + wave * 1.4, [2, 7]))
    pat(picture, picture > 0, 4)
    top = shift(plan, 0, -HEIGHT)
    lobes = np.abs(np.sin(xs * np.pi / 8)) * 2.2 + wave
    cap = top | shift(top, 0, 1) | shift(top, 0, 2) & (lobes > 0.6) | shift(top, 0, 3) & (lobes > 2)
    picture[shift(cap, 0, 2) & (picture > 0)] = ord("3")
    picture[shift(cap, 0, 1) & (picture > 0)] = ord("4")
    fill(picture, cap, "123", (~shift(cap, -3, 0)).astype(int) + ~shift(cap, -1, 0))
    if "s" not in joins:
        icicles(picture, cap, 3)
    return picture


def joint() -> Picture:
    """The heap that closes the gap between two pieces which meet only at a corner."""
    post = blank(24, 26)
    for x, y in ((12, 20), (7, 26), (17, 26), (12, 17)):
        lay(post, snowball(6), x, y, "4")
    return outline(post, WORLD_INK)


def turret() -> Picture:
    tower = crowned(12, 27, 3)
    stand(tower, TRIMMINGS["banner"], tower.shape[1] // 2, len(tower) - 5)
    return outline(tower, WORLD_INK)


def gate(opening: float) -> Picture:
    """A gate in a wall that runs east to west. `opening` goes from 0, shut, to 1."""
    picture = blank(33, 42)
    xs, ys = coordinates(picture)
    body = arch(picture, 16, 8, 14, 42)
    light = xs + noise(picture, 4, 4, 1) * 2
    fill(picture, body, "123", np.digitize(light, [14, 26]))
    blocks = np.where(ys < 23, np.arctan2(23 - ys, xs - 16) * 2.2, (ys - 23) / 5) % 1
    picture[arch(picture, 16, 12, 11, 42)] = ord("i")
    fill(picture, arch(picture, 16, 13, 10, 42), "IIj", np.digitize(blocks, [0.5, 0.8]))
    picture[arch(picture, 16, 15, 8, 42)] = ord("h")
    way = arch(picture, 16, 16, 7, 42)
    fill(picture, way, "wgWW", (np.abs(xs - 16) - round(opening * 6)) % 4)
    picture[way & ((ys == 24) | (ys == 36))] = ord("x")
    for side in (-1, 1):
        rect(picture, 16 + side * (2 + round(opening * 5)), 30, 1, 2, "y")
    outlined = outline(picture, WORLD_INK)
    outlined[
        np.pad(way, ((1, 1), (1, 1)), "edge")
        & (np.abs(coordinates(outlined)[0] - 17) < opening * 6)
    ] = 0
    stand(outlined, TRIMMINGS["heart"], 17, 13)
    return outlined


def side_gate(opening: float) -> Picture:
    """A gate in a wall that runs north to south. Its doors are edge on, so a porch marks it."""
    picture = blank(39, 60)
    xs, ys = coordinates(picture)
    aside = np.abs(xs - 19)
    for hinge, way in ((37, 1), (56, -1)):
        for step in np.linspace(0, 1, 14)[::way]:
            x, y = 19 + opening * 9 * step, hinge + way * step * 9 * (1 - opening * 0.9)
            leaf = (np.abs(xs - x) < 5.5 - opening * 3) & (ys <= y) & (ys > y - 15)
            fill(picture, leaf, "gWWw", xs % 4)
    posts = (aside >= 12) & (aside <= 15) & (ys > 20) & (ys < 55)
    fill(picture, posts, "IIji", (xs - 4) % 27)
    picture[posts & (ys % 6 == 0)] = ord("i")
    roof = (ys >= 9) & (ys < 24 - (xs % 4 == 1)) & (aside < 12 + (ys - 9) / 2)
    shingles = np.where((ys % 4 == 3) | ((xs + ys // 4 * 2) % 4 == 1) & (ys % 4 == 2), 2, xs > 14)
    fill(picture, roof, "Ppq", shingles)
    fill(picture, roof & (ys < 13 + np.sin(xs * 0.9) * 1.3), "12", xs > 24)
    outlined = outline(picture, WORLD_INK)
    stand(outlined, TRIMMINGS["heart"], 20, 12)
    return outlined


def splintered(gateway: Picture, damage: int) -> Picture:
    """A gate has little snow to crack, so its planks and shingles split too."""
    picture = damaged(gateway, damage, 2)
    timber = np.isin(picture, keys("gWwPpq"))
    left, top = picture.shape[1] // 2, int(timber.any(axis=1).argmax())
    for path in CRACKS[: (0, 1, 3)[damage]]:
        split = line(picture, [(left + x - 3, top + y) for x, y in path])
        picture[shift(split, 2, 0) & timber] = ord("C")
        picture[(split | shift(split, 1, 0)) & timber] = ord("0")
    return picture


def runner() -> Picture:
    """The carpet through a side gate, which shows the way that it is walked through."""
    picture = blank(50, 12)
    xs, ys = coordinates(picture)
    picture[:] = ord("p")
    picture[(ys == 1) | (ys == 10)] = ord("P")
    picture[(ys == 0) | (ys == 11)] = ord("q")
    fringe = (xs < 2) | (xs > 47)
    picture[fringe] = np.where(ys % 2, 0, ord("y"))[fringe]
    return picture
