"""The gingerbread man, who is all sprint."""

import numpy as np

from art.cast.puppet import Animations, Puppet, View, parts
from art.kit.picture import Picture, Point, blit, keys, trim

PARTS = parts("brutes")
DOUGH = "CGg"
"""Baked pale, so that he is lighter than the snow at dusk."""

Limbs = tuple[Point, Point, Point, Point]

# Two hands, then two feet.
STANDING: Limbs = ((-7, -8), (7, -8), (-4, -2), (4, -2))
STAR: Limbs = ((-8, -12), (8, -12), (-6, -2), (6, -2))
SPRINT: tuple[tuple[Limbs, int], ...] = (
    (((-8, -11), (8, -9), (-7, -3), (6, -2)), 2),
    (((-7, -9), (8, -10), (-5, -3), (3, -1)), 0),
    (((-8, -9), (8, -12), (-6, -1), (7, -4)), 2),
    (((-8, -10), (7, -9), (-3, -1), (5, -3)), 0),
)
# The same run, seen end-on.
HIGH_KNEES: tuple[tuple[Limbs, int], ...] = (
    (((-9, -10), (7, -6), (-3, 0), (5, -4)), 2),
    (((-8, -8), (8, -8), (-3, -2), (3, -2)), 0),
    (((-7, -6), (9, -10), (-5, -4), (3, 0)), 2),
    (((-8, -8), (8, -8), (-3, -2), (3, -2)), 0),
)
POUNCE: Limbs = ((-10, -11), (10, -11), (-5, -3), (5, -3))


def animations(view: View) -> Animations:
    def pose(limbs: Limbs, lift: int, lean: int, face: str = "") -> Picture:
        return _figure(view, limbs, lift, lean, face).outlined()

    if view == "side":
        run, lean = SPRINT, 2
        bites = ((2, 4, ".bite"), (0, 5, ""), (0, 2, ""))
        butting = [pose(SPRINT[2][0], *frame) for frame in bites]
    else:
        run, lean = HIGH_KNEES, 0
        butting = [pose(POUNCE, 3, 0, ".bite"), pose(POUNCE, 0, 0), pose(STANDING, 0, 0)]
    leap = trim(_figure(view, STAR, 0, 0).picture)
    head = _head(view, ".ouch")
    return {
        "idle": (5, [pose(STANDING, lift, 0) for lift in (0, 1)]),
        "move": (14, [pose(limbs, lift, lean) for limbs, lift in run]),
        "windup": (8, [pose(STAR, 0, rear, ".bite") for rear in (-1, -2)]),
        "attack": (12, butting),
        "hurt": (10, [pose(STAR, lift, -2, ".ouch") for lift in (2, 0)]),
        "flee": (18, [pose(limbs, lift, lean, ".bite") for limbs, lift in run]),
        "dive": (14, [_airborne(leap, turns, lift) for turns, lift in ((0, 4), (3, 9), (2, 4))]),
        "hidden": (5, [_feet_up(kick) for kick in (0, 0, 0, 2, -2, 2)]),
        "defeat": (12, [_crumbling(spread, head) for spread in np.linspace(0.1, 1, 6)]),
    }


def _figure(view: View, limbs: Limbs, lift: int, lean: int, face: str = "") -> Puppet:
    puppet = Puppet()
    joints = ((-1, -9), (1, -9), (-1, -6), (1, -6))
    dough = puppet.limb((lean / 3, -9 - lift), (0, -7 - lift), 3.1)
    icing = np.zeros_like(dough)
    for (joint_x, joint_y), (x, y) in zip(joints, limbs, strict=True):
        tip = (x, y - lift)
        limb = puppet.limb((joint_x, joint_y - lift), tip, 1.9)
        dough |= limb
        cuff = np.hypot(puppet.xs - joint_x, puppet.ys - joint_y + lift)
        icing |= limb & (abs(cuff - np.hypot(x - joint_x, y - joint_y) + 0.6) < 0.55)
    puppet.shade(dough, DOUGH)
    puppet.fill(icing, "1")
    puppet.stand(_head(view, face), lean, -11 - lift)
    if view != "up":
        puppet.put(PARTS["ginger.front"], lean // 2 - 2 + (view == "side"), -11 - lift)
    return puppet


def _head(view: View, face: str) -> Picture:
    if view != "side":
        return PARTS["ginger.head.back" if view == "up" else f"ginger.head{face}"]
    head = PARTS[f"ginger.head{face}"]
    features = np.isin(head, keys("01wm"))
    turned = np.where(features, ord("G"), head).astype(np.uint8)
    blit(turned, head * features, 2, 0)
    return turned


def _airborne(figure: Picture, quarter_turns: int, lift: int) -> Picture:
    puppet = Puppet()
    puppet.stand(np.rot90(figure, quarter_turns), 0, -lift)
    return puppet.outlined()


def _feet_up(kick: int) -> Picture:
    puppet = Puppet()
    for side in (-1, 1):
        foot = (side * 4 + kick / 2, -9 + side * kick / 2)
        leg = puppet.limb((side * 2, -2), foot, 2.1)
        puppet.shade(leg, DOUGH)
        puppet.fill(leg & (abs(puppet.ys - foot[1] - 1.2) < 0.55), "1")
    puppet.picture = puppet.outlined()
    # No outline on the drift, so that it passes for part of the ground.
    puppet.shade(puppet.disc(0, -1, 9, 3) | puppet.disc(-3, -2, 4, 3), "235")
    return puppet.picture


def _crumbling(spread: float, head: Picture) -> Picture:
    """His limbs snap off, fly apart and land."""
    puppet = Puppet()
    toss = 8 * np.sin(np.pi * spread)
    for (x, y), landing in zip(STAR, (-15, 15, -8, 9), strict=True):
        middle = (x + (landing - x) * spread**0.6, y + (-2 - y) * spread - toss)
        along = 2 * np.cos(spread * 6 + x), 2 * np.sin(spread * 6 + x) * (1 - spread)
        tip = (middle[0] + along[0], middle[1] + along[1])
        limb = puppet.limb((middle[0] - along[0], middle[1] - along[1]), tip, 2.1)
        puppet.shade(limb, DOUGH)
        puppet.fill(limb & puppet.disc(*tip, 1.3), "1")
    puppet.shade(puppet.disc(0, -8 + 6 * spread, 3.4), DOUGH)
    puppet.stand(head, 0, -12 * (1 - spread**2) - toss)
    return puppet.outlined()
