"""The dusk bat. It is drawn high above its anchor, where its shadow falls."""

from dataclasses import replace
from itertools import pairwise

from art.cast.puppet import Puppet, parts, squashed
from art.cast.rig import Pose, animate, rigged_sheet
from art.kit.picture import Picture, trim
from art.kit.sheet import Sheet

PARTS = parts("raiders")
HOVER = 29
FLAPS = (-8, -4, 3, 7, 3, -4)
FLYING = 14, [Pose(drop) for drop in (1, 1, 0, -1, -1, 0)]


def figure(pose: Pose) -> Puppet:
    puppet, x, y = Puppet(), pose.lean, pose.drop - HOVER
    flap = FLAPS[pose.beat] - 3 * pose.arms if not pose.arms else -9 * pose.arms + pose.beat
    for which in (-1, 1):
        span = which * (0.75 if pose.side and which > 0 else 1)
        wrist, tip = (span * 9, y - 4 + flap * 0.6), (span * 18, y + flap)
        fingers = [(span * 13, y + 5 + flap * 0.6), (span * 7, y + 6 + flap * 0.25)]
        wing = puppet.shape((0, y - 2), wrist, tip, *fingers, (0, y + 3))
        for start, end in pairwise((tip, *fingers)):
            wing &= ~puppet.disc((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2.5, 2.6)
        puppet.shade(wing, "qqv" if not pose.back else "Vvv")
        for finger in (tip, *fingers):
            puppet.fill(puppet.thread((0, y - 2), wrist, finger), "V")
    if pose.act not in ("attack", "defeat"):
        puppet.ball(x - 3 * pose.arms * pose.side, y + 9, 3.6, 3.6)
    for which in (-1, 1):
        ear = (x + which * 1.5, y - 4), (x + which * 5 - 0.5, y - 10), (x + which * 5 - 0.5, y - 2)
        puppet.shade(puppet.shape(*ear), "VVv")
    puppet.shade(puppet.disc(x, y, 5.6, 5.8), "VVv", "9")
    if not pose.back:
        puppet.put(PARTS[f"bat.face{pose.face}"], x - 4 + pose.side, y - 2)
    return puppet


def _plummeting(bat: Picture, part: float) -> Picture:
    puppet = Puppet()
    body = trim(bat)[::-1] if part > 0.3 else trim(bat)
    puppet.stand(
        squashed(body, 4 * (part > 0.9), 0.3), 0, min(0, (HOVER - 6) * (part**2 * 1.3 - 1))
    )
    return puppet.outlined()


def draw() -> Sheet:
    hovering = 10, [replace(each, drop=each.drop * 2) for each in FLYING[1]]
    animations = animate(figure, _plummeting, idle=hovering, move=FLYING)
    return rigged_sheet("dusk_bat", animations, PARTS["dusk_bat.icon"])
