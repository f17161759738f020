"""The snow golem: faceted lumps of packed snow, moved one by one."""

import math
from functools import partial

import numpy as np

from art.cast.puppet import Animations, Puppet, View, parts
from art.kit.picture import Picture, Point, grown, keys, noise, recolour, shift, swaps
from art.kit.winter import SHADE

PARTS = parts("brutes")

STANDING = ((-8, -5), (8, -5))
CRACKS = (((-3, -17), (-6, -15), (-9, -16)), ((4, -16), (7, -15), (9, -11)))
ANGRY = swaps("IY To tR er")
DIM = swaps("I6 T7 t6 e8")

# The body's drop and lean, and the two fists, in each frame.
Blow = tuple[tuple[int, int, tuple[Point, Point]], ...]
RAISING: Blow = (
    (3, 0, ((-21, -8), (21, -8))),
    (1, -1, ((-27, -22), (27, -22))),
    (-1, -2, ((-26, -40), (24, -40))),
    (-3, -3, ((-18, -54), (13, -54))),
    (-4, -4, ((-13, -59), (4, -59))),
    (-5, -5, ((-14, -61), (2, -61))),
)
SMASHING: dict[View, Blow] = {
    "side": (
        (0, 4, ((12, -52), (26, -46))),
        (7, 7, ((14, -5), (29, -7))),
        (8, 7, ((14, -4), (29, -6))),
        (6, 6, ((14, -5), (29, -7))),
        (3, 3, ((-8, -9), (24, -9))),
    ),
    "down": (
        (0, 0, ((-19, -40), (19, -40))),
        (7, 0, ((-9, -2), (9, -2))),
        (8, 0, ((-9, -1), (9, -1))),
        (6, 0, ((-10, -2), (10, -2))),
        (3, 0, ((-18, -8), (18, -8))),
    ),
    "up": (
        (0, 0, ((-10, -52), (10, -52))),
        (7, 0, ((-11, -37), (11, -37))),
        (8, 0, ((-11, -35), (11, -35))),
        (6, 0, ((-12, -36), (12, -36))),
        (3, 0, ((-24, -18), (24, -18))),
    ),
}


def animations(view: View) -> Animations:
    pose, ahead = partial(_pose, view), int(view == "side")
    trudging = []
    for phase in np.linspace(0, math.tau, 8, endpoint=False):
        step, swing = math.sin(phase), math.cos(phase)
        lifts = -5 - max(0, 4 * step), -5 + min(0, 4 * step)
        if view == "side":
            feet = ((-2 - 9 * swing, lifts[0]), (2 + 9 * swing, lifts[1]))
            fists = ((-14 + 8 * swing, -11 - abs(swing)), (19 - 5 * swing, -14 + 2 * swing))
        else:
            feet = ((-8 - 2 * swing, lifts[0]), (8 + 2 * swing, lifts[1]))
            fists = ((-22 + swing, -12 + 3 * swing), (22 + swing, -12 - 3 * swing))
        trudging.append(pose(round(1 - 2 * abs(step)), round(2 * step) + ahead, fists, feet))
    breathing = [pose(n, 0, ((5 * ahead - 22, n - 12), (22, n - 12))) for n in (0, 1, 2, 1)]
    return {
        "idle": (3, breathing),
        "move": (7, trudging),
        "windup": (4, [ANGRY[pose(*frame)] for frame in RAISING]),
        "attack": (10, [ANGRY[pose(*frame, smashing=True)] for frame in SMASHING[view]]),
        "hurt": (10, [pose(2, lean, ((-25, -17), (21, -18)), ouch=True) for lean in (-3, -1)]),
        "defeat": (9, [_collapsing(view, part) for part in (0, 0.1, 0.3, 0.6, 1, 0.92, 1)]),
    }


