"""The off-key caroller: a bell of a coat, a tall hat and a songbook."""

from art.cast.puppet import Puppet, parts
from art.cast.rig import FLEE, Pose, animate, keeling_over, rigged_sheet
from art.kit.sheet import Sheet

PARTS = parts("raiders")
SINGING = 7, [Pose(-1 - n % 2, lean, face=".roar") for n, lean in enumerate((-2, -1, 1, -1))]


def figure(pose: Pose) -> Puppet:
    puppet, y, x = Puppet(), pose.drop, pose.lean
    for which in (-1, 1):
        foot_x, foot_y = pose.foot(which, 3.5, 3)
        puppet.shade(puppet.disc(foot_x + pose.side, foot_y - 1, 2.6, 1.6), "899")
    sway = round(pose.step)
    coat = puppet.shape((x - 4, y - 19), (x + 3, y - 19), (8 + sway, -4), (-9 + sway, -4))
    puppet.mould(coat, "dcb", 2)
    puppet.shade(puppet.limb((sway - 8, -3.5), (sway + 8, -3.5), 1.6), "112")
    puppet.shade(puppet.disc(x, y - 23, 5.6, 5.4), "XXx" if pose.back else "SSs")
    puppet.shade(puppet.limb((x - 4, y - 17.5), (x + 4, y - 17.5), 1.6), "Yyo")
    puppet.shade(puppet.limb((x - 4, y - 17), (x - 9, y - 13 - pose.beat % 2 * 2), 1.4), "Yyo")
    if not pose.back:
        puppet.put(PARTS[f"caroller.face{pose.face}"], x - 4 + pose.side, y - 25)
    brim = y - 26 - 2 * (pose.face != "")
    puppet.shade(puppet.box(x - 4, brim - 10, x + 4, brim), "789")
    puppet.fill(puppet.box(x - 4, brim - 4, x + 4, brim - 2), "R")
    puppet.shade(puppet.box(x - 7, brim - 2, x + 7, brim), "789")
    puppet.fill(puppet.box(x + 1, brim - 6, x + 3, brim - 4), "L")
    raised = max(0.0, pose.arms)
    book = (7 - 5 * min(0.0, pose.arms)) * pose.side + 9 * raised, y - 11 - 10 * raised
    if not pose.back or raised:
        puppet.shade(puppet.limb((x + 2, y - 14), book, 1.7), "ddc")
        puppet.overlay(PARTS["caroller.book"], *book)
    return puppet


def draw() -> Sheet:
    animations = animate(figure, keeling_over, flee=FLEE, sing=SINGING)
    return rigged_sheet("caroller", animations, PARTS["caroller.icon"])
