"""The parts of the toys that levels stand outside the walls."""

import numpy as np

from art.kit.picture import (
    Picture,
    around,
    blank,
    coordinates,
    line,
    noise,
    oval,
    polygon,
    rect,
    shift,
    stand,
    swaps,
    trim,
)
from art.world import landmarks, props
from art.world.groundwork import present
from art.world.houses import cog, gabled
from art.world.landmarks import TYPED, beam, column, inked, wheel
from art.world.paint import TRIMMINGS, fill
from art.world.props import FLAMES, group
from art.world.snowwork import arch, bank, drips, icing, snowball


def thin_ice(cracks: int, broken: bool = False) -> Picture:
    patch, rng = blank(101, 97), np.random.default_rng(3)
    xs, ys = coordinates(patch)
    far = np.hypot(xs - 50, (ys - 48) * 1.04) + noise(patch, 7, 7, 1) * 3
    sheet = far < 46
    fill(patch, sheet, "%&i", np.digitize(far + (xs + ys) % 2 * 2, [24, 38]))
    patch[around(sheet)] = ord("n")
    if broken:
        fill(patch, far < 42, "@k", far > 32)
        floes = (noise(patch, 9, 6, 4) > 0.55) & (far < 38)
        fill(patch, floes | shift(floes, 0, 2), "In", ~floes)
    for turn in rng.permutation(9)[:cracks]:
        angles = turn * 0.7 + rng.uniform(-0.3, 0.3, 5)
        crack = line(
            patch,
            [(50 + np.cos(a) * n * 11, 48 + np.sin(a) * n * 11) for n, a in enumerate(angles)],
        )
        patch[shift(crack, 0, 1) & sheet] = ord("@")
        patch[crack & sheet] = ord("1")
    return patch


def warning_sign() -> Picture:
    sign = blank(17, 26)
    beam(sign, (7, 12), (7, 25), "gWw")
    sign[polygon(sign, [(8, 0), (16, 14), (0, 14)])] = ord("r")
    sign[polygon(sign, [(8, 3), (13, 12), (3, 12)])] = ord("Y")
    sign[[6, 7, 8, 9, 11], 8] = ord("0")
    return inked(sign)


