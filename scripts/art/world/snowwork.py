"""What a castle is made of when it is patted together from snow: balls, buckets and icing."""

import numpy as np

from art.kit.picture import (
    Field,
    Mask,
    Picture,
    around,
    blank,
    blit,
    coordinates,
    line,
    noise,
    oval,
    recolour,
    rect,
    shift,
    stand,
    trim,
)
from art.kit.winter import LIGHTEN, SHADE
from art.world.paint import SNOW, fill, lay

SQUASH = 0.38  # how flat a level circle looks


def snowball(radius: float) -> Picture:
    size = round(radius * 2)
    ball = blank(size, size)
    middle = (size - 1) / 2
    for key, offset, share in (
        ("4", 0, 1.04),
        ("3", 0.1, 0.98),
        ("2", 0.22, 0.86),
        ("1", 0.36, 0.62),
    ):
        centre = middle - offset * radius
        lit = oval(ball, centre, centre - offset, radius * share, radius * share)
        ball[lit & ((ball > 0) | (offset == 0))] = ord(key)
    return ball


def pat(picture: Picture, where: Mask, seed: int) -> None:
    """The dents that mittens leave, and a glitter of frost."""
    rng = np.random.default_rng(seed)
    marks = np.zeros_like(where)
    for top in range(2, len(picture), 7):
        for left in range(int(rng.integers(-8, 0)), picture.shape[1], 13):
            x, y, length = rng.integers((left, top, 2), (left + 7, top + 4, 6))
            if rng.random() < 0.6:
                marks |= line(marks, [(x - 1, y - 1), (x, y), (x + length, y)])
    inside = where & ~around(~where)
    recolour(picture, marks & inside, SHADE)
    recolour(picture, shift(marks, 0, 1) & ~marks & inside, LIGHTEN)
    picture[inside & (rng.random(where.shape) < 0.012)] = ord("1")


def icicles(picture: Picture, eave: Mask, seed: int) -> None:
    """Hangs them from the lower edge of the mask."""
    rng = np.random.default_rng(seed)
    for x in np.flatnonzero(eave.any(axis=0))[2:-2:3]:
        y, length = np.flatnonzero(eave[:, x])[-1] + 1, int(rng.choice([0, 0, 2, 3, 5]))
        rect(picture, x, y, 1, length, "I")
        rect(picture, x + 1, y, 1, length - 1, "j")


def icing(picture: Picture, cap: Mask, across: Field, seed: int) -> None:
    """Paints an overhanging layer of fresh snow, with its shadow and icicles."""
    recolour(picture, (shift(cap, 1, 2) | shift(cap, 0, 1)) & ~cap, SHADE)
    recolour(picture, shift(cap, 0, 1) & ~cap, SHADE)
    fill(picture, cap, "1234", np.digitize(across, [0.35, 0.8]) + ~shift(cap, 0, -1))
    icicles(picture, cap, seed)


def drips(xs: Field, seed: int) -> Field:
    """How far a lobed edge of snow hangs at each x, from 0 to about 4."""
    lobes: Field = np.abs(np.sin(xs / 2.9 + seed)) ** 0.7 * (
        2.6 + 1.4 * np.sin(xs / 6.1 + seed * 2)
    )
    return lobes


def garland(picture: Picture, start: tuple[int, int], end: tuple[int, int], sag: int) -> None:
    along = np.linspace(0, 1, max(abs(end[0] - start[0]), abs(end[1] - start[1])) + 1)
    xs = np.rint(start[0] + (end[0] - start[0]) * along).astype(int)
    ys = np.rint(start[1] + (end[1] - start[1]) * along + sag * 4 * along * (1 - along)).astype(int)
    picture[line(picture, list(zip(xs, ys, strict=True)))] = ord("b")
    for count, (x, y) in enumerate(zip(xs[2::5], ys[2::5], strict=True)):
        rect(picture, x, y + 1, 2, 2, "QUzNM"[(count + start[0]) % 5])


def bucket(radius: int, height: int, seed: int) -> Picture:
    """A tower turned out of a bucket: wider at the foot, with a thick lip of snow on top."""
    lip = radius + 2
    tower = blank(2 * radius + 9, height + 2 * round(lip * SQUASH) + 4)
    xs, ys = coordinates(tower)
    middle, top = radius + 4, round(lip * SQUASH) + 1
    half = (
        radius - 1 + 3.4 * ((ys - top) / height).clip(0, 1) ** 1.6 + noise(tower, 30, 9, seed) * 0.5
    )
    across = ((xs - middle) / (half + 0.5)).clip(-1, 1)
    down = ys - top - np.sqrt(1 - across**2) * half * SQUASH
    body = (np.abs(xs - middle) <= half) & (ys >= top) & (down < height)
    light = across + noise(tower, 5, 4, seed) * 0.13
    fill(tower, body, "212343", np.digitize(light, [-0.85, -0.3, 0.25, 0.68, 0.97]))
    pat(tower, body, seed)
    across = ((xs - middle) / (lip + 0.5)).clip(-1, 1)
    hem = top + np.sqrt(1 - across**2) * (lip * SQUASH + drips(xs, seed)) + 3
    lid = oval(tower, middle, top, lip + 0.5, lip * SQUASH + 0.5)
    icing(tower, lid | (np.abs(xs - middle) <= lip) & (ys >= top) & (ys < hem), across, seed)
    return trim(tower)


