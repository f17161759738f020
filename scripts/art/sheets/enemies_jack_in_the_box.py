"""The jack-in-the-box, which hops along on its box."""

from art.cast.puppet import Puppet, parts
from art.cast.rig import Pose, animate, falling_apart, rigged_sheet
from art.kit.sheet import Sheet

PARTS = parts("raiders")
HOPPING = 11, [Pose(-up, sway) for up, sway in ((0, 2), (3, -1), (5, -2), (4, 0), (1, 2), (0, 3))]
CRANKING = 12, [Pose()] * 4
SPRINGING = 10, [Pose(0, lean, 0, 1, ".roar") for lean in (-2, 2)]


def figure(pose: Pose) -> Puppet:
    puppet, shut = Puppet(), pose.act == "crank"
    y = min(0, pose.drop) if pose.act == "move" else -(pose.beat % 2) * shut
    if not shut:
        puppet.shade(puppet.shape((-8, y - 13), (-13, y - 21), (-11, y - 22), (-6, y - 13)), "Yyo")
        _jack(puppet, pose, y - 13)
    puppet.mould(puppet.box(-8, y - 14, 8, y), "jie", 2)
    puppet.fill(puppet.box(-8, y - 14, 8, y) & ~puppet.box(-7, y - 13, 7, y - 1), "y")
    if shut:
        puppet.shade(puppet.box(-9, y - 17 - pose.beat // 2, 9, y - 14), "Yyo")
    if pose.back:
        puppet.fill(puppet.box(-5, y - 12, 5, y - 10) & (abs(puppet.xs) > 2), "X")
    else:
        puppet.centre(PARTS["jack.star"], 2 * pose.side, y - 7)
    turn = (-3, 0, 3, 0)[pose.beat % 4]
    puppet.fill(puppet.thread((8, y - 7), (10, y - 7), (10, y - 7 + turn)), "X")
    puppet.shade(puppet.disc(12.5, y - 6.5 + turn, 1.7), "RRr")
    return puppet


def _jack(puppet: Puppet, pose: Pose, lid: int) -> None:
    stretch = 11 if pose.act == "rush" else 6 - pose.drop - round(3 * pose.arms)
    x, neck = round(pose.lean * (2.5 if pose.arms < 0 else 1)), lid - stretch
    coils = [(x * n / 5 + (3 if n % 2 else -3), lid - stretch * n / 5) for n in range(6)]
    puppet.fill(puppet.thread(*coils), "2")
    for which, ramp in ((-1, "VVv"), (1, "Yyo")):
        droop = pose.beat % 2
        horn = (
            (x + which * 2, neck - 10),
            (x + which * 5, neck - 15),
            (x + which * 9, neck - 13 + droop),
        )
        puppet.shade(puppet.curve(horn, 3, 1.6), ramp)
        puppet.shade(puppet.disc(x + which * 10, neck - 11 + droop, 1.6), "RRr")
    puppet.shade(puppet.disc(x, neck - 0.5, 7, 1.8), "RRr")
    puppet.shade(puppet.disc(x + 0.5, neck - 6, 5.8, 5.4), "ooW" if pose.back else "112")
    if not pose.back:
        puppet.put(PARTS[f"jack.face{pose.face}"], x - 4 + pose.side, neck - 9)


def draw() -> Sheet:
    animations = animate(figure, falling_apart, move=HOPPING, crank=CRANKING, rush=SPRINGING)
    return rigged_sheet("jack_in_the_box", animations, PARTS["jack_in_the_box.icon"])
