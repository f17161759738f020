"""Walls, gates and turrets. A wall is drawn round the middle of its cell."""

import numpy as np

from art.kit.picture import (
    Mask,
    Picture,
    around,
    blank,
    blit,
    coordinates,
    keys,
    line,
    noise,
    outline,
    oval,
    rect,
    shift,
    stand,
)
from art.world.paint import SHADOW, TRIMMINGS, WORLD, WORLD_INK, fill, lay
from art.world.snowwork import (
    arch,
    bucket,
    cone,
    crack,
    crowned,
    damaged,
    icicles,
    knock_hole,
    pat,
    snowball,
)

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


def turret_roof() -> Picture:
    """It comes off when a tower is built there."""
    roof = np.pad(cone(12, 19, "nji%", 2), ((6, 0), (0, 0)))
    rect(roof, 12, 0, 1, 8, "o")
    for row, length in enumerate((3, 6, 3)):
        rect(roof, 13, row, length, 1, "Yyo"[row])
    return outline(roof, WORLD_INK)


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
    """A gate in a wall that runs north to south: two leaves between two broad posts.

    Shut, the leaves meet at an angle, so that their planks show. They swing wide to open.
    """
    picture = blank(45, 58)
    xs, ys = coordinates(picture)
    post = bucket(9, 15, 2)
    stand(picture, post, 22, 35)
    stand(picture, TRIMMINGS["gold_heart"], 22, 16)
    for hinge, way in ((33, 1), (53, -1)):
        for side in (-1, 1):
            leaf = np.zeros_like(picture)
            reach, along = 13 + opening * 6, way * 10 * (1 - opening)
            share = ((xs - 22) * side / reach).clip(0, 1)
            up = hinge + along * share - ys
            planks = ((xs - 22) * side >= 0) & (np.abs(xs - 22) <= reach) & (up >= 0) & (up < 15)
            fill(leaf, planks, "wgWW" if side < 0 else "hWww", np.abs(xs - 22) % 4)
            leaf[planks & (up > 13)] = ord("G")
            leaf[planks & (np.abs(np.abs(up - 7) - 3.5) < 0.6)] = ord("y")
            picture[around(leaf > 0)] = ord("h")
            blit(picture, leaf, 0, 0)
    lay(picture, bucket(9, 9, 4), 22, 58, "8")
    outlined = outline(picture, WORLD_INK)
    stand(outlined, TRIMMINGS["gold_heart"], 23, 42)
    return outlined


def splintered(gateway: Picture, damage: int) -> Picture:
    """A gate has little snow to crack, so its planks split too."""
    picture = damaged(gateway, damage, 2)
    timber = np.isin(picture, keys("gWw"))
    left, top = picture.shape[1] // 2, int(timber.any(axis=1).argmax())
    for path in CRACKS[: (0, 1, 3)[damage]]:
        split = line(picture, [(left + x - 3, top + y) for x, y in path])
        picture[shift(split, 2, 0) & timber] = ord("C")
        picture[(split | shift(split, 1, 0)) & timber] = ord("0")
    return picture


def runner() -> Picture:
    """The carpet through a side gate, which shows the way that it is walked through."""
    picture = blank(56, 12)
    xs, ys = coordinates(picture)
    picture[:] = ord("r")
    picture[(ys == 1) | (ys == 10)] = ord("y")
    picture[(ys == 0) | (ys == 11)] = ord("m")
    fringe = (xs < 2) | (xs > 53)
    picture[fringe] = np.where(ys % 2, 0, ord("y"))[fringe]
    return picture


def tower_base() -> Picture:
    """The drum of snow under a tower. It is as wide as its cell, and so closes a wall."""
    drum = np.pad(bucket(11, 20, 6), ((1, 0), (0, 0)))
    middle = drum.shape[1] // 2
    deck = oval(drum, middle, 6, 10.5, 4.2)
    fill(drum, deck, "wgWW", coordinates(drum)[0] % 4)
    drum[deck & ~shift(deck, 0, 1)] = ord("h")
    return outline(drum, WORLD_INK)


def ruin(size: int) -> Picture:
    """What is left of a piece so many cells wide: too low to be taken for a wall."""
    rng = np.random.default_rng(size)
    picture = blank(26 * size, 18 * size)
    height, width = picture.shape
    lumpy = noise(picture, 4, 3, size)
    dust = oval(picture, width / 2 + lumpy * 2, height / 2, width * 0.46, height * 0.42)
    fill(picture, dust, "765", np.digitize(lumpy, [-0.3, 0.3]))
    for y in np.linspace(7, height - 2, 6 * size * size).round().astype(int):
        x = int(rng.integers(5, width - 5))
        if size > 1 and rng.random() < 0.5:
            beam = line(picture, [(x - 5, y - 3), (x + 5, y - int(rng.integers(7)))])
            for drop, key in enumerate("gWh"):
                picture[shift(beam, 0, drop)] = ord(key)
        else:
            lay(picture, outline(snowball(rng.choice([2, 2.5, 3])), "8"), x, y)
    return picture
