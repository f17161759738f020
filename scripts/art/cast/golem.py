"""The snow golem: faceted lumps of packed snow, moved one by one."""

import math
from functools import partial

import numpy as np

from art.cast.puppet import Animations, Puppet, from_both_sides, parts
from art.kit.picture import Picture, Point, grown, keys, noise, recolour, shift, swaps
from art.kit.winter import SHADE

PARTS = parts("brutes")

HANGING = ((-22, -11), (22, -11))
STANDING = ((-8, -5), (8, -5))
ANGRY = swaps("IY To tR er")
DIM = swaps("I6 T7 t6 e8")


def animations() -> Animations:
    falling = [_collapsing(part) for part in (0, 0.1, 0.3, 0.6, 1, 0.92, 1)]
    return {**from_both_sides(_upright), "defeat": (9, falling)}


def _upright(back: bool) -> Animations:
    pose = partial(_pose, back=back)
    trudging = []
    for phase in np.linspace(0, math.tau, 8, endpoint=False):
        step, swing = math.sin(phase), math.cos(phase)
        feet = ((-8 - 2 * swing, -5 - max(0, 4 * step)), (8 + 2 * swing, -5 + min(0, 4 * step)))
        fists = ((-22 + swing, -12 + 3 * swing), (22 + swing, -12 - 3 * swing))
        trudging.append(pose(round(1 - 2 * abs(step)), round(2 * step), fists, feet))
    raising = (
        (3, 0, ((-21, -8), (21, -8))),
        (1, -1, ((-27, -22), (27, -22))),
        (-1, -2, ((-26, -40), (24, -40))),
        (-3, -3, ((-18, -54), (13, -54))),
        (-4, -4, ((-13, -59), (4, -59))),
        (-5, -5, ((-14, -61), (2, -61))),
    )
    smashing = (
        (0, 4, ((8, -42), (24, -40))),
        (7, 7, ((8, -5), (23, -6))),
        (8, 7, ((8, -4), (23, -5))),
        (6, 6, ((8, -5), (23, -6))),
        (3, 3, ((-10, -9), (23, -9))),
    )
    smashing_away = (
        (0, 0, ((-10, -52), (10, -52))),
        (7, 0, ((-11, -37), (11, -37))),
        (8, 0, ((-11, -35), (11, -35))),
        (6, 0, ((-12, -36), (12, -36))),
        (3, 0, ((-24, -18), (24, -18))),
    )
    blows = (
        [_pose(*frame, back=True, reaching=True) for frame in smashing_away]
        if back
        else [_pose(*frame) for frame in smashing]
    )
    return {
        "idle": (3, [pose(n, 0, ((-22, -12 + n), (22, -12 + n))) for n in (0, 1, 2, 1)]),
        "move": (7, trudging),
        "windup": (4, [ANGRY[pose(*frame)] for frame in raising]),
        "attack": (10, [ANGRY[frame] for frame in blows]),
        "hurt": (10, [pose(2, lean, ((-25, -17), (21, -18))) for lean in (-3, -1)]),
    }


def _pose(
    drop: int,
    lean: int,
    fists: tuple[Point, Point] = HANGING,
    feet: tuple[Point, Point] = STANDING,
    *,
    back: bool = False,
    reaching: bool = False,
) -> Picture:
    """Fists that are `reaching` away from us lie behind the body."""
    puppet = Puppet()
    if reaching:
        _fists(puppet, fists)
    for number, foot in enumerate(feet):
        _lump(puppet, foot, (7, 5.5), number)
    if back:
        puppet.overlay(PARTS["golem.head.back"], lean, drop - 41)
    _lump(puppet, (lean // 2, drop // 2 - 24), (16, 17 - drop / 2), 2)
    if not back:
        puppet.centre(PARTS["golem.core"], lean // 2 + 1, drop // 2 - 18)
    for crack in (((4, -16), (7, -15), (9, -11)), ((-3, -17), (-6, -15), (-9, -16))):
        puppet.fill(puppet.thread(*[(x + lean // 2, y + drop // 2) for x, y in crack]), "t")
    shoulders = [(side * 16 + lean, drop - 32) for side in (-1, 1)]
    for number, ((x, y), fist) in enumerate(zip(shoulders, fists, strict=True)):
        elbow = ((x + fist[0]) / 2 + math.copysign(3, x), (y + fist[1]) / 2)
        puppet.overlay(PARTS["golem.crystal"], x + math.copysign(2, x), y - 11)
        _lump(puppet, elbow, (5, 7), 3 + number)
        _lump(puppet, (x, y), (8, 7.5), 5 + number)
    if back:
        for x, y in ((-5, -30), (5, -27)):
            puppet.overlay(PARTS["golem.crystal"], x + lean, y + drop)
    else:
        puppet.overlay(PARTS["golem.head"], lean * 1.3 + 2, drop * 1.3 - 35)
    if not reaching:
        _fists(puppet, fists)
    return puppet.outlined()


def _fists(puppet: Puppet, fists: tuple[Point, Point]) -> None:
    for number, fist in enumerate(fists):
        _lump(puppet, fist, (7.5, 7.5), 7 + number)
        for knuckle in (fist[0] - 2, fist[0] + 2):
            puppet.fill(puppet.thread((knuckle, fist[1] + 2), (knuckle, fist[1] + 5)), "5")


def _collapsing(part: float) -> Picture:
    """Each lump falls from its place on the body to its place on the heap."""
    lumps = (
        ((0, -24), (0, -10), (16, 17 - 7 * part)),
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
    puppet.overlay(PARTS["golem.crystal"], 17 + 3 * part, -42 + 25 * part)
    puppet.overlay(DIM[PARTS["golem.head"]], 2, -37 + 21 * part**2)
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
