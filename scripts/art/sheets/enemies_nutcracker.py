"""The nutcracker: a wooden soldier behind a tall shield."""

import numpy as np

from art.cast.puppet import Puppet, parts
from art.cast.rig import Pose, animate, falling_apart, rigged_sheet
from art.kit.picture import swaps
from art.kit.sheet import Sheet

PARTS = parts("raiders")


def figure(pose: Pose) -> Puppet:
    puppet, y, x = Puppet(), pose.drop, pose.lean // 2
    shield = PARTS["nutcracker.shield"]
    lift = y - round(3 * max(0.0, pose.arms))
    if pose.back:
        puppet.stand(swaps("2W XW xw Yy")[shield], 4, lift - 6)
    for which in (-1, 1):
        foot_x, foot_y = pose.foot(which, 2.5, 4, 4)
        puppet.shade(puppet.limb((which * 2, y - 8), (foot_x, foot_y - 3), 1.7), "112")
        puppet.shade(puppet.box(foot_x - 2, foot_y - 3, foot_x + 2 + pose.side, foot_y), "899")
    puppet.shade(puppet.box(x - 5, y - 17, x + 5, y - 7), "RRr")
    for slope in (-1, 1):
        puppet.fill(puppet.thread((x - 3 * slope, y - 16), (x + 3 * slope, y - 10)), "1")
    puppet.fill(puppet.box(x - 5, y - 10, x + 5, y - 8), "y")
    hand = pose.hand(-1, 6, y - 16, 7)
    puppet.shade(puppet.limb((x - 6, y - 15), hand, 1.7), "Rrr", "m")
    puppet.shade(puppet.disc(*hand, 2), "112")
    puppet.shade(puppet.box(x - 8, y - 18, x + 7, y - 16), "Yyo")
    x = pose.lean
    puppet.shade(puppet.box(x - 6, y - 25, x + 6 - pose.side, y - 17), "112")
    if not pose.back:
        puppet.shade(puppet.box(x - 4 + pose.side, y - 25, x + 4 + pose.side, y - 18), "SSs")
        puppet.put(PARTS[f"nutcracker.face{pose.face}"], x - 4 + pose.side, y - 24)
    puppet.stand(PARTS["nutcracker.hat"], x, y - 24 - 2 * (pose.face == ".ouch"))
    if pose.side:
        ahead = 9 + x - 4 * min(0.0, pose.arms)
        puppet.overlay(np.delete(shield, (2, 8, 3), axis=1), ahead, lift - 10)
    elif not pose.back:
        puppet.overlay(shield, 4, lift - 8 - 2 * min(0.0, pose.arms))
    return puppet


def draw() -> Sheet:
    return rigged_sheet("nutcracker", animate(figure, falling_apart), PARTS["nutcracker.icon"])