def cracker(spent: bool = False) -> Picture:
    tube = blank(62, 22)
    xs, ys = coordinates(tube)
    out = np.abs(xs - 30.5)
    girth = np.interp(out, [0, 16, 20, 22, 31], [10, 10, 3, 3, 9])
    body = (np.abs(ys - 10.5) < girth) & (out < 29 + ys % 3)
    shade = np.digitize((ys - 10.5) / girth, [-0.4, 0.45])
    fill(tube, body, "Rrm", shade)
    fill(
        tube, body & (((xs + ys) // 4 % 3 == 0) & (out < 13) | (np.abs(out - 21) < 2)), "Yyo", shade
    )
    fill(tube, body & (np.abs(out - 14.5) < 1.5), "123", shade)
    if spent:
        tube[out < 6 + np.abs(ys % 6 - 3)] = 0
    return inked(tube)


def pull_ring() -> Picture:
    ring = blank(13, 11)
    fill(
        ring,
        oval(ring, 6, 5, 6.4, 5.4) & ~oval(ring, 6, 5, 3.4, 2.6),
        "Yy",
        coordinates(ring)[1] > 5,
    )
    return inked(ring)


def sweet_cart(turn: float, opened: bool) -> Picture:
    cart = blank(44, 46)
    xs, ys = coordinates(cart)
    for x in (5, 33):
        beam(cart, (x, 10), (x, 30), "1R")
    fill(
        cart,
        (np.abs(xs - 19.5) < 17) & (ys > 27) & (ys < 40),
        "1Ppq",
        np.digitize(ys, [30, 32, 37]),
    )
    beam(cart, (36, 33), (43, 31), "Ww")
    roof = (np.abs(xs - 19.5) < 12 + ys) & (ys < 10 + (xs % 4 < 2)) & (np.abs(xs - 19.5) < 20)
    fill(cart, roof, "1T2t", xs // 4 % 2 + 2 * (ys > 7))
    if opened:
        stand(cart, props.gumdrops()[:17], 20, 29)
        rect(cart, 8, 13, 2, 2, "Q")
        rect(cart, 30, 13, 2, 2, "z")
    else:
        fill(cart, (np.abs(xs - 19.5) < 13) & (ys > 11) & (ys < 28), "CB", ys % 4 == 0)
        stand(cart, TRIMMINGS["heart_small"], 20, 23)
    rim = wheel(6, turn, "Yyo", 4)
    return group(47, 54, (inked(cart), 1, 0), (rim, -10, 0), (rim, 8, 0))


def winch(turn: float) -> Picture:
    stand_ = blank(22, 18)
    for start, end in (((9, 0), (1, 17)), ((10, 0), (18, 17)), ((3, 13), (18, 13))):
        beam(stand_, start, end, "gWw")
    return group(27, 32, (inked(stand_), 0, 0), (wheel(9, turn, "Yyo", 6), 0, 9))


def fallen_barn() -> Picture:
    ruin, rng = blank(80, 40), np.random.default_rng(4)
    ruin[oval(ruin, 40, 32, 36, 8)] = ord("h")
    stand(ruin, landmarks.haystack()[8:], 30, 34)
    for x in range(6, 74, 6):
        top = (x + int(rng.integers(-12, 12)), int(rng.integers(6, 26)))
        beam(ruin, top, (x, 38), str(rng.choice(["Rrmh", "Rrmh", "12x"])))
    return inked(ruin)


def sled(stride: int) -> Picture:
    body = blank(40, 18)
    xs, ys = coordinates(body)
    rim = np.interp(xs, [0, 6, 12, 28, 36], [0, 1, 6, 6, 2])
    tub = (ys >= rim) & (ys < 14) & (xs > ys / 4) & (xs < 37 - ys / 3)
    fill(body, tub, "yRrrrrm", ys - rim)
    for start, end in (
        ((1, 17), (35, 17)),
        ((35, 17), (39, 12)),
        ((9, 14), (9, 17)),
        ((27, 14), (27, 17)),
    ):
        beam(body, start, end, "y")
    deer = TYPED["reindeer"].copy()
    deer[-5:] = shift(deer[-5:], (0, -2, 2)[stride], 0)
    return group(97, 26, (inked(body), -4, 0), (deer, 30, 2 * (stride == 1)))


def engine(turn: float) -> Picture:
    loco = blank(52, 34)
    xs, ys = coordinates(loco)
    column(loco, 40, 2, 18, (5, 3), "x89")
    rect(loco, 35, 1, 11, 2, "y")
    boiler = (xs > 16) & (xs < 48) & (ys > 13) & (ys < 29)
    fill(loco, boiler, "Tteb", np.digitize(ys, [17, 23, 27]))
    fill(loco, boiler & (xs % 10 < 2), "Yyo", np.digitize(ys, [17, 23]))
    fill(loco, (xs > 1) & (xs < 19) & (ys > 4) & (ys < 29), "Rrm", np.digitize(ys, [19, 26]))
    rect(loco, 6, 9, 9, 8, "z")
    rect(loco, 0, 4, 21, 2, "8")
    rect(loco, 0, 2, 21, 2, "1")
    rect(loco, 48, 17, 3, 5, "Z")
    loco[polygon(loco, [(44, 27), (51, 33), (44, 33)])] = ord("r")
    wheels = [
        (wheel(7, turn, "Rrm", 6), -15, 0),
        *((wheel(4, turn, "Rrm", 4), x, 0) for x in (1, 12)),
    ]
    return group(55, 40, (inked(loco), 0, 2), *wheels)


def ore_wagon(turn: float) -> Picture:
    tub = blank(30, 13)
    xs, ys = coordinates(tub)
    fill(
        tub,
        np.abs(xs - 14.5) < 15 - ys / 5,
        "Xx8",
        (ys > 1).astype(int) + ((ys > 9) | (xs % 7 == 0)),
    )
    load = [(landmarks.amethyst(14), x, 13) for x in (-6, 6)]
    return group(
        35, 32, *load, (inked(tub), 0, 4), *((wheel(4, turn, "Rrm", 4), x, 0) for x in (-8, 8))
    )


def coal_heap() -> Picture:
    heap = blank(28, 26)
    fill(heap, oval(heap, 13, 24, 13.4, 13), "x89", np.digitize(noise(heap, 2, 2, 1), [-0.4, 0.3]))
    beam(heap, (21, 2), (16, 16), "Gg")
    rect(heap, 19, 0, 6, 2, "y")
    return inked(heap)


def lever(thrown: bool) -> Picture:
    switch, x = blank(23, 26), 18 if thrown else 4
    beam(switch, (x, 4), (11, 21), "Xx")
    fill(switch, oval(switch, x, 4, 4, 4), "Ll" if thrown else "Rr", coordinates(switch)[1] > 4)
    fill(switch, oval(switch, 11, 25, 8, 7), "Yyo", np.digitize(coordinates(switch)[0], [8, 14]))
    return inked(switch)


def beacon(flame: int | None) -> Picture:
    basket = blank(25, 30)
    for start, end in (((10, 12), (3, 29)), ((12, 12), (19, 29)), ((11, 12), (11, 27))):
        beam(basket, start, end, "gWw")
    xs, ys = coordinates(basket)
    for x in (4, 10, 16):
        beam(basket, (x, 0), (18 - x + 2, 8), "GgW")
    bowl = oval(basket, 12, 4, 12.4, 10) & (ys > 4)
    fill(basket, bowl, "Yyo", np.digitize(xs, [6, 16]) + (xs % 4 == 0))
    if flame is None:
        return group(29, 54, (inked(basket), 0, 0))
    fire = FLAMES[flame].repeat(2, axis=0).repeat(2, axis=1)
    return group(
        29,
        54,
        (fire, 0, 25),
        (FLAMES[flame - 1], -7, 25),
        (FLAMES[flame - 2], 7, 25),
        (inked(basket), 0, 0),
    )


def horn() -> Picture:
    brass = blank(52, 30)
    beam(brass, (17, 14), (12, 29), "Ww")
    beam(brass, (17, 14), (22, 29), "Ww")
    for share in np.linspace(0, 1, 60):
        x, y = 2 + share * 41, 7 + share * 20 - share**6 * 13
        ring = oval(brass, x, y, 1.5 + share**4 * 5, 1.5 + share**3 * 7)
        fill(
            brass,
            ring,
            "Rrm" if share % 0.45 > 0.3 else "Yyo",
            np.digitize(coordinates(brass)[1] - y, [-1, 2]),
        )
    brass[oval(brass, 45, 13, 3.5, 6.5)] = ord("w")
    return inked(brass)


def cornice(height: int, seed: int) -> Picture:
    """A lump of the snow that hangs over the pass."""
    lump = blank(34, height + 8)
    icing(
        lump, oval(lump, 16.5, height / 2, 16.5, height / 2), (coordinates(lump)[0] - 14) / 17, seed
    )
    return lump


def heap(seed: int) -> Picture:
    """What has come down."""
    balls = [(snowball(3 + (seed + x) % 4), x, up) for x, up in ((-2, 5), (-9, 2), (7, 1))]
    return group(35, 22, *balls, (bank(30, seed), 0, 0))


def belfry() -> Picture:
    frame = blank(58, 66)
    for x in (3, 50):
        beam(frame, (x, 18), (x, 65), "KK356")
    roof = trim(gabled(50, 0, 9, "hhh", "ie88", 1))
    beam(frame, (3, 24), (54, 24), "gWw")
    return group(65, 78, (inked(frame), 0, 0), (inked(roof), 0, 42))


def bell(tilt: float) -> Picture:
    """It hangs from the middle of its top edge."""
    picture = blank(55, 36)
    xs, ys = coordinates(picture)
    spun = (xs - 27 + 1j * ys) * np.exp(1j * tilt)
    girth = np.interp(spun.imag, [0, 3, 6, 18, 25], [2, 6, 8, 10, 15])
    picture[np.abs(spun - 27j) < 3.2] = ord("W")
    body = (np.abs(spun.real) < girth) & (spun.imag > 0) & (spun.imag < 26)
    shade = np.digitize(spun.real / girth, [-0.7, -0.3, 0.5])
    fill(picture, body, "yYyo", shade)
    picture[body & (np.abs(spun.imag - 21) < 0.8)] = ord("g")
    return inked(picture)


def crane_tower() -> Picture:
    tower = blank(30, 78)
    for y in range(4, 52, 12):
        beam(tower, (8, y), (20, y + 12), "o")
        beam(tower, (20, y), (8, y + 12), "o")
    for x in (7, 20):
        beam(tower, (x, 2), (x, 56), "Yyo")
    xs, ys = coordinates(tower)
    fill(
        tower,
        (ys > 54) & (np.abs(xs - 14.5) < 14),
        "1Rrm",
        np.where(ys < 58, 0, 1 + np.digitize(xs, [8, 24])),
    )
    rect(tower, 6, 61, 17, 8, "z")
    rect(tower, 14, 61, 1, 8, "m")
    return group(33, 86, (inked(tower), 0, 0), (cog(5), 0, 73))


def hook() -> Picture:
    iron = blank(9, 13)
    iron[oval(iron, 4, 8, 4.4, 4.4) & ~oval(iron, 3, 7, 2.6, 2.6)] = ord("X")
    iron[4:8, :3] = 0
    rect(iron, 2, 0, 5, 4, "y")
    return inked(iron)


def parcel_machine(turn: float) -> Picture:
    case = blank(34, 40)
    xs, ys = coordinates(case)
    column(case, 17, 0, 14, (13, 5), "Xx8")
    fill(case, ys > 12, "LLlc", np.digitize(xs, [3, 6, 28]))
    icing(case, (ys > 11) & (ys < 15 + drips(xs, 2) / 2), (xs - 17) / 17, 2)
    case[arch(case, 17, 24, 7, 40)] = ord("h")
    for x, key in ((5, "Q"), (10, "z"), (24, "U")):
        rect(case, x, 20, 2, 2, key)
    return group(51, 44, (inked(case), 0, 0), (cog(8, turn), -16, 8), (cog(5, -turn), 17, 16))


def parcel(lit: bool) -> Picture:
    box = present(13, 8, "Vv8")
    return swaps("VP vp")[box] if lit else box
