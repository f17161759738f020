"""Krampus: horns, tongue, chain and sack, and the lantern that he cannot bear."""

import math

import numpy as np

from art.cast.puppet import Puppet, parts, squashed
from art.cast.rig import Film, Pose, animate, keeling_over, rigged_sheet
from art.kit.picture import Picture, Point, swaps
from art.kit.sheet import Sheet

PARTS = parts("bosses")
FUR = "Wwh"
FILMS: dict[str, Film] = {
    "exposed": (7, [Pose(2, -2, step, 0, ".ouch") for step in (0.6, 0, -0.6, 0)]),
    "sack": (8, [Pose(3 + n, 3, 0, 0.8 + n / 5, ".roar") for n in (0, 1)]),
    "hurl": (8, [Pose(-n, -2 - n, 0, 0.8 + n / 5, ".roar") for n in (0, 1)]),
    "whirl": (12, [Pose(0, lean, 0, 1, ".roar") for lean in (-2, 0, 2, 0)]),
    "rush": (16, [Pose(6 - abs(step), 11, step, 0, ".roar") for step in (1, 0, -1, 0)]),
}


def figure(pose: Pose) -> Puppet:
    puppet, y, x = Puppet(), pose.drop, pose.lean // 2
    if not pose.back:
        _sack(puppet, pose, x - 14, y - 41)
    for which in (-1, 1):
        foot_x, foot_y = pose.foot(which, 9, 7, 5)
        knee = (foot_x + (4 if pose.side else which * 3), y / 2 - 12 + foot_y)
        puppet.mould(
            puppet.curve(((which * 6, y - 20), knee, (foot_x, foot_y - 4)), 6, 2.8), FUR, 2, "0"
        )
        puppet.shade(puppet.box(foot_x - 4, foot_y - 4, foot_x + 4, foot_y), "789")
        puppet.fill(puppet.box(foot_x, foot_y - 2, foot_x + 1, foot_y), "0")
    body = puppet.disc(x, y - 36, 17, 11) | puppet.disc(0, y - 27, 12, 11)
    puppet.mould(body, FUR, 3, "0")
    xs, ys = puppet.xs - x, puppet.ys - y
    puppet.fill(body & (xs // 1 % 5 == 0) & ((ys + xs // 5 * 3) // 3 % 3 == 0), "F")
    _chain(puppet, (x - 13, y - 42), (x + 9, y - 21))
    puppet.shade(puppet.box(-12, y - 22, 12, y - 18), "Rrm", "0")
    for bell in (-7, 0, 7):
        puppet.shade(puppet.disc(bell, y - 17 + (pose.beat + bell) % 2, 2.6), "Yyo", "h")
    head = pose.lean + 4 * pose.side, y - 49 + pose.lean // 3
    _head(puppet, pose, *head)
    for which in (-1, 1):
        hand = pose.hand(which, 16, y - 38, 19)
        if pose.act == "exposed":
            hand = head[0] + which * 6, head[1] - 3
        elbow = (x + which * 22 + hand[0] / 8, (y - 38 + hand[1]) / 2 + 3)
        puppet.mould(puppet.curve(((x + which * 15, y - 39), elbow, hand), 4.6, 3.4), FUR, 2, "0")
        if which > 0 and pose.act != "exposed":
            _chain(puppet, hand, _chain_end(pose, hand))
        puppet.shade(puppet.disc(*hand, 4), "Rrm", "0")
        for claw in (-3, 0, 3):
            puppet.fill(
                puppet.box(hand[0] + claw - 0.5, hand[1] + 2, hand[0] + claw + 0.6, hand[1] + 6),
                "C",
            )
    if pose.back:
        _sack(puppet, pose, x - 2, y - 32)
    return puppet


def _head(puppet: Puppet, pose: Pose, x: int, y: int) -> None:
    for which in (-1, 1):
        bends = (5, -6), (11, -12), (15, -18), (14, -24), (9, -28)
        horn = puppet.curve([(x + which * across, y + up) for across, up in bends], 4, 1.6)
        puppet.mould(horn, "CBA", 2)
        puppet.fill(horn & ((puppet.ys - y) // 1 % 4 == 0), "D")
        ear = (x + which * 8, y - 4), (x + which * 18, y - 5), (x + which * 8, y + 2)
        puppet.shade(puppet.shape(*ear), FUR, "0")
    mane = puppet.disc(x, y, 11.5, 10.5) | puppet.shape((x - 8, y + 5), (x + 7, y + 5), (x, y + 17))
    puppet.mould(mane, "XXx" if not pose.back else FUR, 2, "0")
    if pose.back:
        return
    x += 2 * pose.side
    puppet.mould(puppet.disc(x, y, 9, 8.5), "Rrm", 2)
    eye = PARTS["krampus.eye.ouch" if pose.face == ".ouch" else "krampus.eye"]
    for which in (-1, 1):
        puppet.centre(eye[:, ::-which], x + which * 4.5, y - 3)
    puppet.put(PARTS["krampus.mouth.roar" if pose.face else "krampus.mouth"], x - 7, y + 1)
    wag = math.sin(pose.beat * 1.6) * 2
    tongue = (x, y + 6), (x + wag / 2 + pose.side, y + 12), (x - wag + 3 * pose.side, y + 17)
    puppet.shade(puppet.curve(tongue, 2.2, 1.5), "Ppq", "m")


def _sack(puppet: Puppet, pose: Pose, x: int, y: int) -> None:
    y -= (8 + 3 * pose.beat) * (pose.act == "sack")
    sack = puppet.disc(x, y, 13, 14) | puppet.shape((x - 7, y - 19), (x + 3, y - 19), (x, y - 8))
    puppet.mould(sack, "GgW", 4, "0")
    puppet.fill(puppet.box(x - 5, y - 14, x + 3, y - 12), "r")
    puppet.shade(puppet.box(x - 9, y - 3, x - 3, y + 3), "dcb")


def _chain_end(pose: Pose, hand: Point) -> Point:
    if pose.act == "whirl":
        turn = pose.beat * math.pi / 2 + 0.5
        return hand[0] + math.cos(turn) * 28, hand[1] - 6 + math.sin(turn) * 10
    if pose.arms < 0:
        return hand[0] - 22 * pose.arms * pose.side, -2
    return hand[0] + 4 + pose.beat % 2 - 14 * pose.arms, min(-2.0, hand[1] + 20 - 36 * pose.arms)


def _chain(puppet: Puppet, start: Point, end: Point) -> None:
    for part in np.linspace(0, 1, round(math.dist(start, end) / 4) + 1):
        x, y = (round(a + (b - a) * part) + 0.5 for a, b in zip(start, end, strict=True))
        puppet.shade(puppet.disc(x, y, 2.4), "2Xx")
        puppet.fill(puppet.disc(x, y, 0.8), "9")


def _lantern(flame: int | None) -> Picture:
    puppet = Puppet()
    puppet.stand(squashed(PARTS["lantern"], -5, 0.45), 0, 0)
    if flame is not None:
        puppet.picture = swaps("7y C1 oY")[puppet.picture]
        puppet.fill(puppet.disc(0, -10, 2.2 + flame * 0.7, 4 + flame), "1")
    return puppet.outlined()


def draw() -> Sheet:
    animations = animate(figure, keeling_over, **FILMS)
    animations["prop"] = 1, [_lantern(None)]
    animations["prop_in_use"] = 8, [_lantern(flame) for flame in (0, 1)]
    return rigged_sheet("krampus", animations, PARTS["krampus.icon"])
