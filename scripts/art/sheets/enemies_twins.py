"""The tangled twins, tied together with fairy lights."""

import math

from art.cast.puppet import Puppet, parts
from art.cast.rig import FLEE, Pose, animate, keeling_over, rigged_sheet
from art.kit.sheet import Sheet

PARTS = parts("raiders")
SUITS = {-1: "jie", 1: "yoW"}
BULBS = "YRLIYRL"


def figure(pose: Pose) -> Puppet:
    puppet = Puppet()
    for which, suit in SUITS.items():
        _twin(puppet, pose, which, suit)
    for turn, height in enumerate((-12, -7)):
        wire = [
            (x + pose.lean // 2, pose.drop + height + round(math.sin(x / 4 + turn * 3) * 2))
            for x in range(-12, 13, 4)
        ]
        puppet.fill(puppet.thread(*wire), "a")
        for number, (x, y) in enumerate(wire):
            if (number + turn) % 2 == 0:
                bulb = BULBS[(number // 2 + pose.beat + turn) % len(BULBS)]
                puppet.shade(puppet.disc(x + 0.5, y + 0.5, 1.6), "1" + bulb * 2, "a")
    return puppet


def _twin(puppet: Puppet, pose: Pose, which: int, suit: str) -> None:
    middle, y = which * 6, pose.drop + round(which * pose.step)
    for leg in (-1, 1):
        foot_x, foot_y = pose.foot(leg * which, 2.5, 2.5)
        puppet.shade(puppet.disc(middle + foot_x, foot_y - 1.5, 2.4, 2), "Wwh")
    hand = pose.hand(which, 10, y - 13, 7)
    puppet.mould(puppet.disc(middle + pose.lean / 2, y - 9, 6.4, 6.6), suit, 2, "9")
    puppet.shade(puppet.limb((which * 10, y - 12), hand, 1.7), suit)
    puppet.shade(puppet.disc(*hand, 2.1), "112")
    x = middle + which + pose.lean
    puppet.shade(puppet.disc(x, y - 19, 5.2, 5), "ggW" if pose.back else "SSs", "h")
    if not pose.back:
        puppet.put(PARTS[f"twin.face{pose.face}"], x - 3 + pose.side, y - 20)
    puppet.shade(puppet.disc(x, y - 22, 5.4, 5.5) & (puppet.ys < y - 22), suit)
    puppet.shade(puppet.box(x - 6, y - 23, x + 6, y - 21), "112")
    puppet.shade(puppet.disc(x + which * (1 + pose.beat % 2), y - 29, 2.2), "112")


def draw() -> Sheet:
    animations = animate(figure, keeling_over, flee=FLEE)
    return rigged_sheet("twins", animations, PARTS["twins.icon"])