def _pose(
    view: View,
    drop: int,
    lean: int,
    fists: tuple[Point, Point],
    feet: tuple[Point, Point] = STANDING,
    *,
    smashing: bool = False,
    ouch: bool = False,
) -> Picture:
    puppet, turn = Puppet(), 4 * (view == "side")
    near_arm = partial(_arm, puppet, 0, (lean + turn - 16, drop - 32), fists[0])
    far_arm = partial(_arm, puppet, 1, (lean - turn // 2 + 16, drop - 32 - turn // 2), fists[1])
    fists_behind = {"side": [] if smashing else [1], "down": [], "up": [0, 1] * smashing}[view]
    if turn:
        far_arm()
    for number in fists_behind:
        _fist(puppet, number, fists[number])
    for number, foot in enumerate(feet):
        _lump(puppet, foot, (7, 5.5), number)
    if view == "up":
        puppet.overlay(PARTS["golem.head.back"], lean, drop - 41)
    _lump(puppet, (lean // 2, drop // 2 - 24), (16, 17 - drop / 2), 2)
    chest_x, chest_y = lean // 2 + turn * 3 // 2, drop // 2
    if view != "up":
        puppet.centre(PARTS["golem.core"], chest_x + 1, chest_y - 18)
    for crack in CRACKS[: 1 if turn else 2]:
        puppet.fill(puppet.thread(*[(x + chest_x, y + chest_y) for x, y in crack]), "t")
    near_arm()
    if not turn:
        far_arm()
    if view == "up":
        for x, y in ((-5, -30), (5, -27)):
            puppet.overlay(PARTS["golem.crystal"], x + lean, y + drop)
    else:
        head = PARTS["golem.head.ouch" if ouch else "golem.head"]
        puppet.overlay(head, lean * 1.3 + turn * 2, drop * 1.3 - 35)
    for number in sorted({0, 1} - {*fists_behind}, reverse=True):
        _fist(puppet, number, fists[number])
    return puppet.outlined()


def _arm(puppet: Puppet, number: int, shoulder: Point, fist: Point) -> None:
    x, y = shoulder
    elbow = ((x + fist[0]) / 2 + math.copysign(3, x), (y + fist[1]) / 2)
    puppet.overlay(PARTS["golem.crystal"], x + math.copysign(2, x), y - 11)
    _lump(puppet, elbow, (5, 7), 3 + number)
    _lump(puppet, shoulder, (8, 7.5), 5 + number)


def _fist(puppet: Puppet, number: int, fist: Point) -> None:
    _lump(puppet, fist, (7.5, 7.5), 7 + number)
    for knuckle in (fist[0] - 2, fist[0] + 2):
        puppet.fill(puppet.thread((knuckle, fist[1] + 2), (knuckle, fist[1] + 5)), "5")


def _collapsing(view: View, part: float) -> Picture:
    """Each lump falls from its place on the body to its place on the heap."""
    lumps = (
        ((0, -24), (0, -10), (16, 17 - 7 * part)),
        ((-22, -22), (-22, -6), (5, 7 - 2 * part)),
        ((22, -22), (23, -6), (5, 7 - 2 * part)),
        ((-16, -32), (-17, -8), (8, 7)),
        ((16, -32), (18, -9), (8, 7)),
        ((-8, -5), (-10, -3), (7, 5)),
        ((8, -5), (11, -3), (7, 5)),
        ((-22, -13), (-29, -5), (7, 6)),
        ((22, -13), (29, -5), (7, 6)),
    )
    puppet = Puppet()
    for number, ((x, y), (heap_x, heap_y), size) in enumerate(lumps):
        _lump(puppet, (x + (heap_x - x) * part, y + (heap_y - y) * part), size, number)
    for side, landing in ((-1, -14), (1, -17)):
        puppet.overlay(PARTS["golem.crystal"], side * (17 + 3 * part), -42 + (42 + landing) * part)
    head = PARTS["golem.head.back" if view == "up" else "golem.head.ouch"]
    puppet.overlay(DIM[head], 6 * (view == "side"), -37 + 21 * part**2)
    return puppet.outlined()


def _lump(puppet: Puppet, centre: Point, radii: Point, seed: int) -> None:
    x, y = round(centre[0]), round(centre[1])
    # The roughness travels with the lump, or its facets would boil from frame to frame.
    rough = np.roll(noise(puppet.picture, 5, 5, seed), (y, x), axis=(0, 1))
    across, down = (puppet.xs - x) / radii[0], (puppet.ys - y) / radii[1]
    octagon = np.maximum(np.maximum(abs(across), abs(down)), (abs(across) + abs(down)) * 0.7)
    mask = octagon + rough * 0.08 < 1
    puppet.fill(grown(mask) & (puppet.picture > 0), "7")
    recolour(puppet.picture, shift(mask, 1, 2) & (puppet.picture != ord("7")), SHADE)
    angle = np.arctan2(down + 0.2, across + 0.15) + rough * 0.25
    facets = keys("11232")[np.digitize(angle, [-2.7, -0.7, 0.5, 1.9])]
    facets[abs(across + 0.15) + abs(down + 0.2) * 1.1 < 0.62] = ord("1")
    puppet.picture[mask] = facets[mask]
    recolour(puppet.picture, mask & ~shift(mask, -1, -1), SHADE)
