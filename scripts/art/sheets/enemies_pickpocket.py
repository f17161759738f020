"""The pickpocket elf: a mask, a long green cap and a sack."""

from dataclasses import replace

from art.cast.puppet import Puppet, parts
from art.cast.rig import FLEE, Pose, animate, keeling_over, rigged_sheet
from art.kit.sheet import Sheet

PARTS = parts("raiders")
RUMMAGE = 10, [Pose(2 + n % 2, 3, 0, -0.5 - n % 2 / 2, ".roar" * (n > 1)) for n in range(4)]
CARRY = 16, [replace(each, arms=0.0, lean=2, face=".roar") for each in FLEE[1]]


def figure(pose: Pose) -> Puppet:
    puppet, y, x = Puppet(), pose.drop, pose.lean
    if not pose.back:
        _sack(puppet, pose)
    for which in (-1, 1):
        foot_x, foot_y = pose.foot(which, 2.5, 5, 3)
        puppet.shade(puppet.limb((which * 1.5, y - 6), (foot_x, foot_y - 2), 1.2), "lcc")
        toe = foot_x + (3 if pose.side else which * 2.5)
        puppet.shade(puppet.limb((foot_x, foot_y - 1), (toe, foot_y - 1.5), 1.3), "Rrr")
    shirt = puppet.limb((x / 2, y - 10), (0, y - 8), 3.4)
    puppet.fill(shirt, "1")
    puppet.fill(shirt & ((puppet.ys - y) // 1 % 3 == 0), "9")
    for which in (-1, 1):
        hand = pose.hand(which, 3, y - 11, 6)
        puppet.fill(puppet.limb((which * 3 + x / 2, y - 11), hand, 1.0), "8")
        puppet.shade(puppet.disc(*hand, 1.6), "SSs")
        ear = (x + which * 4, y - 18), (x + which * 10 - 1, y - 21), (x + which * 4, y - 15)
        puppet.shade(puppet.shape(*ear), "SSs")
    puppet.shade(puppet.disc(x, y - 16.5, 5.6, 4.8), "ggW" if pose.back else "SSs")
    if pose.back:
        puppet.fill(puppet.box(x - 5, y - 18, x + 5, y - 16), "9")
    else:
        puppet.put(PARTS[f"pickpocket.face{pose.face}"], x - 5 + pose.side, y - 19)
    flap = (0, 1, 2, 1, 0, -1)[pose.beat]
    cap = (x, y - 21), (x - 1, y - 24), (x - 5, y - 27), (x - 9, y - 27 + flap)
    puppet.shade(puppet.curve(cap, 4.6, 1.5) & (puppet.ys < y - 19), "Llc")
    puppet.shade(puppet.disc(x - 11, y - 26 + flap, 1.8), "Yyo")
    if pose.back:
        _sack(puppet, pose)
    return puppet


def _sack(puppet: Puppet, pose: Pose) -> None:
    full = pose.act == "carry"
    size = 7.5 if full else 4.5
    x, y = (1 if pose.back else -4 - size * 0.7), pose.drop - 5 - size * 0.7
    puppet.shade(puppet.disc(x, y, size), "GgW", "h")
    if full:
        for across, up in ((-3, 6), (0, 8), (2, 6), (-5 + pose.beat, 10 + pose.beat % 3)):
            puppet.shade(puppet.disc(x + across, y - up, 1.9), "Yyo", "w")
    else:
        puppet.fill(puppet.box(x - 2, y, x + 1, y + 2), "W")


def draw() -> Sheet:
    animations = animate(figure, keeling_over, flee=FLEE, rummage=RUMMAGE, carry=CARRY)
    return rigged_sheet("pickpocket", animations, PARTS["pickpocket.icon"])
