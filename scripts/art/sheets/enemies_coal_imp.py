"""The coal imp: a lump of coal with its hair on fire."""

import math

from art.cast.puppet import Puppet, parts
from art.cast.rig import FLEE, Pose, animate, falling_apart, rigged_sheet
from art.kit.sheet import Sheet

PARTS = parts("raiders")
LUMP = ((-7, -5), (-8, -11), (-4, -16), (4, -16), (7, -11), (6, -5), (2, -3), (-3, -3))


def figure(pose: Pose) -> Puppet:
    puppet, y, x = Puppet(), pose.drop, pose.lean // 2
    if pose.act != "defeat":
        _flames(puppet, pose, x, y - 14)
    for which in (-1, 1):
        foot_x, foot_y = pose.foot(which, 3.5, 4, 3)
        puppet.shade(puppet.limb((which * 3, y - 4), (foot_x, foot_y - 1.5), 1.6), "789")
    lump = puppet.shape(*((x + across, y + down) for across, down in LUMP))
    puppet.mould(lump, "789", 2)
    if pose.back:
        crack = (x - 3, y - 13), (x, y - 10), (x - 1, y - 8), (x + 3, y - 5)
        puppet.fill(puppet.thread(*crack), "oy"[pose.beat % 2])
    else:
        puppet.put(PARTS[f"imp.face{pose.face}"], x - 5 + pose.side, y - 12)
    for which in (-1, 1):
        puppet.shade(puppet.disc(*pose.hand(which, 7, y - 11, 6), 2), "yoR", "9")
    return puppet


def _flames(puppet: Puppet, pose: Pose, x: int, y: int) -> None:
    size = 0.6 if pose.face == ".ouch" else 1 + abs(pose.arms) * 0.35
    for key, scale in (("o", 1.0), ("y", 0.72), ("Y", 0.42)):
        for tongue, height in ((-4, 8), (0, 13), (4, 9)):
            flicker = math.sin(pose.beat * 2.1 + tongue)
            tip = (
                x + tongue * 1.3 * scale + flicker * 1.5 - pose.lean,
                y - (height + flicker * 2) * size * scale,
            )
            base = x + tongue * scale
            puppet.fill(puppet.shape((base - 3.5 * scale, y), tip, (base + 2.5 * scale, y)), key)


def draw() -> Sheet:
    animations = animate(figure, falling_apart, flee=FLEE)
    return rigged_sheet("coal_imp", animations, PARTS["coal_imp.icon"])
