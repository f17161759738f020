"""The mole, in a miner's helmet, and the mound that it travels in."""

from art.cast.puppet import Puppet, parts
from art.cast.rig import FLEE, Pose, animate, keeling_over, rigged_sheet
from art.kit.sheet import Sheet

PARTS = parts("raiders")
DIGGING = 8, [Pose(2 * n, 2, 0, (0.8, -0.8)[n % 2], ".roar") for n in range(8)]
TUNNELLING = 10, [Pose()] * 4


def figure(pose: Pose) -> Puppet:
    puppet, y, x = Puppet(), pose.drop, pose.lean
    if pose.act == "tunnel":
        _helmet(puppet, pose, 0, -5 - pose.beat % 2)
        _mound(puppet, pose.beat, 1)
        return puppet
    for which in (-1, 1):
        foot_x, foot_y = pose.foot(which, 4.5, 3)
        puppet.shade(puppet.disc(foot_x + pose.side, foot_y - 1, 3, 1.7), "PPp")
    puppet.mould(puppet.disc(0, y - 8, 8.5, 7) | puppet.disc(x, y - 14, 7, 6), "FWw", 2)
    if pose.back:
        puppet.shade(puppet.limb((0, y - 4), (pose.step * 2, y - 1), 1.3), "PPp")
    else:
        puppet.shade(puppet.disc(2 * pose.side, y - 5, 4.5, 3.5), "GGg")
        puppet.put(PARTS[f"mole.face{pose.face}"], x - 5 + 3 * pose.side, y - 15)
    _helmet(puppet, pose, x, y - 16)
    for which in (-1, 1):
        claw = PARTS["mole.claw"][:: -1 if pose.arms > 0.3 else 1, ::which]
        puppet.overlay(claw, *pose.hand(which, 7, y - 11, 6))
    if pose.act == "dive":
        puppet.picture[puppet.ys > 0] = 0
        _mound(puppet, pose.beat, 0.5 + pose.beat / 14)
    return puppet


def _helmet(puppet: Puppet, pose: Pose, x: int, y: int) -> None:
    dome = puppet.disc(x, y, 6.5, 6.5) & (puppet.ys < y)
    puppet.shade(dome | puppet.box(x - 8, y - 2, x + 8, y), "Yyo")
    if not pose.back:
        puppet.shade(puppet.disc(x + 5 * pose.side, y - 4, 2.2), "11I", "x")


def _mound(puppet: Puppet, beat: int, size: float) -> None:
    for number, (x, radius) in enumerate(((-7, 5), (7, 5), (0, 7))):
        heave = (beat + number) % 2
        heap = puppet.disc(x * size, 0, radius, (radius - 1 + heave) * size) & (puppet.ys < 1)
        puppet.shade(heap, "FWw", "h")
    for which in (-1, 1):
        flown = (beat + which) % 4
        puppet.shade(puppet.disc(which * (9 + flown * 1.5), -7 - flown * (3 - flown), 1.3), "FWw")


def draw() -> Sheet:
    animations = animate(figure, keeling_over, flee=FLEE, dive=DIGGING, tunnel=TUNNELLING)
    return rigged_sheet("mole", animations, PARTS["mole.icon"])