def crowned(radius: int, height: int, seed: int) -> Picture:
    """A bucket tower with a ring of snowballs for battlements."""
    tower = np.pad(bucket(radius, height, seed), ((8, 0), (2, 2)))
    middle, top = tower.shape[1] // 2, 9 + round((radius + 2) * SQUASH)
    fill(
        tower,
        oval(tower, middle, top - 1, radius - 1, radius * 0.5),
        "54",
        coordinates(tower)[1] > top - 3,
    )
    count = 7 if radius < 12 else 8
    for turn in sorted((np.arange(count) + 0.5) * 2 * np.pi / count + np.pi / 2, key=np.sin):
        x, y = middle + np.cos(turn) * radius, top + np.sin(turn) * radius * 0.48
        lay(tower, snowball(3.5), round(x), round(y) + 2)
    return trim(tower)


def cone(radius: int, height: int, ramp: str, seed: int) -> Picture:
    """A scalloped roof, half buried in snow. The ramp runs from light to dark."""
    roof = blank(2 * radius + 1, height + radius // 2 + 8)
    xs, ys = coordinates(roof)
    drop = (ys + 1) / height
    half = radius * (0.66 * drop + 0.34 * drop**2.6).clip(0, 1) + 0.4
    across = ((xs - radius) / half).clip(-1, 1)
    down = ys - np.sqrt(1 - across**2) * half * 0.33
    body = (np.abs(xs - radius) <= half) & (down < height)
    along = (np.arcsin(across * 0.9) * half + down // 4 % 2 * 2.5) % 5
    seam = (down % 4 >= 3) | ((down % 4 >= 2) & (along < 1))
    side = np.digitize(across, [-0.85, -0.25, 0.45])
    fill(roof, body, ramp, np.array([1, 0, 1, 2])[side] + seam)
    peak = body & (down < height * 0.36 + drips(xs * 1.3, seed) * 1.3)
    recolour(roof, shift(peak, 0, 2) & ~peak, SHADE)
    fill(roof, peak, "1123", side)
    icing(roof, body & (down > height - 3 - np.sin(across * 8 + seed)), across, seed)
    return roof[: np.flatnonzero(roof.any(axis=1))[-1] + 1]


def roofed(radius: int, height: int, roof_height: int, ramp: str, seed: int) -> Picture:
    body, roof = bucket(radius, height, seed), cone(radius + 4, roof_height, ramp, seed)
    tower = np.pad(body, ((roof_height, 0), (2, 2)))
    blit(tower, roof, tower.shape[1] // 2 - roof.shape[1] // 2, round(radius * SQUASH) + 1)
    return trim(tower)


def dome(radius: int, height: int, seed: int) -> Picture:
    """An igloo of big, soft blocks."""
    igloo = blank(2 * radius + 1, height + round(radius * 0.2) + 1)
    xs, ys = coordinates(igloo)
    across, up = (xs - radius) / (radius + 0.5), ((height - ys) / height).clip(0)
    bulge = np.sqrt((1 - across**2).clip(0)) * radius * 0.2
    body = (np.abs(across) ** 2.3 + up**2.3 < 1) & (ys < height + bulge)
    light = np.hypot(across + 0.35, up - 0.62) + noise(igloo, 6, 4, seed) * 0.06
    fill(igloo, body, "1234", np.digitize(light, [0.52, 0.95, 1.25]))
    course = (ys - bulge * (1 - up * 0.5)).astype(int)
    along = np.arcsin((across / np.sqrt((1 - up**2).clip(0.1))).clip(-1, 1)) * radius
    joint = (course % 9 == 8) | ((along + course // 9 * 7) % 15 < 1.2)
    recolour(igloo, body & joint & (noise(igloo, 5, 5, seed + 1) > -0.35), SHADE)
    return trim(igloo)


def rampart(width: int, height: int, seed: int, depth: int = 7) -> Picture:
    """A wall seen from the front, with a row of snowballs along its top."""
    wall = blank(width + 4, height + depth + 6)
    xs, ys = coordinates(wall)
    across, top = (xs - 2) / width * 2 - 1, 6 + depth
    body = (xs >= 2) & (xs < width + 2) & (ys >= top)
    shade = across * 0.5 + (ys - top) / height * 0.55 + noise(wall, 9, 5, seed) * 0.16
    fill(wall, body, "23", shade > 0.42)
    pat(wall, body, seed)
    rounded = np.minimum(xs, width + 3 - xs).clip(0, 3)
    cap = (ys >= 9 - rounded) & (ys < top + rounded + drips(xs, seed) * (rounded > 1))
    icing(wall, cap, across * 0.5, seed)
    if depth > 10:
        wall[11 : top - 4, 6:-6] = ord("3")
        wall[11:13, 6:-6] = ord("4")
    for y in (10, top + 1) if depth > 10 else (top - 1,):
        for x in np.linspace(7, width - 2, round(width / 11)):
            lay(wall, snowball(4.5), round(x), y, "4")
    return trim(wall)


def bank(width: int, seed: int) -> Picture:
    """Snow heaped against a wall, hiding its straight foot."""
    heap = blank(width, 10)
    xs, ys = coordinates(heap)
    hump = (1 - (xs * 2 / (width - 1) - 1) ** 2) ** 0.6
    top = 8 - hump * (4.5 + 2 * np.sin(xs / 3.3 + seed))
    body = (ys >= top) & (ys < 7.5 + hump * 2)
    fill(heap, body, "1223", np.digitize(ys - top - np.cos(xs / 3.3 + seed) * 1.2, [2, 4, 6]))
    heap[shift(body, 0, -1) & ~body] = ord("4")
    return heap


def crystals(height: int) -> Picture:
    """Three shards of ice."""
    cluster = blank(height + 4, height)
    for lean, share in ((-0.45, 0.62), (0.5, 0.72), (0, 1)):
        shard = blank(*cluster.shape[::-1])
        xs, ys = coordinates(shard)
        up = height - ys
        across = xs - shard.shape[1] // 2 - lean * (up + height * 0.25)
        half = np.minimum(height * 0.15, (height * share - up) * 0.55 + 0.6)
        fill(
            shard,
            np.abs(across) < half,
            "I1ITt",
            np.digitize(across / height, [-0.1, -0.05, 0, 0.08]),
        )
        lay(cluster, shard, cluster.shape[1] // 2, height, "e")
    return trim(cluster)


def arch(picture: Picture, x: int, top: int, radius: int, bottom: int) -> Mask:
    xs, ys = coordinates(picture)
    legs = (np.abs(xs - x) <= radius) & (ys >= top + radius)
    shape: Mask = (oval(picture, x, top + radius, radius + 0.5, radius + 0.5) | legs) & (
        ys < bottom
    )
    return shape


def crack(picture: Picture, path: list[tuple[int, int]]) -> None:
    """It gapes where it starts, and forks half way. Only snow cracks."""
    snow, (x, y) = np.isin(picture, SNOW), path[2]
    gap = line(picture, path) | shift(line(picture, path[:-1]), 1, 0)
    gap |= line(picture, [(x, y), (x - 4, y + 2)])
    picture[shift(gap, 1, 0) & snow] = ord("1")
    picture[shift(gap, -1, 0) & snow] = ord("4")
    picture[gap & snow] = ord("8")


def knock_hole(picture: Picture, x: int, y: int, seed: int) -> None:
    hole = oval(picture, x + noise(picture, 2, 2, seed) * 1.5, y, 4, 3.2)
    picture[around(hole) & np.isin(picture, SNOW)] = ord("1")
    fill(
        picture,
        hole & np.isin(picture, (*SNOW, ord("8"))) & ~around(picture == 0),
        "86",
        shift(hole, 1, 2),
    )


def damaged(picture: Picture, level: int, seed: int) -> Picture:
    """Level 1 is cracked; level 2 has more cracks, and holes knocked in it."""
    rng = np.random.default_rng(seed)
    broken = picture.copy()
    snow = np.isin(picture, SNOW)
    spots = np.argwhere(snow & shift(snow, 0, 3) & shift(snow, 0, -5))
    spots = spots[rng.permutation(len(spots))][: level * (1 + len(spots) // 600)]
    for count, (y, x) in enumerate(spots):
        steps = np.cumsum(
            np.column_stack([rng.integers(1, 4, 4) * [1, -1, 1, -1], [3] * 4]), axis=0
        )
        path = [(x, y - 5), *((x + dx, y - 5 + dy) for dx, dy in steps)]
        crack(broken, path)
        if level > 1 and count % 2:
            knock_hole(broken, x, y, count)
    return broken


def heap(radii: list[float], spread: int, seed: int) -> Picture:
    """Lumps of snow lying where they fell."""
    rng = np.random.default_rng(seed)
    pile = blank(2 * spread + 14, spread + 14)
    stand(pile, bank(2 * spread + 6, seed), spread + 7, spread + 13)
    for radius, y in zip(radii, np.linspace(12, spread + 12, len(radii)), strict=True):
        lay(pile, snowball(radius), int(7 + rng.integers(2 * spread)), round(y))
    return trim(pile)
