"""The Nutcracker King: a crown, a sceptre, a dropping jaw and a key in his back."""

import math

from art.cast.puppet import Puppet, parts
from art.cast.rig import Film, Pose, animate, falling_apart, rigged_sheet
from art.kit.picture import Point
from art.kit.sheet import Sheet

PARTS = parts("bosses")
JAMMED = 12, [Pose(n % 2, n % 2 - 1, 0, 0.3, ".ouch") for n in range(4)]
FILMS: dict[str, Film] = {
    "exposed": JAMMED,
    "command": (6, [Pose(-n, -2, 0, 1 - n / 5, ".roar" * n) for n in (0, 1)]),
    "hurl": (8, [Pose(n, -3 + 2 * n, 0, 0.3, ".roar" * (1 - n)) for n in (0, 1)]),
    "whirl": (12, [Pose(2, lean, 0, 0.5, ".roar") for lean in (-3, 0, 3, 0)]),
    "rush": (16, [Pose(-abs(step), 7, step, -1, ".roar") for step in (1, 0, -1, 0)]),
}


def figure(pose: Pose) -> Puppet:
    puppet, y, x = Puppet(), pose.drop, pose.lean // 2
    if not pose.back:
        _key(puppet, pose, x, y - 30)
        _cape(puppet, pose, x - 4 * pose.side, y)
    for which in (-1, 1):
        foot_x, foot_y = pose.foot(which, 6, 8, 6)
        puppet.mould(puppet.limb((which * 5, y - 18), (foot_x, foot_y - 8), 3.8), "112", 2, "8")
        boot = puppet.box(foot_x - 4, foot_y - 9, foot_x + 4, foot_y)
        boot |= puppet.box(foot_x - 4, foot_y - 4, foot_x + 4 + 3 * pose.side, foot_y)
        puppet.mould(boot, "789", 2)
        puppet.fill(puppet.box(foot_x - 4, foot_y - 10, foot_x + 4, foot_y - 8), "y")
    puppet.mould(puppet.box(x - 12, y - 39, x + 12, y - 16), "jie", 3, "9")
    front = x + 4 * pose.side
    for row in (-33, -29, -25):
        puppet.shade(puppet.box(front - 6, y + row - 1, front + 6, y + row + 1), "Yyo")
    puppet.fill(puppet.box(x - 12, y - 22, x + 12, y - 18), "9")
    puppet.shade(puppet.box(front - 3, y - 23, front + 3, y - 17), "Yyo")
    if pose.back:
        _cape(puppet, pose, x, y - 3)
    for which in (-1, 1):
        hand = pose.hand(which, 14, y - 35, 16)
        puppet.mould(puppet.limb((x + which * 14, y - 35), hand, 3.4), "jie", 2, "9")
        if which > 0:
            _sceptre(puppet, pose, hand)
        puppet.shade(puppet.disc(*hand, 3.8), "112", "8")
        puppet.shade(puppet.disc(x + which * 14, y - 38, 6, 3), "Yyo", "w")
    _head(puppet, pose, pose.lean, y - 39)
    if pose.back:
        _key(puppet, pose, x, y - 27)
    return puppet


def _head(puppet: Puppet, pose: Pose, x: int, chin: int) -> None:
    puppet.mould(puppet.box(x - 13, chin - 20, x + 13 - 2 * pose.side, chin - 1), "123", 2, "8")
    if pose.back:
        for lock in range(-9, 10, 4):
            puppet.fill(puppet.box(x + lock, chin - 15, x + lock + 1, chin - 3), "3")
    else:
        face = x + 3 * pose.side
        puppet.mould(puppet.box(face - 9, chin - 20, face + 9, chin - 2), "SSs", 2)
        eye = PARTS["king.eye.ouch" if pose.face == ".ouch" else "king.eye"]
        for which in (-1, 1):
            puppet.centre(eye[:, ::-which], face + which * 4.5, chin - 15)
            puppet.fill(puppet.disc(face + which * 7, chin - 10, 2), "R")
        puppet.shade(puppet.disc(face, chin - 11, 2.2), "ssF")
        gape = 11 if pose.act == "exposed" else 5 * (pose.face == ".roar")
        puppet.shade(puppet.box(face - 6, chin - 6, face + 6, chin - 2 + gape), "mmh", "h")
        beard = chin - 3 + gape
        puppet.mould(
            puppet.shape((face - 6, beard), (face + 5, beard), (face, beard + 11)), "123", 2, "8"
        )
        for top in (chin - 6, beard - 1):
            teeth = puppet.box(face - 6, top, face + 6, top + 2)
            puppet.fill(teeth, "1")
            puppet.fill(teeth & ((puppet.xs - face) // 1 % 3 == 0), "x")
        if pose.act == "exposed":
            puppet.shade(puppet.disc(face, chin + 1.5, 3.2 + pose.beat % 2 * 0.6), "1Yy")
        puppet.centre(PARTS["king.moustache"], face, chin - 8)
    puppet.stand(PARTS["king.crown"], x + pose.side, chin - 18 - 2 * (pose.face == ".ouch"))


def _cape(puppet: Puppet, pose: Pose, x: int, y: int) -> None:
    flare = 18 + abs(round(pose.step))
    cape = puppet.shape(
        (x - 12, y - 37), (x + 11, y - 37), (x + flare, y - 8), (x - flare - 1, y - 8)
    )
    puppet.mould(cape, "Rrm", 4)
    hem = cape & (puppet.ys > y - 12)
    puppet.shade(hem, "112")
    puppet.fill(hem & ((puppet.xs - x) // 1 % 6 == 0) & (abs(puppet.ys - y + 10) < 1), "0")


def _key(puppet: Puppet, pose: Pose, x: int, y: int) -> None:
    """It turns, unless it is held."""
    turn = 0.0 if pose.act == "exposed" else pose.beat * math.pi / 4
    if pose.side:
        puppet.shade(puppet.box(x - 26, y - 2, x, y + 2), "Yyo")
        loops = [(x - 29.0, y + way * (2 + 4.5 * abs(math.cos(turn)))) for way in (-1, 1)]
    else:
        across, down = math.cos(turn) * 7, math.sin(turn) * 7
        loops = [(x + way * across, y + way * down) for way in (-1, 1)]
    bow = puppet.disc(*loops[0], 6) | puppet.disc(*loops[1], 6) | puppet.limb(loops[0], loops[1], 3)
    puppet.mould(bow, "Yyo", 2, "h")
    for loop in loops:
        puppet.fill(puppet.disc(*loop, 2.2), "w")


def _sceptre(puppet: Puppet, pose: Pose, hand: Point) -> None:
    tilt = 1.5 * -pose.arms if pose.arms < 0 else 0.25 - 0.5 * pose.arms
    if pose.act == "whirl":
        tilt = pose.beat * math.pi / 2 + 0.6
    across, up = math.sin(tilt), math.cos(tilt)
    tip = hand[0] + across * 19, hand[1] - up * 19
    puppet.shade(puppet.limb((hand[0] - across * 6, hand[1] + up * 6), tip, 1.6), "Yyo", "h")
    puppet.mould(puppet.disc(*tip, 5), "CGg", 2, "h")
    puppet.fill(puppet.limb((tip[0], tip[1] - 4), (tip[0], tip[1] + 4), 0.6), "W")


def draw() -> Sheet:
    animations = animate(figure, falling_apart, **FILMS)
    return rigged_sheet("nutcracker_king", animations, PARTS["nutcracker_king.icon"])
